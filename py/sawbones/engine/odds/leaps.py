"""Skipping a steady stretch, such as 999 rounds of bleeding, with the same result as playing it.

A step that rolled nothing is played once more, with a `Drift` for each number that it changed.
A drift stands for that number at every later step at once. Whenever the rule compares one, it
notes for how many steps the answer would stay the same. For that long the rule must take the same
path, so those steps needn't be played. A rule that does anything else with a drift gets no leap.
"""

import operator
from collections.abc import Callable
from typing import Any, ClassVar, TypeVar

T = TypeVar("T")


def _comparison(holds: Callable[[int, int], bool]) -> Callable[["Drift", Any], bool]:
    def compare(drift: "Drift", other: Any) -> bool:
        if not isinstance(other, int | Drift):
            return holds(drift.pinned(), other)
        gap, each = _parts(drift - other)
        if gap * each <= 0 != each:  # the answer can change only at the crossing, or just past it
            crossing = abs(gap) // abs(each)
            for steps in (crossing, crossing + 1):
                if holds(gap + steps * each, 0) != holds(gap, 0):
                    Drift.holds_for = min(Drift.holds_for, steps)
        return holds(gap, 0)

    return compare


class Drift:
    """A whole number that is `now` at this step, and changes by `each` at every later one."""

    holds_for: ClassVar[int] = 0  # steps, in the leap that is being tried

    def __init__(self, now: int, each: int) -> None:
        self.now, self.each = now, each

    def pinned(self) -> int:
        """Give the rule the plain number, which is right for this step alone."""
        Drift.holds_for = 1
        return self.now

    def __add__(self, other: Any) -> Any:
        now, each = _parts(other)
        return _drift(self.now + now, self.each + each)

    def __mul__(self, other: Any) -> Any:
        times = operator.index(other)
        return _drift(self.now * times, self.each * times)

    def __floordiv__(self, other: Any) -> Any:
        divisor = operator.index(other)
        if self.each % divisor == 0:
            return _drift(self.now // divisor, self.each // divisor)
        quotient = self.now // divisor
        return quotient if 0 <= self - quotient * divisor < divisor else self.pinned() // divisor

    def __neg__(self) -> Any:
        return self * -1

    def __abs__(self) -> Any:
        return -self if self < 0 else self

    def __sub__(self, other: Any) -> Any:
        return self + -other

    def __rsub__(self, other: Any) -> Any:
        return -self + other

    def __bool__(self) -> bool:
        return self != 0

    def __hash__(self) -> int:
        return hash(self.pinned())

    def __repr__(self) -> str:
        return repr(self.pinned())

    __radd__, __rmul__, __index__ = __add__, __mul__, pinned
    __lt__, __le__ = _comparison(operator.lt), _comparison(operator.le)
    __gt__, __ge__ = _comparison(operator.gt), _comparison(operator.ge)
    __eq__, __ne__ = _comparison(operator.eq), _comparison(operator.ne)


def _drift(now: int, each: int) -> Any:
    return Drift(now, each) if each else now


def _parts(number: Any) -> tuple[int, int]:
    return (number.now, number.each) if type(number) is Drift else (operator.index(number), 0)


def _along(was: Any, now: Any, number: Callable[[int, int], Any]) -> Any:
    """Copy some data, with `number` of each whole number's first value and its change."""
    kind = type(was)
    if kind is int and type(now) is int:
        return number(was, now - was)
    if kind is type(now):
        if kind is dict and was.keys() == now.keys():
            return {key: _along(item, now[key], number) for key, item in was.items()}
        if kind is list and len(was) == len(now):
            return [_along(*items, number) for items in zip(was, now, strict=True)]
        if hasattr(kind, "__dataclass_fields__"):
            copy = object.__new__(kind)
            vars(copy).update(_along(vars(was), vars(now), number))
            return copy
    if was != now:
        raise TypeError("More than numbers changed.")
    return was


def leap(was: T, now: T, step: Callable[[T], T | None], most: int) -> tuple[T, int]:
    """Given that one step turned `was` into `now`, return a later state and the steps to it.

    `step` plays it again, and returns None if it did not go as it did at first.
    """
    Drift.holds_for = most
    try:
        drifting = _along(was, now, _drift)
        expected = _along(was, now, lambda first, each: _drift(first + each, each))
        is_steady = step(drifting) == expected
    except (TypeError, AttributeError):
        return now, 1
    steps = Drift.holds_for if is_steady else 1
    return (_along(was, now, lambda first, each: first + steps * each) if steps > 1 else now), steps
