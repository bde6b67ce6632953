"""The fifth edition, which is a data file."""

from fractions import Fraction

import pytest

import sawbones
from tables import hints, play, refusal, state, table_of, treatments, wait


def table_with(**sheet):
    return table_of("fifth_edition", Ana={"hit_points": 12} | sheet, Bo={"medicine": 3})


def dying(**sheet):
    table = table_with(**sheet)
    play(table, "hit", "Ana", points=12)
    return table


def saves(table, *rolls):
    for roll in rolls:
        table.play("next_round")
        assert table.question.key == "death_save"
        table.answer(roll)


def test_adjustments_come_first_then_resistance_then_vulnerability():
    table = table_with(hit_points=30, resists=["all"], vulnerable=["fire"])
    play(table, "hit", "Ana", points=28, type="fire", adjustment=-5)
    assert state(table, "Ana", "hit_points") == 30 - 22


@pytest.mark.parametrize(
    ("sheet", "blow", "lost"),
    [
        ({"resists": ["fire"]}, {"type": "fire"}, 3),
        ({"resists": ["fire"]}, {"type": "cold"}, 7),
        ({"resists": ["fire", "all"]}, {"type": "fire", "half": True}, 1),
        ({"immune": ["fire"], "vulnerable": ["fire"]}, {"type": "fire"}, 0),
        ({"armor_class": 20}, {}, 7),
    ],
)
def test_what_a_hit_of_seven_takes(sheet, blow, lost):
    table = table_with(**sheet)
    play(table, "hit", "Ana", points=7, **blow)
    assert state(table, "Ana", "hit_points") == 12 - lost


def test_dice_are_rolled_once_for_all_and_doubled_by_a_critical():
    table = table_with()
    table.play("hit", ["Ana", "Bo"], points="1d4 + 1", critical=True)
    assert table.question.dice.name == "2d4"
    table.answer(5)
    assert [state(table, name, "hit_points") for name in table.names] == [6, 4]


@pytest.mark.parametrize(("points", "dead"), [(17, False), (18, True)])
def test_damage_left_over_kills_if_it_reaches_the_maximum(points, dead):
    table = table_with()
    play(table, "hit", "Ana", points=6)
    play(table, "hit", "Ana", points=points)
    assert state(table, "Ana", "dead", "dying", "failures") == (dead, not dead, 0)


def test_healing_stops_at_the_maximum():
    table = table_with(hit_points=20)
    play(table, "hit", "Ana", points=6)
    play(table, "heal", "Ana", points=8)
    assert state(table, "Ana", "hit_points") == 20


def test_temporary_points_go_first_never_add_up_and_wake_nobody():
    table = table_with()
    play(table, "temporary", "Ana", points=5)
    play(table, "hit", "Ana", points=7)
    assert state(table, "Ana", "temporary", "hit_points") == (0, 10)
    for points in (10, 12, 3):
        play(table, "temporary", "Ana", points=points)
    assert state(table, "Ana", "temporary") == 12
    play(table, "hit", "Ana", points=22)
    play(table, "temporary", "Ana", points=4)
    assert state(table, "Ana", "temporary", "dying") == (4, True)


def test_a_dying_row_says_its_exact_chance():
    table = dying()
    assert table.chance_of_death("Ana") == Fraction(3239, 8000)
    assert "40%" in table.game.view.status(table["Ana"], table.table.house_rules).dying
    saves(table, 9, 2, 10, 19)
    assert table.chance_of_death("Ana") == Fraction(9, 20)


@pytest.mark.parametrize(
    ("rolls", "expected"),
    [
        ((10, 9), {"successes": 1, "failures": 1, "dying": True}),
        ((1, 9), {"dead": True}),
        ((5, 15, 20), {"hit_points": 1, "conscious": True, "successes": 0, "failures": 0}),
    ],
)
def test_death_saves(rolls, expected):
    saves(table := dying(), *rolls)
    assert table.state("Ana").items() >= expected.items()


def test_three_successes_are_stable_and_wake_after_some_hours():
    saves(table := dying(), 3, 10, 11, 12)
    table.answer(2)
    assert state(table, "Ana", "stable", "dying", "conscious", "failures") == (
        True,
        False,
        False,
        0,
    )
    assert table.chance_of_death("Ana") == 0
    wait(table, 119, "minutes")
    assert state(table, "Ana", "hit_points") == 0
    wait(table, 1, "minutes")
    assert state(table, "Ana", "hit_points", "conscious", "stable") == (1, True, False)


def test_next_turn_stops_at_the_dying_for_their_save():
    table = table_with()
    play(table, "turn_order", who=["Bo", "Ana"])
    play(table, "hit", "Ana", points=12)
    play(table, "next_turn", answers=[4])
    assert (table.turn, state(table, "Ana", "failures")) == ("Ana", 1)
    play(table, "next_turn")
    assert (table.turn, state(table, "Ana", "failures")) == ("Bo", 1)


