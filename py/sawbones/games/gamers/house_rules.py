"""The house rules of GAMERS."""

from dataclasses import dataclass
from typing import Literal

from sawbones.engine.forms import Choice, Pick, Toggle, choices_of, saved
from sawbones.engine.table import HouseRules

from .numbers import TRIUMPH_HEALING


@dataclass(frozen=True, kw_only=True)
class GamersHouseRules(HouseRules):
    overflow: Literal["lost", "spills"] = saved(
        Pick(
            "Injury beyond zero",
            [Choice("lost", "Is wasted"), Choice("spills", "Spills over")],
            default="lost",
            help="After first blood, may a victim put a whole hit on one attribute and waste "
            "what goes past 0, or does that spill over to the others?",
        )
    )
    fatigue_floor: bool = saved(
        Toggle(
            "Fatigue stops at 1",
            default=False,
            help="With this on, fatigue never takes an attribute to 0.",
        )
    )
    waking: Literal["half", "no_better"] = saved(
        Pick(
            "Waking from one zero",
            [Choice("half", "At half of full"), Choice("no_better", "No better than before")],
            default="half",
            help="May someone wake with an attribute higher than it was before the blow?",
        )
    )
    first_aid_triumph: Literal["adds", "replaces"] = saved(
        Pick(
            "A first aid triumph heals",
            [
                Choice("adds", f"{TRIUMPH_HEALING} extra"),
                Choice("replaces", f"{TRIUMPH_HEALING} in all"),
            ],
            default="adds",
            help="Does a triumph heal on top of what a success would, or in its place?",
        )
    )
    care_attempts: Literal["one", "unlimited"] = saved(
        Pick(
            "Tries at care",
            choices_of("one", "unlimited"),
            default="one",
            help="Is there one try at first aid and one at trauma care until the next hit, "
            "or any number?",
        )
    )
