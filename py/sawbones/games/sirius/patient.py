"""An avatar: two tracks of dots, and each thing that can keep them down."""

from dataclasses import dataclass
from typing import Annotated

from sawbones.engine.forms import Number, Toggle
from sawbones.engine.limits import Between
from sawbones.engine.play import Position, Scene
from sawbones.engine.table import Character, Term, in_play, mark, on_sheet, total

from . import rulebook
from .house_rules import MOST_DOTS, SiriusRules
from .numbers import (
    DAZE_MODIFIER,
    DAZED,
    DICE_FOR_A_BRAWN_DOT,
    LEVELS,
    MOST_BRAWN,
    OUT,
    STATES,
    Track,
)

FIRST_AID_DICE = Number("First Aid dice", 1, 15, default=2)
_DOWN = Toggle("", default=False, help="Unconscious until that track regains a point.")
_DEATH = {True: "{name} is dead.", False: "{name} is alive again."}
Lost = Annotated[int, Between(0, 4 * MOST_DOTS + MOST_BRAWN)]


@dataclass
class Patient:
    brawn: int = on_sheet(Number("Brawn", 0, MOST_BRAWN, default=2))
    first_aid: int = on_sheet(FIRST_AID_DICE)
    armor: int = on_sheet(Number("Armor", 0, 30, default=0))
    shock_armor: bool = on_sheet(Toggle("Shock armor", default=False))
    # A track that shrinks keeps all its damage, even past its end, in case it grows again.
    bashing_lost: Lost = 0
    fatal_lost: Lost = 0
    knocked_out: bool = mark(_DOWN.but(label="Knocked out by Bashing"))
    out_at_zero: bool = False  # knocked out by having no Bashing points, and not by a roll
    passed_out: bool = mark(_DOWN.but(label="Passed out from Fatal"))
    dead: bool = in_play(Toggle("Dead", default=False), _DEATH, rulebook.TRACKS)

    def dots(self, rules: SiriusRules) -> list[int]:
        return [rules.dots[0] + self.brawn, *rules.dots[1:]]

    def size(self, rules: SiriusRules) -> int:
        return sum(rules.dots) + self.brawn

    def lost(self, track: Track) -> int:
        return self.bashing_lost if track == "bashing" else self.fatal_lost

    @property
    def hurt_tracks(self) -> list[Track]:
        return [track for track in LEVELS if self.lost(track)]

    @property
    def keeps_down(self) -> list[Track]:
        """The tracks that must regain a point before they can wake."""
        down = zip(LEVELS, (self.knocked_out, self.passed_out), strict=True)
        return [track for track, is_down in down if is_down]

    def left(self, track: Track, rules: SiriusRules) -> int:
        """A track that shrinks never kills."""
        least = int(track == "fatal" and not self.dead)
        return max(least, self.size(rules) - self.lost(track))

    def missing(self, track: Track, rules: SiriusRules) -> int:
        return self.size(rules) - self.left(track, rules)

    def set_left(self, track: Track, points: int, rules: SiriusRules) -> None:
        """Fatal at 0 is death."""
        size = self.size(rules)
        if track == "bashing":
            self.bashing_lost = size - points
            return
        if points == 0 or self.fatal_lost >= size:
            self.dead = points == 0
        self.fatal_lost = size - points

    def level(self, track: Track, rules: SiriusRules) -> int:
        """Return 0 when unhurt, and up to 4: a level begins when its first dot is lost."""
        level, lost = 0, self.lost(track)
        for dots in self.dots(rules):
            if lost <= 0:
                break
            level, lost = level + 1, lost - dots
        return level

    def level_name(self, track: Track, rules: SiriusRules) -> str:
        return STATES[track][self.level(track, rules)]

    def is_incapacitated(self, track: Track, rules: SiriusRules) -> bool:
        return self.left(track, rules) < rules.dots[-1]

    def wound_modifier(self, rules: SiriusRules) -> Term:
        """Only the worse track counts."""
        levels = [(self.level(track, rules), track) for track in LEVELS]
        modifiers = [0, *rules.modifiers]
        level, track = min(levels, key=lambda pair: (modifiers[pair[0]], -pair[0]))
        return Term(self.level_name(track, rules), modifiers[level], rulebook.MODIFIERS)


@dataclass
class Setup:
    sheet_checked: bool = False  # the table has compared the dots with its own sheet


Avatar = Character[Patient]
SiriusPosition = Position[Patient, SiriusRules, Setup]
SiriusScene = Scene[Patient, SiriusRules, Setup]


def is_conscious(avatar: Avatar) -> bool:
    patient = avatar.patient
    return not (patient.dead or patient.knocked_out or patient.passed_out or OUT in avatar.timers)


def can_sprint(avatar: Avatar, rules: SiriusRules) -> bool:
    crippled = any(avatar.patient.is_incapacitated(track, rules) for track in LEVELS)
    return is_conscious(avatar) and DAZED not in avatar.timers and not crippled


def brawn_dice(avatar: Avatar) -> Term:
    brawn = avatar.patient.brawn
    return Term(f"dice for Brawn {brawn}", DICE_FOR_A_BRAWN_DOT * brawn or 1, rulebook.BRAWN_ROLL)


def daze_terms(avatar: Avatar) -> list[Term]:
    return [Term("dazed", DAZE_MODIFIER, rulebook.DAZE_ON_ROLLS)] if DAZED in avatar.timers else []


def modifier_terms(avatar: Avatar, rules: SiriusRules) -> list[Term]:
    wound = avatar.patient.wound_modifier(rules)
    return [*([wound] if wound.value and not avatar.patient.dead else []), *daze_terms(avatar)]


def modifier(avatar: Avatar, rules: SiriusRules) -> int:
    return total(modifier_terms(avatar, rules))
