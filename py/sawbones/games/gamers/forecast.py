"""The exact chance that a track is full after each day, found by playing the real rules of rest.

The chance of each outcome and what each outcome does are found apart, and states that fare alike
are merged. Playing whole days for every patient in every setting would take seconds.
"""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import islice
from math import prod
from typing import NamedTuple

from sawbones.engine.limits import DAY
from sawbones.engine.odds import Chain, Odds, Work, at_intervals, stand_in, walk
from sawbones.engine.odds.chains import Move
from sawbones.engine.odds.work import Effort
from sawbones.engine.play import OUTSIDER, Scene, pass_time, propose
from sawbones.engine.table import Character, Rule, Term

from . import rulebook as rules
from . import zeros
from .care import check
from .house_rules import GamersHouseRules
from .numbers import ATTRIBUTES, RECOVERY, SEVERITY_DM, UNCONSCIOUS, Outcome
from .patient import GamersPosition, GamersScene, Patient, Person, Track
from .recuperation import Carer, carers_check, dms_of, recover
from .sheet import RULES

HORIZON = 60  # days


class Healing(NamedTuple):
    by_day: Iterator[Fraction]  # the chance to be healed on day 0, 1 and so on, without end
    rules_used: frozenset[Rule]


class Injury(NamedTuple):
    """All of one track that bears on its recovery."""

    kind: str
    now: tuple[int, ...]
    full: tuple[int, ...]
    most_zeros: int
    before_zero: int

    def is_healed(self) -> bool:
        return self.now == self.full

    def as_track(self) -> Track:
        names = ATTRIBUTES[self.kind]
        now, full = (dict(zip(names, levels, strict=True)) for levels in (self.now, self.full))
        return Track(now, full, most_zeros=self.most_zeros, before_zero=self.before_zero)


def injury_of(person: Person, kind: str) -> Injury:
    track = person.patient.track(kind)
    now, full = list(track.now.values()), tuple(track.full.values())
    if not track.zeros:
        # Someone who places injury to stay up is zeroed only when every attribute is at 1. So all
        # ways of sharing one total heal alike, and only one of them need be followed.
        spare = sum(now) - len(now)
        for n, most in enumerate(full):
            now[n] = min(most, 1 + spare)
            spare -= now[n] - 1
    most_zeros = SEVERITY_DM.index(SEVERITY_DM[track.most_zeros])  # only its DM matters
    return Injury(kind, tuple(now), full, most_zeros, track.before_zero)


@lru_cache(maxsize=4096)
def _after(injury: Injury, house_rules: GamersHouseRules, outcome: Outcome | None) -> Injury:
    """Play an outcome of the day's roll or, with none, the passing of the day before it."""
    track = injury.as_track()  # It stands for both, since the other is never looked at.
    person = Character("patient", "", Patient(track, track))
    zeros.restart_timer(person, injury.kind)
    scene = Scene(stand_in(RULES, house_rules, person), propose, quiet=True)
    if outcome:
        recover(scene, person, injury.kind, outcome)
        scene.settle(person)
    else:
        pass_time(scene, DAY)
    return injury_of(scene[person.id], injury.kind)


@lru_cache(maxsize=256)
def _outcomes(kind: str, skill: int | None, *dms: Term) -> Odds[Outcome]:
    def roll(scene: GamersScene) -> Outcome:
        care = [] if skill is None else [carers_check(scene, Carer(OUTSIDER, skill), kind)]
        return check(scene, "roll", "", None, [*dms, *care])

    return walk(stand_in(RULES, RULES.usual), roll)


def _once_awake(injury: Injury, house_rules: GamersHouseRules) -> Injury:
    return _after(injury, house_rules, None) if 0 in injury.now else injury


def wakes_unhurt(position: GamersPosition, person: Person) -> bool:
    injuries = (injury_of(person, kind) for kind in person.patient.hurt_tracks)
    return all(_once_awake(injury, position.house_rules).is_healed() for injury in injuries)


def _roll_odds(injury: Injury, surroundings: int, skill: int | None = None) -> Odds[Outcome]:
    dms = dms_of(injury.kind, injury.full, injury.most_zeros, surroundings)
    return _outcomes(injury.kind, skill, *dms)


def outlook(
    position: GamersPosition, person: Person, kind: str, surroundings: int, skill: int | None
) -> Healing:
    """Every point is placed as the app proposes."""
    start, house_rules = injury_of(person, kind), position.house_rules

    def move(injury: Injury, days: int, chance: Fraction) -> Move[Injury]:
        return None if injury.is_healed() else injury, days, chance

    def day(injury: Injury) -> Work[list[Move[Injury]]]:
        yield None
        if (awake := _once_awake(injury, house_rules)).is_healed():
            return [move(awake, 1, Fraction(1))]
        return [
            move(_after(awake, house_rules, outcome) if RECOVERY[outcome] else awake, 1, chance)
            for outcome, chance in _roll_odds(awake, surroundings, skill).chances.items()
        ]

    # A run of balls-ups can zero anyone, so the rules of waking always play some part.
    used = {rules.PLACING, rules.TIMERS, rules.WAKING}
    used |= {rules.SCAR} if start.now.count(0) > UNCONSCIOUS else set()
    by_time = Chain(day).by_time([move(start, 0, Fraction(1))], Effort())
    by_day = (chance for chance in at_intervals(by_time, 1) if chance is not None)
    return Healing(by_day, _roll_odds(start, surroundings, skill).rules_used | used)


def healing(
    position: GamersPosition,
    person: Person,
    surroundings: int,
    carers_skills: Iterable[tuple[str, int | None]],
) -> Healing:
    """The tracks heal apart, so their chances multiply."""
    tracks = [outlook(position, person, kind, surroundings, skill) for kind, skill in carers_skills]
    days = zip(*(track.by_day for track in tracks), strict=True)
    used = frozenset({rules.REST_DAY, rules.QUICKIE}).union(*(each.rules_used for each in tracks))
    return Healing((prod(others, start=first) for first, *others in days), used)


def likely_day(by_day: Iterable[Fraction]) -> int:
    """Return the first day with an even chance, or the day after the horizon."""
    ahead = enumerate(islice(by_day, HORIZON + 1))
    return next((day for day, chance in ahead if 2 * chance >= 1), HORIZON + 1)
