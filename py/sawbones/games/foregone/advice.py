"""What a hit, a peril or a treatment would come to."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from sawbones.engine import odds
from sawbones.engine.odds import Advice, Hint, Note

from . import cauterize, first_aid
from . import rulebook as rules
from .harm import Hit, Peril
from .healers import Care
from .life_force import POINTS, LifeForce
from .patient import Trail, Traveller
from .tables import HARM_FROM, LEVELS, LEVELS_FROM

CARE_RULES = frozenset({rules.HEALERS_COSTS, rules.FIRST_AID_LIMITS, rules.LEVEL_DROPS})
_BECOMES = {"dead": "dies", "out": "passes out", "up": "comes round"}


def _will_pass_out(trail: Trail, traveller: Traveller) -> bool:
    house, patient = trail.house_rules, traveller.patient
    later = replace(patient, wound=patient.wound.in_effect(house))
    return not patient.is_out and later.is_capped_out(house)


def _reaches(track: str, level: int, trail: Trail, traveller: Traveller) -> bool:
    harm = traveller.patient.harm[track].in_effect(trail.house_rules)
    return harm.level(trail.house_rules) == level


def _fates(track: str) -> odds.Fates:
    falls = {"dies": odds.FALLS["dies"], "passes out": odds.FALLS["out"]}
    levels = {f"reaches level\u00a0{n}": partial(_reaches, track, n) for n in LEVELS[::-1]}
    return {**falls, "will pass out": _will_pass_out, **levels}


def before_hit(trail: Trail, hit: Hit) -> Iterator[Advice]:
    track, damages = HARM_FROM[hit.attack], list(LEVELS_FROM)
    when = f"A new {track} takes effect after the combat."
    return odds.consequences(trail, hit, "damage", damages, _fates(track), caveat=when)


def before_peril(trail: Trail, peril: Peril) -> Iterator[Advice]:
    when = f"The new {peril.track} takes effect after the combat." if trail.table.fights else ""
    return odds.consequences(trail, peril, "levels", LEVELS, _fates(peril.track), caveat=when)


def before_life_force(trail: Trail, change: LifeForce) -> Iterator[Advice]:
    for points in POINTS.grid:
        after = odds.try_out(trail, change.but(points=points), quiet=True)
        if (now := after[change.who].patient.standing) != trail[change.who].patient.standing:
            yield Hint("points", str(points), [_BECOMES[now]], "good" if now == "up" else "bad")


def undoing(traveller: Traveller, track: str, by_fire: bool = False) -> list[str]:
    """Say what would undo this care, and what earlier care it may undo."""
    warnings = []
    if by_fire and traveller.patient.injury.treated:
        warnings.append(f"A burn would make {traveller.name}'s treated injury untreated again.")
    if traveller.patient.harm[track].pending:
        warnings.append(f"The new {track} will undo the treatment when the combat ends.")
    return warnings


def _notes(trail: Trail, care: Care, item: str, when: str, warnings: list[str]) -> Iterator[Note]:
    healer = care.given_by(trail)
    yield Note(healer.spends(item, when), "" if healer.left == "up" else "bad", (), CARE_RULES)
    if warning := " ".join(warnings):
        yield Note(warning, "warn")


def before_first_aid(trail: Trail, care: first_aid.FirstAid) -> Iterator[Advice]:
    traveller, track = trail[care.who], care.track
    warnings = undoing(traveller, track) or [first_aid.cannot_help(traveller, track)]
    return _notes(trail, care, care.item, ", whatever the Check", warnings)


def before_cauterizing(trail: Trail, care: cauterize.Cauterize) -> Iterator[Advice]:
    if not cauterize.cauterize_refusal(trail[care.who]):
        warnings = undoing(trail[care.who], "wound", by_fire=True)
        yield from _notes(trail, care, care.heat, " to bet", warnings)
        if not care.kills_the_patient(trail):
            yield from care.showing(trail, care.stakes(trail)[1])
