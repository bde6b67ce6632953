"""How deadly an attack is, held to icepool and to seeded play."""

import random
from collections import Counter
from fractions import Fraction

import icepool
import pytest
from icepool import d4, d6, d8

import sawbones
from chances import assert_agree, exact
from sawbones.engine import odds
from sawbones.engine.deadliness import fates, reports
from sawbones.engine.deadliness.hits import MOST_HITS
from sawbones.engine.deadliness.trials import trial_of
from sawbones.engine.limits import DAY, HOUR
from sawbones.games.registry import REGISTRY
from tables import play, table_of

PRINTED = ("gamers", "foregone", "sirius")


def hits_to_reach(points, damage):
    """What icepool says of a plain store of points."""
    fallen = [(count @ damage >= points).probability(True) for count in range(MOST_HITS + 1)]
    chances = {count: fallen[count] - fallen[count - 1] for count in range(1, MOST_HITS + 1)}
    return {count: chance for count, chance in (chances | {None: 1 - fallen[-1]}).items() if chance}


def report_on(campaign, name, **inputs):
    trial = trial_of(campaign.game, campaign.position, campaign[name])
    report = reports.Report(trial, trial.attack(inputs))
    shares = list(reports.work_out([report]))
    assert shares == sorted(shares)
    assert not report.refusal
    return report


@pytest.mark.parametrize(("friends", "dies"), [({"Bo": {}}, 0), ({}, 1)])
def test_any_friend_gives_care_that_needs_no_healer(friends, dies):
    table = table_of("mausritter", Ana={"hit_protection": 1, "strength": 9}, **friends)
    play(table, "hit", "Ana", points=1)
    report = report_on(table, "Ana", points=4)
    assert report.unaided.chance == 1
    # A third blow of 4 takes the last of her STR, and nobody can help with that.
    assert report.aided.chance == (dies or Fraction(5, 20) * Fraction(1, 20))


def seeded(campaign, times, run):
    """Count what `run` returns on copies of a campaign, with the app's dice."""
    luck, seen = random.Random(7), Counter()
    for _ in range(times):
        copy = type(campaign)(campaign.game, campaign.table, luck)
        copy.habits.dice = "app"
        seen[run(copy)] += 1
    return seen


def act(campaign, action, who=None, /, **inputs):
    campaign.play(action, who, **inputs)
    while question := campaign.question:
        if question.key in ("verdict", "warning"):
            campaign.answer({"verdict": "death", "warning": "carry_on"}[question.key])
        else:
            campaign.let_app_answer(all_the_rest=True)


def beat(campaign, name, inputs):
    """Hit them until they drop. A die among the inputs is rolled for each hit."""
    for count in range(1, MOST_HITS + 1):
        rolled = {
            key: campaign.luck.choices(die.outcomes(), die.quantities())[0]
            for key, die in inputs.items()
            if isinstance(die, icepool.Die)
        }
        act(campaign, "hit", name, **inputs | rolled)
        if campaign.position.standing(campaign[name]) != "up":
            return count
    return None


@pytest.mark.parametrize(
    ("typed", "damage"),
    [
        ("2d6+3", 2 @ d6 + 3),
        (" 2D6 − 3 ", (2 @ d6 - 3).clip(0)),
        ("d8+1d4+1", d8 + d4 + 1),
        ("1d8-1d4", (d8 - d4).clip(0)),
        (7, icepool.Die([7])),
        ("1", icepool.Die([1])),
    ],
)
def test_lost_blood_drops_someone_as_icepool_says(typed, damage):
    table = table_of("foregone", Boone={"blood": 30})
    assert table.hits_to_drop("Boone", damage="normal", blood=typed) == hits_to_reach(30, damage)


def test_points_may_be_dice_in_sirius_and_armor_comes_off_each_hit():
    table = table_of("sirius", Kit={"brawn": 0, "armor": 2})
    fails = Fraction(5, 8)  # one d8, which needs a 6, once the last four of 16 dots are touched

    def hit(lost, damage):
        if lost >= 16 or not damage:
            return lost
        lost = min(16, lost + damage)
        return icepool.Die({16: fails.numerator, lost: 3}) if lost > 12 else lost

    lost, fallen = icepool.Die([0]), [Fraction(0)]
    for _ in range(MOST_HITS):
        lost = icepool.map(hit, lost, (d8 - 2).clip(0))
        fallen.append(lost.probability(16))
    expected = {count: fallen[count] - fallen[count - 1] for count in range(3, MOST_HITS + 1)}
    assert table.hits_to_drop("Kit", points="1d8") == expected | {None: 1 - fallen[-1]}


