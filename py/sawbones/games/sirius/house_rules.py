"""The house rules of The Sirius Galaxy, which include the numbers on its character sheet."""

from dataclasses import dataclass

from sawbones.engine import words
from sawbones.engine.forms import Duration, Number, Numbers, one_of, saved
from sawbones.engine.limits import YEAR
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import HouseRules, round_length

from .numbers import LEVELS, Track

MOST_DOTS = 20
_DIE = Number("Die", 2, 20, default=8, help="The sides of the game's die.")
_LEVELS = [" / ".join(dict.fromkeys(names)) for names in zip(*LEVELS.values(), strict=True)]

_DOTS = Numbers(
    "Dots",
    [Number(f"{level} dots", 1, MOST_DOTS) for level in _LEVELS],
    default=[4, 4, 4, 4],
    help="The dots in each level of your character sheet. Brawn is added to the first.",
)
_MODIFIERS = Numbers(
    "Modifiers",
    [Number(f"{level} modifier", -9, 0) for level in _LEVELS],
    default=[0, -1, -2, -3],
    help="The modifier that your character sheet gives each level.",
)


def _rate(track: Track) -> Duration:
    about = f"The time to regain one {words.label(track)} point. When it is off, heal by hand."
    return Duration(f"{words.label(track)} rate", 0, YEAR, default=0, help=about)


@dataclass(frozen=True, kw_only=True)
class SiriusRules(HouseRules):
    round_length: int = round_length(3)
    dots: list[int] = saved(_DOTS)
    modifiers: list[int] = saved(_MODIFIERS)
    die: int = saved(_DIE)
    target: int = saved(_DIE.but(label="Target", default=6, help="The lowest face that succeeds."))
    bleeding: str = one_of(
        "Bleeding",
        "Whether someone Incapacitated by Fatal damage bleeds even when they stay awake.",
        after_failed_roll="After a failed roll",
        always="Always",
    )
    bashing_rate: int = saved(_rate("bashing"))
    fatal_rate: int = saved(_rate("fatal"))

    def __post_init__(self) -> None:
        if self.target > self.die:
            raise Refusal(f"No d{self.die} can roll a target of {self.target}.")

    def rate(self, track: Track) -> int:
        return self.bashing_rate if track == "bashing" else self.fatal_rate
