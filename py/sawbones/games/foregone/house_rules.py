"""The house rules of The Foregone Trail."""

from dataclasses import dataclass
from typing import Literal

from sawbones.engine import words
from sawbones.engine.forms import Number, Numbers, Toggle, one_of, one_of_numbers, saved
from sawbones.engine.table import HouseRules

from . import tables


def _first_drop(level_drops: str) -> str:
    days = tables.FRESH_DAYS[3] - tables.days_at(2, level_drops)[-1]
    return f"a new level 3 drops after {words.plural(days, 'day')}"


@dataclass(frozen=True, kw_only=True)
class TrailRules(HouseRules):
    level_drops: Literal["on_reaching", "below"] = one_of(
        "When healing lowers a level",
        "Harm takes just as long to heal fully either way.",
        on_reaching=("Later", _first_drop("on_reaching")),
        below=("Sooner", _first_drop("below")),
    )
    cap_floor: Literal[0, 5] = one_of_numbers(
        "Lowest maximum Blood or Sweat", "A wound can't lower them below this.", tables.CAP_FLOORS
    )
    illness_costs: list[int] = saved(
        Numbers(
            "Cost of illness",
            [Number(f"Level {level}", 0, 99) for level in tables.LEVELS],
            default=list(tables.USUAL_ILLNESS_COSTS),
            help="The Sweat that each action costs at each level.",
        )
    )
    ace: Literal[11, 1] = one_of_numbers(
        "An ace is worth", "For the cards and odds of cauterizing.", tables.ACES
    )
    count_supplies: bool = saved(
        Toggle("Count supplies", default=True, help="When off, nothing ever runs out.")
    )
    camp_recovery: list[int] = saved(
        Numbers(
            "Regained each night in camp",
            [Number(words.label(pool), 0, 99, leap=5) for pool in tables.USUAL_POOLS],
            default=[0, 0, 0],
            help="The book gives none back, so this is off until you set it.",
        )
    )
