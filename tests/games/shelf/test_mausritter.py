"""Mausritter."""

import pytest

from tables import play, refusal, state, table_of, wait

SHEET = {"hit_protection": 2, "strength": 9, "dexterity": 8, "willpower": 7}


def table_with(**sheet):
    return table_of("mausritter", Burdock=SHEET | sheet)


def fallen():
    table = table_with()
    play(table, "hit", "Burdock", points=4, answers=[8])
    return table


@pytest.mark.parametrize(("roll", "fails"), [(7, False), (8, True)])
def test_damage_takes_hp_and_then_str_which_calls_for_a_save(roll, fails):
    table = table_with(armor=1)
    table.play("hit", "Burdock", points=5)
    assert table.question.key == "save"
    table.answer(roll)
    assert state(table, "Burdock", "hit_protection", "strength") == (0, 7)
    assert state(table, "Burdock", "injured", "dying", "conscious") == (fails, fails, not fails)


def test_exactly_no_hp_is_no_save_and_no_scar():
    table = table_with()
    play(table, "hit", "Burdock", points=2)
    assert state(table, "Burdock", "conscious")
    assert not table["Burdock"].scars


def test_a_spider_bites_for_four_and_its_own_critical_damage_replaces_the_usual():
    table = table_with()
    play(table, "hit", "Burdock", points=4, past_hp="dex", own_critical=True, answers=[7])
    assert state(table, "Burdock", "hit_protection", "dexterity", "strength") == (0, 6, 9)
    assert state(table, "Burdock", "injured", "dying") == (False, False)
    assert "own critical damage" in table.last_entry.text


def test_the_untended_die_after_six_turns():
    table = fallen()
    wait(table, 59, "minutes")
    assert not state(table, "Burdock", "dead")
    wait(table, 1, "minutes", answers=["carry_on"])
    assert state(table, "Burdock", "dead")


def test_getting_up_takes_both_tending_and_a_short_rest():
    table = fallen()
    assert "tended" in refusal(table, "short_rest")
    play(table, "treat", "Burdock", treatment="tend")
    assert state(table, "Burdock", "dying", "conscious") == (False, False)
    play(table, "short_rest", answers=[1])
    assert state(table, "Burdock", "conscious", "injured", "hit_protection") == (True, True, 2)


def test_the_injured_save_with_the_higher_of_two_dice():
    table = fallen()
    play(table, "treat", "Burdock", treatment="tend")
    play(table, "short_rest", answers=[1])
    blow = {"who": "Burdock", "points": 3}
    odds = table.odds("hit", blow, lambda it: it.states["Burdock"]["conscious"])
    assert odds[True] * 400 == 6 * 6


def test_a_long_rest_heals_hp_or_else_an_attribute_and_a_full_rest_everything():
    table = table_with()
    play(table, "hit", "Burdock", points=8, answers=[20])
    play(table, "treat", "Burdock", treatment="tend")
    play(table, "long_rest")
    assert state(table, "Burdock", "hit_protection", "strength") == (2, 3)
    play(table, "long_rest", answers=[4])
    assert state(table, "Burdock", "strength", "injured") == (7, True)
    play(table, "week")
    assert state(table, "Burdock", "strength", "injured") == (9, False)


@pytest.mark.parametrize(
    ("track", "result"),
    [("strength", "dead"), ("dexterity", "unable_to_move"), ("willpower", "senseless")],
)
def test_an_attribute_at_zero(track, result):
    table = table_with()
    play(table, "hit", "Burdock", points=SHEET[track], track=track)
    assert state(table, "Burdock", result, "conscious") == (True, False)
