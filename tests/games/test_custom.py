"""Playing under a table's own rules."""

import re
from fractions import Fraction
from pathlib import Path

import pytest

import sawbones
from sawbones.engine.odds import Chances, Forecast
from tables import advice, hints, play, refusal, state, table_of, treatments, wait

MANUAL = Path(__file__).parents[2] / "docs" / "your-own-game.md"
STARTERS = ["hit_points", "health_levels", "attributes", "stress"]


def table_under(rules, **sheets):
    """The rules are a starter's key, or a text."""
    table = table_of("custom")
    play(table, "use_rules", **{"starter" if rules in STARTERS else "text": rules})
    for name, sheet in (sheets or {"Ash": {}}).items():
        play(table, "add", name=name, **sheet)
    return table


def with_time(table):
    return dict(table.game.view.facts(table["Ash"], table.table.house_rules))["With time"]


def test_the_default_is_one_track_with_dying_at_zero():
    table = table_of("custom", Ash={"hit_points": 9})
    play(table, "hit", "Ash", points=4)
    assert state(table, "Ash", "hit_points", "conscious", "dying", "modifier") == (
        5,
        True,
        False,
        0,
    )
    play(table, "hit", "Ash", points=7)
    assert state(table, "Ash", "hit_points", "conscious", "dying", "dead") == (
        0,
        False,
        True,
        False,
    )
    assert "2 points are left over" in table.last_entry.summary
    assert table.status("Ash") == "Dying · dies in 10 min"
    play(table, "heal", "Ash", points=30)
    assert state(table, "Ash", "hit_points", "conscious", "dying") == (9, True, False)
    assert refusal(table, "heal", "Ash", points=1) == "Ash has no damage on Hit points."


