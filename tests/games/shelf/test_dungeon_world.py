"""Dungeon World."""

from fractions import Fraction

import pytest

from tables import play, state, table_of, wait


def table_with(**sheet):
    return table_of("dungeon_world", Ana={"hit_points": 20, "armor": 2} | sheet)


def fallen(*answers):
    table = table_with()
    play(table, "hit", "Ana", points=30, answers=answers)
    return table


@pytest.mark.parametrize(
    ("blow", "lost"),
    [
        ({}, 4),
        ({"piercing": 1}, 5),
        ({"piercing": 5}, 6),
        ({"piercing": 1, "ignore_armor": True}, 6),
        ({"attackers": 3}, 6),
    ],
)
def test_what_a_hit_of_six_takes_through_two_armor(blow, lost):
    table = table_with()
    play(table, "hit", "Ana", points=6, **blow)
    assert state(table, "Ana", "hit_points") == 20 - lost


def test_last_breath_is_two_plain_dice_at_once():
    table, blow = table_with(), {"who": "Ana", "points": 22}
    odds = table.odds("hit", blow, lambda it: it.states["Ana"]["claimed"])
    assert odds[True] == Fraction(15, 36)
    table.play("hit", **blow)
    assert table.question.key == "last_breath"


@pytest.mark.parametrize("answers", [(10,), (12,), (7, "take_it"), (9, "take_it")])
def test_whoever_lives_is_stable_at_zero_until_healed(answers):
    table = fallen(*answers)
    wait(table, 1, "days")
    assert state(table, "Ana", "hit_points", "conscious", "dying", "dead") == (
        0,
        False,
        False,
        False,
    )
    play(table, "heal", "Ana", points=3)
    assert state(table, "Ana", "hit_points", "conscious") == (3, True)


def test_refusing_the_bargain_is_death():
    assert state(fallen(8, "refuse"), "Ana", "dead")


def test_on_a_miss_no_healing_saves_them():
    table = fallen(6)
    play(table, "heal", "Ana", points=10)
    assert state(table, "Ana", "dying")
    play(table, "death_comes", "Ana")
    assert state(table, "Ana", "dead")


def test_new_damage_calls_for_the_roll_again_unless_armor_stops_it():
    table = fallen(10)
    play(table, "hit", "Ana", points=2)
    play(table, "hit", "Ana", points=3, answers=[2])
    assert state(table, "Ana", "claimed")


def test_a_mook_just_dies():
    table = table_with(role="mook")
    play(table, "hit", "Ana", points=22)
    assert state(table, "Ana", "dead")


@pytest.mark.parametrize(
    ("action", "inputs", "healed"),
    [
        ("sleep", {}, 10),
        ("recover", {}, 19),
        ("treat", {"treatment": "bandages"}, 4),
        ("treat", {"treatment": "poultices"}, 7),
        ("treat", {"treatment": "potion"}, 10),
    ],
)
def test_what_heals(action, inputs, healed):
    table = table_with()
    play(table, "hit", "Ana", points=21)
    play(table, action, "Ana", **inputs)
    assert state(table, "Ana", "hit_points") == 1 + healed


@pytest.mark.parametrize(("with_a_healer", "days"), [(False, 3), (True, 2)])
def test_days_of_rest_remove_one_debility(with_a_healer, days):
    table = table_with()
    for kind in ("weak", "sick"):
        play(table, "debility", "Ana", kind=kind)
    play(table, "recover", times=days - 1, with_a_healer=with_a_healer)
    play(table, "recover", with_a_healer=with_a_healer, answers=["sick"])
    assert state(table, "Ana", "weak", "sick") == (True, False)
