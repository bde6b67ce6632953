"""The exact chance that a track is full after each day, found by playing the real day of rest."""

from collections.abc import Callable, Hashable, Iterator
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, TypeVar

from sawbones.engine.odds import Odds, chance_by_step, walk
from sawbones.engine.play import OUTSIDER, Position
from sawbones.engine.table import Character, NothingShared, Table

from . import zeros
from .house_rules import GamersHouseRules
from .numbers import ATTRIBUTES, SEVERITY_DM, Outcome
from .patient import GamersScene, Patient, Person, Track
from .recuperation import Carer, Stay, own_dms, rest_day
from .sheet import RULES

K = TypeVar("K", bound=Hashable)


class Injury(NamedTuple):
    """All of one track that bears on its recovery, in a form that can be merged."""

    kind: str
    now: tuple[int, ...]
    full: tuple[int, ...]
    most_zeros: int
    before_zero: int

    def is_healed(self) -> bool:
        return self.now == self.full

    def as_track(self) -> Track:
        now, full = (dict(zip(ATTRIBUTES[self.kind], it, strict=True)) for it in self[1:3])
        return Track(now, full, most_zeros=self.most_zeros, before_zero=self.before_zero)


class Setting(NamedTuple):
    """All else that bears on it."""

    house_rules: GamersHouseRules
    surroundings: int
    carers_skill: int | None = None


def injury_of(person: Person, kind: str) -> Injury:
    track = person.patient.track(kind)
    # States with the same severity DM heal alike, so they are one.
    most_zeros = SEVERITY_DM.index(SEVERITY_DM[track.most_zeros])
    now, full = tuple(track.now.values()), tuple(track.full.values())
    now = now if track.zeros else _piled(now, full)
    return Injury(kind, now, full, most_zeros, track.before_zero)


def _piled(now: tuple[int, ...], full: tuple[int, ...]) -> tuple[int, ...]:
    """Move all points above 1 to the first attributes that have room.

    A patient who places injury to stay up is zeroed only when every attribute is at 1. So all
    ways of sharing one total heal alike, and the forecast need follow only one of them.
    """
    spare, piled = sum(now) - len(now), []
    for most in full:
        piled.append(level := min(most, 1 + spare))
        spare -= level - 1
    return tuple(piled)


def _walk_a_day(
    injury: Injury, setting: Setting, measure: Callable[[GamersScene, Person], K]
) -> Odds[K]:
    """Play a day of rest on a stand-in who has this injury and no other."""
    stand_in = Character("patient", "", Patient())
    setattr(stand_in.patient, injury.kind, injury.as_track())
    zeros.restart_timer(stand_in, injury.kind)
    table = Table("", setting.house_rules, NothingShared(), [], characters={stand_in.id: stand_in})
    skill = setting.carers_skill
    carers = {} if skill is None else {injury.kind: Carer(OUTSIDER, skill)}
    stays = [Stay([stand_in.id], setting.surroundings, carers)]

    def play(scene: GamersScene) -> K:
        rest_day(scene, stays)
        scene.settle(scene[stand_in.id])
        return measure(scene, scene[stand_in.id])

    return walk(Position(RULES, table), play)


@lru_cache(maxsize=2048)
def _after_each_outcome(injury: Injury, house_rules: GamersHouseRules) -> dict[Outcome, Injury]:
    """Neither place nor carer changes what an outcome does, so one walk serves every plan.

    Its surroundings cancel the patient's own DMs, so that every outcome can happen. Someone who
    wakes unhurt makes no roll, and is left as a failure would leave them.
    """
    cancelling = -sum(term.value for term in own_dms(injury.as_track(), injury.kind))

    def measure(scene: GamersScene, person: Person) -> tuple[Outcome, Injury]:
        return scene.outcomes.get("roll", "failure"), injury_of(person, injury.kind)

    return dict(_walk_a_day(injury, Setting(house_rules, cancelling), measure).chances.keys())


def roll_odds(injury: Injury, setting: Setting) -> Odds[Outcome]:
    """Return the chance of each outcome of the next day's roll, which comes after any waking."""
    awake = _after_each_outcome(injury, setting.house_rules)["failure"]
    if awake.is_healed():
        return Odds({"failure": Fraction(1)}, frozenset())
    # The roll depends on the full values and the severity, and not on the current values.
    return _roll_odds(awake._replace(now=(1, 1, 1)), setting)


@lru_cache(maxsize=256)
def _roll_odds(injury: Injury, setting: Setting) -> Odds[Outcome]:
    return _walk_a_day(injury, setting, lambda scene, _: scene.outcomes["roll"])


def chance_healed(start: Injury, setting: Setting) -> Iterator[Fraction]:
    """Yield the chance that a track is full on day 0, 1 and so on, placing as the app proposes."""

    def day(injury: Injury) -> dict[Injury, Fraction]:
        after = _after_each_outcome(injury, setting.house_rules)
        chances: dict[Injury, Fraction] = {}
        for outcome, chance in roll_odds(injury, setting).chances.items():
            then = after[outcome]
            chances[then] = chances[then] + chance if then in chances else chance
        return chances

    return chance_by_step(start, day, Injury.is_healed)
