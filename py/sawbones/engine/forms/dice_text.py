"""Dice as they are written, such as `7d12 + 14`."""

import re
from typing import NamedTuple

_WRITTEN = re.compile(
    r"\b([1-9]\d?)? ?d([1-9]\d{0,2})\b(?: ?([-+−–]) ?(\d{1,4})\b(?! ?d))?", re.IGNORECASE
)


class WrittenDice(NamedTuple):
    dice: int
    sides: int
    plus: int

    @property
    def average(self) -> int:
        """Rounded down, as bestiaries give it."""
        return self.dice * (self.sides + 1) // 2 + self.plus

    def __str__(self) -> str:
        return f"{self.dice}d{self.sides}" + (f"{self.plus:+}" if self.plus else "")


def dice_in(text: str) -> WrittenDice | None:
    """Return the dice that a text holds, unless it holds none or several kinds."""
    found = _WRITTEN.findall(text)
    if len(found) != 1:
        return None
    dice, sides, sign, plus = found[0]
    return WrittenDice(int(dice or 1), int(sides), int(plus or 0) * (1 if sign == "+" else -1))
