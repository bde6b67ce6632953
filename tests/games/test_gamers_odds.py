"""The odds and forecasts of GAMERS, against icepool, brute force and seeded play."""

import random
from collections import Counter
from fractions import Fraction
from functools import cache

import pytest
from icepool import Die, d6

from chances import assert_agree, exact, played
from sawbones.engine import words
from sawbones.engine.odds import Chances, Forecast, Note
from sawbones.games.gamers.hit_advice import hit_odds
from tables import advice, hints, play, state, table_of, treatments
from worked_examples.gamers import recovery_odds

MARA = {"endurance": 8, "strength": 7, "reflexes": 9, "awareness": 6, "mind": 10, "grit": 5}
BODY = ("endurance", "strength", "reflexes")
WEAPONS = {"small": 1, "medium": 2, "large": 3, "huge": 4}


def mara(rules=None, sheet=MARA, **now):
    table = table_of("gamers", rules, Mara=sheet, Doc={"physician": 2, "psychology": 1})
    if now:
        play(table, "correct", "Mara", **now)
    return table


def check(modifier):
    def read(rolled):
        natural = {2: "balls-up", 12: "triumph"}.get(rolled)
        return natural or ("success" if rolled + modifier >= 8 else "failure")

    return (2 @ d6).map(read)


def rules_behind(shown):
    return {rule.id for rule in shown.rules_used}


def percent(die):
    return words.percent(exact(die).get(True, Fraction(0)))


def test_the_hit_sheet_gives_each_weapons_chance_of_dropping_from_first_blood():
    shown = hints(mara(), "hit", "weapon", who=["Mara"], attacker="entered", level="B")
    assert shown == {
        weapon: [f"{percent(dice @ d6 + 2 >= Die([8, 7, 9]))} knockout"]
        for weapon, dice in WEAPONS.items()
    }


@pytest.mark.parametrize("overflow", ["lost", "spills"])
def test_after_first_blood_only_injury_that_spills_can_kill_someone_standing(overflow):
    table = mara()
    if overflow == "spills":
        play(table, "house_rules", overflow=overflow)
    play(table, "hit", "Mara", weapon="small", answers=[6, "strength"])
    shown = hints(table, "hit", "weapon", who=["Mara"])
    assert shown["huge"] == [f"{percent(4 @ d6 >= 16)} knockout"]
    (note,) = advice(table, "hit", Note, who=["Mara"])
    assert (f"dead or crippled ({percent(4 @ d6 >= 18)})" in note.text) == (overflow == "spills")
    assert ("unconscious or worse" in note.text) == (overflow == "spills")
    assert "overflow" in rules_behind(note)


@pytest.mark.parametrize("rules", [None, {"overflow": "spills"}])
@pytest.mark.parametrize("seed", range(12))
def test_the_totals_that_a_hit_sheet_skips_would_not_change_its_odds(rules, seed):
    luck = random.Random(seed)
    table = mara(rules, MARA | {it: luck.randint(2, 15) for it in BODY})
    if seed % 2:
        play(table, "hit", "Mara", weapon="small", answers=[luck.randint(1, 6), luck.choice(BODY)])
    blow = {"who": ["c1"], "attack": "muscle", "attacker": "entered", "level": luck.randint(9, 15)}
    shown = hit_odds(table.position, **blow | {"who": "c1"}, modifier=0)
    for weapon, odds in zip(WEAPONS, shown, strict=True):
        every_total = table.odds(
            "hit",
            blow | {"weapon": weapon},
            lambda end: [end.states["Mara"][it] for it in BODY].count(0),
        )
        assert odds.chances == every_total


def test_a_grenade_shows_the_odds_of_the_victim_most_at_risk():
    shown = hints(mara(), "hit", "weapon", who=["Mara", "Doc"])
    assert shown["medium"] == ["58% knockout"]
    assert advice(mara(), "hit", Note, who=["Mara", "Doc"])[0].text.count("Doc's chance") == 1


@pytest.mark.parametrize("rules", [None, {"overflow": "spills"}])
@pytest.mark.parametrize("first_blood", [False, True])
def test_hits_fall_as_the_odds_say(rules, first_blood):
    table = mara(rules)
    if first_blood:
        play(table, "hit", "Mara", weapon="small", answers=[6, "strength"])
    blow = {"who": "Mara", "weapon": "huge" if first_blood else "medium"}
    odds = table.odds("hit", blow, lambda end: end.states["Mara"]["physical"])
    seen = played(table, "hit", blow, lambda it: state(it, "Mara", "physical"), 1000)
    assert len(seen) > 1
    assert_agree(odds, seen)


