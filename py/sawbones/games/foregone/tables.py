"""The game's numbers. Each row of levels starts at level 0."""

from collections.abc import Callable
from functools import cache
from itertools import accumulate
from typing import NamedTuple

TRACKS = ("injury", "wound", "illness")
TREATABLE = ("injury", "wound")
USUAL_POOLS = {"blood": 45, "sweat": 35, "tears": 20}
WORST_LEVEL = 5
LEVELS = range(1, WORST_LEVEL + 1)

ADDED_DAYS = (0, 1, 3, 7, 14, 30)
FRESH_DAYS = tuple(accumulate(ADDED_DAYS))
MOST_DAYS = FRESH_DAYS[-1]
FEWEST_DAYS = 1  # that first aid can leave

# These two go by whether the harm is treated.
TEARS_COST = {False: (0, 2, 3, 5, 10, 20), True: (0, 1, 2, 3, 5, 10)}
OFF_THE_MAXIMUM = {
    "blood": {False: (0, 10, 15, 20, 30, 35), True: (0, 5, 5, 10, 15, 25)},
    "sweat": {False: (0, 10, 15, 20, 30, 35), True: (0, 0, 10, 15, 20, 25)},
}
USUAL_ILLNESS_COSTS = (2, 3, 5, 10, 20)  # from level 1
CAP_FLOORS = (0, 5)  # the usual one first

HARM_FROM = {"melee": "injury", "shooting": "wound"}
LEVELS_FROM = {"normal": 0, "enhanced": 1, "maximum": 2}

BREAKS = (0, 16, 20, 25, 30, 35)
SHARED_CARDS = {"flop": 3, "turn": 4, "river": 5}
ACES = (11, 1)  # the usual one first


@cache
def level_at(days: int, level_drops: str) -> int:
    if level_drops == "below":
        return sum(threshold <= days for threshold in FRESH_DAYS[1:])
    return sum(threshold < days for threshold in FRESH_DAYS)


def days_at(level: int, level_drops: str) -> list[int]:
    return [days for days in range(MOST_DAYS + 1) if level_at(days, level_drops) == level]


class Tier(NamedTuple):
    rank: int
    multiplier: float  # action points for each point of the Check
    cards: int
    break_relief: int  # levels lower that a wound counts for its Break

    def action_points(self, check: int) -> int:
        return int(check * self.multiplier)


TIERS = {
    "low": Tier(0, multiplier=1, cards=1, break_relief=0),
    "mid": Tier(1, multiplier=1.5, cards=2, break_relief=0),
    "high": Tier(2, multiplier=2, cards=2, break_relief=1),
    "expert": Tier(3, multiplier=3, cards=3, break_relief=1),
}
FIRST_AID_SWEAT = {"low": 2, "mid": 2, "high": 1, "expert": 0}
CAUTERIZE_SWEAT = {"low": 3, "mid": 3, "high": 1, "expert": 1}


class Item(NamedTuple):
    treats: tuple[str, ...]
    days: int
    needs: str


ITEMS = {
    "bandage": Item(TREATABLE, 0, "low"),
    "improvised_bandage": Item(TREATABLE, 0, "mid"),
    "splint": Item(("injury",), 5, "low"),
    "improvised_splint": Item(("injury",), 2, "expert"),
    "sutures": Item(("wound",), 5, "expert"),
}
HEAT_SOURCES = ("hot_iron", "burning_stick", "gunpowder")


class Burn(NamedTuple):
    """One row of the cauterizing table."""

    least: int  # the lowest margin that reaches it
    treated: bool
    lowered: int
    injury: int

    def __str__(self) -> str:
        wound = "treated" if self.treated else "untreated"
        if self.lowered:
            wound = f"wound −{self.lowered}\u00a0levels"
        return f"{wound}, injury\u00a0+{self.injury}" if self.injury else wound

    def reach(self, show: Callable[[int], str]) -> str:
        """Say which margins give this row, with each as `show` writes it."""
        if self == BURNS[0]:
            return f"{show(self.least)} or more"
        most = show(BURNS[BURNS.index(self) - 1].least - 1)
        return f"{most} or less" if self == BURNS[-1] else f"{show(self.least)} to {most}"


BURNS = (
    Burn(16, treated=True, lowered=3, injury=0),
    Burn(11, treated=True, lowered=3, injury=1),
    Burn(6, treated=True, lowered=2, injury=1),
    Burn(4, treated=True, lowered=2, injury=2),
    Burn(0, treated=True, lowered=0, injury=0),
    Burn(-3, treated=False, lowered=0, injury=0),
    Burn(-max(BREAKS), treated=False, lowered=0, injury=2),
)
UNLISTED_MARGINS = (-3, -2, 1, 2, 3)


def burn_at(against: int, total: int) -> Burn:
    return next(burn for burn in BURNS if total - against >= burn.least)
