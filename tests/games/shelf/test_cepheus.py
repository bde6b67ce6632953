"""Cepheus Engine."""

import pytest

from tables import play, refusal, state, table_of, treatments, wait

SCORES = ("strength", "dexterity", "endurance")


def table_with(**sheet):
    ana = {"strength": 7, "dexterity": 8, "endurance": 9, "medicine": 1} | sheet
    return table_of("cepheus", Ana=ana, Doc={"medicine": 2})


def left_at(strength, dexterity, endurance):
    table = table_with()
    play(table, "hit", "Ana", points=1)
    play(table, "correct", "Ana", strength=strength, dexterity=dexterity, endurance=endurance)
    play(table, "end_fight")
    return table


def scores(table):
    return state(table, "Ana", *SCORES)


def test_the_first_damage_goes_to_endurance_and_runs_on_where_the_victim_picks():
    table = table_with(armor=3)
    table.play("hit", "Ana", points=14)
    assert table.question.key == "place"
    assert [it.value for it in table.question.field.choices] == ["strength", "dexterity"]
    table.answer("dexterity")
    assert scores(table) == (7, 6, 0)
    assert state(table, "Ana", "wounded", "conscious") == (True, True)


@pytest.mark.parametrize("place", SCORES)
def test_later_hits_go_to_any_of_the_three(place):
    table = table_with(armor=1)
    play(table, "hit", "Ana", points=3)
    before = state(table, "Ana", place)
    play(table, "hit", "Ana", points=4, answers=[place])
    assert state(table, "Ana", place) == before - 3
    assert "armor stops 1" in table.last_entry.text


def test_an_effect_of_six_gets_one_point_through_any_armor():
    table = table_with(armor=10)
    play(table, "hit", "Ana", points=8)
    assert scores(table) == (7, 8, 9)
    play(table, "hit", "Ana", points=8, high_effect=True)
    assert scores(table) == (7, 8, 8)


@pytest.mark.parametrize(
    ("points", "left", "standing"),
    [
        (16, (0, 8, 0), (False, False)),
        (18, (0, 6, 0), (False, False)),
        (24, (0, 0, 0), (False, True)),
    ],
)
def test_two_at_zero_is_unconscious_and_three_is_dead(points, left, standing):
    table = table_with()
    play(table, "hit", "Ana", points=points, answers=["strength"])
    assert scores(table) == left
    assert state(table, "Ana", "conscious", "dead") == standing
    assert not state(table, "Ana", "dying")


def test_the_unconscious_check_each_minute_at_one_more_for_each_failure():
    table = left_at(0, 8, 0)
    wait(table, 2, "minutes", answers=[9, 8])
    assert not state(table, "Ana", "conscious")
    wait(table, 1, "minutes", answers=[8])
    assert state(table, "Ana", "conscious")


def test_fatigue_is_minus_two_until_a_rest_and_a_second_knocks_out():
    table = table_with()
    play(table, "condition", "Ana", name="Fatigue", unit="removed")
    play(table, "rest", amount=1, unit="hours")
    assert state(table, "Ana", "modifier") == -2
    play(table, "rest", amount=1, unit="hours")
    assert state(table, "Ana", "modifier") == 0
    for _ in range(2):
        play(table, "condition", "Ana", name="Fatigue", unit="removed")
    assert not state(table, "Ana", "conscious")


@pytest.mark.parametrize(
    ("minutes", "healer", "healed"), [(4, "Doc", 6), (30, "Doc", 3), (4, "Ana", 0)]
)
def test_first_aid_heals_twice_its_effect_in_five_minutes_and_then_once(minutes, healer, healed):
    table = left_at(7, 8, 1)
    wait(table, minutes, "minutes")
    play(table, "treat", "Ana", treatment="first_aid", healer=healer, answers=[9])
    assert scores(table) == (7, 8, 1 + healed)


def test_first_aid_is_said_to_save_only_those_whom_time_would_kill():
    assert "dying" not in treatments(left_at(7, 8, 6), "Ana")["First aid"].gain
    assert "Chance to die" in treatments(left_at(7, 8, 1), "Ana")["First aid"].gain


def test_first_aid_is_too_late_after_an_hour_and_surgery_is_for_the_seriously_wounded():
    table = left_at(7, 8, 1)
    wait(table, 61, "minutes")
    assert "hour" in refusal(table, "treat", "Ana", treatment="first_aid")
    assert "seriously" in refusal(table, "treat", "Ana", treatment="surgery")


@pytest.mark.parametrize(
    ("healer", "roll", "endurance"), [("Doc", 8, 8), ("Doc", 3, 1), ("Ana", 9, 2)]
)
def test_surgery_heals_or_costs_its_effect(healer, roll, endurance):
    table = left_at(5, 5, 4)
    assert state(table, "Ana", "seriously_wounded")
    play(table, "treat", "Ana", treatment="surgery", healer=healer, answers=[roll, "endurance"])
    assert scores(table) == (5, 5, endurance)


def test_a_day_heals_by_how_it_is_spent():
    table = left_at(1, 8, 9)
    wait(table, 1, "days")
    assert scores(table) == (3, 8, 9)
    play(table, "rest", amount=1, unit="days", answers=[2])
    assert scores(table) == (6, 8, 9)


def test_the_seriously_wounded_get_only_their_modifier_which_can_make_them_worse():
    table = left_at(5, 5, 2)
    play(table, "rest", amount=1, unit="days", answers=["strength"])
    assert scores(table) == (3, 5, 2)


def test_medical_care_is_shared_evenly():
    table = left_at(1, 2, 9)
    play(table, "treat", "Ana", treatment="medical_care", skill=3)
    play(table, "rest", amount=1, unit="days")
    assert scores(table) == (4, 5, 9)


def test_a_row_says_when_only_an_active_life_would_kill():
    table = left_at(7, 8, 0)
    play(table, "treat", "Ana", treatment="medical_care", skill=3)
    assert table.status("Ana").endswith("without rest")
    assert left_at(5, 5, 2).status("Ana").endswith("days")


def test_healing_by_hand_goes_where_the_patient_picks_and_runs_on():
    table = left_at(5, 8, 2)
    play(table, "heal", "Ana", points=5, answers=["strength"])
    assert scores(table) == (7, 8, 5)


def test_mental_scores_regain_one_a_day():
    table = table_with()
    play(table, "correct", "Ana", intelligence_lost=2, education_lost=1)
    wait(table, 1, "days")
    assert state(table, "Ana", "mind_is_hurt")
    wait(table, 1, "days")
    assert not state(table, "Ana", "mind_is_hurt")
