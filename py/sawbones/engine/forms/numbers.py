"""Fields for whole numbers and lengths of time, read as people really type them."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from fractions import Fraction

from sawbones.engine import words
from sawbones.engine.forms.fields import Field
from sawbones.engine.limits import DAY, HOUR, LONGEST_WAIT, MINUTE, MONTH, WEEK, YEAR, Between
from sawbones.engine.refusal import Refusal

_WITH_ONE_POINT = re.compile(r"[+-]?[1-9]\d{0,2}\.\d{3}")  # 2.000 is two, or two thousand
_IN_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}([,.'’\s])\d{3}(?:\1\d{3}){0,3}")
_PLAIN = re.compile(r"[+-]?\d{1,15}(?:[.,]\d{0,9})?")
_SCIENTIFIC = re.compile(r"[+-]?\d(?:[.,]\d{1,15})?E[+-]\d\d")  # as a spreadsheet writes it
# Full-width forms and typeset signs. Unicode's own folding would also read 4² as 42.
_KEYBOARD = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}
_KEYBOARD |= dict.fromkeys(map(ord, "−–‐‑‒﹣"), ord("-"))


def as_typed_plainly(text: str) -> str:
    return words.visible(text).translate(_KEYBOARD)


def _meanings(text: str) -> list[Fraction]:
    """Return each number that a text can be read as."""
    if _WITH_ONE_POINT.fullmatch(text):
        return [Fraction(text), Fraction(text.replace(".", ""))]
    if grouped := _IN_THOUSANDS.fullmatch(text):
        return [Fraction(text.replace(grouped[1], ""))]
    is_a_number = _PLAIN.fullmatch(text) or _SCIENTIFIC.fullmatch(text.upper())
    return [Fraction(text.replace(",", "."))] if is_a_number else []


@dataclass(eq=False, repr=False)
class Number(Field[int]):
    low: int
    high: int
    _: KW_ONLY
    grid: Sequence[int] = ()  # values offered as buttons
    hint: Callable[[int], str] | None = None
    letters: Mapping[str, int] | None = None
    leap: int = 0  # a second, larger step for wide ranges

    def parse(self, raw: object) -> int:
        value = raw if type(raw) is int else self._read(str(raw))
        if not self.low <= value <= self.high:
            raise self.refuse(f"{words.number(value)} is not {self._bounds}.")
        return value

    def _read(self, typed: str) -> int:
        text = as_typed_plainly(typed)
        if self.letters and text.upper() in self.letters:
            return self.letters[text.upper()]
        meanings = _meanings(text)
        if len(meanings) > 1:
            raise self.refuse(_two_ways(text, meanings))
        if not meanings or meanings[0].denominator != 1:
            raise self.refuse(f"enter a whole number {self._bounds}.")
        return int(meanings[0])

    @property
    def _bounds(self) -> str:
        return f"from {words.number(self.low)} to {words.number(self.high)}"

    @property
    def limits(self) -> Between:
        return Between(self.low, self.high)

    def show(self, value: int) -> str:
        return words.number(value)

    def nudge(self, value: int, by: int) -> int:
        return max(self.low, min(self.high, value + by))


def _two_ways(text: str, meanings: list[Fraction]) -> str:
    return f"{text} could mean {float(meanings[0]):g} or {meanings[1]}. Type the one that you mean."


_UNITS = (
    (("s", "sec", "second"), 1),
    (("m", "min", "minute"), MINUTE),
    (("h", "hr", "hour"), HOUR),
    (("d", "day"), DAY),
    (("w", "wk", "week"), WEEK),
    (("month",), MONTH),
    (("y", "yr", "year"), YEAR),
)
_SECONDS_IN = {word + s: size for names, size in _UNITS for word in names for s in ("", "s")}
del _SECONDS_IN["ms"]  # it reads as milliseconds, not as minutes
_UNIT_AFTER = {HOUR: MINUTE, MINUTE: 1}  # 1h30 is an hour and thirty minutes
_AMOUNT_AND_UNIT = re.compile(r"(\d{1,12}(?:[.,]\d{1,3}){0,3}) *([a-z]*)(?:[ ,.]|and )*")
_LADDER = (
    *range(0, MINUTE, 10),
    *(MINUTE * n for n in (1, 2, 3, 4, 5, 10, 15, 20, 30, 45)),
    *(HOUR * n for n in (1, 2, 3, 4, 6, 8, 12)),
    *(DAY * n for n in (1, 2, 3, 4, 5, 7, 14, 30)),
)


class Duration(Number):
    """Seconds of game time, written like `1 h 30 min`. Where 0 is allowed, it reads `off`."""

    def parse(self, raw: object) -> int:
        seconds = raw if type(raw) is int else self._read(str(raw))
        if not self.low <= seconds <= min(self.high, LONGEST_WAIT):
            raise self.refuse(f"give from {self.show(self.low)} to {self.show(self.high)}.")
        return seconds

    def _read(self, typed: str) -> int:
        text = " ".join(as_typed_plainly(typed).lower().split())
        if text in ("off", "0"):
            return 0
        unclear = self.refuse("give a time with its unit, such as 10 min, 3 h or 2 days.")
        if not text or _AMOUNT_AND_UNIT.sub("", text):
            raise unclear
        exact, size = Fraction(0), 0
        for amount, unit in _AMOUNT_AND_UNIT.findall(text):
            size = _SECONDS_IN.get(unit, 0) if unit else _UNIT_AFTER.get(size, 0)
            meanings = _meanings(amount)
            if not (size and meanings):
                raise unclear
            if len(meanings) > 1:
                raise self.refuse(_two_ways(amount, meanings))
            exact += meanings[0] * size
        if exact.denominator != 1:
            raise self.refuse("the clock counts whole seconds.")
        return int(exact)

    def show(self, value: int) -> str:
        return words.duration(value) if value else "off"

    def nudge(self, value: int, by: int) -> int:
        if by > 0:
            rung = min((n for n in _LADDER if n > value), default=value + DAY)
        else:
            rung = max((n for n in _LADDER if n < value), default=0)
        return max(self.low, min(self.high, rung))


@dataclass(eq=False, repr=False)
class Numbers(Field[list[int]]):
    """A short row of numbers that make one value."""

    parts: Sequence[Number]

    def parse(self, raw: object) -> list[int]:
        if not isinstance(raw, list | tuple) or len(raw) != len(self.parts):
            raise self.refuse(f"give {len(self.parts)} numbers.")
        try:
            return [part.parse(item) for part, item in zip(self.parts, raw, strict=True)]
        except Refusal as refusal:
            raise Refusal(refusal.reason, self.name) from None

    def show(self, value: list[int]) -> str:
        return ", ".join(map(words.number, value))
