"""What a game has on its character sheet, as data that the screens draw in the same way for all."""

from typing import Literal, NamedTuple

from sawbones.engine.odds import Tone

# Blank leaves it to the screen: a bar then goes from green to red as it empties.
Colour = Literal["", "red", "amber", "green", "blue", "accent"]


class Bar(NamedTuple):
    label: str
    now: int  # may be below 0
    full: int
    cap: int | None = None  # a lowered maximum
    extra: int = 0  # temporary points
    fills: bool = False  # it counts harm taken, so empty is whole
    colour: Colour = ""


class Dots(NamedTuple):
    """A dot for each point, lost from the left."""

    label: str
    left: int
    groups: tuple[int, ...]  # how many stand together, such as the dots of each wound level
    colour: Colour = ""


class Boxes(NamedTuple):
    label: str
    ticked: tuple[bool, ...]
    worth: tuple[int, ...] = ()  # written in each box, if they differ


class Clock(NamedTuple):
    label: str
    filled: int
    size: int


class Counter(NamedTuple):
    """A few marks towards something, such as failed death saves."""

    label: str
    marked: int
    size: int
    tone: Tone = ""


class Slots(NamedTuple):
    """Places that the table writes in. A row shows only those that are filled."""

    label: str
    slots: tuple[tuple[str, str], ...]  # each one's name, and what it holds or a blank


Meter = Bar | Dots | Boxes | Clock | Counter | Slots
