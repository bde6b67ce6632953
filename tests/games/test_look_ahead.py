"""The look-ahead, on small rules whose answers are known, and against playing them out."""

import random
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import islice

import icepool
import pytest

from sawbones.engine import odds
from sawbones.engine.limits import DAY, HOUR
from sawbones.engine.odds.leaps import leap
from sawbones.engine.odds.work import Effort
from sawbones.engine.play import Action, Rules, Timer, Total
from sawbones.engine.table import Character, HouseRules, NothingShared, Rulebook, Sheet

BOOK = Rulebook()
BOOK.chapter("Dying")
RULE = BOOK.setting("round_length", "Dying", "printed").says("They may die.")
ROUND = 6


@dataclass
class Body:
    points: list[int] = field(default_factory=lambda: [0])
    passes: int = 0
    failures: int = 0
    dead: bool = False


def standing(person, _house_rules):
    return "dead" if person.patient.dead else "up" if any(person.patient.points) else "out"


def alone(body, **timers):
    """Return a position with one person, given each timer and the seconds until it is due."""
    sheet, kinds = Sheet(Body, [], standing), {kind: it for kind, (it, _) in timers.items()}
    rules = Rules(BOOK, sheet, HouseRules, NothingShared, fights={}, timers=kinds)
    person = Character("c1", "Ash", body, timers={kind: it for kind, (_, it) in timers.items()})
    return odds.stand_in(rules, HouseRules(), person), person


def deadly(due):
    return Timer(due, kills=lambda *_: False), ROUND


def death_save(scene, person):
    def band(face):
        return 1 if face == 1 else 20 if face == 20 else 10 if face >= 10 else 2

    body, rolled = person.patient, scene.check("save", "", Total(1, 20), RULE, band)
    body.passes += rolled == 10
    body.failures += {1: 2, 2: 1}.get(rolled, 0)
    body.dead, body.points = body.failures >= 3, [int(rolled == 20)]
    if body.passes == 3:
        person.timers["wake"] = HOUR * scene.roll("hours", "", Total(1, 4), RULE)
    elif standing(person, None) == "out":
        person.timers["save"] = ROUND


def wake(_scene, person):
    person.patient.points = [1]


def dying_person():
    position, person = alone(Body(), save=deadly(death_save), wake=(Timer(wake, heals=True), 1))
    del person.timers["wake"]
    return position, person


def test_death_saves_kill_3239_in_8000_and_the_rest_wake():
    position, person = dying_person()
    assert odds.chance_of_death(position, person) == Fraction(3239, 8000)
    assert odds.danger_words(odds.danger(position, person)) == "40% to die unaided"
    waking = odds.finish(odds.recovery(position, person))
    assert (waking.chance, waking.is_certain, waking.runs) == (Fraction(4761, 8000), False, 0)
    assert odds.how_long(waking) == "about 2 h"


def test_a_walk_that_can_go_round_for_ever_is_the_gamblers_ruin():
    def totter(scene, person):
        body = person.patient
        body.points[0] += (-1, 0, 1, 1)[scene.roll("way", "", Total(1, 4), RULE) - 1]
        body.dead = not body.points[0]
        person.set_timer("totter", ROUND * (0 < body.points[0] < 30))

    ruin = (Fraction(1, 2) ** 3 - Fraction(1, 2) ** 30) / (1 - Fraction(1, 2) ** 30)
    assert odds.chance_of_death(*alone(Body([3]), totter=deadly(totter))) == ruin


def test_a_timer_that_never_does_anything_never_kills():
    position, person = alone(Body(), idle=deadly(lambda _, it: it.set_timer("idle", ROUND)))
    assert odds.chance_of_death(position, person) == 0
    assert odds.timeline(position, person).cut_at


def test_six_long_tracks_bleed_out_at_the_exact_second_in_a_few_plays():
    played = []

    def bleed(_scene, person):
        played.append(1)
        points = person.patient.points
        track = next(n for n, left in enumerate(points) if left)
        points[track] = max(0, points[track] - (7 if points[track] == 500 else 1))
        person.patient.dead = not any(points)
        person.set_timer("bleed", ROUND * any(points))

    position, person = alone(Body([999] * 6), bleed=deadly(bleed), far=(Timer(wake), 9 * DAY))
    outlook = odds.danger(position, person)
    assert (outlook.likely_in, outlook.is_certain) == (6 * 993 * ROUND, True)
    assert len(played) < 100


@pytest.mark.parametrize("seed", range(200))
def test_a_leap_lands_where_playing_each_step_would(seed):
    luck = random.Random(seed)
    a, b, c = (luck.randint(-40, 40) for _ in range(3))
    test = luck.choice(
        [
            lambda x, y: x > a,
            lambda x, y: x - y <= b,
            lambda x, y: 2 * x == a,
            lambda x, y: x // 7 >= c // 7,
            lambda x, y: abs(x) < b,
            lambda x, y: max(x, a) != y,
            lambda x, y: x in {a, b},
            lambda x, y: x % 5,
            lambda x, y: x * y > a,
            lambda x, y: y and a - x > 0,
        ]
    )
    moves = [[luck.randint(-3, 3) for _ in range(2)] for _ in range(2)]

    def step(state):
        return [n + change for n, change in zip(state, moves[bool(test(*state))], strict=True)]

    state = [luck.randint(-60, 60) for _ in range(2)]
    landed, steps = leap(state, step(state), step, 150)
    for _ in range(steps):
        state = step(state)
    assert landed == state


def mending(size):
    def mend(scene, person):
        points = person.patient.points
        points[0] = min(size, points[0] + scene.roll("heals", "", Total(1, 6), RULE))
        person.set_timer("mend", DAY * (points[0] < size))

    return alone(Body([1]), mend=(Timer(mend, heals=True), DAY))


def test_healing_by_dice_is_what_icepool_says():
    position, person = mending(40)
    by_time = odds.look_ahead(position, odds.is_healed).by_time(odds.as_is(person))
    by_day = (chance for chance in odds.at_intervals(by_time, DAY) if chance is not None)
    expected = [(days @ icepool.d6 >= 39).probability(True) for days in range(45)]
    assert list(islice(by_day, 45)) == expected
    assert odds.how_long(odds.finish(odds.recovery(position, person))) == "about 11 days"


def test_a_case_too_large_to_be_exact_is_estimated_and_says_so():
    position, person = mending(400)
    rough = odds.finish(odds.recovery(position, person, plays=odds.FEW_PLAYS))
    exact = odds.finish(odds.recovery(position, person))
    assert rough.error > exact.error == 0
    assert abs(rough.likely_in - exact.likely_in) <= 8 * DAY
    assert odds.finish(odds.recovery(position, person, plays=odds.FEW_PLAYS)) == rough


def test_states_that_never_merge_are_refused():
    def never_alike(state):
        yield None
        return [(2 * state, 1, Fraction(1, 2)), (2 * state + 1, 1, Fraction(1, 2))]

    with pytest.raises(odds.TooLarge):
        odds.finish(odds.Chain(never_alike).chance([(1, 0, Fraction(1))], Effort(500)))


def test_care_is_worth_the_lives_that_it_saves():
    class Medicine(Action):
        def play(self, scene):
            if scene.check("roll", "", Total(1, 20), RULE, lambda face: face >= 10):
                scene.character("c1").timers = {"wake": HOUR}

    position, person = dying_person()
    care = odds.as_treatment(position, odds.Offer("Medicine", Medicine()), person, lambda *_: 0)
    assert care.gain == "55%: stops them dying. Chance to die: 40% → 18%"