@pytest.mark.parametrize("starter", STARTERS)
def test_a_starter_has_templates_that_suit_its_tracks(starter):
    table = table_under(starter)
    play(table, "add_mooks", template="Minion", count=1)
    play(table, "add_mooks", template="Monster", count=1)
    for track in table.table.house_rules.program.tracks.values():
        sizes = [state(table, name, track.key) for name in ("Minion 1", "Ash", "Monster 1")]
        assert sizes == [track.size // 2, track.size, 3 * track.size]


def test_the_clock_stops_before_a_death():
    table = table_under("health_levels")
    play(table, "hit", "Ash", points=5, track="grave")
    assert table.status("Ash") == "Dying · dies in 45 min"
    wait(table, 2, "hours", ["stop"])
    assert state(table, "Ash", "grave", "dead") == (1, False)
    play(table, "rest", amount=1, unit="days", answers=["stop"])
    assert table.status("Ash") == "Dying · dies in 1 min"
    wait(table, 1, "minutes", ["carry_on"])
    assert state(table, "Ash", "grave", "dying", "dead") == (0, False, True)
    assert table["Ash"].timers == {}


def test_armor_comes_off_once_and_the_rest_spills():
    table = table_under("health_levels", Ash={"armor": 2})
    play(table, "hit", "Ash", points=2)
    assert table.last_entry.summary == "Ash's armor stops all 2 damage."
    play(table, "hit", "Ash", points=10)
    assert state(table, "Ash", "light", "grave") == (0, 6)
    assert table.last_entry.summary == (
        "Ash takes 8 damage, after armor stops 2: Light 0 → 6 (Reeling), Grave 0 → 2 (Wounded). "
        "Rolls are now at −2."
    )
    play(table, "hit", "Ash", points=1, ignore_armor=True)
    assert state(table, "Ash", "grave") == 5


@pytest.mark.parametrize(("penalties", "modifier"), [("worst_counts", -2), ("add_up", -3)])
def test_the_worst_penalty_counts_or_they_add_up(penalties, modifier):
    table = table_under("health_levels")
    play(table, "hit", "Ash", points=7)
    play(table, "edit_track", part="light", size=5)
    if penalties != table.table.house_rules.program.whole.penalties:
        play(table, "house_rules", penalties=penalties)
        assert "Ash: penalty −2 → −3." in table.last_entry.summary
    assert state(table, "Ash", "modifier") == modifier


def test_a_level_outside_someones_own_track_starts_at_its_nearer_end():
    rules = """
        [track body]
        [level grazed]
        starts at = 8
        penalty = 1
        [level slain]
        goes by = damage taken
        starts at = 9
        state = dead
    """
    table = table_under(rules, Imp={"body": 3})
    assert state(table, "Imp", "modifier") == 0
    play(table, "hit", "Imp", points=1)
    assert state(table, "Imp", "modifier", "dead") == (-1, False)
    play(table, "hit", "Imp", points=2)
    assert state(table, "Imp", "dead")


def test_a_check_on_a_level_is_rolled_only_on_reaching_it():
    rules = """
        [track body]
        [level reeling]
        penalty = -2
        [check grit]
        level = reeling
        dice = 2d6+1
        number = 7
    """
    table = table_under(rules)
    play(table, "hit", "Ash", points=4)
    assert hints(table, "hit", "points", who="Ash")["1"] == ["58% out"]
    play(table, "hit", "Ash", points=1, answers=[8])
    play(table, "hit", "Ash", points=1)
    assert state(table, "Ash", "conscious")
    table.undo()
    table.undo()
    play(table, "hit", "Ash", points=1, answers=[7])
    assert not state(table, "Ash", "conscious")
    wait(table, 1, "days")
    assert state(table, "Ash", "body", "conscious") == (6, True)


def test_a_point_given_back_by_hand_ends_a_failed_check():
    table = table_under("attributes")
    play(table, "hit", "Ash", points=4, track="strength", answers=[5])
    assert state(table, "Ash", "dying")
    play(table, "correct", "Ash", strength=5)
    assert state(table, "Ash", "conscious", "dying") == (True, False)
    assert "Ash is back in action." in table.last_entry.summary


def test_the_stabilized_stay_down_and_new_damage_starts_the_clock_afresh():
    table = table_under("hit_points", Ash={}, Cleo={})
    play(table, "hit", "Ash", points=12)
    wait(table, 4, "minutes")
    play(table, "treat", "Ash", treatment="First aid", healer="Cleo", answers=[9])
    assert table.status("Ash") == "Dying · dies in 6 min"
    play(table, "treat", "Ash", treatment="First aid", healer="Cleo", answers=[10])
    assert state(table, "Ash", "conscious", "dying") == (False, False)
    play(table, "hit", "Ash", points=1)
    assert table.status("Ash") == "Dying · dies in 10 min"


def test_a_treatment_that_cant_be_repeated_needs_a_new_hit():
    table = table_under("hit_points")
    play(table, "hit", "Ash", points=8)
    play(table, "treat", "Ash", treatment="bandage", answers=[3])
    assert state(table, "Ash", "hit_points") == 7
    assert "was already tried" in refusal(table, "treat", "Ash", treatment="bandage")
    assert refusal(table, "treat", "Ash", treatment="first_aid") == "Ash isn't dying."
    play(table, "hit", "Ash", points=1)
    play(table, "treat", "Ash", treatment="bandage", answers=[4])
    assert state(table, "Ash", "hit_points") == 10


def test_stress_clears_after_the_fight_and_harm_heals_only_once_treated():
    table = table_under("stress", Ash={}, Cleo={})
    play(table, "hit", "Ash", points=6)
    play(table, "end_fight")
    wait(table, 60, "days")
    assert state(table, "Ash", "stress", "harm") == (4, 4)
    assert table.status("Ash") == "Shaken · −1 to rolls · needs treatment"
    play(table, "treat", "Ash", healer="Cleo", answers=[7])
    assert with_time(table) == "Heals in 4 days"
    wait(table, 2, "days")
    play(table, "hit", "Ash", points=1, track="harm")
    wait(table, 60, "days")
    assert state(table, "Ash", "harm") == 4


def test_only_those_who_rest_heal_and_short_rests_add_up():
    table = table_under("health_levels", Ash={}, Cleo={})
    play(table, "hit", ["Ash", "Cleo"], points=2, track="grave")
    wait(table, 60, "days")
    play(table, "rest", amount=1, unit="days", resters=["Ash"])
    wait(table, 1, "days")
    assert state(table, "Ash", "grave") == 6
    assert with_time(table) == "Heals in 3 days of rest"
    play(table, "rest", amount=1, unit="days", resters=["Ash"])
    assert (state(table, "Ash", "grave"), state(table, "Cleo", "grave")) == (7, 6)
    assert hints(table, "rest", "until") == {"healed": ["4 days"]}
    play(table, "rest", until="healed")
    assert table.last_entry.summary.startswith("4 days of rest.")
    assert table.status("Cleo") == "Unhurt"


def test_healing_by_dice_has_a_forecast():
    table = table_under("hit_points", Ash={"hit_points": 30})
    play(table, "hit", "Ash", points=27)
    assert with_time(table) == "Heals in about 11 days"
    assert hints(table, "wait", "until")["healed"] == ["about 11 days"]
    (forecast,) = advice(table, "wait", Forecast)
    assert forecast.by_day[6:8] == [0, Fraction(8, 4**7)]
    assert forecast.by_day[26:28] == [1 - Fraction(1, 4**26), 1]


def test_each_key_says_what_it_would_do():
    table = table_under("attributes", Ash={"stamina": 2, "agility": 2, "strength": 4, "armor": 1})
    keys = hints(table, "hit", "points", who="Ash")
    assert [keys[str(n)] for n in (1, 2, 3, 5, 6, 9)] == [
        ["no effect"],
        ["1 left"],
        ["−1 to rolls"],
        ["−3 to rolls"],
        ["70% dying"],
        ["dies"],
    ]


def test_triage_puts_saving_a_life_first_and_counts_the_healers_penalty():
    table = table_under("health_levels", Ash={}, Cleo={})
    play(table, "hit", "Cleo", points=6)
    play(table, "hit", "Ash", points=7, track="grave")
    options = treatments(table, "Ash")
    assert next(iter(options)) == "First aid"
    assert options["First aid"].brief == "28% by Cleo"
    assert options["Pass time"].risk == "Ash dies in 15 min"
    (chances,) = advice(table, "treat", Chances, who="Ash")
    assert chances.rows == [("Stops them dying", Fraction(5, 18)), ("No change", Fraction(13, 18))]


def test_the_manuals_example_plays_as_it_says():
    text = re.search(r"```ini\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1]
    table = table_under(text, Ash={"armor": 1}, Cleo={})
    play(table, "add_mooks", template="Minion", count=1)
    blow = {"who": "Ash", "points": 8}
    assert table.odds("hit", blow, lambda it: it.states["Ash"]["dying"])[True] == Fraction(13, 20)
    play(table, "hit", "Ash", points=8, answers=[8])
    assert table.status("Ash") == "Dying · dies in 1 h"
    play(table, "hit", "Minion 1", points=3, answers=[5])
    assert state(table, "Minion 1", "dead")
    play(table, "treat", "Ash")
    play(table, "rest", amount=1, unit="weeks")
    assert table.status("Ash") == "Unhurt"


def test_a_check_takes_a_bonus_below_zero():
    table = table_under("[track harm]\n[check overcome]\ndice = 4d3-8\nnumber = 2")
    odds = table.odds("hit", {"who": "Ash", "points": 1}, lambda it: it.states["Ash"]["conscious"])
    assert odds[True] == Fraction(15, 81)


def test_the_printed_games_have_no_rules_text():
    with pytest.raises(sawbones.Refusal):
        _ = sawbones.new_campaign("sirius").rules_text
