"""Who gives care, and what it costs them."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from sawbones.engine import words
from sawbones.engine.forms import Pick
from sawbones.engine.play import OUTSIDER, Happened, Skill, healer_field
from sawbones.engine.table import Rule, Standing, Term

from . import rulebook as rules
from .life_force import (
    FATES,
    Costs,
    action_costs,
    cost_words,
    pay,
    standing_after,
    total,
)
from .patient import TIER, Trail, TrailScene, Traveller
from .tables import TIERS, Tier

REMEMBERED_HEALER = "healer"
DIED_FIRST = Happened("{name} never finishes the treatment.")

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
    def price(self) -> str:
        fate = f", and will {FATES[self.left]}" if self.left in FATES else ""
        return f"pays {cost_words(self.costs)}{fate}"

    @property
    def toll(self) -> int:
        return _TOLL_OF[self.left] + sum(map(total, self.costs.values()))

    def dies_treating(self, who: str) -> bool:
        """Whether they are the patient, and paying would kill them before the care is given."""
        return self.id == who and self.left == "dead"


class CareSoFar(Protocol):
    @property
    def who(self) -> str: ...
    @property
    def healer(self) -> str: ...
    @property
    def tier(self) -> str | None: ...


class Care(NamedTuple):
    """First aid or cauterizing, as far as its healer is concerned."""

    rule: Rule
    sweat: Callable[[Tier], int]

    def by(self, trail: Trail, who: str, outsiders_tier: str | None = None) -> Healer:
        traveller = trail.table.characters.get(who)
        tier = traveller.patient.tier if traveller else outsiders_tier or str(TIER.default)
        buy_in = Term("buy-in", self.sweat(TIERS[tier]), self.rule)
        if not traveller:
            return Healer(OUTSIDER, "An outside healer", tier, {"sweat": [buy_in]}, "up")
        costs = action_costs(traveller.patient, trail.house_rules, buy_in)
        return Healer(who, traveller.name, tier, costs, standing_after(traveller.patient, costs))

    def in_form(self, trail: Trail, so_far: CareSoFar) -> Healer:
        return self.by(trail, so_far.healer, so_far.tier)

    def healers(self, trail: Trail, so_far: CareSoFar) -> Pick:
        def skill_of(traveller: Traveller) -> Skill:
            if traveller.patient.is_out:
                return Skill(0, "", "dead" if traveller.patient.is_dead else "passed out")
            healer = self.by(trail, traveller.id)
            # A tier outweighs any cost but the healer's fall.
            rank = healer.rank - healer.toll / 200
            return Skill(rank, f"{words.label(healer.tier)}, {healer.price}")

        return healer_field(trail, so_far.who, skill_of, REMEMBERED_HEALER)


def outsiders_tier(_trail: Trail, so_far: CareSoFar) -> Pick | None:
    return TIER if so_far.healer == OUTSIDER else None


def buy_in(scene: TrailScene, healer: Healer, traveller: Traveller) -> bool:
    """Have the healer pay, and return whether the patient, who may be the healer, still lives."""
    if healer.id != OUTSIDER:
        payer = scene.character(healer.id)
        pay(scene, payer, healer.costs, rules.HEALERS_COSTS)
        scene.notice(payer)
    if died := healer.dies_treating(traveller.id):
        scene.record(traveller, DIED_FIRST, rules.HEALERS_COSTS)
    return not died
