"""The fifth edition's creatures, their rolled points and their initiative."""

import pytest

import sawbones
from sawbones.engine.actions.template_search import choice_of, every_template
from sawbones.engine.forms.dice_text import dice_in
from tables import play, refusal, state, table_of


class Always:
    def __init__(self, face):
        self.face = face

    def randrange(self, sides):
        return min(self.face, sides) - 1


def fifth(face=1):
    table = table_of("fifth_edition", Ana={}, Bo={})
    table.luck = Always(face)
    return table


def for_the_players(entry):
    return " ".join(line.text for line in entry.lines if line.audience in ("all", "players"))


def test_every_creature_fits_the_sheet_and_its_dice_give_its_points():
    position = fifth().position
    creatures = every_template(position).values()
    assert len(creatures) == 330
    for creature in creatures:
        assert not choice_of(position, creature).refusal
        average = dice_in(creature.numbers["hit_points_dice"]).average
        assert max(1, average) == int(creature.numbers["hit_points"]), creature.name


@pytest.mark.parametrize(
    ("name", "figures"),
    [
        ("Wight", (82, 14, ["necrotic"], ["poison"], [])),
        ("Awakened Tree", (59, 13, ["bludgeoning", "piercing"], [], ["fire"])),
        ("Polar Bear", (42, 12, ["cold"], [], [])),
        ("Werewolf", (71, 15, [], [], [])),
    ],
)
def test_a_creature_has_the_figures_of_the_text(name, figures):
    table = fifth()
    play(table, "add_mooks", template=name.lower(), count=1)
    keys = ("hit_points", "armor_class", "resists", "immune", "vulnerable")
    assert state(table, f"{name} 1", *keys) == figures


def test_your_own_template_hides_the_bestiarys_until_it_is_deleted():
    table = fifth()
    play(table, "add_templates", text="Wight, 45, 14")
    play(table, "add_mooks", template="Wight", count=1)
    play(table, "forget_template", template="Wight")
    play(table, "add_mooks", template="Wight", count=1)
    assert [state(table, f"Wight {n}", "hit_points") for n in (1, 2)] == [45, 82]


def test_rolled_points_are_secret_and_survive_a_correction():
    table = fifth(face=5)
    play(table, "add_mooks", template="Wight", count=2, rolled=True)
    assert state(table, "Wight 2", "hit_points", "full_hit_points") == (88, 88)
    assert "55" not in for_the_players(table.last_entry)
    (table,) = sawbones.loads(sawbones.dumps(table))
    table.luck = Always(1)
    table.amend(1, count=3)
    assert [state(table, f"Wight {n}", "hit_points") for n in (1, 2, 3)] == [88, 88, 44]


def test_rolled_points_are_never_below_one():
    table = fifth()
    play(table, "add_mooks", template="Bat", count=1, rolled=True)
    assert state(table, "Bat 1", "hit_points") == 1


def test_the_app_rolls_initiative_once_for_each_group_and_never_for_a_player():
    table = fifth(face=10)
    play(table, "add_mooks", template="Wight", count=3)
    play(table, "add_mooks", template="Ogre", count=2)
    play(table, "add_mooks", template="Imp", count=1, off_stage=True)
    ana = table["Ana"].id
    play(table, "turn_order", by="numbers", roll=True, **{ana: 12})
    assert table.table.initiative == {"group:Wights": 14, ana: 12, "group:Ogres": 9}
    assert (table.turn, len(table.last_entry.answers)) == ("Wights", 2)
    assert "Wights" not in for_the_players(table.last_entry)

    table.luck = Always(20)
    table.amend(2, count=2)
    assert table.table.turn_order == ["group:Wights", ana, "group:Ogres"]
    play(table, "bring_on", group="Imps")
    play(table, "turn_order", by="numbers", roll=True)
    assert table.table.initiative == {
        "group:Imps": 23,
        "group:Wights": 14,
        ana: 12,
        "group:Ogres": 9,
    }

    play(table, "end_fight")
    play(table, "turn_order", by="numbers", roll=True, **{ana: 3})
    assert table.table.initiative["group:Ogres"] == 19


def test_a_game_with_no_rule_for_initiative_rolls_none():
    assert "no use for" in refusal(
        table_of("sirius", Kit={}), "turn_order", by="numbers", roll=True
    )
