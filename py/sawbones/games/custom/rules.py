"""A campaign's own copy of its rules. One that is impossible can't be made, or loaded."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from sawbones.engine.play import Position, Scene
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import HouseRules, NothingShared
from sawbones.engine.texts import as_text

from .interpreter.compiler import compile_parts
from .interpreter.patient import Patient, Person
from .interpreter.pen import Pen
from .interpreter.program import Program
from .model.starters import STARTERS
from .model.text import Mistake, Reading, written

FIGHT = "fight"

_PREFACE = (
    "# Rules for Sawbones. To use them, choose Restore or import.",
    "# To add a part, copy one and give it a [heading] of its own.",
)


class Mistakes(Refusal):
    """It names each by its line. A form has no lines, so it words them for itself."""

    def __init__(self, reading: Reading, found: list[Mistake]) -> None:
        super().__init__(reading.refusal(found).reason)
        self.reading, self.found = reading, found


@lru_cache(maxsize=32)
def _compiled(text: str) -> tuple[Reading, Program]:
    reading = Reading(text)
    program, mistakes = compile_parts(reading.parts)
    if mistakes or reading.wrong:
        raise Mistakes(reading, mistakes)
    return reading, program


def _starter_text(key: str) -> str:
    """It has every usual setting written out, for the table to change."""
    reading = Reading(STARTERS[key].text.replace("|", "\n"))
    sections = ("\n".join(written(part, reading.known)) for part in reading.parts)
    return "\n\n".join(["\n".join(_PREFACE), *sections]) + "\n"


@dataclass(frozen=True, kw_only=True)
class OwnRules(HouseRules):
    """The default is the first starter."""

    text: str = field(default_factory=lambda: _starter_text("hit_points"))

    def __post_init__(self) -> None:
        # The engine goes by `round_length`, but the text has the last word on it.
        object.__setattr__(self, "round_length", self.program.whole.round_length)

    @property
    def reading(self) -> Reading:
        return _compiled(self.text)[0]

    @property
    def program(self) -> Program:
        return _compiled(self.text)[1]

    def __getattr__(self, name: str) -> Any:
        """The engine reads each option as it would any other game's house rule."""
        if name.startswith("_") or name == "text" or name not in self.program.options:
            raise AttributeError(name)
        return self.program.options[name].value()

    def of(self, person: Person) -> Pen:
        return Pen(self.program, person)


def read_text(text: str) -> OwnRules:
    return OwnRules(text="\n".join(as_text(text).rstrip().splitlines()) + "\n")


def starter(key: str) -> OwnRules:
    return OwnRules(text=_starter_text(key))


OwnPosition = Position[Patient, OwnRules, NothingShared]
OwnScene = Scene[Patient, OwnRules, NothingShared]