def test_damage_at_zero_is_a_failure_and_ends_being_stable():
    table = dying()
    assert [hints(table, "hit", "points", who="Ana")[key] for key in ("1", "12")] == [
        ["Failures 1"],
        ["dies"],
    ]
    assert (
        max(treatments(table, "Ana").values(), key=lambda care: care.worth).offer.label
        == "First aid"
    )
    play(table, "treat", "Ana", treatment="first_aid", healer="Bo", answers=[7, 4])
    assert state(table, "Ana", "stable")
    play(table, "hit", "Ana", points=1, critical=True)
    assert state(table, "Ana", "stable", "dying", "failures") == (False, True, 2)
    play(table, "heal", "Ana", points=1)
    assert state(table, "Ana", "conscious", "failures") == (True, 0)
    assert not table["Ana"].timers


def test_a_monster_dies_at_zero_and_a_troll_regenerates():
    table = table_with()
    play(table, "add_mooks", template="Troll", count=1)
    play(table, "hit", "Troll 1", points=40)
    play(table, "next_round")
    play(table, "condition", "Troll 1", name="No regeneration", amount=1)
    play(table, "next_round")
    assert state(table, "Troll 1", "hit_points") == 94 - 40 + 15
    play(table, "hit", "Troll 1", points=69)
    assert state(table, "Troll 1", "dead")


def test_a_knock_out_leaves_one_point_until_a_short_rest_has_passed():
    table = table_with()
    play(table, "hit", "Ana", points=50, knock_out=True)
    assert state(table, "Ana", "hit_points", "conscious", "dying") == (1, False, False)
    wait(table, 1, "hours")
    assert state(table, "Ana", "conscious")


def test_a_short_rest_spends_hit_dice_and_a_long_one_restores_everything():
    table = table_with(hit_points=30, level=2, constitution=-2)
    play(table, "hit", "Ana", points=20)
    play(table, "lower_maximum", "Ana", amount=5)
    play(table, "temporary", "Ana", points=3)
    play(table, "condition", "Ana", name="Exhaustion", unit="removed")
    play(table, "short_rest", answers=["spend_one", 1, "spend_one", 8])
    assert state(table, "Ana", "hit_points", "hit_dice_spent", "modifier") == (17, 2, -2)
    began = table.table.clock
    play(table, "long_rest")
    assert table.table.clock - began == 8 * 3600
    assert state(table, "Ana", "hit_points", "hit_dice_spent", "temporary", "modifier") == (
        30,
        0,
        0,
        0,
    )
    assert "16 hours" in refusal(table, "long_rest")


def test_the_sixth_level_of_exhaustion_and_a_maximum_of_zero_kill():
    table = table_with()
    for _ in range(6):
        play(table, "condition", "Ana", name="exhaustion", unit="removed")
    play(table, "lower_maximum", "Bo", amount=10)
    assert [state(table, name, "dead") for name in table.names] == [True, True]


def test_exhaustion_counts_against_a_death_save():
    table = dying()
    play(table, "condition", "Ana", name="Exhaustion", unit="removed")
    saves(table, 11)
    assert state(table, "Ana", "failures") == 1


@pytest.mark.parametrize(("points", "target"), [(5, 10), (45, 22), (90, 30)])
def test_concentration_names_its_number(points, target):
    table = table_with(hit_points=99)
    play(table, "condition", "Ana", name="Concentrating", unit="removed")
    play(table, "hit", "Ana", points=points)
    assert f"save of {target} " in table.last_entry.summary


def test_a_campaign_keeps_its_own_copy_and_marks_what_it_changes():
    table = table_with()
    book = table.rules_text
    play(table, "use_rules", text=book.replace("failures >= 3", "failures >= 2"))
    (copy,) = sawbones.loads(sawbones.dumps(table))
    play(copy, "hit", "Ana", points=12)
    saves(copy, 1)
    assert state(copy, "Ana", "dead")
    origins = {rule.title: rule.origin for rule in copy.position.rules.book}
    assert (origins["Three failures"], origins["Death saves"]) == ("house", "printed")
    assert sawbones.new_campaign("fifth_edition").rules_text == book


def test_damage_interrupts_a_rest_for_whoever_takes_it():
    table = table_with()
    play(table, "hit", ["Ana", "Bo"], points=3)
    play(table, "condition", "Ana", name="Burning", amount=1, damage=2)
    play(table, "long_rest")
    assert [state(table, name, "hit_points") for name in table.names] == [7, 10]
    play(table, "long_rest", "Ana")
    assert state(table, "Ana", "hit_points") == 12


@pytest.mark.parametrize(("points", "is_bloodied"), [(6, False), (7, True)])
def test_bloodied_starts_at_half_and_does_nothing(points, is_bloodied):
    table = table_with(hit_points=13)
    play(table, "hit", "Ana", points=points)
    assert ("Bloodied" in table.status("Ana"), state(table, "Ana", "modifier")) == (is_bloodied, 0)
