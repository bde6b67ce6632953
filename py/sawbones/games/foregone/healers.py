"""Who gives care, and what it costs them."""

from collections.abc import Callable, Mapping
from typing import ClassVar, NamedTuple

from sawbones.engine import play, words
from sawbones.engine.forms import Pick
from sawbones.engine.play import Action, Happened, Skill, entered, one_patient
from sawbones.engine.table import Rule, Standing, Term, total

from . import life_force, supplies
from . import rulebook as rules
from .life_force import FATES, Costs
from .patient import TIER, Trail, TrailScene, Traveller
from .tables import TIERS

DIED_FIRST = Happened("{name} does not live to finish the treatment.")

# The weight of a healer's fall, in points of Life Force: more than any care can be worth.
_TOLL_OF = {"up": 0, "out": 2_000, "dead": 20_000}


class Healer(NamedTuple):
    name: str
    tier: str
    costs: Costs
    left: Standing = "up"  # by paying them

    @property
    def named(self) -> str:
        return f"{self.name} ({words.label(self.tier)})"

    @property
    def toll(self) -> int:
        return _TOLL_OF[self.left] + sum(map(total, self.costs.values()))

    @property
    def fate(self) -> str:
        """Such as ", and will die", to follow what they pay."""
        return f", and will {FATES[self.left]}" if self.left in FATES else ""

    def price(self, item: str) -> str:
        used = [supplies.amount(1, item)] if item != "hot_iron" else []
        return words.listed([*used, *life_force.amounts(self.costs)]) or "nothing"

    def spends(self, item: str, when: str = "") -> str:
        return f"{self.name} spends {self.price(item)}{when}{self.fate}."


def _healers(trail: Trail, so_far: "Care") -> Pick:
    field = play.healer_field(
        trail, so_far.who, lambda character: so_far.skill_of(trail, character), "healer"
    )
    return field.but(place="top")


def _outsiders_tier(_trail: Trail, so_far: "Care") -> Pick | None:
    return TIER.but(place="top") if so_far.healer == play.OUTSIDER else None


class Care(Action):
    """What first aid and cauterizing share: a patient, and a healer who pays."""

    who: str = entered(one_patient)
    healer: str = entered(_healers)
    tier: str | None = entered(_outsiders_tier)
    buy_ins: ClassVar[Mapping[str, int]]  # the Sweat that it costs, by tier
    bought_under: ClassVar[Rule]

    @classmethod
    def _as_healer(cls, trail: Trail, traveller: Traveller) -> Healer:
        patient = traveller.patient
        buy_in = Term("buy-in", cls.buy_ins[patient.tier], cls.bought_under)
        costs = life_force.action_costs(patient, trail.house_rules, buy_in)
        # Someone who is out is weighed as they would be with their Life Force back.
        left = "up" if patient.is_out else life_force.standing_after(patient, costs)
        return Healer(traveller.name, patient.tier, costs, left)

    @classmethod
    def skill_of(cls, trail: Trail, traveller: Traveller) -> Skill:
        """A higher tier outweighs any cost but the healer's fall."""
        healer = cls._as_healer(trail, traveller)
        rank = TIERS[healer.tier].rank + 1 - healer.toll * (len(TIERS) + 1) / _TOLL_OF["out"]
        fate = f", would {FATES[healer.left]}" if healer.left in FATES else ""
        return Skill(rank, words.label(healer.tier) + fate)

    def given_by(self, trail: Trail) -> Healer:
        if helper := self.helper(trail):
            return self._as_healer(trail, helper)
        tier = self.tier or str(TIER.default)
        return Healer("The outside healer", tier, {"sweat": [Term("buy-in", self.buy_ins[tier])]})

    def helper(self, trail: Trail) -> Traveller | None:
        return trail.table.characters.get(self.healer)

    def kills_the_patient(self, trail: Trail) -> bool:
        return self.healer == self.who and self.given_by(trail).left == "dead"

    def give(self, scene: TrailScene, item: str, treat: Callable[[], None]) -> None:
        """Treat the patient, and pay. The payment is told last, after the news."""
        costs, payer = self.given_by(scene).costs, self.helper(scene)
        if payer:
            life_force.warn_of_paying(scene, payer, costs)
        if self.kills_the_patient(scene):
            scene.record(payer, DIED_FIRST, rules.HEALERS_COSTS)
        else:
            treat()
        if payer:
            life_force.pay(scene, payer, costs, rules.HEALERS_COSTS)
        supplies.use_up(scene, item)
