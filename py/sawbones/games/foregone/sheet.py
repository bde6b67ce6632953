"""A traveller's stats, from which come their forms, their `state` and the account of changes."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from operator import attrgetter, neg

from sawbones.engine import words
from sawbones.engine.forms import AnyField, Number
from sawbones.engine.table import AnyTable, Sheet, Stat, declared_stats, reading
from sawbones.engine.table.pools import pool_stats

from . import rulebook as rules
from . import tables
from .house_rules import TrailRules
from .patient import DEEPEST_POOL, Harm, Patient, Pool, TrailScene, Traveller

TrailStat = Stat[Patient, TrailRules]


def _pool_stats(name: str) -> Iterator[TrailStat]:
    def write(patient: Patient, now: int) -> None:
        setattr(patient, name, Pool(now, patient.pools[name].full))

    def resize(patient: Patient, full: int) -> None:
        """A full pool stays full, and any other keeps its points."""
        pool = patient.pools[name]
        if pool.now == pool.full and not pool.cut_from:
            pool.now = full
        pool.full = full

    field = Number(words.label(name), 1, DEEPEST_POOL, name=name, leap=5, section="When unhurt")
    yield from pool_stats(field, attrgetter(f"{name}.now", f"{name}.full"), write, resize, neg)
    yield reading(f"{name}_cap", lambda character, house: character.patient.cap(name, house))


def reconcile(scene: TrailScene, traveller: Traveller) -> None:
    """Fit each pool to a new maximum or house rule, so that changing that back costs nothing."""
    patient, was = traveller.patient, scene.before.table.characters.get(traveller.id, traveller)
    for name, pool in patient.pools.items():
        earlier, cap = was.patient.pools[name], patient.cap(name, scene.house_rules)
        if patient.wound != was.patient.wound:
            pool.cut_from = []  # a wound that is set by hand caps them as one in play does
        elif pool.now == earlier.now and (earlier.now < earlier.full or earlier.cut_from):
            (points,) = pool.cut_from or [pool.now]
            pool.now = max(-pool.full, min(cap, points))
            pool.cut_from = [points] if pool.now != points or points == pool.full else []


def _only_in_combat(field: AnyField, _traveller: Traveller, table: AnyTable) -> AnyField:
    return field if table.fights else field.but(place="hidden")


def _with_levels(field: AnyField, _traveller: Traveller, table: AnyTable) -> AnyField:
    drops = table.house_rules.level_drops
    levels = (f"{words.span(tables.days_at(n, drops))} is level {n}" for n in tables.LEVELS)
    return field.but(help=f"The days set the level: {words.listed(levels)}.")


def _harm_stats(track: str) -> Iterator[TrailStat]:
    harm: Callable[[Traveller], Harm] = attrgetter(f"patient.{track}")
    days, treated, had_first_aid, pending = declared_stats(Harm, track)
    label = f"{words.label(track)} level"
    # The level has no field, since it follows the days, but an account must tell of it.
    yield Stat(track, "in_play", lambda character, house: harm(character).level(house), label=label)
    yield from (replace(days, fit=_with_levels), replace(pending, fit=_only_in_combat))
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
    reading("tears_cost", lambda character, house: character.patient.tears_cost(house)),
    reading("sweat_cost", lambda character, house: character.patient.sweat_cost(house)),
    reading("dead", lambda character, _: character.patient.is_dead, _DEATH, rules.LIFE_FORCE),
    reading(
        "conscious", lambda character, _: not character.patient.is_out, _WAKING, rules.LIFE_FORCE
    ),
]
SHEET = Sheet(Patient, _STATS, lambda character, _: character.patient.standing, _fault)
