"""The inputs of actions and questions. Forms, parsing, errors and captions all come from these."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from sawbones.engine import words
from sawbones.engine.limits import DAY, HOUR, LONGEST_NAME, LONGEST_WAIT, MINUTE, MONTH, WEEK, YEAR
from sawbones.engine.refusal import Refusal


class Option(NamedTuple):
    value: str
    label: str
    hint: str = ""
    refusal: str = ""  # why it can't be picked just now
    minor: bool = False  # drawn small, and not at all while it is refused


@dataclass(eq=False, repr=False)
class Field:
    name: str
    label: str
    _: KW_ONLY
    default: Any = None  # None: it must be given
    help: str = ""
    remember: str = ""  # fields with the same key start from the last value played
    fires: bool = False  # tapping a value plays the action
    at_hand: bool = False  # stays in view at the foot of a long form
    leads: bool = False  # stands above long odds, which would push it out of sight
    section: str = ""  # a heading; such fields are detail, and stay out of the log's caption

    def parse(self, raw: object) -> Any:
        """Return the clean value of what was tapped, typed or passed, or refuse it."""
        raise NotImplementedError

    def show(self, value: Any) -> str:
        return str(value)

    def only_answer(self) -> Any:
        """Return the one legal value, or None if there is a choice."""
        return None

    def refuse(self, reason: str) -> Refusal:
        return Refusal(f"{self.label}: {reason}", self.name)


@dataclass(eq=False, repr=False)
class Number(Field):
    low: int
    high: int
    _: KW_ONLY
    grid: Sequence[int] = ()  # values offered as buttons
    hint: Callable[[int], str] | None = None
    letters: Mapping[str, int] | None = None
    leap: int = 0  # a second, larger step for wide ranges

    def parse(self, raw: object) -> int:
        text = str(raw).strip().replace("−", "-").replace("–", "-")
        bounds = f"from {words.number(self.low)} to {words.number(self.high)}"
        if self.letters and text.upper() in self.letters:
            value = self.letters[text.upper()]
        elif whole := re.fullmatch(r"([+-]?\d{1,15})(\.0*)?", text):
            value = int(whole[1])
        else:
            raise self.refuse(f"enter a whole number {bounds}.")
        if not self.low <= value <= self.high:
            raise self.refuse(f"{words.number(value)} is not {bounds}.")
        return value

    def show(self, value: int) -> str:
        return words.number(value)

    def nudge(self, value: int, by: int) -> int:
        return max(self.low, min(self.high, value + by))


_UNITS = (
    (("s", "sec", "second"), 1),
    (("m", "min", "minute"), MINUTE),
    (("h", "hr", "hour"), HOUR),
    (("d", "day"), DAY),
    (("w", "week"), WEEK),
    (("month",), MONTH),
    (("y", "year"), YEAR),
)
_AMOUNT_AND_UNIT = r"(\d{1,12}(?:\.\d{1,3})?) *([a-z]+)(?:[ ,]|and )*"
_SECONDS_IN = {word + s: size for names, size in _UNITS for word in names for s in ("", "s")}
del _SECONDS_IN["ms"]  # it reads as milliseconds, not as minutes
_LADDER = (
    *range(0, MINUTE, 10),
    *(MINUTE * n for n in (1, 2, 3, 4, 5, 10, 15, 20, 30, 45)),
    *(HOUR * n for n in (1, 2, 3, 4, 6, 8, 12)),
    *(DAY * n for n in (1, 2, 3, 4, 5, 7, 14, 30)),
)


class Duration(Number):
    """Seconds of game time, written like `1 h 30 min`. Where 0 is allowed, it reads `off`."""

    def parse(self, raw: object) -> int:
        # Only a thousands comma is dropped: "1,5 h" must never be read as 15 hours.
        text = re.sub(r"(?<=\d),(?=\d{3}(?!\d))", "", str(raw).strip().lower())
        if type(raw) is int:
            seconds = raw
        elif text in ("off", "0"):
            seconds = 0
        else:
            parts = re.findall(_AMOUNT_AND_UNIT, text)
            unread = re.sub(_AMOUNT_AND_UNIT, "", text)
            if not parts or unread or any(unit not in _SECONDS_IN for _, unit in parts):
                raise self.refuse("give a time with its unit, such as 10 min, 3 h or 2 days.")
            exact = sum(Fraction(count) * _SECONDS_IN[unit] for count, unit in parts)
            if (seconds := int(exact)) != exact:
                raise self.refuse("the clock counts whole seconds.")
        if not self.low <= seconds <= min(self.high, LONGEST_WAIT):
            raise self.refuse(f"give from {self.show(self.low)} to {self.show(self.high)}.")
        return seconds

    def show(self, value: int) -> str:
        return words.duration(value) if value else "off"

    def nudge(self, value: int, by: int) -> int:
        if by > 0:
            rung = min((n for n in _LADDER if n > value), default=value + DAY)
        else:
            rung = max((n for n in _LADDER if n < value), default=0)
        return max(self.low, min(self.high, rung))


@dataclass(eq=False, repr=False)
class Numbers(Field):
    """A short row of numbers that make one value."""

    parts: Sequence[Number]

    def parse(self, raw: object) -> list[int]:
        if not isinstance(raw, list | tuple) or len(raw) != len(self.parts):
            raise self.refuse(f"give {len(self.parts)} numbers.")
        try:
            return [part.parse(item) for part, item in zip(self.parts, raw, strict=True)]
        except Refusal as refusal:
            raise Refusal(refusal.reason, self.name) from None

    def show(self, value: Sequence[int]) -> str:
        return ", ".join(map(words.number, value))


@dataclass(eq=False, repr=False)
class Text(Field):
    _: KW_ONLY
    longest: int = LONGEST_NAME
    prose: bool = False  # may be blank, and keeps its line breaks
    suggestions: Sequence[str] = ()

    def parse(self, raw: object) -> str:
        if not isinstance(raw, str):
            raise self.refuse("give some text.")
        text = "\n".join(raw.strip().splitlines()) if self.prose else " ".join(raw.split())
        if not text and not self.prose:
            raise self.refuse("this can't be blank.")
        if len(text) > self.longest:
            raise self.refuse(f"{len(text):,} letters is more than the {self.longest:,} that fit.")
        return text


class Toggle(Field):
    def parse(self, raw: object) -> bool:
        if raw not in (True, False, "yes", "no"):
            raise self.refuse("answer yes or no.")
        return raw in (True, "yes")

    def show(self, value: bool) -> str:
        return "yes" if value else "no"


@dataclass(eq=False, repr=False)
class Pick(Field):
    options: Sequence[Option]
    _: KW_ONLY
    menu: bool = False  # a drop-down, for lists that can grow long

    def parse(self, raw: object) -> Any:
        text = str(raw).strip().casefold()
        # Values win over labels, so that a character's name can't shadow another's id.
        found = [option for option in self.options if option.value.casefold() == text]
        found = found or [option for option in self.options if option.label.casefold() == text]
        if not found:
            choices = words.listed((option.label for option in self.options[:8]), "or")
            raise self.refuse(f"pick {choices}." if choices else "there is nothing to pick.")
        if found[0].refusal:
            raise Refusal(found[0].refusal, self.name)
        return found[0].value

    def show(self, value: Any) -> str:
        return next((o.label for o in self.options if o.value == str(value)), str(value))

    def only_answer(self) -> str | None:
        return self.options[0].value if len(self.options) == 1 else None


class NumberPick(Pick):
    """A pick whose values are whole numbers."""

    def parse(self, raw: object) -> int:
        return int(super().parse(raw))


@dataclass(eq=False, repr=False)
class Several(Pick):
    _: KW_ONLY
    least: int = 1

    def parse(self, raw: object) -> list[str]:
        given = raw if isinstance(raw, list | tuple) else [raw]
        picked = list(dict.fromkeys(Pick.parse(self, item) for item in given))
        if len(picked) < self.least:
            raise self.refuse("pick at least one.")
        return picked

    def show(self, value: Sequence[str]) -> str:
        return words.listed(Pick.show(self, item) for item in value) or "none"


def options_of(*values: str) -> list[Option]:
    return [Option(value, words.label(value)) for value in values]


def first_allowed(options: Sequence[Option]) -> str | None:
    return next((option.value for option in options if not option.refusal), None)
