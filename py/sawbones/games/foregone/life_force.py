"""Losing, paying and regaining Blood, Sweat and Tears."""

from collections.abc import Mapping, Sequence
from typing import Literal

from sawbones.engine import words
from sawbones.engine.forms import Choice, Number, Pick, choices_of
from sawbones.engine.play import About, Action, Event, entered, one_patient
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import Rule, Standing, Term, counting, limited, total

from . import rulebook as rules
from .house_rules import TrailRules
from .patient import DEEPEST_POOL, Patient, Pool, Trail, TrailScene, Traveller

Costs = Mapping[str, Sequence[Term]]  # by pool

FATES = {"out": "pass out", "dead": "die"}
POINTS = Number("Points", 1, 2 * DEEPEST_POOL, grid=(*range(1, 13), 15, 20, 25, 30, 40), leap=5)


class Lost(Event, new_values={"{pool}": "now"}):
    sentence = "{name} loses {points} {pool:label}, and now has {now:number}."
    points: int
    pool: str
    now: int


class Paid(Lost):
    sentence = "{name} pays {points} {pool:label}, and now has {now:number}."


class Regained(Lost):
    sentence = "{name} regains {points} {pool:label}, and now has {now:number}."


def change_pool(scene: TrailScene, who: str, event: type[Lost], name: str, *terms: Term) -> None:
    patient = scene.character(who).patient
    pool, cap = patient.pools[name], patient.cap(name, scene.house_rules)
    wanted = [Term("before", pool.now), *terms]
    working = limited(wanted, "past the pool's limit", rules.CAPS, -pool.full, cap)
    points, pool.now, pool.cut_from = abs(total(working) - pool.now), total(working), []
    scene.record(scene[who], event(points, name, pool.now), rules.LIFE_FORCE, working)


def action_costs(patient: Patient, house: TrailRules, *buy_in: Term) -> Costs:
    illness = Term("illness", patient.sweat_cost(house), rules.ILLNESS)
    injury = Term("injury", patient.tears_cost(house), rules.INJURIES)
    costs = {"sweat": [*buy_in, illness], "tears": [injury]}
    return {pool: counting(*terms) for pool, terms in costs.items() if total(terms)}


def amounts(costs: Costs) -> list[str]:
    return [f"{total(terms)} {words.label(pool)}" for pool, terms in costs.items()]


def cost_words(costs: Costs) -> str:
    return words.listed(amounts(costs)) or "nothing"


def standing_after(patient: Patient, costs: Costs) -> Standing:
    pools = patient.pools.items()
    blood, sweat, tears = (
        Pool(pool.now - total(costs.get(name, ())), pool.full) for name, pool in pools
    )
    return Patient(blood, sweat, tears).standing


def warn_of_paying(scene: TrailScene, payer: Traveller, costs: Costs) -> None:
    if fate := FATES.get(standing_after(payer.patient, costs)):
        warning = f"{payer.name} will {fate} from paying {cost_words(costs)}."
        scene.warn(payer, warning, rules.LIFE_FORCE)


def pay(scene: TrailScene, payer: Traveller, costs: Costs, by: Rule) -> None:
    scene.cite(by)
    for pool, terms in costs.items():
        change_pool(
            scene, payer.id, Paid, pool, *(term._replace(value=-term.value) for term in terms)
        )


class Pay(Action, id="pay", about=About("Pay for an action", may_ask=("warning",))):
    who: str = entered(one_patient)

    def play(self, scene: TrailScene) -> None:
        traveller = scene.living(self.who)
        if traveller.patient.is_out:
            raise Refusal(f"{traveller.name} has passed out, and can't act.")
        if not (costs := action_costs(traveller.patient, scene.house_rules)):
            raise Refusal(f"{traveller.name}'s actions cost nothing extra just now.")
        warn_of_paying(scene, traveller, costs)
        pay(scene, traveller, costs, rules.PENALTIES)


def _pool(trail: Trail, so_far: "LifeForce") -> Pick:
    patient, house = trail[so_far.who].patient, trail.house_rules
    pools = [
        Choice(name, words.label(name), f"{words.number(pool.now)} of {patient.cap(name, house)}")
        for name, pool in patient.pools.items()
    ]
    if so_far.change == "lose":
        return Pick("Lose", pools, default="blood", opens_at=lambda _: "sweat")
    return Pick("Regain", pools, default=next(iter(patient.can_regain(house)), "blood"))


_CHANGE = Pick("", choices_of("lose", "gain"), default="lose", place="hidden")
_LOSING = About("Sweat, Tears", offered="hit_sheet", icon="droplets")


class LifeForce(Action, id="life_force", about=_LOSING):
    who: str = entered(one_patient)
    change: Literal["lose", "gain"] = entered(_CHANGE)
    pool: str = entered(_pool)
    points: int = entered(POINTS.but(place="buttons"))

    def play(self, scene: TrailScene) -> None:
        patient, house = scene.living(self.who).patient, scene.house_rules
        if self.change == "lose":
            change_pool(scene, self.who, Lost, self.pool, Term("lost", -self.points))
        elif self.pool in patient.can_regain(house):
            change_pool(scene, self.who, Regained, self.pool, Term("regained", self.points))
        else:
            pool = patient.pools[self.pool]
            why = "already full" if pool.now == pool.full else f"capped at {pool.now} by the wound"
            raise Refusal(f"{scene[self.who].name}'s {words.label(self.pool)} is {why}.")


class Heal(LifeForce, id="heal", about=About("Heal")):
    change: Literal["lose", "gain"] = entered(_CHANGE.but(default="gain"))