@pytest.mark.parametrize("skill", [0, 2, 6])
@pytest.mark.parametrize("rules", [None, {"first_aid_triumph": "replaces"}])
def test_first_aid_shows_each_outcome_with_what_it_does(skill, rules):
    table = mara(rules, reflexes=1, strength=4)
    (shown,) = advice(table, "first_aid", Chances, who="Mara", healer="other", skill=skill)
    chance, success = exact(check(skill)), max(1, skill)
    assert shown.rows == [
        (f"Triumph: heals {2 if rules else success + 2} points", chance["triumph"]),
        (f"Success: heals {words.plural(success, 'point')}", chance["success"]),
        ("Failure: no change", chance.get("failure", 0)),
        ("Balls-up: 2 more injury", chance["balls-up"]),
    ]
    assert {"naturals", "first_aid_triumph"} <= rules_behind(shown)


@pytest.mark.parametrize("rules", [None, {"first_aid_triumph": "replaces"}])
def test_first_aid_falls_as_the_odds_say(rules):
    table, care = mara(rules, reflexes=1), {"who": "Mara", "healer": "other", "skill": 3}
    odds = table.odds("first_aid", care, lambda end: sum(end.states["Mara"][it] for it in BODY))
    seen = played(table, "first_aid", care, lambda it: sum(state(it, "Mara", *BODY)), 1000)
    assert len(seen) == 4
    assert_agree(odds, seen)


def test_trauma_care_says_when_a_failure_is_final():
    table, care = mara(endurance=0, strength=0, reflexes=0), {"who": "Mara", "healer": "Doc"}
    works = exact(2 @ d6 + 2 - 3 >= 8)[True]
    assert advice(table, "trauma_care", Chances, **care)[0].rows == [
        (
            "Success: each zero goes to 1, and Mara loses 3 points of an attribute for good",
            works,
        ),
        ("Failure: no change", 1 - works),
    ]
    seen = played(table, "trauma_care", care, lambda it: state(it, "Mara", "strength"), 600)
    assert_agree({1: works, 0: 1 - works}, seen)