def test_first_blood_is_what_icepool_says():
    table = sawbones.sample_campaign("gamers")
    first_blood = exact(2 @ d6 >= icepool.Die([8, 7, 9]))
    assert table.hits_to_drop("Mara", weapon="medium")[1] == first_blood[True]


@pytest.mark.parametrize(
    ("game", "name", "asked", "played"),
    [
        ("gamers", "Mara", {"weapon": "medium", "attacker": "Osei"}, {}),
        ("sirius", "Kit", {"points": "2d6+1"}, {"points": 2 @ d6 + 1}),
        ("sirius", "Tarn", {"points": "2d6", "damage": "bashing"}, {"points": 2 @ d6}),
        ("foregone", "Boone", {"damage": "enhanced", "blood": "4d6"}, {"blood": 4 @ d6}),
    ],
)
def test_the_odds_agree_with_seeded_play_and_change_nothing(game, name, asked, played):
    campaign = sawbones.sample_campaign(game)
    saved, luck = sawbones.dumps(campaign), campaign.luck.getstate()
    chances = campaign.hits_to_drop(name, **asked)
    assert (sawbones.dumps(campaign), campaign.luck.getstate()) == (saved, luck)
    assert_agree(chances, seeded(campaign, 200, lambda copy: beat(copy, name, asked | played)))


def test_it_starts_from_how_they_are_now():
    table = table_of("foregone", Boone={"blood": 30})
    play(table, "hit", "Boone", damage="normal", blood=21)
    assert table.hits_to_drop("Boone", damage="normal", blood="1d6") == hits_to_reach(9, d6)
    play(table, "hit", "Boone", damage="normal", blood=9)
    assert table.hits_to_drop("Boone", damage="normal", blood="1d6") == {0: 1}


def test_what_drops_nobody_is_all_remainder():
    table = table_of("sirius", Kit={"brawn": 2, "armor": 6})
    assert table.hits_to_drop("Kit", points="1d6") == {None: 1}
    assert None not in table.hits_to_drop("Kit", points="1d6", ignore_armor=True)


@pytest.mark.parametrize(
    ("inputs", "field"),
    [
        *(({"points": typed}, "points") for typed in ("2d", "2d6+", "2d6 3", "0d6", "1d1", "x")),
        *(({"points": typed}, "points") for typed in ("41d2", "2d1000", "1d6+9999", 0, 100)),
        ({}, "points"),
        ({"points": "1d6", "weapon": "huge"}, "weapon"),
        ({"points": "1d6", "who": "Kit"}, "who"),
        ({"points": "1d6", "damage": "fire"}, "damage"),
    ],
)
def test_bad_inputs_are_refused_by_name(inputs, field):
    with pytest.raises(sawbones.Refusal) as refused:
        sawbones.sample_campaign("sirius").hits_to_drop("Kit", **inputs)
    assert refused.value.field == field


def test_the_chances_of_dying_agree_with_seeded_play():
    campaign = sawbones.sample_campaign("sirius")
    report = report_on(campaign, "Kit", points="1d4+2")
    assert report.care.healer.name == "Juno"

    def dies(copy, is_helped):
        beat(copy, "Kit", {"points": d4 + 2})
        while copy.state("Kit")["bleeding"]:
            if is_helped:
                act(copy, "stabilize", "Kit", healer="Juno")
            act(copy, "wait", amount=15, unit="minutes")
        return copy.state("Kit")["dead"]

    for risk, is_helped in ((report.unaided, False), (report.aided, True)):
        seen = seeded(campaign, 200, lambda copy, is_helped=is_helped: dies(copy, is_helped))
        assert_agree({True: risk.chance, False: 1 - risk.chance}, seen)
    assert 0 < report.aided.chance < report.unaided.chance


