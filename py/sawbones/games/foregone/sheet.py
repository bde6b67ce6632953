"""A traveller's stats, from which come their forms, their `state` and the account of changes."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from operator import attrgetter

from sawbones.engine import words
from sawbones.engine.forms import AnyField, Number
from sawbones.engine.table import AnyTable, Sheet, Stat, declared_stats, reading

from . import rulebook as rules
from . import tables
from .house_rules import TrailRules
from .patient import DEEPEST_POOL, Harm, Patient, Pool, Traveller

TrailStat = Stat[Patient, TrailRules]


def _pool_stats(name: str) -> Iterator[TrailStat]:
    pool: Callable[[Traveller], Pool] = attrgetter(f"patient.{name}")

    def set_maximum(traveller: Traveller, _house: TrailRules, full: int) -> None:
        """A full pool stays full, and any other keeps its points."""
        it = pool(traveller)
        points, it.full = full if it.now == it.full else it.now, full
        it.move_to(points, full)

    def set_points(traveller: Traveller, _house: TrailRules, points: int) -> None:
        pool(traveller).now = points

    def fit(field: AnyField, traveller: Traveller, _table: AnyTable) -> AnyField:
        return field.but(low=-pool(traveller).full, high=pool(traveller).full)

    field = Number(words.label(name), 1, DEEPEST_POOL, name=name, leap=5, section="Life Force")
    maximum = field.but(label=f"Maximum {field.label}")
    yield Stat(f"{name}_maximum", "sheet", lambda it, _: pool(it).full, set_maximum, maximum)
    yield Stat(name, "in_play", lambda it, _: pool(it).now, set_points, field, fit=fit)
    yield reading(f"{name}_cap", lambda it, house: it.patient.cap(name, house))


def _only_in_combat(field: AnyField, _traveller: Traveller, table: AnyTable) -> AnyField:
    return field if table.fights else field.but(place="hidden")


def _harm_stats(track: str) -> Iterator[TrailStat]:
    harm: Callable[[Traveller], Harm] = attrgetter(f"patient.{track}")
    days, treated, had_first_aid, pending = declared_stats(Harm, track)
    label = f"{words.label(track)} level"
    # The level has no field, since it follows the days, but an account must tell of it.
    yield Stat(track, "in_play", lambda it, house: harm(it).level(house), label=label)
    yield from (days, replace(pending, fit=_only_in_combat))
    if track in tables.TREATABLE:
        yield from (treated, had_first_aid)
    else:
        yield reading(treated.key, treated.read)


def _fault(traveller: Traveller, house: TrailRules) -> str:
    patient = traveller.patient
    for name, pool in patient.pools.items():
        if not -pool.full <= pool.now <= patient.cap(name, house):
            return f"{words.label(name)} is outside its limits"
    for track in tables.TRACKS:
        if (track in traveller.timers) != patient.is_healing(track):
            return f"the {track} timer doesn't match the {track}"
    return ""


_DEATH = {True: "{name} dies.", False: "{name} is alive again."}
_WAKING = {False: "{name} passes out.", True: "{name} comes round."}
_STATS: list[TrailStat] = [
    *(stat for pool in tables.USUAL_POOLS for stat in _pool_stats(pool)),
    *(stat for track in tables.TRACKS for stat in _harm_stats(track)),
    *declared_stats(Patient),
    reading("tears_cost", lambda it, house: it.patient.tears_cost(house)),
    reading("sweat_cost", lambda it, house: it.patient.sweat_cost(house)),
    reading("dead", lambda it, _: it.patient.is_dead, _DEATH, rules.LIFE_FORCE),
    reading("conscious", lambda it, _: not it.patient.is_out, _WAKING, rules.LIFE_FORCE),
]
SHEET = Sheet(Patient, _STATS, lambda it, _: it.patient.standing, _fault)
