"""What can happen to an avatar, besides the changes of state that the sheet itself announces."""

from sawbones.engine.play import Event, Happened, Named, Weight
from sawbones.engine.play.people import by_whom
from sawbones.engine.words import label

from .numbers import Track

_OUT = {"conscious": False}
KNOCKED_OUT = Happened("{name} is knocked out until a Bashing point returns.", Weight.GRAVE, _OUT)
PASSED_OUT = Happened("{name} passes out.", Weight.GRAVE, _OUT)
STILL_UNDER = Happened("{name} is no longer out cold, but is too hurt to wake.")
STAYS_UP = Happened("{name} stays up.")
ARMOR_HOLDS = Happened("{name}'s armor stops the whole hit.")
REGEN_GIVEN = Happened("A shot of regen stops {name}'s bleeding.", stats={"bleeding": False})
SHEET_CHECKED = Happened("The dots and modifiers match the table's character sheet.")


class PointsChanged(Event, new_values={"{track}": "left"}):
    points: int
    track: Track
    left: int
    level: str


class Struck(PointsChanged):
    armor: int  # that came off first
    to_the_head: bool
    shocked: bool  # shock armor turned it to Bashing

    def words(self, name: str) -> str:
        how = " from a head shot" if self.to_the_head else ""
        how += " through shock armor" if self.shocked else ""
        how += f" after {self.armor} armor" if self.armor else ""
        hit = f"{self.points} {label(self.track)}{how}"
        return f"{name} takes {hit}, and has {self.left} left ({self.level})."


class Bled(PointsChanged):
    sentence = "{name} bleeds {points} {track:label}, and has {left} left ({level})."


class Regained(PointsChanged):
    sentence = "{name} regains {points} {track:label}, and has {left} left ({level})."


class Mended(Regained, weight=Weight.DETAIL):
    """Time gives a point at a time, and only a change of level is worth stopping for."""


class Dazed(Event, new_values={"dazed": True}):
    sentence = "{name} is dazed for {seconds:time}."
    seconds: int


class OutCold(Event, weight=Weight.GRAVE, new_values=_OUT):
    sentence = "{name} is out cold for {seconds:time}."
    seconds: int


class Stabilized(Event, new_values={"bleeding": False}):
    healer: Named | None

    def words(self, name: str) -> str:
        return f"First Aid{by_whom(self.healer, name)} stops {name}'s bleeding."


class StillBleeds(Event):
    healer: Named | None

    def words(self, name: str) -> str:
        return f"First Aid{by_whom(self.healer, name)} fails, and {name} is still bleeding."


class DotLost(Event, weight=Weight.GRAVE):
    sentence = "{name} is spared, and loses a dot of {aptitude}."
    aptitude: str


class DotBoughtBack(Event):
    sentence = "{name} buys back a dot of {aptitude}."
    aptitude: str
