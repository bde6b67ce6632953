"""Cairn, second edition."""

from fractions import Fraction

import pytest

from tables import hints, play, refusal, state, table_of, wait

SHEET = {"hit_protection": 3, "strength": 10, "dexterity": 11, "willpower": 9}


def table_with(**sheet):
    return table_of("cairn", Ana=SHEET | sheet)


def fallen(**sheet):
    table = table_with(**sheet)
    play(table, "hit", "Ana", points=5, answers=[20])
    return table


def scarred(entry, *rolls):
    table = table_with(hit_protection=entry)
    play(table, "hit", "Ana", points=entry, answers=rolls)
    return table


def test_armor_comes_off_the_roll_and_is_three_at_most():
    table = table_with(armor=3)
    play(table, "hit", "Ana", points=5)
    assert state(table, "Ana", "hit_protection", "strength") == (1, 10)
    assert "3" in refusal(table, "add", name="Bo", armor=4)


@pytest.mark.parametrize(
    ("strength", "roll", "passes"),
    [(10, 8, True), (10, 9, False), (3, 1, True), (30, 19, True), (30, 20, False)],
)
def test_damage_past_hp_comes_off_str_and_the_save_is_against_what_is_left(strength, roll, passes):
    table = table_with(strength=strength)
    table.play("hit", "Ana", points=5)
    assert table.question.key == "save"
    table.answer(roll)
    assert state(table, "Ana", "hit_protection", "strength") == (0, strength - 2)
    assert state(table, "Ana", "conscious", "dying") == (passes, not passes)
    assert not table["Ana"].scars


def test_every_hit_at_no_hp_calls_for_the_save_again():
    table = table_with()
    play(table, "hit", "Ana", points=4, answers=[1])
    play(table, "hit", "Ana", points=2, answers=[8])
    assert state(table, "Ana", "strength", "dying") == (7, True)


def test_the_odds_of_critical_damage_are_the_saves():
    odds = table_with().odds(
        "hit", {"who": "Ana", "points": 5}, lambda it: it.states["Ana"]["dying"]
    )
    assert odds[True] == Fraction(12, 20)


def test_critical_damage_kills_in_an_hour():
    table = fallen()
    wait(table, 59, "minutes")
    assert state(table, "Ana", "dying", "dead") == (True, False)
    wait(table, 1, "minutes", answers=["carry_on"])
    assert state(table, "Ana", "dead")


@pytest.mark.parametrize(
    ("action", "inputs"), [("treat", {"treatment": "bandages"}), ("heal", {"points": 1})]
)
def test_aid_stabilizes_and_a_rest_gets_them_up(action, inputs):
    table = fallen()
    play(table, action, "Ana", **inputs)
    wait(table, 2, "hours")
    assert state(table, "Ana", "stable", "conscious", "dead") == (True, False, False)
    play(table, "short_rest")
    assert state(table, "Ana", "conscious", "hit_protection", "strength") == (True, 3, 8)
    play(table, "week")
    assert state(table, "Ana", "strength") == 10


def test_a_mook_dies_of_critical_damage_and_takes_no_scar():
    table = table_with(role="mook")
    play(table, "hit", "Ana", points=3)
    play(table, "hit", "Ana", points=1, answers=[10])
    assert state(table, "Ana", "dead")
    assert not table["Ana"].scars


@pytest.mark.parametrize(
    ("track", "result"),
    [("strength", "dead"), ("dexterity", "paralyzed"), ("willpower", "delirious")],
)
def test_an_attribute_at_zero(track, result):
    table = table_with(armor=2)
    play(table, "hit", "Ana", points=SHEET[track], track=track)
    assert state(table, "Ana", result, "conscious", "hit_protection") == (True, False, 3)


def test_a_skeleton_with_no_wil_is_not_delirious():
    table = table_of("cairn")
    play(table, "add_many", text="Bones: 5 HP, 1 Armor, 8 STR, 13 DEX, 0 WIL, rusty sword (d6)")
    assert state(table, "Bones", "willpower", "conscious") == (0, True)


