"""The keys that a number is tapped on, so that none needs the system's keyboard."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from htpy import Node, button, div
from markupsafe import Markup

from sawbones.engine import words
from sawbones.engine.forms import Number
from sawbones.ui.commands import play
from sawbones.ui.parts.controls import does, two_lines
from sawbones.ui.parts.marks import icon

_MOST_KEYS = 36  # a longer grid is drawn as tens and units
_MOST_TENS = 11
_LONGEST_NARROW_HINT = 9

# What stands under a number, and in which tone.
Consequence = Callable[[int], tuple[Sequence[str], str]]


def is_long(field: Number) -> bool:
    return len(field.grid) > _MOST_KEYS


def takes_dice(field: Number) -> bool:
    return getattr(field, "takes_dice", False)


def answer_keys(
    field: Number, numbers: Sequence[int], consequence: Consequence, more: Node = None
) -> Node:
    """Draw numbers as the buttons that submit their form."""
    said = {number: consequence(number) for number in numbers}
    keys = [_key(number, tone, *lines) for number, (lines, tone) in said.items()]
    hints = [line for lines, _ in said.values() for line in lines] if field.hint else []
    is_wide = any(len(hint) > _LONGEST_NARROW_HINT for hint in hints)
    return div(class_=["grid", "numbers", {"wide": is_wide}], data_number=field.name)[keys, more]


@lru_cache(maxsize=256)
def _key(number: int, tone: str, *lines: str) -> Markup:
    key = button(class_=["button", tone], value=number)
    return Markup(key[two_lines(words.number(number), *lines)])


def _span(field: Number) -> range:
    """The numbers that tens and units reach."""
    if is_long(field):
        return range(min(field.grid), max(field.grid) + 1)
    return range(max(field.low, 0), min(field.high, 99) + 1)


def fits_tens(field: Number) -> bool:
    span = _span(field)
    return bool(span) and span[0] >= 0 and span[-1] // 10 - span[0] // 10 < _MOST_TENS


def _puts(field: Number, text: str, **attributes: Any) -> Callable[[Node], Node]:
    return does(play.put, [field.name, text], **attributes).__getitem__


def tens_then_answers(field: Number, shown: str, consequence: Consequence) -> Node:
    """One tap picks the tens, and the next is on the number itself."""
    span = _span(field)
    past_the_grid = 0 if is_long(field) else max(field.grid, default=0) + 1
    number = int(shown) if shown.isdecimal() and len(shown) < 6 else 0
    ten = min(max(number, past_the_grid, span[0]), span[-1]) // 10 * 10
    tens = [
        _puts(field, str(max(n, span[0])), aria_pressed=str(n == ten).lower())(f"{n}+")
        for n in range(span[0] // 10 * 10, span[-1] + 1, 10)
    ]
    units = [n for n in range(ten, ten + 10) if n in span]
    return div(".by-tens")[div(".grid.tens")[tens], answer_keys(field, units, consequence)]


def tens_and_units(field: Number, shown: str) -> Node:
    """For a number that is set and not submitted: 30 and 7 make 37, in either order."""
    number = int(shown) if shown.isdecimal() and len(shown) < 3 else 0
    ten, unit = number // 10 * 10, number % 10

    def key(label: int, makes: int, is_on: bool) -> Node:
        return _puts(field, str(makes), aria_pressed=str(is_on).lower())(label)

    tens = [key(n, unit if n == ten else n + unit, n == ten) for n in _span(field)[10::10]]
    units = [key(n, ten if n == unit else ten + n, n == unit) for n in range(1, 10)]
    return div(".grid.adding", data_number=field.name)[
        div(".tens")[tens], div(".units")[units, key(0, 0, shown == "0")]
    ]


def keypad(field: Number, shown: str) -> Node:
    """Each key adds to what is in the box."""
    keys = "123d456+789−" if takes_dice(field) else "123456789"
    rub_out = _puts(field, shown[:-1], aria_label="Rub out")(icon("delete"))
    return div(class_=["grid", "keypad", {"with-dice": takes_dice(field)}], data_number=field.name)[
        [_puts(field, shown + key)(key) for key in keys],
        _puts(field, "", aria_label="Clear")("C"),
        _puts(field, f"{shown}0")("0"),
        rub_out,
    ]
