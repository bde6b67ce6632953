"""Blades in the Dark."""

from fractions import Fraction

import pytest

from tables import play, state, table_of

ROWS = ("lesser", "moderate", "severe")


def table_with(rules=None, **sheet):
    return table_of("blades", rules, Silas={"prowess": 3, "insight": 2, "resolve": 2} | sheet)


def suffer(table, *harms):
    for level, name in harms:
        play(table, "hit", "Silas", points=level, answers=["take_it", name])
    return table


def harm(table):
    return state(table, "Silas", *ROWS)


def test_harm_has_a_name_and_starts_no_fight():
    table = suffer(table_with(), (2, "Deep cut"))
    assert harm(table) == ([], ["Deep cut"], [])
    assert table.round == 0
    assert "Deep cut" in table.status("Silas")


@pytest.mark.parametrize(("roll", "stress"), [(5, 1), (2, 4), (6, 0)])
def test_resisting_level_three_leaves_level_two_for_six_stress_less_the_die(roll, stress):
    table = table_with()
    play(table, "hit", "Silas", points=3, answers=["prowess", roll, "Cut ribs"])
    assert harm(table) == ([], ["Cut ribs"], [])
    assert state(table, "Silas", "stress") == stress


def test_a_critical_clears_one_stress():
    table = table_with()
    play(table, "take_stress", "Silas", points=3)
    play(table, "hit", "Silas", points=1, answers=["prowess", 7])
    assert (state(table, "Silas", "stress"), harm(table)) == (2, ([], [], []))


@pytest.mark.parametrize(
    ("dots", "free"), [(0, Fraction(1, 36)), (1, Fraction(1, 6)), (2, Fraction(11, 36))]
)
def test_with_no_dots_the_lower_of_two_dice_counts(dots, free):
    odds = table_with(prowess=dots).odds(
        "hit",
        {"who": "Silas", "points": 1},
        lambda it: it.states["Silas"]["stress"],
        given={"resist": "prowess"},
    )
    assert odds[0] == free


@pytest.mark.parametrize(
    ("armor", "answers", "left"),
    [(1, ["armor", "take_it", "Bruised"], ["Bruised"]), (2, ["armor"] * 2, [])],
)
def test_armor_turns_level_two_into_one_and_heavy_armor_into_none(armor, answers, left):
    table = table_with(armor=armor)
    play(table, "hit", "Silas", points=2, answers=answers)
    assert harm(table) == (left, [], [])
    assert state(table, "Silas", "armor_used") == armor
    play(table, "next_score")
    assert state(table, "Silas", "armor_used") == 0


def test_harm_that_finds_its_row_full_moves_up():
    table = suffer(table_with(), (1, "Drained"), (1, "Battered"), (1, "Scared"))
    assert harm(table) == (["Drained", "Battered"], ["Scared"], [])


@pytest.mark.parametrize(("answer", "dead"), [("a_lasting_injury", False), ("sudden_death", True)])
def test_past_level_three_is_a_catastrophe(answer, dead):
    table = suffer(table_with(), (3, "Impaled"))
    play(table, "hit", "Silas", points=3, answers=["take_it", answer])
    assert (state(table, "Silas", "dead"), len(table["Silas"].scars)) == (dead, not dead)


@pytest.mark.parametrize(
    ("answers", "dead"), [(["take_it"], True), (["prowess", 4, "Shot"], False)]
)
def test_level_four_kills_unless_it_is_resisted(answers, dead):
    table = table_with()
    play(table, "hit", "Silas", points=4, answers=answers)
    assert state(table, "Silas", "dead") == dead


def test_a_daring_table_resists_all_of_it():
    table = table_with({"resisting": "all_of_it"})
    play(table, "hit", "Silas", points=3, answers=["resolve", 3])
    assert harm(table) == ([], [], [])


def test_five_segments_leave_one_harm_at_two_and_one_segment_marked():
    table = suffer(table_with(), (3, "Shattered leg"), (1, "Battered"))
    play(table, "treat", "Silas", treatment="recover", healer_dice=2, answers=[6, "spend_1_coin"])
    assert harm(table) == ([], ["Shattered leg"], [])
    assert state(table, "Silas", "healing_clock") == 1
    suffer(table, (1, "Winded"))
    assert state(table, "Silas", "healing_clock") == 0


@pytest.mark.parametrize(
    ("treatment", "roll", "segments", "stress"),
    [("recover", 3, 1, 0), ("treat_themselves", 4, 2, 2), ("tough_it_out", 6, 3, 1)],
)
def test_each_way_to_recover(treatment, roll, segments, stress):
    table = suffer(table_with(), (2, "Burned"))
    play(table, "treat", "Silas", treatment=treatment, answers=[roll, "keep_the_result"])
    assert state(table, "Silas", "healing_clock", "stress") == (segments, stress)


def test_healing_by_hand_marks_the_clock():
    table = suffer(table_with(), (2, "Burned"))
    play(table, "heal", "Silas", points=6)
    assert (harm(table), state(table, "Silas", "healing_clock")) == ((["Burned"], [], []), 2)


def test_the_last_box_of_stress_is_a_trauma_and_the_fourth_retires_them():
    table = table_with()
    for count, trauma in enumerate(["cold", "haunted", "soft", "vicious"], 1):
        play(table, "take_stress", "Silas", points=8)
        play(table, "take_stress", "Silas", points=2, answers=[trauma])
        assert state(table, "Silas", "stress", "trauma", "conscious") == (0, count, False)
        play(table, "next_score")
        assert state(table, "Silas", "stress", "conscious") == (0, count < 4)


@pytest.mark.parametrize(("answers", "stress"), [([3], 1), ([4], 0), ([5, "brag"], 0)])
def test_a_vice_clears_the_highest_die_and_too_much_is_overindulging(answers, stress):
    table = table_with()
    play(table, "take_stress", "Silas", points=4)
    play(table, "treat", "Silas", treatment="indulge_vice", answers=answers)
    assert state(table, "Silas", "stress") == stress


def test_going_without_a_vice_costs_a_stress_for_each_trauma():
    table = table_with()
    play(table, "correct", "Silas", trauma=2)
    play(table, "next_score")
    assert state(table, "Silas", "stress") == 2


def test_a_cohort_has_four_levels_and_heals_one_in_a_downtime_or_two_with_help():
    table = table_with(cohort=True)
    play(table, "hit", "Silas", points=3)
    assert state(table, "Silas", "broken")
    play(table, "treat", "Silas", treatment="help_the_cohort")
    play(table, "next_score")
    assert state(table, "Silas", "cohort_harm") == 1
    play(table, "hit", "Silas", points=4)
    assert state(table, "Silas", "dead")


def test_an_enemy_is_a_clock():
    table = table_with(enemy_clock=4)
    play(table, "hit", "Silas", points=3)
    assert state(table, "Silas", "progress", "conscious") == (3, True)
    play(table, "hit", "Silas", points=2)
    assert state(table, "Silas", "beaten")
