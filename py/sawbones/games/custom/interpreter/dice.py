"""A handful of like dice, and the ways of reading one."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from math import comb
from typing import NamedTuple

from sawbones.engine import words
from sawbones.engine.forms import AnyField, Choice, Number, NumberPick
from sawbones.engine.play import Dice, Luck, Total, faces
from sawbones.engine.refusal import Refusal

from ..model.amounts import HIGHEST_ROLL, MOST_DICE, MOST_POINTS, squeezed

MOST_EXPLOSIONS = 3  # of one die, so that a roll has an end and its odds are exact

_WRITTEN = re.compile(r"(\d{0,4})d(\d{1,4}|f|%)(!?)([+-]\d{1,4})?")
_INSTRUCTIONS = {
    "exploding": "the total. Roll a top face again and add it, up to three times",
    "highest": "the highest",
    "critical": "the highest. Two or more top faces are a critical",
    "lowest": "the lowest",
    "successes": "how many succeed",
}


class Written(NamedTuple):
    dice: int
    sides: int
    way: str
    bonus: int


@lru_cache(maxsize=128)
def written_dice(text: str) -> Written:
    if not (found := _WRITTEN.fullmatch(squeezed(text))):
        raise Refusal("give dice such as 1d20, 2d6+1, 4dF, d100, or 2d6! to explode.")
    count, bonus = int(found[1] or 1), int(found[4] or 0)
    sides = {"f": 3, "%": 100}.get(found[2]) or int(found[2])
    if not (1 <= count <= MOST_DICE and sides >= 2 and count * sides <= HIGHEST_ROLL):
        raise Refusal(f"a roll has 1 to {MOST_DICE} dice, which come to at most {HIGHEST_ROLL}.")
    if abs(bonus) > MOST_POINTS:
        raise Refusal(f"a roll can be changed by at most {MOST_POINTS}.")
    way = "fate" if found[2] == "f" else "exploding" if found[3] else "total"
    return Written(count, sides, way, bonus)


def handful(count: int, sides: int, way: str = "total", target: int = 0) -> Dice[int]:
    if way == "fate":
        return FateDice(count)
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
        return f"{self.count}d{self.sides}{'!' if self.way == 'exploding' else ''}"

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
        return self._read(thrown), [str(face) for face in thrown]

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
        one_die = dict.fromkeys(every_face, 1)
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


@dataclass(frozen=True)
class FateDice(Dice[int]):
    count: int

    @property
    def name(self) -> str:
        return f"{self.count}dF"

    @property
    def kind(self) -> str:
        return self.name

    def throw(self, luck: Luck) -> tuple[int, list[str]]:
        thrown = faces(luck, self.count, 3)
        return sum(thrown) - 2 * self.count, ["−0+"[face - 1] for face in thrown]

    def weights(self) -> Mapping[int, int]:
        totals = Total(self.count, 3).weights()
        return {total - 2 * self.count: ways for total, ways in totals.items()}

    def field(self, prompt: str, hint: Callable[[int], str]) -> AnyField:
        return Number(prompt, -self.count, self.count, grid=sorted(self.weights()), hint=hint)
