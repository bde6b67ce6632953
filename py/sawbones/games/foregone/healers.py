"""Who gives care, and what it costs them."""

from collections.abc import Callable
from typing import NamedTuple

from sawbones.engine import words
from sawbones.engine.forms import Pick
from sawbones.engine.play import (
    OUTSIDER,
    Action,
    Happened,
    Skill,
    entered,
    healer_field,
    one_patient,
)
from sawbones.engine.table import Standing, Term

from . import life_force, supplies
from . import rulebook as rules
from .life_force import FATES, Costs, action_costs, cost_words, standing_after, total
from .patient import TIER, Trail, TrailScene, Traveller
from .tables import TIERS, Tier

REMEMBERED_HEALER = "healer"
DIED_FIRST = Happened("{name} does not live to finish the treatment.")

# The weight of a healer's fall, in points of Life Force: more than any care can be worth.
_TOLL_OF = {"up": 0, "out": 2_000, "dead": 20_000}


class Healer(NamedTuple):
    """Someone who would give one kind of care."""

    id: str
    name: str
    tier: str
    costs: Costs
    left: Standing  # by paying them

    @property
    def rank(self) -> int:
        return TIERS[self.tier].rank

    @property
    def named(self) -> str:
        return f"{self.name} ({words.label(self.tier)})"

    @property
    def toll(self) -> int:
        return _TOLL_OF[self.left] + sum(map(total, self.costs.values()))

    def spends(self, item: str, when: str = "") -> str:
        uses = f"uses {supplies.amount(1, item)} and " if item != "hot_iron" else ""
        fate = f", and will {FATES[self.left]}" if self.left in FATES else ""
        return f"{self.name} {uses}pays {cost_words(self.costs)}{when}{fate}."

    def dies_treating(self, who: str) -> bool:
        """Whether they are the patient, and paying would kill them before the care is given."""
        return self.id == who and self.left == "dead"


def _healers(trail: Trail, so_far: "Care") -> Pick:
    def skill_of(traveller: Traveller) -> Skill:
        if traveller.patient.is_out:
            return Skill(0, "", "dead" if traveller.patient.is_dead else "passed out")
        healer = so_far.by(trail, traveller.id)
        # A tier outweighs any cost but the healer's fall.
        rank = healer.rank - len(TIERS) * healer.toll / _TOLL_OF["out"]
        fate = f", would {FATES[healer.left]}" if healer.left in FATES else ""
        return Skill(rank, words.label(healer.tier) + fate)

    return healer_field(trail, so_far.who, skill_of, REMEMBERED_HEALER).but(place="top")


def _outsiders_tier(_trail: Trail, so_far: "Care") -> Pick | None:
    return TIER.but(place="top") if so_far.healer == OUTSIDER else None


class Care(Action):
    """What first aid and cauterizing share: a patient, and a healer who pays."""

    who: str = entered(one_patient)
    healer: str = entered(_healers)
    tier: str | None = entered(_outsiders_tier)

    @staticmethod
    def buy_in(tier: Tier) -> Term:
        raise NotImplementedError

    @classmethod
    def by(cls, trail: Trail, who: str, outsiders_tier: str | None = None) -> Healer:
        if who == OUTSIDER:
            tier = outsiders_tier or str(TIER.default)
            return Healer(
                who, "The outside healer", tier, {"sweat": [cls.buy_in(TIERS[tier])]}, "up"
            )
        name, patient = trail[who].name, trail[who].patient
        costs = action_costs(patient, trail.house_rules, cls.buy_in(TIERS[patient.tier]))
        return Healer(who, name, patient.tier, costs, standing_after(patient, costs))

    def given_by(self, trail: Trail) -> Healer:
        return self.by(trail, self.healer, self.tier)

    def give(self, scene: TrailScene, item: str, treat: Callable[[], None]) -> None:
        """Treat the patient, and pay. The payment is told last, after the news."""
        healer = self.given_by(scene.before)
        payer = scene.character(healer.id) if healer.id != OUTSIDER else None
        if payer:
            life_force.warn_of_paying(scene, payer, healer.costs)
        if healer.dies_treating(self.who):
            scene.record(payer, DIED_FIRST, rules.HEALERS_COSTS)
        else:
            treat()
        if payer:
            life_force.pay(scene, payer, healer.costs, rules.HEALERS_COSTS)
        supplies.use_up(scene, item)
