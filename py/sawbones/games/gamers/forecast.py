"""The exact chance that a track is full after each day, found by playing the real day of rest.

Playing it for every state of every patient in every setting would take seconds. So the chance of
each outcome and what each outcome does are found apart, and states that fare alike are merged.
"""

from collections.abc import Callable, Hashable
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, TypeVar

from sawbones.engine.actions.resting import Carer, Outlook, Stay
from sawbones.engine.odds import Odds, chance_by_step, walk
from sawbones.engine.play import OUTSIDER, Position
from sawbones.engine.table import Character, NothingShared, Table

from . import rulebook as rules
from . import zeros
from .house_rules import GamersHouseRules
from .numbers import ATTRIBUTES, AVERAGE, RECOVERY, SEVERITY_DM, UNCONSCIOUS, Outcome
from .patient import GamersPosition, GamersScene, Patient, Person, Track
from .recuperation import carers_check, own_dms, rest_day
from .sheet import RULES

K = TypeVar("K", bound=Hashable)


class Injury(NamedTuple):
    """All of one track that bears on its recovery."""

    kind: str
    now: tuple[int, ...]
    full: tuple[int, ...]
    most_zeros: int = 0
    before_zero: int = 0

    def is_healed(self) -> bool:
        return self.now == self.full

    def with_total(self, total: int) -> "Injury":
        """Put 1 on each attribute, and the other points on the first that have room.

        A patient who places injury to stay up is zeroed only when every attribute is at 1. So all
        ways of sharing one total heal alike, and the forecast need follow only one of them.
        """
        spare, piled = total - len(self.full), []
        for most in self.full:
            piled.append(level := min(most, 1 + spare))
            spare -= level - 1
        return Injury(self.kind, tuple(piled), self.full, self.most_zeros)

    def as_track(self) -> Track:
        names = ATTRIBUTES[self.kind]
        now, full = (dict(zip(names, it, strict=True)) for it in (self.now, self.full))
        return Track(now, full, most_zeros=self.most_zeros, before_zero=self.before_zero)


class Setting(NamedTuple):
    """All else that bears on it."""

    house_rules: GamersHouseRules
    surroundings: int
    carers_skill: int | None = None


def injury_of(person: Person, kind: str) -> Injury:
    track = person.patient.track(kind)
    most_zeros = SEVERITY_DM.index(SEVERITY_DM[track.most_zeros])  # only its DM matters
    now, full = tuple(track.now.values()), tuple(track.full.values())
    injury = Injury(kind, now, full, most_zeros, track.before_zero)
    return injury if track.zeros else injury.with_total(sum(now))


def _average(missing: int) -> Injury:
    """The injury of someone who brings no DM of their own, and is far from any zero."""
    return Injury("physical", (AVERAGE, AVERAGE, AVERAGE - missing), (AVERAGE,) * 3)


def _walk_a_day(
    injury: Injury, setting: Setting, measure: Callable[[GamersScene, Person], K]
) -> Odds[K]:
    """Play a day of rest on a stand-in who has this injury and no other."""
    stand_in = Character("patient", "", Patient())
    setattr(stand_in.patient, injury.kind, injury.as_track())
    zeros.restart_timer(stand_in, injury.kind)
    table = Table("", setting.house_rules, NothingShared(), [], characters={stand_in.id: stand_in})

    def play(scene: GamersScene) -> K:
        rest_day(scene, [Stay([stand_in.id], setting.surroundings, {})])
        scene.settle(scene[stand_in.id])
        return measure(scene, scene[stand_in.id])

    return walk(Position(RULES, table), play)


@lru_cache(maxsize=2048)
def _after_each_outcome(injury: Injury, house_rules: GamersHouseRules) -> dict[Outcome, Injury]:
    total = sum(injury.now)
    alike = _average(min(sum(injury.full) - total, max(RECOVERY.values())))
    if min(injury.now) and total + min(RECOVERY.values()) >= len(injury.now) and injury != alike:
        # Where no outcome can make a zero, each moves everyone by the same points.
        moved = _after_each_outcome(alike, house_rules).items()
        return {it: injury.with_total(total + sum(to.now) - sum(alike.now)) for it, to in moved}

    def measure(scene: GamersScene, person: Person) -> tuple[Outcome, Injury]:
        # Someone who wakes unhurt makes no roll, and is left as a failure would leave them.
        return scene.outcomes.get("roll", "failure"), injury_of(person, injury.kind)

    # These surroundings cancel the patient's own DMs, so that every outcome can happen.
    cancelling = -sum(term.value for term in own_dms(injury.as_track(), injury.kind))
    return dict(_walk_a_day(injury, Setting(house_rules, cancelling), measure).chances.keys())


def roll_odds(injury: Injury, setting: Setting) -> Odds[Outcome]:
    """Return the chance of each outcome of the next day's roll, which comes after any waking."""
    if 0 in injury.now:
        injury = _after_each_outcome(injury, setting.house_rules)["failure"]
    if injury.is_healed():
        return Odds({"failure": Fraction(1)}, frozenset())
    return _roll_odds(Injury(injury.kind, injury.full, injury.full, injury.most_zeros), setting)


@lru_cache(maxsize=256)
def _roll_odds(injury: Injury, setting: Setting) -> Odds[Outcome]:
    """Only the sum of the DMs matters, so everyone's roll is an average patient's somewhere."""
    if setting.carers_skill is not None:
        return _with_a_carer(injury, setting, Carer(OUTSIDER, setting.carers_skill))
    if injury == _average(1):
        return _walk_a_day(injury, setting, lambda scene, _: scene.outcomes["roll"])
    own = own_dms(injury.as_track(), injury.kind)
    dm = setting.surroundings + sum(term.value for term in own)
    odds = _roll_odds(_average(1), setting._replace(surroundings=dm))
    return Odds(odds.chances, odds.rules_used | {it.rule for it in own if it.rule and it.value})


def _with_a_carer(injury: Injury, setting: Setting, carer: Carer) -> Odds[Outcome]:
    nobody = Position(RULES, Table("", setting.house_rules, NothingShared(), []))
    care = walk(nobody, lambda scene: carers_check(scene, carer, injury.kind).value)
    chances: dict[Outcome, Fraction] = {}
    for dm, chance in care.chances.items():
        odds = _roll_odds(injury, Setting(setting.house_rules, setting.surroundings + dm))
        for outcome, then in odds.chances.items():
            chances[outcome] = chances.get(outcome, 0) + chance * then
    return Odds(chances, care.rules_used | odds.rules_used)


def outlook(
    position: GamersPosition, person: Person, kind: str, surroundings: int, skill: int | None
) -> Outlook:
    """Every point is placed as the app proposes."""
    start, setting = injury_of(person, kind), Setting(position.house_rules, surroundings, skill)

    def day(injury: Injury) -> dict[Injury, Fraction]:
        after = _after_each_outcome(injury, setting.house_rules)
        chances: dict[Injury, Fraction] = {}
        for outcome, chance in roll_odds(injury, setting).chances.items():
            then = after[outcome]
            chances[then] = chances[then] + chance if then in chances else chance
        return chances

    # A run of balls-ups can zero anyone, so the rules of waking always play some part.
    used = roll_odds(start, setting).rules_used | {rules.PLACING, rules.TIMERS, rules.WAKING}
    used |= {rules.SCAR} if start.now.count(0) > UNCONSCIOUS else set()
    return Outlook(chance_by_step(start, day, Injury.is_healed), used)
