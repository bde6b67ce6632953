"""What a hit, a peril or a treatment would come to, found by playing it on a copy."""

from collections.abc import Iterator
from dataclasses import replace

from sawbones.engine.odds import Advice, Hint, Note, try_out
from sawbones.engine.play import Scene, propose
from sawbones.engine.table import Standing

from . import cauterize, first_aid, tables, view
from . import rulebook as rules
from .cauterize import Cauterize
from .first_aid import FirstAid
from .harm import Blow, EndCombat, Hit, Peril
from .healers import Healer
from .life_force import FATES, POINTS, LifeForce, regain_refusal
from .patient import Trail, TrailScene, Traveller

_LEVEL_RULES = frozenset({rules.COMBAT, rules.DAYS, rules.LEVEL_DROPS, rules.CAP_FLOOR})
_FALLS: dict[Standing, str] = {"dead": "dies", "out": "passes out"}


def once_in_effect(scene: TrailScene) -> TrailScene:
    """Go on to when the combat is over, for those whom the scene has touched."""
    scene.table.fights = []
    scene.finish()
    return scene


def _fall(before: Trail, after: Trail, victims: list[str], later: bool = False) -> str:
    """Say the worst that has befallen the victims, if any of them has fallen."""
    fallen = [
        now for it in victims if (now := after[it].patient.standing) != before[it].patient.standing
    ]
    for standing, falls in _FALLS.items():
        if count := fallen.count(standing):
            verb = f"will {FATES[standing]}" if later else falls if count == 1 else FATES[standing]
            return verb if len(victims) == 1 else f"{count} {verb}"
    return ""


def _consequence(trail: Trail, blow: Blow, field: str, track: str, adds_levels: bool) -> Hint:
    """Return the one thing that matters most about a blow, for its button."""
    scene, value = Scene(trail, propose, quiet=True), str(getattr(blow, field))
    blow.land_on_all(scene)
    at_once, waits = _fall(trail, scene, blow.who), bool(scene.table.fights)
    if fall := at_once or _fall(trail, once_in_effect(scene), blow.who, later=waits):
        return Hint(field, value, [fall], "bad")
    if not adds_levels:
        return Hint(field, value, [])
    levels = [scene[who].patient.harm[track].level(trail.house_rules) for who in blow.who]
    return Hint(field, value, [f"makes level\u00a0{tables.span(levels)}"], "warn")


def before_hit(trail: Trail, hit: Hit) -> Iterator[Advice]:
    if hit.who:
        for damage, levels in tables.LEVELS_FROM.items():
            yield _consequence(trail, replace(hit, damage=damage), "damage", hit.track, levels > 0)
        yield Note(f"A new {hit.track} starts after the combat.", rules_used=_LEVEL_RULES)


def before_peril(trail: Trail, peril: Peril) -> Iterator[Advice]:
    if peril.who:
        for levels in tables.LEVELS:
            yield _consequence(trail, replace(peril, levels=levels), "levels", peril.track, True)
        when = "after the combat" if trail.table.fights else "at once"
        yield Note(f"The new {peril.track} starts {when}.", rules_used=_LEVEL_RULES)


def before_life_force(trail: Trail, change: LifeForce) -> Iterator[Advice]:
    traveller, house = trail[change.who], trail.house_rules
    if change.change == "gain" and (refusal := regain_refusal(traveller, change.pool, house)):
        yield Note(refusal, "warn")
        return
    for points in POINTS.grid:
        after = try_out(trail, replace(change, points=points), quiet=True)
        if traveller.patient.is_out and not after[change.who].patient.is_out:
            yield Hint("points", str(points), ["comes round"], "good")
        elif fall := _fall(trail, after, [change.who]):
            yield Hint("points", str(points), [fall], "bad")


def before_ending(trail: Trail, ending: EndCombat) -> Iterator[Advice]:
    living = (it for it in trail.table.characters.values() if not it.patient.is_dead)
    if not (waiting := [it.id for it in living if it.patient.has_pending]):
        yield Note("Nobody has new harm to take from this combat.")
        return
    after = try_out(trail, ending, quiet=True)
    for who in waiting:
        status = view.status(after[who], trail.house_rules)
        yield Note(
            f"{after[who].name} afterwards: {status.words}", status.tone, rules_used=_LEVEL_RULES
        )


def undone_by_pending(traveller: Traveller, track: str) -> str:
    if not traveller.patient.harm[track].pending:
        return ""
    return f"The new {track} will undo the treatment when the combat ends."


def undone_by_a_burn(traveller: Traveller) -> str:
    if not traveller.patient.injury.treated:
        return ""
    return f"Any injury from the burn makes {traveller.name}'s treated injury untreated again."


def _cost_note(healer: Healer, item: str, when: str) -> Note:
    used = frozenset({rules.HEALERS_COSTS, rules.FIRST_AID_LIMITS, rules.LEVEL_DROPS})
    return Note(healer.spends(item, when), "" if healer.left == "up" else "bad", rules_used=used)


def _warning(*warnings: str) -> Iterator[Note]:
    if text := " ".join(filter(None, warnings)):
        yield Note(text, "warn")


def before_first_aid(trail: Trail, care: FirstAid) -> Iterator[Advice]:
    traveller, track = trail[care.who], care.track
    yield _cost_note(care.given_by(trail), care.item, ", whatever the Check")
    yield from _warning(
        undone_by_pending(traveller, track) or first_aid.cannot_help(traveller, track)
    )


def before_cauterizing(trail: Trail, care: Cauterize) -> Iterator[Advice]:
    traveller, healer = trail[care.who], care.given_by(trail)
    if cauterize.cauterize_refusal(traveller):
        return
    yield _cost_note(healer, care.heat, " to bet")
    yield from _warning(undone_by_a_burn(traveller), undone_by_pending(traveller, "wound"))
    if not healer.dies_treating(care.who):
        against = cauterize.break_for(trail, care.who, healer.tier)
        hand = cauterize.hand_for(trail, healer.tier, care.deal)
        yield cauterize.burn_chances(against, hand)
