"""The house rules of The Foregone Trail."""

from dataclasses import dataclass
from typing import Literal

from sawbones.engine.forms import Choice, Number, NumberPick, Numbers, Pick, Toggle, saved
from sawbones.engine.table import HouseRules

from . import tables

_LEVEL_DROPS = Pick(
    "When healing lowers a level",
    [
        Choice(value, label, f"level 3 with {tables.days_at(3, value)} days left")
        for value, label in {"on_reaching": "Later", "below": "Sooner"}.items()
    ],
    default="on_reaching",
    help="The level of an injury or wound falls as its days left to heal run down.",
)
_ILLNESS_COSTS = Numbers(
    "Cost of illness",
    [Number(f"Level {level}", 0, 99) for level in tables.LEVELS],
    default=list(tables.USUAL_ILLNESS_COSTS),
    help="The Sweat that each action costs at each level.",
)
_COUNT_SUPPLIES = Toggle("Count supplies", default=True, help="When off, nothing ever runs out.")


def _one_of(values: tuple[int, ...], label: str, about: str) -> NumberPick:
    choices = [Choice(str(it), str(it)) for it in values]
    return NumberPick(label, choices, default=values[0], help=about)


_CAP_FLOOR = _one_of(
    tables.CAP_FLOORS,
    "Lowest that a wound can cap",
    "A wound lowers the maximums of Blood and Sweat, but not below this.",
)
_ACE = _one_of(tables.ACES, "An ace is worth", "For the cards and odds of cauterizing.")


@dataclass(frozen=True, kw_only=True)
class TrailRules(HouseRules):
    level_drops: Literal["on_reaching", "below"] = saved(_LEVEL_DROPS)
    cap_floor: Literal[0, 5] = saved(_CAP_FLOOR)
    illness_costs: list[int] = saved(_ILLNESS_COSTS)
    ace: Literal[11, 1] = saved(_ACE)
    count_supplies: bool = saved(_COUNT_SUPPLIES)
