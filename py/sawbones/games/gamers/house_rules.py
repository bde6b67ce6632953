"""The house rules of GAMERS."""

from dataclasses import dataclass
from typing import Literal

from sawbones.engine.forms import Toggle, one_of, saved
from sawbones.engine.table import HouseRules

from .numbers import TRIUMPH_HEALING


@dataclass(frozen=True, kw_only=True)
class GamersHouseRules(HouseRules):
    overflow: Literal["lost", "spills"] = one_of(
        "Injury beyond zero",
        "What happens to injury that would take an attribute below 0.",
        lost="Is wasted",
        spills="Spills over",
    )
    fatigue_floor: bool = saved(
        Toggle(
            "Fatigue stops at 1", default=False, help="Turn this on so that fatigue fells nobody."
        )
    )
    waking: Literal["half", "no_better"] = one_of(
        "Waking from one zero",
        "An attribute at 0 comes back at half its full value, "
        "which can be more than it had before.",
        half="At half",
        no_better="No higher than before the hit",
    )
    first_aid_triumph: Literal["adds", "replaces"] = one_of(
        "A first aid triumph heals",
        "On top of what a success heals, or instead of it.",
        adds=f"{TRIUMPH_HEALING} extra",
        replaces=f"{TRIUMPH_HEALING} in all",
    )
    care_attempts: Literal["one", "unlimited"] = one_of(
        "Tries at care",
        "How often first aid or trauma care may be tried after each hit.",
        one="One",
        unlimited="Unlimited",
    )

    @property
    def has_one_try(self) -> bool:
        return self.care_attempts == "one"
