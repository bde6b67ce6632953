"""How long healing will take, exactly, even when it goes by dice."""

from bisect import bisect_left
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import prod
from typing import NamedTuple

from sawbones.engine import words
from sawbones.engine.limits import DAY, HOUR, MINUTE

from .model.amounts import Amount, amount_of
from .model.parts import Track
from .model.rules import OwnRules
from .patient import Person
from .resting import rest_until_it_heals
from .upkeep import can_mend

EVEN = Fraction(1, 2)

_chance_to_reach = lru_cache(maxsize=4096)(Amount.chance_to_reach)


class Mending(NamedTuple):
    """One track that time is healing."""

    track: Track
    damage: int
    first_in: int

    @property
    def amount(self) -> Amount:
        return amount_of(self.track.heals)

    @property
    def moments(self) -> range:
        """When it heals, up to the time by which even the worst rolls have finished it."""
        times, every = -(-self.damage // self.amount.least), self.track.heals_every
        return range(self.first_in, self.first_in + times * every, every)

    def chance_by(self, seconds: int) -> Fraction:
        times = (seconds - self.first_in) // self.track.heals_every + 1
        return _chance_to_reach(self.amount, self.damage, min(times, self.damage))


class Outlook(NamedTuple):
    """What time will heal in one character. Their tracks heal apart, so the chances multiply."""

    mending: Sequence[Mending]
    makes_whole: bool

    @property
    def needs_rest(self) -> bool:
        return any(it.track.heals_when == "at_rest" for it in self.mending)

    @property
    def goes_by_dice(self) -> bool:
        return any(it.amount.dice for it in self.mending)

    def chance_by(self, seconds: int) -> Fraction:
        return prod((it.chance_by(seconds) for it in self.mending), start=Fraction(1))

    @property
    def likely_in(self) -> int:
        """The first moment with at least an even chance that it is all healed."""
        moments = sorted({moment for it in self.mending for moment in it.moments})
        return moments[bisect_left(moments, EVEN, key=self.chance_by)]

    @property
    def how_long(self) -> str:
        seconds = self.likely_in
        is_certain = self.chance_by(seconds) - self.chance_by(seconds - 1) == 1
        return roughly(seconds, is_certain)

    @property
    def words(self) -> str:
        """Such as "whole in about 11 days"."""
        tracks = words.listed(it.track.name for it in self.mending)
        result = "whole" if self.makes_whole else f"{tracks} healed"
        return f"{result} in {self.how_long}{' of rest' if self.needs_rest else ''}"

    def sentence(self, name: str) -> str:
        return f"{name} will {'be' if self.makes_whole else 'have'} {self.words}."


def outlook(person: Person, rules: OwnRules, resting: bool = True) -> Outlook | None:
    """Return None if time heals nothing for them."""
    patient, mending = person.patient, []
    for track in patient.hurt_tracks(rules):
        if track.timer in person.timers:
            mending.append(Mending(track, patient.taken(track), person.timers[track.timer]))
        elif resting and can_mend(patient, track, patient.state(rules)):
            first_in = rest_until_it_heals(patient, track)
            mending.append(Mending(track, patient.taken(track), first_in))
    return Outlook(mending, len(mending) == len(patient.damage)) if mending else None


def largest_unit(seconds: int) -> int:
    return next(unit for unit in (DAY, HOUR, MINUTE, 1) if seconds >= unit)


def roughly(seconds: int, is_certain: bool) -> str:
    unit = largest_unit(seconds)
    rounded = (seconds + unit // 2) // unit * unit
    about = "" if is_certain and rounded == seconds else "about "
    return about + words.duration(rounded)
