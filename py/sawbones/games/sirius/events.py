"""What can happen to an avatar, besides the changes of state that the sheet itself announces."""

from sawbones.engine.play import Event, Happened, Weight

from .numbers import Track

_OUT = {"conscious": False}
KNOCKED_OUT = Happened("{name} is knocked out until a Bashing point returns.", Weight.GRAVE, _OUT)
PASSED_OUT = Happened("{name} passes out.", Weight.GRAVE, _OUT)
STILL_UNDER = Happened("{name} is no longer out cold, but is too hurt to wake.")
STAYS_UP = Happened("{name} stays up.")
ARMOR_HOLDS = Happened("{name}'s armor stops the whole hit.")
STILL_BLEEDS = Happened("First Aid fails, and {name} is still bleeding.")
SHEET_CHECKED = Happened("The dots and modifiers match the table's character sheet.")


class PointsChanged(Event, tells={"{track}": "left"}):
    says = "{name} {verb} {points} {track:label}{how}, and has {left} left ({level})."
    verb: str
    points: int
    track: Track
    left: int
    level: str
    how: str  # such as " from a head shot"


class Mended(PointsChanged, weight=Weight.DETAIL):
    """Time gives a point at a time, and only a change of level is worth stopping for."""


class Dazed(Event, tells={"dazed": True}):
    says = "{name} is dazed for {seconds:time}."
    seconds: int


class OutCold(Event, weight=Weight.GRAVE, tells=_OUT):
    says = "{name} is out cold for {seconds:time}."
    seconds: int


class Stabilized(Event, tells={"bleeding": False}):
    says = "{means} stops {name}'s bleeding."
    means: str


class DotLost(Event, weight=Weight.GRAVE):
    says = "{name} is spared, and loses a dot of {aptitude}."
    aptitude: str


class DotBoughtBack(Event):
    says = "{name} buys back a dot of {aptitude}."
    aptitude: str
