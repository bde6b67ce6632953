"""The odds of The Sirius Galaxy, against icepool and seeded play."""

from fractions import Fraction
from functools import cache
from itertools import product

import pytest
from icepool import d

from chances import assert_agree, exact, played
from sawbones.engine import words
from sawbones.engine.actions.waiting_advice import who_dies_first
from sawbones.engine.limits import DAY, HOUR
from sawbones.engine.odds import Chances, Note, Timeline
from sawbones.games.sirius import rulebook
from tables import advice, hints, notes, play, state, table_of, treatments

OWN_DICE = {"die": 10, "target": 9, "dots": [4, 3, 3, 5]}


def kit(rules=None, brawn=2, **now):
    table = table_of("sirius", rules, Kit={"brawn": brawn}, Juno={"first_aid": 6})
    if now:
        play(table, "correct", "Kit", **now)
    return table


def successes(dice, sides=8, target=6):
    rolled = min(8, max(1, dice)) @ (d(sides) >= target)
    return rolled.map(lambda count: count + max(0, dice - 8) if count else 0)


@cache
def fails(dice, sides=8, target=6):
    return exact(successes(dice, sides, target))[0]


def dead_and_out(brawn, left, damage, points, sides=8, target=6, last_level=4):
    """Work a hit out by hand, for someone awake and not dazed."""
    dice, left = 2 * brawn or 1, left - points
    if damage == "fatal" and left <= 0:
        return 1, 0

    def drops(pool):
        return 1 if left <= 0 else fails(pool, sides, target) if left < last_level else 0

    if points < 10:
        return 0, drops(dice)
    felled = fails(dice - (points - 10), sides, target)
    dazed_and_down = (1 - felled) * drops(dice - 2)
    return (0, felled + dazed_and_down) if damage == "bashing" else (felled, dazed_and_down)


@pytest.mark.parametrize("brawn", range(6))
@pytest.mark.parametrize("rules", [None, OWN_DICE])
def test_every_hits_chance_of_death_and_of_dropping(brawn, rules):
    table, shocked = (kit(rules, brawn, bashing=14, fatal=14) for _ in range(2))
    play(shocked, "edit", "Kit", shock_armor=True)
    tables = {"bashing": table, "fatal": table, "head": shocked}
    buttons = {it: hints(tables[it], "hit", "points", who="Kit", damage=it) for it in tables}
    for damage, points in product(buttons, range(1, 20)):
        blow, harsh = {"who": "Kit", "damage": damage, "points": points}, {"verdict": "death"}
        odds = tables[damage].odds("hit", blow, fate, harsh)
        dead, out = dead_and_out(brawn, 14, damage, points, *((10, 9, 5) if rules else ()))
        assert (odds.get("dies", 0), odds.get("out", 0), sum(odds.values())) == (dead, out, 1)
        if points < 18 and (chance := dead or out):
            shown = "" if chance == 1 else f"{words.percent(chance)} "
            falls = "bleeds" if damage == "fatal" else "KO"
            assert buttons[damage][str(points)] == [shown + ("dies" if dead else falls)]


def fate(ending):
    kit = ending.states["Kit"]
    return "dies" if kit["dead"] else "up" if kit["conscious"] else "out"


def test_each_button_carries_its_one_worst_consequence():
    table = kit()
    shown = hints(table, "hit", "points", who=["Kit"])
    assert [shown[points] for points in ("9", "10", "15")] == [[], ["15% dies"], ["62% dies"]]
    used = advice(table, "hit", Note, who=["Kit"])[0].rules_used
    assert {rulebook.DIE, rulebook.TARGET, rulebook.DOTS} <= used


def test_the_hit_sheet_gives_one_victims_points_left_on_each_track():
    table = table_of("sirius", None, Kit={"brawn": 2}, Juno={"brawn": 2})
    play(table, "hit", "Kit", damage="fatal", points=7)
    shown = hints(table, "hit", "damage", who=["Kit"])
    assert shown == {"bashing": ["18 left"], "fatal": ["11 left"]}
    assert hints(table, "hit", "damage", who=["Kit", "Juno"]) == {}


def test_a_typed_hit_beyond_the_buttons_has_its_odds_too():
    said = notes(kit(brawn=5), "hit", who=["Kit"], points="18")
    assert said[0] == "With 18: 39% dies."


def test_a_tiny_chance_of_death_is_not_shown_as_none():
    shown = hints(kit({"target": 2}, brawn=5), "hit", "points", who=["Kit"])
    assert shown["10"] == ["<1% dies"]


