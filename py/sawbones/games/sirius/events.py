"""What can happen to an avatar, besides the changes of state that the sheet itself announces."""

from collections.abc import Mapping
from types import MappingProxyType

from sawbones.engine.play import Event, Happened, Weight
from sawbones.engine.words import duration, label, plural

from .numbers import Track

_OUT = {"conscious": False}
KNOCKED_OUT = Happened(
    "{name} is knocked out until a Bashing point comes back.", Weight.GRAVE, _OUT
)
PASSED_OUT = Happened("{name} passes out.", Weight.GRAVE, _OUT)
STILL_UNDER = Happened("{name} is no longer out cold, but is too hurt to wake.")
STAYS_UP = Happened("{name} stays up.")
ARMOR_HOLDS = Happened("{name}'s armor stops the whole hit.")
STILL_BLEEDS = Happened("First Aid fails, and {name} is still bleeding.")
SHEET_CHECKED = Happened("The dots and modifiers match the table's character sheet.")


class PointsChanged(Event):
    """`verb` is such as "takes" or "regains", and `how` such as " from a head shot"."""

    verb: str
    points: int
    track: Track
    left: int
    level: str
    how: str = ""
    is_news: bool = True

    @property
    def weight(self) -> Weight:
        return Weight.NEWS if self.is_news else Weight.DETAIL

    @property
    def tells(self) -> Mapping[str, object]:
        return {self.track: self.left}

    def words(self, name: str) -> str:
        change = f"{self.verb} {self.points} {label(self.track)}{self.how}"
        return f"{name} {change}, and has {self.left} left ({self.level})."


class Dazed(Event):
    seconds: int
    tells = MappingProxyType({"dazed": True})

    def words(self, name: str) -> str:
        return f"{name} is dazed for {duration(self.seconds)}."


class OutCold(Event, weight=Weight.GRAVE):
    seconds: int
    tells = _OUT

    def words(self, name: str) -> str:
        return f"{name} is out cold for {duration(self.seconds)}."


class Stabilized(Event):
    by: str
    tells = MappingProxyType({"bleeding": False})

    def words(self, name: str) -> str:
        return f"{self.by} stops {name}'s bleeding."


class DotLost(Event, weight=Weight.GRAVE):
    aptitude: str

    def words(self, name: str) -> str:
        return f"{name} is spared, and loses a dot of {self.aptitude}."


class DotBoughtBack(Event):
    aptitude: str

    def words(self, name: str) -> str:
        return f"{name} buys back a dot of {self.aptitude}."


class AttackRolled(Event, weight=Weight.DETAIL):
    successes: int

    def words(self, name: str) -> str:
        return f"The attack on {name} has {plural(self.successes, 'success', 'successes')}."
