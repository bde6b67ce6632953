"""The house rules of GAMERS."""

from dataclasses import dataclass
from typing import Literal

from sawbones.engine.forms import Choice, Pick, Toggle, saved
from sawbones.engine.table import HouseRules

from .numbers import TRIUMPH_HEALING


def _either(label: str, about: str, **ways: str) -> Pick:
    choices = [Choice(value, words) for value, words in ways.items()]
    return Pick(label, choices, default=choices[0].value, help=about)


_OVERFLOW = _either(
    "Injury beyond zero",
    "What happens to injury that would take an attribute below 0.",
    lost="Is wasted",
    spills="Spills over",
)
_FLOOR = Toggle(
    "Fatigue stops at 1", default=False, help="Turn this on so that fatigue fells nobody."
)
_WAKING = _either(
    "Waking from one zero",
    "An attribute at 0 comes back at half its full value, which can be more than it had before.",
    half="At half",
    no_better="No higher than before the hit",
)
_TRIUMPH = _either(
    "A first aid triumph heals",
    "On top of what a success heals, or instead of it.",
    adds=f"{TRIUMPH_HEALING} extra",
    replaces=f"{TRIUMPH_HEALING} in all",
)
_TRIES = _either(
    "Tries at care",
    "How often first aid or trauma care may be tried after each hit.",
    one="One",
    unlimited="Unlimited",
)


@dataclass(frozen=True, kw_only=True)
class GamersHouseRules(HouseRules):
    overflow: Literal["lost", "spills"] = saved(_OVERFLOW)
    fatigue_floor: bool = saved(_FLOOR)
    waking: Literal["half", "no_better"] = saved(_WAKING)
    first_aid_triumph: Literal["adds", "replaces"] = saved(_TRIUMPH)
    care_attempts: Literal["one", "unlimited"] = saved(_TRIES)

    @property
    def has_one_try(self) -> bool:
        return self.care_attempts == "one"