@pytest.mark.parametrize("rules", [None, OWN_DICE | {"bleeding": "always"}])
@pytest.mark.parametrize("damage", ["bashing", "fatal"])
def test_hits_fall_as_the_odds_say(rules, damage):
    table, keys = kit(rules, bashing=13, fatal=13), ("dead", "conscious", "bleeding", "dazed")
    blow, harsh = {"who": "Kit", "damage": damage, "points": 11}, {"verdict": "death"}
    odds = table.odds("hit", blow, lambda end: tuple(end.states["Kit"][it] for it in keys), harsh)
    seen = played(table, "hit", blow, lambda it: state(it, "Kit", *keys), 800, harsh)
    assert len(seen) == 3
    assert_agree(odds, seen)


def test_a_brawn_roll_shows_its_pool_and_its_chance():
    table = kit()
    table.play("hit", "Kit", points=11)
    assert table.question.dice.name == "3d8"
    assert [it.hint for it in table.question.field.choices] == [
        "76%: dazed",
        "24%: death or permanent injury",
    ]


@pytest.mark.parametrize("brawn", [0, 2, 5])
def test_resisting_a_knock_out_counts_the_dice_beyond_eight(brawn):
    table, pool = kit(brawn=brawn), successes(2 * brawn)
    (shown,) = advice(table, "knock_out", Chances, who="Kit")
    assert [chance for _, chance in shown.rows] == [exact(pool < n)[True] for n in (1, 2, 3, 4)]

    blow = {"who": "Kit", "approach": "front_relaxed"}
    out = exact(pool < 4)[True]
    attack = {"attacker_successes": 4}
    seen = played(table, "knock_out", blow, lambda it: state(it, "Kit", "conscious"), 500, attack)
    assert_agree({False: out, True: 1 - out}, seen)


def test_stabilizing_shows_its_chance_and_falls_that_way():
    table, care = kit(fatal=3, bleeding=True), {"who": "Kit", "healer": "other", "dice": 2}
    (shown,) = advice(table, "stabilize", Chances, **care)
    assert [chance for _, chance in shown.rows] == [1 - fails(2), fails(2)]
    seen = played(table, "stabilize", care, lambda it: state(it, "Kit", "bleeding"), 500)
    assert_agree({True: fails(2), False: 1 - fails(2)}, seen)
    assert advice(table, "stabilize", Chances, who="Kit", by="regen")[0].rows[0][1] == Fraction(1)


def test_triage_says_who_dies_first_and_ranks_waiting_last():
    table = kit(fatal=3, bleeding=True, passed_out=True)
    play(table, "add", name="Tarn")
    play(table, "correct", "Tarn", fatal=2, bleeding=True, passed_out=True)
    (note,) = who_dies_first(table.position)
    assert note.text == "Without help, Tarn dies in 30 min and Kit dies in 45 min."
    options = treatments(table, "Kit")
    assert list(options) == ["First Aid", "Regen", "Give points back", "Pass time"]
    assert options["First Aid"].gain == "94% to stop the bleeding, by Juno"
    assert options["Pass time"].risk == "Kit dies in 45 min"


def test_triage_warns_of_a_wait_that_would_kill_someone_else():
    table = kit({"bashing_rate": HOUR}, fatal=3, bleeding=True, passed_out=True)
    play(table, "hit", "Juno", damage="bashing", points=6)
    *_, (label, last) = (it for it in treatments(table, "Juno").items() if not it[1].refusal)
    assert last.gain == "Bashing points 12 → 18"
    assert (label, last.risk) == ("Wait 6 h", "Kit dies in 45 min")


def test_triage_names_the_dice_that_it_assumes_when_nobody_can_help():
    table = kit(fatal=3, bleeding=True, passed_out=True)
    play(table, "remove", "Juno")
    gain = treatments(table, "Kit")["First Aid"].gain
    assert gain == "85% to stop the bleeding, by an outsider with 4 dice"


def test_the_timeline_gives_the_day_on_which_each_level_drops():
    (ahead,) = advice(kit({"fatal_rate": DAY}, fatal=7), "wait", Timeline)
    assert [(step.at / DAY, step.event.level) for step in ahead.steps] == [
        (1, "Hurt"),
        (5, "Scratched"),
        (11, "Unhurt"),
    ]
    assert rulebook.RATES["fatal"] in ahead.rules_used


def test_triage_copes_with_healing_too_slow_to_foresee():
    table = kit({"dots": [20, 4, 4, 4], "fatal_rate": 365 * 24 * HOUR}, fatal=12)
    assert "Give points back" in treatments(table, "Kit")