def test_from_three_to_zero_is_the_third_scar():
    table = scarred(3)
    assert [scar.what for scar in table["Ana"].scars] == ["Walloped"]
    assert "−0" not in table["Ana"].scars[0].words
    assert hints(table_with(), "hit", "points", who="Ana")["3"] == ["a scar"]
    play(table, "short_rest")
    assert state(table, "Ana", "hit_protection") == 0
    play(table, "few_hours", answers=[4])
    assert state(table, "Ana", "hit_protection", "full_hit_protection") == (7, 7)


def test_a_scar_goes_by_the_hp_lost_and_not_by_the_roll_or_the_maximum():
    table = table_with(hit_protection=6, armor=1)
    play(table, "hit", "Ana", points=4)
    play(table, "hit", "Ana", points=4)
    assert state(table, "Ana", "walloped")


@pytest.mark.parametrize(
    ("entry", "rolls", "key", "value"),
    [
        (1, (3, 5), "full_hit_protection", 5),
        (2, (1,), "full_hit_protection", 2),
        (2, (6,), "full_hit_protection", 6),
        (6, (3, 15), "dexterity", 15),
        (6, (1, 9), "strength", 10),
        (8, (9, 3), "full_willpower", 12),
        (8, (10,), "full_willpower", 9),
        (9, (14,), "full_willpower", 14),
        (10, (2, 6), "full_willpower", 15),
        (11, (), "dying", True),
        (12, (), "doomed", True),
        (15, (), "doomed", True),
    ],
)
def test_what_a_scar_does_at_once(entry, rolls, key, value):
    table = scarred(entry, *rolls)
    assert state(table, "Ana", key) == value
    assert len(table["Ana"].scars) == 1


@pytest.mark.parametrize(
    ("entry", "rolls", "later", "key"),
    [
        (4, (5,), 9, "full_hit_protection"),
        (5, (), 9, "full_hit_protection"),
        (7, (), 16, "full_dexterity"),
    ],
)
def test_what_a_scar_does_once_it_is_mended(entry, rolls, later, key):
    table = scarred(entry, *rolls)
    play(table, "week", answers=[later])
    assert state(table, "Ana", key) == later


def test_a_mortal_wound_sets_the_maximum_even_if_lower():
    table = scarred(11)
    play(table, "heal", "Ana", points=2, answers=[4])
    assert state(table, "Ana", "full_hit_protection", "hit_protection", "conscious") == (4, 2, True)


@pytest.mark.parametrize(("rolls", "after"), [([20], (True, 12)), ([1, 15], (False, 15))])
def test_the_doomed_die_of_their_next_failed_save(rolls, after):
    table = scarred(12)
    play(table, "hit", "Ana", points=1, answers=rolls)
    assert state(table, "Ana", "dead", "full_hit_protection") == after


def test_the_deprived_recover_nothing_and_gain_fatigue_by_the_day():
    table = table_with()
    play(table, "hit", "Ana", points=2)
    play(table, "condition", "Ana", name="Deprived", unit="removed")
    play(table, "night")
    assert state(table, "Ana", "hit_protection", "fatigue") == (1, 0)
    assert "deprived" in refusal(table, "heal", "Ana", points=1)
    wait(table, 2, "days")
    assert state(table, "Ana", "fatigue") == 2


def test_healing_is_aid_to_the_deprived_though_it_gives_nothing_back():
    table = fallen()
    play(table, "condition", "Ana", name="Deprived", unit="removed")
    play(table, "heal", "Ana", points=2)
    wait(table, 2, "hours")
    assert state(table, "Ana", "hit_protection", "dying", "dead") == (0, False, False)


def test_the_ogre_is_the_second_editions():
    table = table_of("cairn")
    play(table, "add_mooks", template="Ogre", count=1)
    assert state(table, table.names[0], *SHEET, "armor") == (6, 16, 8, 6, 1)