def test_trauma_care_counts_against_being_dead_or_crippled():
    sheet = dict.fromkeys(("endurance", "strength", "reflexes"), 5)
    sheet |= dict.fromkeys(("awareness", "mind", "grit"), 7)
    table = table_of("gamers", {"overflow": "spills"}, Mara=sheet, Doc=sheet | {"physician": 3})
    report = report_on(table, "Mara", weapon="large")
    assert report.unaided.chance > 0
    assert report.aided.chance == report.unaided.chance * (2 @ d6 < 8).probability(True)


def test_the_time_to_heal_is_the_middle_of_seeded_play():
    campaign = sawbones.sample_campaign("gamers")
    healing = report_on(campaign, "Doc Ellery", weapon="medium").healing

    def days_to_heal(copy):
        beat(copy, "Doc Ellery", {"weapon": "medium"})
        act(copy, "end_fight")
        began = copy.table.clock
        act(copy, "rest", resting=["Doc Ellery"], until="healed")
        return (copy.table.clock - began) // DAY

    days = sorted(seeded(campaign, 120, days_to_heal).elements())
    assert not healing.runs
    assert days[40] <= healing.seconds / DAY <= days[80]


def test_a_wound_heals_from_the_levels_that_the_fight_left():
    table = table_of("foregone", Boone={"blood": 30})
    assert report_on(table, "Boone", damage="enhanced", blood=10).healing.seconds == 11 * DAY


def test_a_case_that_is_too_large_is_estimated_within_its_error(monkeypatch):
    campaign = sawbones.sample_campaign("gamers")
    truth = report_on(campaign, "Osei", weapon="medium")
    monkeypatch.setattr(reports, "_PLAYS_BEFORE_A_CHART", 500)
    monkeypatch.setattr(reports, "MOST_PLAYS", 500)
    monkeypatch.setattr(fates, "_PLAYS", 1500)
    first, again = (report_on(campaign, "Osei", weapon="medium") for _ in range(2))
    assert (first.hits, first.healing.seconds) == (again.hits, again.healing.seconds)
    error = odds.Outlook(0, runs=first.hits.runs).error
    assert 0 < error < 0.1
    assert all(abs(first.hits.within(n) - truth.hits.within(n)) <= error for n in range(9))
    assert first.unaided.runs
    assert abs(first.healing.seconds - truth.healing.seconds) <= first.healing.error


def test_an_estimate_is_made_exact_if_there_is_time(monkeypatch):
    campaign = sawbones.sample_campaign("sirius")
    monkeypatch.setattr(reports, "_PLAYS_BEFORE_A_CHART", 20)
    report = report_on(campaign, "Kit", points="1d6")
    assert report.hits == (campaign.hits_to_drop("Kit", points="1d6"), 0)
    assert not report.unaided.runs


@pytest.mark.parametrize(
    ("inputs", "damage"),
    [
        ({"points": "2d6+3"}, 2 @ d6 + 3),
        ({"points": 3}, icepool.Die([3])),
        ({"points": "1d4+1", "critical": True}, 2 @ d4 + 1),
        ({"points": "1d8", "type": "poison"}, d8 // 2),
    ],
)
def test_hit_points_run_out_as_icepool_says(inputs, damage):
    campaign = sawbones.sample_campaign("fifth_edition")
    assert campaign.hits_to_drop("Brakka", **inputs) == hits_to_reach(31, damage)


def test_death_saves_and_massive_damage_both_count():
    table = table_of("fifth_edition", Wren={"hit_points": 10, "hit_die": 4})
    outright = (d8 + 13 >= 20).probability(True)
    report = report_on(table, "Wren", points="1d8+13")
    assert report.unaided.chance == outright + (1 - outright) * Fraction(3239, 8000)
    assert 9 * HOUR <= report.healing.seconds < 13 * HOUR  # 1d4 hours to wake, and a long rest


@pytest.mark.parametrize("game", [key for key in REGISTRY if key not in PRINTED])
def test_every_game_that_is_data_agrees_with_seeded_play(game):
    campaign = sawbones.sample_campaign(game)
    name = campaign.names[0]
    seen = seeded(campaign, 100, lambda copy: beat(copy, name, {"points": d4}))
    assert_agree(campaign.hits_to_drop(name, points="1d4"), seen)
