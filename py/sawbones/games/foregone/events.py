"""What can happen to an injury, a wound or an illness, and how each thing is told."""

from collections.abc import Mapping

from sawbones.engine import words
from sawbones.engine.play import Event, Weight

from . import tables


class Suffered(Event):
    track: str
    levels: int
    pending: int  # all that now waits for the end of the combat; 0 outside one

    @property
    def weight(self) -> Weight:
        return Weight.NEWS if self.pending else Weight.DETAIL

    @property
    def tells(self) -> Mapping[str, object]:
        return {f"{self.track}_pending": self.pending}

    def words(self, name: str) -> str:
        taken = f"{name} takes {words.plural(self.levels, f'{self.track} level')}"
        if not self.pending:
            return f"{taken}."
        in_all = f" ({self.pending} in all)" if self.pending > self.levels else ""
        return f"{taken}{in_all}, starting when the combat ends."


class PendingDropped(Event):
    track: str

    @property
    def tells(self) -> Mapping[str, object]:
        return {f"{self.track}_pending": 0}

    def words(self, name: str) -> str:
        return f"{name} is dead, so the new {self.track} never takes effect."


class HarmIsNow(Event):
    opening: str  # such as "First aid leaves {name} with"
    track: str
    level: int
    days: int
    treated: bool
    pending: int

    @property
    def tells(self) -> Mapping[str, object]:
        parts = {"": self.level, "_days": self.days, "_treated": self.treated}
        return {self.track + part: it for part, it in (parts | {"_pending": self.pending}).items()}

    def words(self, name: str) -> str:
        harm, days = f"level {self.level} {self.track}", words.plural(self.days, "day")
        if not self.level:
            state = f"no {self.track}"
        elif self.track not in tables.TREATABLE:
            state = f"a {harm}, which passes in {days}"
        elif self.treated:
            state = f"a treated {harm} ({days} to heal)"
        else:
            state = f"an untreated {harm} ({days} to heal once treated)"
        return f"{self.opening.replace('{name}', name)} {state}."


class LevelDropped(Event):
    track: str
    level: int

    @property
    def tells(self) -> Mapping[str, object]:
        return {self.track: self.level}

    def words(self, name: str) -> str:
        return f"{name}'s {self.track} drops to level {self.level}."


class Healed(Event, weight=Weight.GRAVE):
    track: str

    @property
    def tells(self) -> Mapping[str, object]:
        return {self.track: 0, f"{self.track}_days": 0, f"{self.track}_treated": False}

    def words(self, name: str) -> str:
        return f"{name}'s {self.track} has healed."


class Capped(Event, weight=Weight.DETAIL):
    pool: str
    was: int
    cap: int

    def words(self, name: str) -> str:
        return f"The wound caps {name}'s {words.label(self.pool)} at {self.cap}, from {self.was}."
