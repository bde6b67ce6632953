"""What happened to a character's tracks."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sawbones.engine import words
from sawbones.engine.play import Event, Weight

from .model.parts import Level
from .model.rules import OwnRules
from .patient import Patient, Step
from .stats import counted_key


class Shift(NamedTuple):
    """How some tracks moved, as things stood just afterwards."""

    moves: Sequence[tuple[str, int, int, Level | None]]  # each track's name, counts and level
    modifier: int | None  # if it has changed
    stats: Mapping[str, object]

    @property
    def words(self) -> str:
        moves = ", ".join(
            f"{name} {was} → {now}" + (f" ({level.name})" if level else "")
            for name, was, now, level in self.moves
        )
        if self.modifier is None:
            return f"{moves}."
        if not self.modifier:
            return f"{moves}. The penalty is gone."
        return f"{moves}. Rolls are now at {words.signed(self.modifier)}."


def shift(patient: Patient, rules: OwnRules, steps: Sequence[Step], modifier_was: int) -> Shift:
    moves, modifier = [], patient.modifier(rules)
    stats: dict[str, object] = {} if modifier == modifier_was else {"modifier": modifier}
    for track, was, now in steps:
        if was != now:
            counts = patient.counted(track, was), patient.counted(track, now)
            moves.append((track.name, *counts, patient.level(rules, track)))
            stats[counted_key(track)] = patient.counted(track)
    return Shift(moves, None if modifier == modifier_was else modifier, stats)


class _Shifted(Event):
    shift: Shift

    @property
    def tells(self) -> Mapping[str, object]:
        return self.shift.stats


class Damaged(_Shifted):
    points: int  # after armor
    stopped: int
    past_the_end: int

    def words(self, name: str) -> str:
        if not self.points:
            return f"{name}'s armor stops all {self.stopped} damage."
        armor = f", after armor stops {self.stopped}" if self.stopped else ""
        takes = f"{name} takes {self.points} damage{armor}"
        if not self.shift.moves:
            return f"{takes}, but has no more points there to lose."
        wasted = words.plural(self.past_the_end, "point is", "points are")
        past = f" {wasted} left over, to no effect." if self.past_the_end else ""
        return f"{takes}: {self.shift.words}{past}"


class Faded(_Shifted):
    def words(self, name: str) -> str:
        return f"{name} grows weaker: {self.shift.words}"


class Healed(_Shifted):
    is_news: bool  # one point among many on the clock is not

    @property
    def weight(self) -> Weight:
        return Weight.NEWS if self.is_news else Weight.DETAIL

    def words(self, name: str) -> str:
        return f"{name} heals: {self.shift.words}"


class Tried(Event):
    """A check or a treatment was rolled for."""

    what: str
    passed: bool

    def words(self, name: str) -> str:
        return f"{name} {'passes' if self.passed else 'fails'} the roll for {self.what}."
