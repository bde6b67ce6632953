"""What a rule or a game master spells out in a few letters: dice, and a place on a track."""

import re
from dataclasses import KW_ONLY, dataclass
from fractions import Fraction
from functools import lru_cache
from math import ceil, floor
from typing import Any, NamedTuple

from sawbones.engine import words
from sawbones.engine.forms import Number, Text

MOST_POINTS = 999
MOST_DICE = 20
HIGHEST_ROLL = 120  # every total is a button when the table rolls
HIGHEST_SUM = 600  # of the dice of one hit, so that its odds stay quick
ALL, NOTHING = "all", "nothing"

_DICE = re.compile(r"(\d{0,9})d(\d{1,9}|f)(!?)([+-]\d{1,9})?")
_WHOLE = re.compile(r"\d{1,9}")
_SHARE = re.compile(r"(\d{1,3})/(\d{1,3})|(\d{1,3})%|0?[.,](\d{1,3})")
_SHARES_IN_WORDS = {"half": "1/2", "½": "1/2", "⅓": "1/3", "⅔": "2/3", "¼": "1/4", "¾": "3/4"}


def squeezed(raw: object) -> str:
    text = "".join(words.folded(str(raw)).split())
    return text.replace("−", "-").replace("–", "-").replace("d%", "d100")


class Amount(NamedTuple):
    """Some dice and a bonus. With no dice, it is a plain number."""

    dice: int
    sides: int
    bonus: int
    way: str = "total"  # or fate, or exploding


@lru_cache(maxsize=256)
def amount_of(text: str) -> Amount:
    """Read dice or a number that have been accepted."""
    if not (found := _DICE.fullmatch(squeezed(text))):
        return Amount(0, 0, int(text))
    count, bonus = int(found[1] or 1), int(found[4] or 0)
    if found[2] == "f":
        return Amount(count, 3, bonus, "fate")
    return Amount(count, int(found[2]), bonus, "exploding" if found[3] else "total")


@dataclass(eq=False, repr=False)
class DiceField(Text):
    """Dice such as `2d6+1`. If it is optional, it takes `nothing` too."""

    _: KW_ONLY
    example: str = "dice such as 1d20 or 2d6+1"
    blank: str = NOTHING  # its value when there are none
    is_plain: bool = True  # it takes no Fate dice, nor any that explode

    def parse(self, raw: object) -> str:
        text = squeezed(raw)
        if self.optional and text in ("", "0", "no", "none", NOTHING):
            return self.blank
        if not _DICE.fullmatch(text) or (self.is_plain and amount_of(text).way != "total"):
            raise self.refuse(f"give {self.example}.")
        dice, sides, bonus, way = amount_of(text)
        if not 1 <= dice <= MOST_DICE:
            raise self.refuse(f"a roll can have from 1 to {MOST_DICE} dice, not {dice:,}.")
        if sides < 2:
            raise self.refuse("a die needs at least 2 sides.")
        if dice * sides > HIGHEST_ROLL:
            raise self.refuse(
                f"{dice}d{sides} can come to {dice * sides:,}, and the limit is {HIGHEST_ROLL}."
            )
        if abs(bonus) > MOST_POINTS:
            raise self.refuse(f"a roll can be changed by at most {MOST_POINTS}.")
        return dice_name(dice, sides, way) + (f"{bonus:+}" if bonus else "")


def dice_name(count: int, sides: int, way: str) -> str:
    return f"{count}d{'F' if way == 'fate' else sides}{'!' if way == 'exploding' else ''}"


@dataclass(eq=False, repr=False)
class HealingField(DiceField):
    """A number of points, dice, or `all`."""

    _: KW_ONLY
    example: str = "a whole number, dice such as 1d6+1, or “all”"

    def parse(self, raw: object) -> str:
        text = squeezed(raw)
        if text == ALL:
            return ALL
        if _WHOLE.fullmatch(text) and not (self.optional and int(text) == 0):
            return str(Number(self.label, 1, MOST_POINTS, name=self.name).parse(int(text)))
        text = super().parse(raw)
        if text != NOTHING and amount_of(text).bonus < 0:
            raise self.refuse("healing dice can have a bonus, but nothing can be taken off them.")
        return text


_A_SUM = re.compile(r"(?:\d{0,4}d\d{1,4}|\d{1,4})(?:\+\d{0,4}d\d{1,4}|[+-]\d{1,4}){0,4}")
_A_TERM = re.compile(r"[+-]?[^+-]+")


def terms_of(text: str) -> list[Amount]:
    """Read what a `SumField` has accepted."""
    return [amount_of(term.removeprefix("+")) for term in _A_TERM.findall(text)]


@dataclass(eq=False, repr=False)
class SumField(Text):
    """A number, or dice and numbers added up, such as `2d6+1d4+3`."""

    _: KW_ONLY
    default: str | None = ""
    optional: bool = True
    longest: int = 40
    highest: int = HIGHEST_SUM

    def parse(self, raw: object) -> str:
        text = squeezed(raw)
        if self.optional and text in ("", "0"):
            return ""
        if len(text) > self.longest or not _A_SUM.fullmatch(text):
            raise self.refuse("give a whole number, or dice such as 2d6+3.")
        terms = terms_of(text)
        if any(sides < 2 or not dice for dice, sides, *_ in terms if dice or sides):
            raise self.refuse("a roll needs at least one die, of at least 2 sides.")
        if sum(term.dice * term.sides for term in terms) > self.highest:
            raise self.refuse(f"the dice can come to at most {self.highest:,}.")
        if abs(sum(term.bonus for term in terms)) > MOST_POINTS:
            raise self.refuse(f"the number can be at most {MOST_POINTS}.")
        return text


class PointsField(Number):
    """A number to tap, or dice to type. The value is text if it has dice."""

    takes_dice = True

    def parse(self, raw: object) -> Any:
        if not (isinstance(raw, str) and re.search(r"d\d", squeezed(raw))):
            return super().parse(raw)
        return SumField(self.label, name=self.name).parse(raw)


class PlaceField(Text):
    """So many points, or a share of a track's size: `3`, `1/2`, `25%` or `all`."""

    def parse(self, raw: object) -> str:
        text = squeezed(raw)
        if text == ALL:
            return ALL
        if _WHOLE.fullmatch(text):
            return str(int(text))
        found = _SHARE.fullmatch(_SHARES_IN_WORDS.get(text, text))
        if not found or (found[2] and not int(found[2])):
            raise self.refuse("give a whole number, a fraction such as 1/2, or “all”.")
        above, below, percent, decimals = found.groups()
        if decimals:
            share = Fraction(int(decimals), 10 ** len(decimals)).limit_denominator(999)
        else:
            share = Fraction(int(above or percent), int(below or 100))
        if share > 1:
            raise self.refuse(f"{text} is more than the whole track.")
        return ALL if share == 1 else str(share)


def is_share(place: str) -> bool:
    return not place.isdecimal()


@lru_cache(maxsize=1024)
def damage_at(place: str, counts_down: bool, size: int) -> int:
    """Return the least damage that brings a track of this size to a place."""
    points = Fraction(1 if place == ALL else place) * (size if is_share(place) else 1)
    return size - floor(points) if counts_down else ceil(points)
