"""A GAMERS character: two tracks of three attributes, and two healing skills."""

from dataclasses import dataclass, field
from typing import Annotated

from sawbones.engine.forms import Number, Toggle
from sawbones.engine.limits import MOST_CHARACTERS, Between
from sawbones.engine.play import Position, Scene
from sawbones.engine.table import Character, NothingShared, mark, on_sheet

from .house_rules import GamersHouseRules
from .numbers import ATTRIBUTES, AVERAGE, DEAD_OR_CRIPPLED, HIGHEST, STATES, SURROUNDINGS

Levels = dict[str, int]  # by attribute

LEFT_OUT = -1  # of the last rest
_NO = Toggle("", default=False)
_ZEROS = Number("Most {part} attributes at 0 since last unhurt", 0, DEAD_OR_CRIPPLED, default=0)
_BEFORE = Number("If one {part} attribute is at 0, its value before that", 0, HIGHEST, default=0)


@dataclass
class Track:
    now: dict[str, Annotated[int, Between(0, HIGHEST)]]
    full: dict[str, Annotated[int, Between(1, HIGHEST)]]
    first_blood: bool = mark(_NO.but(label="First blood taken in this {part} conflict"))
    first_aid_tried: bool = mark(_NO.but(label="First aid tried since the last {part} hit"))
    trauma_care_tried: bool = mark(_NO.but(label="Trauma care tried since the last {part} hit"))
    most_zeros: int = mark(_ZEROS)
    before_zero: int = mark(_BEFORE)
    # Injury that a lowered full value has no room for, kept in case that edit is taken back.
    excess: dict[str, Annotated[int, Between(1, HIGHEST)]] = field(default_factory=dict)

    def move(self, levels: Levels) -> None:
        self.now.update(levels)
        if self.excess:
            self.excess = {name: lost for name, lost in self.excess.items() if name not in levels}

    def resize(self, attribute: str, full: int) -> None:
        """A new full value keeps the injury, but neither makes a zero nor lifts one."""
        if now := self.now[attribute]:
            now += full - self.full[attribute] - self.excess.get(attribute, 0)
            self.move({attribute: max(1, now)})
            self.excess |= {attribute: 1 - now} if now < 1 else {}
        self.full[attribute] = full

    @property
    def zeroed(self) -> list[str]:
        return [attribute for attribute, level in self.now.items() if level == 0]

    @property
    def zeros(self) -> int:
        return list(self.now.values()).count(0)

    @property
    def above_zero(self) -> Levels:
        return {attribute: level for attribute, level in self.now.items() if level}

    @property
    def missing(self) -> Levels:
        return {
            attribute: full - self.now[attribute]
            for attribute, full in self.full.items()
            if self.now[attribute] < full
        }

    @property
    def is_hurt(self) -> bool:
        return self.now != self.full


def _average(kind: str) -> Track:
    levels = dict.fromkeys(ATTRIBUTES[kind], AVERAGE)
    return Track(levels, dict(levels))


@dataclass
class Patient:
    physical: Track = field(default_factory=lambda: _average("physical"))
    mental: Track = field(default_factory=lambda: _average("mental"))
    physician: int = on_sheet(Number("Physician", 0, HIGHEST, default=0, section="Skills"))
    psychology: int = on_sheet(Number("Psychology", 0, HIGHEST, default=0, section="Skills"))
    # Their place at the last rest since they were hurt, or 0, so that the next starts from there.
    rested_at: Annotated[int, Between(LEFT_OUT, MOST_CHARACTERS + 1)] = 0
    surroundings: Annotated[int, Between(min(SURROUNDINGS), max(SURROUNDINGS))] = 0

    def track(self, kind: str) -> Track:
        return self.physical if kind == "physical" else self.mental

    def skill(self, kind: str) -> int:
        return self.physician if kind == "physical" else self.psychology

    @property
    def hurt_tracks(self) -> list[str]:
        return [kind for kind in ATTRIBUTES if self.track(kind).is_hurt]

    @property
    def points_to_heal(self) -> int:
        return sum(self.physical.missing.values()) + sum(self.mental.missing.values())

    @property
    def is_dead_or_crippled(self) -> bool:
        return DEAD_OR_CRIPPLED in (self.physical.zeros, self.mental.zeros)

    @property
    def out_as(self) -> str:
        """The state of the worse track in words, or nothing for someone who is up."""
        kind = "mental" if self.mental.zeros > self.physical.zeros else "physical"
        zeros = self.track(kind).zeros
        return state_words(zeros, kind) if zeros else ""


def state_words(zeros: int, kind: str = "physical") -> str:
    return on_track(STATES[zeros].replace("_", " "), kind)


def on_track(phrase: str, kind: str) -> str:
    """Most harm is physical, so only the mental track is named."""
    return phrase if kind == "physical" else f"{phrase} (mental)"


Person = Character[Patient]
GamersPosition = Position[Patient, GamersHouseRules, NothingShared]
GamersScene = Scene[Patient, GamersHouseRules, NothingShared]
