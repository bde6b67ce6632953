"""The house rules of The Foregone Trail."""

from dataclasses import dataclass
from typing import Annotated, Literal

from sawbones.engine.forms import Choice, Number, NumberPick, Numbers, Pick, Toggle, saved
from sawbones.engine.limits import Between
from sawbones.engine.table import HouseRules

from .tables import (
    ACES,
    CAP_FLOORS,
    LEVELS,
    USUAL_ILLNESS_COSTS,
    WORST_LEVEL,
    days_at,
)

HIGHEST_COST = 99
Costs = Annotated[list[Annotated[int, Between(0, HIGHEST_COST)]], Between(WORST_LEVEL, WORST_LEVEL)]

_LEVEL_DROPS = [
    Choice(value, label, f"level 3 is {days_at(3, value)} days")
    for value, label in {"on_reaching": "Late", "below": "Early"}.items()
]


@dataclass(frozen=True, kw_only=True)
class TrailRules(HouseRules):
    level_drops: Literal["on_reaching", "below"] = saved(
        Pick(
            "When a level drops",
            _LEVEL_DROPS,
            default="on_reaching",
            help="Late waits until the days left reach the threshold of the next level down. "
            "Early drops a level as soon as they fall below its own.",
        )
    )
    cap_floor: Literal[0, 5] = saved(
        NumberPick(
            "Lowest cap from a wound",
            [Choice(str(it), str(it)) for it in CAP_FLOORS],
            default=CAP_FLOORS[0],
            help="How low a wound can push the Blood and Sweat maximums.",
        )
    )
    illness_costs: Costs = saved(
        Numbers(
            "Sweat cost of illness",
            [Number(f"Level {level}", 0, HIGHEST_COST) for level in LEVELS],
            default=list(USUAL_ILLNESS_COSTS),
            help="The Sweat that each action costs at each level of illness.",
        )
    )
    ace: Literal[11, 1] = saved(
        NumberPick(
            "An ace is worth",
            [Choice(str(it), str(it)) for it in ACES],
            default=ACES[0],
            help="This applies when the app deals the cards or gives the odds for cauterizing.",
        )
    )
    count_supplies: bool = saved(
        Toggle(
            "Count supplies",
            default=True,
            help="When this is off, the party always has what a treatment needs.",
        )
    )
