"""What happened to a character under rules that are data."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sawbones.engine import words
from sawbones.engine.play import Event, Weight

PASS, FAIL = "pass", "fail"


class Move(NamedTuple):
    """How one track or counter moved, by the number that it shows."""

    stat: str
    name: str
    was: int
    now: int
    level: str = ""  # the name of the one that they are now at

    @property
    def words(self) -> str:
        level = f" ({self.level})" if self.level else ""
        return f"{self.name} {words.number(self.was)} → {words.number(self.now)}{level}"


class _Moved(Event):
    moves: Sequence[Move]
    modifier: int | None  # if it has changed

    @property
    def new_values(self) -> Mapping[str, object]:
        told = {move.stat: move.now for move in self.moves}
        return told if self.modifier is None else told | {"modifier": self.modifier}

    @property
    def how(self) -> str:
        moves = ", ".join(move.words for move in self.moves)
        if self.modifier is None:
            return f"{moves}."
        if not self.modifier:
            return f"{moves}. The penalty is gone."
        return f"{moves}. Rolls are now at {words.signed(self.modifier)}."


class Blow(NamedTuple):
    """What stood between a hit and its damage."""

    type: str = ""
    stopped: int = 0  # by armor
    defences: tuple[str, ...] = ()  # the keys of the lists that have its type


_DEFENCES = {"resists": "resistance halves it", "vulnerable": "vulnerability doubles it"}


class Damaged(_Moved):
    points: int
    past_the_end: int
    blow: Blow

    def words(self, name: str) -> str:
        kind, stopped, defences = self.blow
        damage = f"{kind} damage".lstrip()
        if "immune" in defences:
            return f"{name} is immune to {damage}."
        if not (self.points or defences):
            stops = f"{name}'s armor stops all {stopped} damage."
            return stops if stopped else f"{name} takes no damage."
        causes = [f"armor stops {stopped}"] if stopped else []
        causes += [_DEFENCES[key] for key in defences]
        takes = f"{name} takes {self.points} {damage}"
        takes += f", after {words.listed(causes)}" if causes else ""
        if not self.moves:
            return f"{takes}, but has no more points there to lose." if self.points else f"{takes}."
        past = words.plural(self.past_the_end, "point is", "points are")
        return f"{takes}: {self.how}" + (f" {past} left over." if self.past_the_end else "")


class Faded(_Moved):
    def words(self, name: str) -> str:
        return f"{name} grows weaker: {self.how}"


class Healed(_Moved):
    is_news: bool  # one point among many on the clock is not

    @property
    def weight(self) -> Weight:
        return Weight.NEWS if self.is_news else Weight.DETAIL

    def words(self, name: str) -> str:
        return f"{name} heals: {self.how}"


class CameOut(Event):
    """A table was rolled on, or a choice was made."""

    what: str
    outcome: str

    def words(self, name: str) -> str:
        if verb := {PASS: "passes", FAIL: "fails"}.get(self.outcome):
            return f"{name} {verb} the roll for {self.what}."
        return f"{self.what} for {name}: {self.outcome}."


class Slotted(Event):
    """Something named went into a slot, moved to another, or left."""

    what: str
    was_in: str  # each slot's name, or a blank
    now_in: str
    held: Mapping[str, str]  # by the stat of each slot that changed

    @property
    def new_values(self) -> Mapping[str, object]:
        return self.held

    def words(self, name: str) -> str:
        if not self.now_in:
            return f"{name} is rid of “{self.what}”."
        if self.was_in:
            return f"{name}'s “{self.what}” is now {self.now_in.lower()}."
        level = "" if self.what == self.now_in else f" ({self.now_in.lower()})"
        return f"{name} takes “{self.what}”{level}."


class Scarred(Event, weight=Weight.GRAVE):
    sentence = "{name} has a lasting scar: {what}."
    what: str
