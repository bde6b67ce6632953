"""Things to roll. Each can be thrown by the app, entered from the table, or weighed for odds."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, Protocol, TypeVar

from sawbones.engine import words
from sawbones.engine.forms import AnyField, Choice, Number, Pick

V = TypeVar("V")


class Luck(Protocol):
    """The part of `random.Random` that dice need."""

    def randrange(self, stop: int, /) -> int: ...


class Loaded:
    """Luck that gives the faces of an earlier throw, and then any others that are needed."""

    def __init__(self, faces: Sequence[str], more: Luck | None = None) -> None:
        self._faces, self._more = [int(face) for face in reversed(faces)], more

    def randrange(self, stop: int, /) -> int:
        if self._faces:
            return self._faces.pop() - 1
        if self._more is None:
            raise MoreDiceNeeded
        return self._more.randrange(stop)


class MoreDiceNeeded(Exception):
    pass


class Dice(Generic[V]):
    sides: int  # only dice that throw numbered `faces` have any

    @property
    def name(self) -> str:
        raise NotImplementedError

    @property
    def kind(self) -> str:
        """Saved with a result. It holds all that gives a result its meaning, and any "d6"."""
        return type(self).__name__

    @property
    def instruction(self) -> str:
        return f"Roll {self.name} and tap the total."

    def throw(self, luck: Luck) -> tuple[V, list[str]]:
        """Return a result and the faces that made it."""
        raise NotImplementedError

    def throw_again(self, faces: Sequence[str], luck: Luck | None = None) -> tuple[V, list[str]]:
        """The same, starting from these faces. With no `luck`, it may raise `MoreDiceNeeded`."""
        return self.throw(Loaded(faces, luck))

    def weights(self) -> Mapping[V, int]:
        """Return how many equally likely throws give each result."""
        raise NotImplementedError

    def field(self, prompt: str, hint: Callable[[V], str]) -> AnyField:
        """Return the field in which the table enters a result."""
        raise NotImplementedError

    def can_show(self, kind: str, faces: Sequence[str]) -> bool:
        """Whether faces that were thrown for dice of that kind can be read again as these."""
        sides, thrown_on = getattr(self, "sides", 0), re.search(r"d(\d+)", kind)
        if not (sides and faces) or (thrown_on and int(thrown_on[1]) != sides):
            return False
        return all(face.isdecimal() and 1 <= int(face) <= sides for face in faces)

    def still_holds(self, kind: str, result: V) -> bool:
        """Whether a result with no faces on record, given for dice of that kind, must stand."""
        return kind == self.kind

    def account(self, result: V) -> str:
        """Finish a sentence that begins "The app" or "You"."""
        return f"rolled {result} on {self.name}"


AnyDice = Dice[Any]


def faces(luck: Luck, count: int, sides: int) -> list[int]:
    return [luck.randrange(sides) + 1 for _ in range(count)]


@dataclass(frozen=True)
class Total(Dice[int]):
    dice: int
    sides: int

    @property
    def name(self) -> str:
        return f"{self.dice}d{self.sides}"

    @property
    def kind(self) -> str:
        return self.name

    def throw(self, luck: Luck) -> tuple[int, list[str]]:
        thrown = faces(luck, self.dice, self.sides)
        return sum(thrown), [str(face) for face in thrown]

    def weights(self) -> Mapping[int, int]:
        return _totals(self.dice, self.sides)

    def field(self, prompt: str, hint: Callable[[int], str]) -> AnyField:
        low, high = self.dice, self.dice * self.sides
        return Number(prompt, low, high, grid=range(low, high + 1), hint=hint)


@cache
def _totals(dice: int, sides: int) -> Mapping[int, int]:
    if dice == 0:
        return {0: 1}
    ways: Counter[int] = Counter()
    for total, count in _totals(dice - 1, sides).items():
        for face in range(1, sides + 1):
            ways[total + face] += count
    return ways


@dataclass(frozen=True)
class OneOf(Dice[str]):
    """An even chance of each of a few named things."""

    things: Sequence[str]

    @property
    def name(self) -> str:
        return f"1 of {len(self.things)}"

    @property
    def instruction(self) -> str:
        return "Pick one at random, with any die, and tap it."

    def throw(self, luck: Luck) -> tuple[str, list[str]]:
        return self.things[luck.randrange(len(self.things))], []

    def weights(self) -> Mapping[str, int]:
        return dict.fromkeys(self.things, 1)

    def field(self, prompt: str, hint: Callable[[str], str]) -> AnyField:
        return Pick(
            prompt, [Choice(thing, words.label(thing), hint(thing)) for thing in self.things]
        )

    def account(self, result: str) -> str:
        return f"picked {words.label(result)} at random"
