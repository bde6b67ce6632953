"""Spending and regaining Blood, Sweat and Tears."""

from collections.abc import Iterator, Mapping, Sequence

from sawbones.engine import words
from sawbones.engine.action import Values, patient_field
from sawbones.engine.fields import Field, Number, Option, Pick
from sawbones.engine.log import Term
from sawbones.engine.refusal import Refusal
from sawbones.games.foregone.harm import living
from sawbones.games.foregone.options import Options
from sawbones.games.foregone.patient import DEEPEST_POOL, Patient, TrailScene, TrailTable, Traveller

Costs = Mapping[str, Sequence[Term]]


def action_costs(patient: Patient, options: Options, buy_in: Term | None = None) -> Costs:
    """What an action costs this character, pool by pool."""
    illness, injury = patient.illness.level(options), patient.injury.level(options)
    sweat = [buy_in, Term(f"illness {illness}", patient.sweat_cost(options), "illness_costs")]
    tears = [Term(f"injury {injury}", patient.tears_cost(options), "injuries")]
    costs = {
        "sweat": [term for term in sweat if term and term.value],
        "tears": [term for term in tears if term.value],
    }
    return {pool: terms for pool, terms in costs.items() if terms}


def cost_words(costs: Costs) -> str:
    totals = (f"{_total(terms)} {words.label(pool)}" for pool, terms in costs.items())
    return words.listed(totals) or "nothing"


def _total(terms: Sequence[Term]) -> int:
    return sum(term.value for term in terms)


def _emptied(patient: Patient, costs: Costs) -> list[str]:
    return [pool for pool, terms in costs.items() if patient.pools[pool].now <= _total(terms)]


def fate_on_paying(patient: Patient, costs: Costs) -> str:
    """Return "die", "pass out", or nothing if they can afford it."""
    pools, emptied = patient.pools, _emptied(patient, costs)
    if any(pools[it].now - _total(costs[it]) <= -pools[it].full for it in emptied):
        return "die"
    return "pass out" if emptied else ""


def pay(scene: TrailScene, payer: Traveller, costs: Costs, rule: str, headline: bool) -> None:
    if fate := fate_on_paying(payer.patient, costs):
        names = words.listed(map(words.label, _emptied(payer.patient, costs)))
        warning = f"Paying {cost_words(costs)} empties {payer.name}'s {names}: they will {fate}."
        scene.warn(payer, warning, "life_force")
    for pool, terms in costs.items():
        spent = [term._replace(value=-term.value) for term in terms]
        _change(scene, payer, pool, spent, rule, headline)


def _change(
    scene: TrailScene, traveller: Traveller, name: str, terms: list[Term], rule: str, headline: bool
) -> None:
    patient = traveller.patient
    pool, was_out, was_dead = patient.pools[name], patient.is_out, patient.is_dead
    was, wanted = pool.now, pool.now + _total(terms)
    pool.now = max(-pool.full, min(patient.cap(name, scene.options), wanted))
    terms = [Term("before", was, ""), *terms]
    if pool.now != wanted:
        terms.append(Term("the pool's limit", pool.now - wanted, "caps"))
    text = (
        f"{traveller.name}'s {words.label(name)}: {words.number(was)} → {words.number(pool.now)}."
    )
    scene.tell(traveller, text, rule, terms, headline)
    if patient.is_dead and not was_dead:
        scene.announce(traveller, f"{traveller.name} dies.", "life_force")
    elif patient.is_out != was_out:
        change = "passes out" if patient.is_out else "comes round"
        scene.announce(traveller, f"{traveller.name} {change}.", "life_force")


def pay_for_action(scene: TrailScene, who: str) -> None:
    traveller = living(scene, who)
    if traveller.patient.is_out:
        raise Refusal(f"{traveller.name} has passed out, and can't act.")
    costs = action_costs(traveller.patient, scene.options)
    if not costs:
        raise Refusal(f"{traveller.name} has no injury or illness to pay for.")
    pay(scene, traveller, costs, "penalties", headline=True)


def adjust_fields(table: TrailTable, values: Values) -> Iterator[Field]:
    yield patient_field(table)
    patient = table.characters[values["who"]].patient
    pools = [
        Option(name, words.label(name), f"{pool.now} of {patient.cap(name, table.options)}")
        for name, pool in patient.pools.items()
    ]
    yield Pick("pool", "Pool", pools, default="blood")
    yield Pick(
        "change", "Change", [Option("lose", "Lose"), Option("gain", "Regain")], default="lose"
    )
    grid = (*range(1, 13), 15, 20, 25, 30, 40)
    yield Number("points", "Points", 1, 2 * DEEPEST_POOL, grid=grid, leap=5, fires=True)


def adjust(scene: TrailScene, who: str, pool: str, change: str, points: int) -> None:
    term = Term("by hand", points if change == "gain" else -points, "")
    _change(scene, living(scene, who), pool, [term], "life_force", headline=True)
