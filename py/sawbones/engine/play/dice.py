"""Things to roll. Each can be thrown by the app, entered from the table, or weighed for odds."""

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


class Dice(Generic[V]):
    @property
    def name(self) -> str:
        raise NotImplementedError

    @property
    def kind(self) -> str:
        """Saved with a result. A correction keeps the result only for dice of the same kind."""
        return type(self).__name__

    @property
    def instruction(self) -> str:
        return f"Roll {self.name} and tap the total."

    def throw(self, luck: Luck) -> tuple[V, list[str]]:
        """Return a result and the faces that made it."""
        raise NotImplementedError

    def weights(self) -> Mapping[V, int]:
        """Return how many equally likely throws give each result."""
        raise NotImplementedError

    def field(self, prompt: str, hint: Callable[[V], str]) -> AnyField:
        """Return the field in which the table enters a result."""
        raise NotImplementedError

    def shows(self, faces: Sequence[str]) -> bool:
        """Whether these dice could show faces that were thrown for others of their kind."""
        return True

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
        return Pick(prompt, [Choice(it, words.label(it), hint(it)) for it in self.things])

    def account(self, result: str) -> str:
        return f"picked {words.label(result)} at random"
