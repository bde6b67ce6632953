"""A handful of like dice, and the ways of reading one."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from math import comb

from sawbones.engine import words
from sawbones.engine.forms import AnyField, Choice, Number, NumberPick
from sawbones.engine.play import Dice, Luck, Total, faces

from ..model.amounts import HIGHEST_ROLL, dice_name

MOST_EXPLOSIONS = 3  # of one die, so that a roll has an end and its odds are exact

_INSTRUCTIONS = {
    "exploding": "the total. Roll a top face again and add it, up to three times",
    "highest": "the highest",
    "critical": "the highest. Two or more top faces are a critical",
    "lowest": "the lowest",
    "successes": "how many succeed",
}


def handful(count: int, sides: int, way: str = "total", target: int = 0) -> Dice[int]:
    if way == "total" and count * sides <= HIGHEST_ROLL:
        return Total(count, sides)
    return Handful(count, sides, way, target)


@dataclass(frozen=True)
class Handful(Dice[int]):
    """A critical reads as one more than the top face."""

    count: int
    sides: int
    way: str
    target: int  # that a die must reach to succeed

    @property
    def name(self) -> str:
        return dice_name(self.count, self.sides, self.way)

    @property
    def kind(self) -> str:
        return f"{self.name} {self.way} {self.target}"

    @property
    def instruction(self) -> str:
        target = f", on {self.target} or more" if self.way == "successes" else ""
        return f"Roll {self.name} and tap {_INSTRUCTIONS.get(self.way, 'the total')}{target}."

    def account(self, result: int) -> str:
        if self.way == "successes":
            return f"rolled {words.plural(result, 'success', 'successes')} on {self.name}"
        if self.way == "critical" and result > self.sides:
            return f"rolled a critical on {self.name}"
        return super().account(result)

    def throw(self, luck: Luck) -> tuple[int, list[str]]:
        thrown = last = faces(luck, self.count, self.sides)
        for _ in range(MOST_EXPLOSIONS if self.way == "exploding" else 0):
            last = faces(luck, last.count(self.sides), self.sides)
            thrown = thrown + last
        shown = ["−0+"[face - 1] if self.way == "fate" else str(face) for face in thrown]
        return self._read(thrown), shown

    def _read(self, thrown: list[int]) -> int:
        match self.way:
            case "highest":
                return max(thrown)
            case "critical":
                return max(thrown) + (thrown.count(self.sides) > 1)
            case "lowest":
                return min(thrown)
            case "successes":
                return sum(face >= self.target for face in thrown)
            case "fate":
                return sum(thrown) - 2 * self.count
        return sum(thrown)

    def weights(self) -> Mapping[int, int]:
        return _weights(self)

    def field(self, prompt: str, hint: Callable[[int], str]) -> AnyField:
        results = sorted(self.weights())
        if self.way == "critical":
            labels = {result: "Critical" if result > self.sides else result for result in results}
            choices = [Choice(str(each), str(labels[each]), hint(each)) for each in results]
            return NumberPick(prompt, choices)
        grid = results if len(results) <= HIGHEST_ROLL else ()
        return Number(prompt, results[0], results[-1], grid=grid, hint=hint, leap=5)


@lru_cache(maxsize=64)
def _weights(dice: Handful) -> Mapping[int, int]:
    count, sides = dice.count, dice.sides
    every_face = range(1, sides + 1)
    if dice.way == "successes":
        good = sum(face >= dice.target for face in every_face)
        ways = {
            hits: comb(count, hits) * good**hits * (sides - good) ** (count - hits)
            for hits in range(count + 1)
        }
    elif dice.way in ("highest", "critical", "lowest"):
        ways = {face: face**count - (face - 1) ** count for face in every_face}
        if dice.way == "lowest":
            ways = {sides + 1 - face: ways[face] for face in every_face}
        if dice.way == "critical":
            one_top_face = count * (sides - 1) ** (count - 1)
            ways |= {sides: one_top_face, sides + 1: ways[sides] - one_top_face}
    else:
        one_die = dict.fromkeys((-1, 0, 1) if dice.way == "fate" else every_face, 1)
        for _ in range(MOST_EXPLOSIONS if dice.way == "exploding" else 0):
            stops = dict.fromkeys(every_face[:-1], sum(one_die.values()))
            one_die = stops | {sides + total: weight for total, weight in one_die.items()}
        ways = _added_up(one_die, count)
    return {result: weight for result, weight in ways.items() if weight}


def _added_up(one_die: Mapping[int, int], count: int) -> dict[int, int]:
    totals = {0: 1}
    for _ in range(count):
        larger: Counter[int] = Counter()
        for total, ways in totals.items():
            for face, weight in one_die.items():
                larger[total + face] += ways * weight
        totals = larger
    return totals
