"""Mooks, their labels and templates, and groups on and off stage."""

import pytest

import sawbones
from sawbones.engine.actions.names import group_of_many, names_in_brief
from sawbones.engine.campaign.audience import players_lines
from tables import play, refusal, state, table_of, wait

GAMES = ["gamers", "foregone", "sirius"]
BLOWS = {"gamers": {"weapon": "small"}, "foregone": {"damage": "normal"}, "sirius": {"points": 1}}


def with_an_ambush(game):
    table = sawbones.sample_campaign(game)
    table.habits.dice = "app"
    play(table, "add_mooks", count=2, name="Lurker", group="Ambush", off_stage=True)
    play(table, "add", name="Boss", role="game_master", group="ambush")
    return table


def off_stage(table):
    return [name for name in table.names if not state(table, name, "on_stage")]


def groups(table):
    return [table[name].group for name in table.names]


@pytest.mark.parametrize("game", GAMES)
def test_a_boss_and_henchmen_come_and_go_together_and_each_step_is_undone(game):
    table = with_an_ambush(game)
    ambush, prepared = ["Lurker 1", "Lurker 2", "Boss"], table.table
    assert off_stage(table) == ambush
    assert "off stage already" in refusal(table, "send_off", group="Ambush")
    play(table, "bring_on", group="AMBUSH")
    assert off_stage(table) == []
    play(table, "send_off", group="Ambush")
    assert off_stage(table) == ambush
    play(table, "dismiss", group="Ambush")
    assert not set(ambush) & set(table.names)
    for _ in range(3):
        table.undo()
    assert table.table == prepared


@pytest.mark.parametrize("game", GAMES)
def test_a_fight_leaves_those_off_stage_alone(game):
    table = with_an_ambush(game)
    before = table.state("Boss")
    assert refusal(table, "hit", "Boss", **BLOWS[game]) == "Boss is off stage."
    play(table, "next_round")
    play(table, "end_fight")
    assert table.state("Boss") == before


@pytest.mark.parametrize(
    ("game", "action", "inputs"),
    [("foregone", "peril", {"levels": 1}), ("sirius", "knock_out", {"approach": "behind"})],
)
def test_no_other_harm_reaches_someone_off_stage(game, action, inputs):
    assert refusal(with_an_ambush(game), action, "Boss", **inputs) == "Boss is off stage."


def test_the_players_hear_nothing_of_what_is_off_stage():
    table = with_an_ambush("sirius")
    play(table, "copy_group", group="Ambush")
    play(table, "turn_order", who=["Ambush", "Kit"])
    play(table, "dismiss", group="Ambush")
    told = [it.text for entry in table.log for it in players_lines(table.game, table.table, entry)]
    assert [it for it in told if "Ambush" in it or "Lurker" in it or "Boss" in it] == []


def test_the_clock_runs_off_stage():
    table = table_of("gamers")
    play(table, "add_mooks", template="Thug", count=1)
    play(table, "correct", "Thug 1", strength=0)
    play(table, "send_off", group="Thugs")
    wait(table, 10, "minutes")
    assert state(table, "Thug 1", "physical") == "up"


def test_reinforcements_never_join_their_kind_on_the_other_side_unasked():
    table = table_of("sirius")
    for waiting in (False, True, True, False):
        play(table, "add_mooks", template="Guard", count=1, off_stage=waiting)
    assert groups(table) == ["Guards", "Guards 2", "Guards 2", "Guards"]
    assert off_stage(table) == ["Guard 2", "Guard 3"]
    assert "is on stage" in refusal(table, "add_mooks", count=1, group="Guards", off_stage=True)


def test_a_copy_is_unhurt_waits_off_stage_and_keeps_its_kind_of_label():
    table = table_of("sirius", Boss={"role": "game_master", "group": "Gang", "brawn": 5})
    for labels in ("numbers", "letters", "colours"):
        play(table, "add_mooks", template="Guard", count=1, labels=labels, group="Gang")
    play(table, "hit", "Boss", points=3)
    play(table, "copy_group", group="Gang")
    assert off_stage(table) == ["Boss 2", "Guard 2", "Guard B", "Guard Blue"]
    assert state(table, "Boss 2", "brawn", "fatal") == (5, 21)
    assert (table["Boss 2"].group, table["Boss 2"].role) == ("Gang 2", "game_master")


def test_a_players_character_is_not_copied():
    assert "player's" in refusal(table_of("sirius", Kit={}), "copy_group", group="Party")


@pytest.mark.parametrize("labels", ["numbers", "letters", "colours"])
def test_a_label_survives_the_longest_name_and_a_large_group(labels):
    table = table_of("sirius")
    play(table, "add_mooks", name="x" * 80, count=100, labels=labels)
    assert len({table[name].label for name in table.names}) == 100
    assert all(name.endswith(f"x {table[name].label}") for name in table.names)
    assert sawbones.loads(sawbones.dumps(table))[0].names == table.names


def test_a_miniature_that_has_come_free_is_used_again():
    table = table_of("sirius")
    play(table, "add_mooks", template="Guard", count=3, labels="letters")
    assert table.last_entry.summary == "Added Guard A, B and C."
    play(table, "remove", "Guard B")
    play(table, "add_mooks", template="Guard", count=2, labels="letters")
    assert table.names == ["Guard A", "Guard C", "Guard B", "Guard D"]


@pytest.mark.parametrize(
    ("name", "group"),
    [
        ("Marine", "Marines"),
        ("Boss", "Boss group"),
        ("Mercenary", "Mercenary group"),
        ("Cowboy", "Cowboys"),
        ("Crossbowman", "Crossbowman group"),
        ("Wolf", "Wolf group"),
        ("Man-at-arms", "Man-at-arms group"),
        ("Guard of honour", "Guard of honour group"),
        ("Страж", "Страж group"),
    ],
)
def test_a_group_gets_a_plain_s_or_no_plural(name, group):
    assert group_of_many(name) == group


def test_party_in_any_case_is_the_one_party():
    table = table_of("sirius", Kit={"group": "party"}, Juno={"group": "Scouts"})
    play(table, "edit", "Juno", group=" PARTY ")
    play(table, "add_mooks", count=1, group="party")
    play(table, "add_many", text="Name,Group\nTarn,pArty")
    assert set(groups(table)) == {"Party"}


def test_a_template_shows_its_numbers():
    table = table_of("sirius")
    play(table, "new_template", name="Knight", brawn=0, armor=3, shock_armor=True)
    (knight,) = [it for it in table.fields("add_mooks")[0].choices if it.label == "Knight"]
    assert knight.hint == "Brawn 0, First Aid dice 2, Armor 3, Shock armor"


def test_a_long_list_of_names_suggests_nobody_who_is_not_on_it():
    table = table_of("sirius", Kit={})
    table.play("add_mooks", template="Guard", count=12)
    guards = [table[f"Guard {n}"] for n in range(1, 13)]
    assert names_in_brief(guards[:3]) == "Guard 1, 2 and 3"
    assert names_in_brief([table["Kit"], *guards]) == "Kit, Guard 1 and 11 others"
