"""The house rules of The Foregone Trail."""

from dataclasses import dataclass
from typing import Literal

from sawbones.engine import words
from sawbones.engine.forms import Choice, Number, NumberPick, Numbers, Pick, Toggle, saved
from sawbones.engine.table import HouseRules

from . import tables


def _drops(value: str, label: str) -> Choice:
    fresh = tables.FRESH_DAYS[3]
    days = next(n for n in range(fresh) if tables.level_at(fresh - n, value) < 3)
    return Choice(value, label, f"a new level 3 drops after {words.plural(days, 'day')}")


_LEVEL_DROPS = Pick(
    "When healing lowers a level",
    [_drops("on_reaching", "Later"), _drops("below", "Sooner")],
    default="on_reaching",
    help="Harm takes just as long to heal fully either way.",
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
    "Lowest maximum Blood or Sweat",
    "A wound can't lower them below this.",
)
_ACE = _one_of(tables.ACES, "An ace is worth", "For the cards and odds of cauterizing.")


@dataclass(frozen=True, kw_only=True)
class TrailRules(HouseRules):
    level_drops: Literal["on_reaching", "below"] = saved(_LEVEL_DROPS)
    cap_floor: Literal[0, 5] = saved(_CAP_FLOOR)
    illness_costs: list[int] = saved(_ILLNESS_COSTS)
    ace: Literal[11, 1] = saved(_ACE)
    count_supplies: bool = saved(_COUNT_SUPPLIES)