def brute_force(now, full, modifier, carer, no_better, days):
    """Follow every attribute through every day, merging nothing but identical patients."""
    carer_dm = {"triumph": 2, "success": 1, "failure": 0, "balls-up": -1}
    help_given = Die([0]) if carer is None else check(carer).map(carer_dm)
    daily = exact(help_given.map(lambda dm: check(modifier + dm)))

    @cache
    def after(levels, outcome):
        levels = list(levels)
        if outcome == "balls-up":
            levels[levels.index(max(levels))] -= 1
        for _ in range({"triumph": 3, "success": 1}.get(outcome, 0)):
            if hurt := [n for n in range(3) if levels[n] < full[n]]:
                levels[min(hurt, key=levels.__getitem__)] += 1
        return tuple(levels)

    def woken(levels):
        halves = [1 if no_better else max(1, most // 2) for most in full]
        return tuple(level or half for level, half in zip(levels, halves, strict=True))

    chances, by_day = {now: Fraction(1)}, [Fraction(0)]
    for _ in range(days):
        following = Counter()
        for levels, chance in chances.items():
            awake = woken(levels)
            for outcome, share in daily.items():
                following[full if awake == full else after(awake, outcome)] += chance * share
        chances = following
        by_day.append(chances[full])
    return by_day


@pytest.mark.parametrize("no_better", [False, True])
@pytest.mark.parametrize(
    ("now", "full", "surroundings", "carer"),
    [
        ((1, 1, 1), (6, 3, 4), -4, None),
        ((1, 2, 1), (8, 2, 2), 0, 1),
        ((2, 7, 1), (11, 7, 3), 2, 3),
        ((1, 1, 1), (1, 1, 5), -2, 0),
    ],
)
def test_the_forecast_agrees_with_brute_force(now, full, surroundings, carer, no_better):
    rules = {"waking": "no_better"} if no_better else None
    table = mara(rules, dict(zip(BODY, full, strict=True)), **dict(zip(BODY, now, strict=True)))
    modifier = surroundings + max(0, full[0] - 9)
    assert recovery_odds(table, "Mara", "physical", 12, surroundings, carer) == brute_force(
        now, full, modifier, carer, no_better, 12
    )


@pytest.mark.parametrize(
    ("rules", "now", "days"),
    [
        (None, {"strength": 4, "mind": 8}, 4),
        (None, {"endurance": 0, "reflexes": 0}, 16),
        ({"waking": "no_better"}, {"strength": 0}, 4),
    ],
)
def test_rest_goes_as_the_forecast_says(rules, now, days):
    table = mara(rules, **now)
    plan = {"surroundings": 2, "physical_carer": "Doc", "days": days}
    (forecast,) = advice(table, "rest", Forecast, **plan)
    whole = forecast.by_day[days]
    assert Fraction(1, 5) < whole < Fraction(4, 5)
    seen = played(table, "rest", plan, lambda it: it.status("Mara") == "Unhurt", 500)
    assert_agree({True: whole, False: 1 - whole}, seen)


def test_a_short_forecast_is_exactly_the_odds_of_the_rest_action():
    table = mara(sheet=MARA | {"endurance": 10}, endurance=0, strength=6, grit=4)
    plan = {"days": 2, "surroundings": -2, "mental_carer": "Doc"}

    def is_whole(end):
        now = end.states["Mara"]
        return all(now[it] == now[f"full_{it}"] for it in MARA)

    (forecast,) = advice(table, "rest", Forecast, **plan)
    assert forecast.by_day[2] == table.odds("rest", plan, is_whole)[True]


def test_the_forecast_gives_a_likely_day_and_a_bad_case_and_names_its_rulings():
    (forecast,) = advice(mara(strength=6), "rest", Forecast, physical_carer="Doc", surroundings=-2)
    days = brute_force((8, 6, 9), (8, 7, 9), -2, 2, no_better=False, days=20)
    assert len(forecast.by_day) == 61
    for tenths in (5, 9):
        assert forecast.day_reaching(tenths) == sum(it * 10 < tenths for it in days) < 20
    assert {"carer", "quickie", "naturals", "placing"} <= rules_behind(forecast)


def test_each_place_and_carer_is_labelled_with_the_slowest_patients_likely_day():
    table = mara(strength=2)
    play(table, "correct", "Doc", strength=6)

    def likely(**plan):
        days = [it.day_reaching(5) for it in advice(table, "rest", Forecast, **plan)]
        return ["60+ days" if None in days else f"{max(days)} days"]

    places = hints(table, "rest", "surroundings")
    assert places == {str(dm): likely(surroundings=dm) for dm in (2, 0, -2, -4)}
    assert len({it[0] for it in places.values()}) == 4
    carers = hints(table, "rest", "physical_carer")
    assert carers == {it: [f"{likely(physical_carer=it)[0]} to heal"] for it in ("none", "c2")}
    assert carers["none"] != carers["c2"]


def test_triage_puts_waiting_before_first_aid_that_would_wake_her_weaker():
    options = treatments(mara(reflexes=0), "Mara")
    assert [label for label, it in options.items() if not it.refusal] == [
        "Wait 10 min",
        "First aid",
        "Rest",
    ]
    assert options["Wait 10 min"].gain == "Mara wakes with Reflexes 4"
    assert options["First aid"].gain == "Doc (Physician 2): 72% chance to heal at least 2 points"
    assert options["First aid"].risk.endswith("only Reflexes 2. Waiting gives Reflexes 4")


def test_triage_warns_of_waking_early_whenever_the_points_cannot_all_go_elsewhere():
    roomy, tight = mara(endurance=0, reflexes=7), mara(endurance=0, reflexes=8)
    assert "Waiting gives" not in treatments(roomy, "Mara")["First aid"].risk
    assert "Endurance 2. Waiting gives Endurance 4" in treatments(tight, "Mara")["First aid"].risk
    tight.play("first_aid", "Mara", healer="Doc")
    tight.answer(8)
    assert tight.question.field.default == {"endurance": 2}


def test_a_balls_up_that_would_make_things_worse_says_so():
    table, worse = (
        mara(endurance=0, strength=1, reflexes=1),
        "2 more injury, leaving them severely wounded",
    )
    (shown,) = advice(table, "first_aid", Chances, who="Mara")
    assert shown.rows[-1] == (f"Balls-up: {worse}", Fraction(1, 36))
    assert treatments(table, "Mara")["First aid"].risk.startswith(f"A balls-up (3%) does {worse}")


def test_triage_names_the_skill_that_it_assumes_when_nobody_can_help():
    table = mara(strength=0, reflexes=0)
    play(table, "correct", "Doc", endurance=0)
    gain = treatments(table, "Mara")["Trauma care"].gain
    assert gain.startswith("An outsider (Physician 1): 17%")


def test_triage_puts_trauma_care_first_and_says_why_not_first_aid():
    table = mara(strength=0, reflexes=0)
    options = treatments(table, "Mara")
    assert next(iter(options)) == "Trauma care"
    assert "past first aid" in options["First aid"].refusal
    offer = options["Trauma care"].offer
    play(table, offer.action.id, **offer.action.inputs, answers=[9, "strength"])
    assert state(table, "Mara", "physical") == "up"


def test_the_card_for_resting_gives_the_day_of_the_forecast():
    table = mara(sheet=MARA | {"grit": 12}, strength=3, mind=3)
    (forecast,) = advice(table, "rest", Forecast)
    assert f"about {forecast.day_reaching(5)} days" in treatments(table, "Mara")["Rest"].gain
