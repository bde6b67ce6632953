"""The options for each patient after a combat, weighed against each other.

An option's worth is the levels of harm that it spares, day by day, less its healer's toll.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache, partial
from math import inf

from sawbones.engine import words
from sawbones.engine.actions.waiting_advice import waiting_as_care
from sawbones.engine.odds import Note, Offer, Treatment
from sawbones.engine.play import OUTSIDER, Scene, propose

from . import advice, cauterize, first_aid, supplies, tables
from . import rulebook as rules
from .cauterize import DEAL, Cauterize
from .first_aid import FirstAid, after_first_aid
from .harm import suffer
from .healers import REMEMBERED_HEALER, Care, Healer
from .life_force import LifeForce
from .patient import Harm, Trail, Traveller

# The Check has no odds, so options are ranked at a modest one. No advice quotes it.
_MODEST_CHECK = 2
_FIRST_AID_RULES = frozenset({rules.FIRST_AID_LIMITS, rules.HEALERS_COSTS, rules.LEVEL_DROPS})

Remembered = Mapping[str, str]


@cache
def _level_days(days: int, level_drops: str) -> int:
    return sum(tables.level_at(left, level_drops) for left in range(1, days + 1))


def _burden(trail: Trail, harm: Harm) -> int:
    """Untreated harm never heals, so it counts as if it first stayed for the longest recovery."""
    waiting = 0 if harm.treated else harm.level(trail.house_rules) * tables.MOST_DAYS
    return waiting + _level_days(harm.days, trail.house_rules.level_drops)


@lru_cache(maxsize=2)
def _able(trail: Trail, as_healer: Callable[[Trail, str], Healer]) -> list[list[Healer]]:
    """Group those who would do equally well. It is kept, or triage would be quadratic."""
    alike: dict[object, list[Healer]] = {}
    for traveller in trail.table.on_stage:
        if not traveller.patient.is_out:
            healer = as_healer(trail, traveller.id)
            alike.setdefault((traveller.role, healer.tier, healer.toll), []).append(healer)
    return list(alike.values())


def _best(
    trail: Trail,
    care: type[Care],
    traveller: Traveller,
    remembered: Remembered,
    weigh: Callable[[Healer], Treatment],
) -> Treatment:
    """Return the care as the last healer would give it if they safely can, or else the best."""
    healers = [
        next((it for it in alike if it.id != traveller.id), alike[0])
        for alike in _able(trail, care.by)
        if traveller.is_mook or not trail[alike[0].id].is_mook
    ]
    if not healers:
        return weigh(care.by(trail, OUTSIDER))
    best, option = max(
        ((it, weigh(it)) for it in healers),
        key=lambda pair: (
            not pair[1].refusal,
            pair[0].left == "up",
            trail[pair[0].id].in_party == traveller.in_party,
            pair[1].worth,
            pair[0].rank,
        ),
    )
    last = trail.table.characters.get(remembered.get(REMEMBERED_HEALER, ""))
    if last and last.id != best.id and last.on_stage and not last.patient.is_out:
        healer = care.by(trail, last.id)
        if healer.left == "up" and not (usual := weigh(healer)).refusal:
            better = f" {best.named} would do better." if option.worth > usual.worth else ""
            return usual._replace(risk=usual.risk + better)
    return option


def treatments(trail: Trail, traveller: Traveller, remembered: Remembered) -> Iterator[Treatment]:
    patient = traveller.patient
    if patient.is_dead:
        return
    for track in tables.TREATABLE:
        if patient.harm[track].days or patient.harm[track].pending:
            yield from _first_aid_options(trail, traveller, track, remembered)
    if patient.wound.days or patient.wound.pending:
        yield _cauterizing(trail, traveller, remembered)
    yield from waiting_as_care(trail, traveller, worth=0)
    if patient.can_regain(trail.house_rules):
        offer = Offer("Regain Life Force", LifeForce(who=traveller.id, change="gain"))
        if _can_come_round(trail, traveller):
            yield Treatment(offer, f"{traveller.name} comes round once no pool is empty.", worth=1)
        else:
            yield Treatment(offer, "You decide how much comes back.", worth=-1)


def _can_come_round(trail: Trail, traveller: Traveller) -> bool:
    patient = traveller.patient
    has_room = all(patient.cap(pool, trail.house_rules) for pool in patient.pools)
    return patient.standing == "out" and has_room


def _first_aid(trail: Trail, traveller: Traveller, track: str, healer: Healer) -> Treatment:
    harm, item = traveller.patient.harm[track], first_aid.usual_item(trail, track, healer.tier)
    tier = healer.tier if healer.id == OUTSIDER else None
    care = FirstAid(who=traveller.id, track=track, healer=healer.id, tier=tier, item=item)
    offer = Offer(f"First aid on the {track}", care)
    if refusal := first_aid.item_refusal(trail, item, track, healer):
        # No other care may stand in for this one without a word of why.
        return Treatment(offer, refusal=refusal, worth=inf, needed=not harm.treated)
    if healer.dies_treating(traveller.id):
        return Treatment(offer, risk=healer.spends(item), worth=-healer.toll)
    days = words.plural(after_first_aid(harm, 1, healer.tier, item).days, "day")
    gain = f"{healer.named} treats it on any Check above 0. It then heals within {days}."
    risk = f"{healer.spends(item)} {advice.undone_by_pending(traveller, track)}"
    treated = after_first_aid(harm, _MODEST_CHECK, healer.tier, item)
    worth = _burden(trail, harm) - _burden(trail, treated) - healer.toll
    return Treatment(offer, gain, risk.strip(), "", worth, _FIRST_AID_RULES)


def _first_aid_options(
    trail: Trail, traveller: Traveller, track: str, remembered: Remembered
) -> Iterator[Treatment]:
    if no := first_aid.first_aid_refusal(traveller, track) or first_aid.cannot_help(
        traveller, track
    ):
        offer = Offer(f"First aid on the {track}", FirstAid(who=traveller.id, track=track))
        yield Treatment(offer, refusal=no, needed=traveller.patient.harm[track].pending > 0)
        return
    given_by = partial(_first_aid, trail, traveller, track)
    yield (option := _best(trail, FirstAid, traveller, remembered, given_by))
    if option.refusal and (stocked := first_aid.in_stock(trail, track)):
        called = given_by(FirstAid.by(trail, OUTSIDER, tables.ITEMS[stocked[0]].needs))
        label = f"Call an outside healer for the {track}"
        yield called._replace(offer=Offer(label, called.offer.action))
    if (sleeper := _best_sleeper(trail)) and sleeper is not traveller:
        healer = FirstAid.by(trail, sleeper.id)._replace(left="up")  # once they can afford it
        if not (later := given_by(healer)).refusal and (
            option.refusal or later.worth > option.worth
        ):
            offer = Offer(f"Wake {sleeper.name} first", LifeForce(who=sleeper.id, change="gain"))
            gain = f"The {track} gets first aid only once, and {healer.named} would do it better."
            risk = f"{sleeper.name} has passed out, and must regain Life Force."
            yield later._replace(offer=offer, gain=gain, risk=risk)


@lru_cache(maxsize=1)
def _best_sleeper(trail: Trail) -> Traveller | None:
    """The party's best healer among those who have passed out, and could be brought round."""
    sleepers = (it for it in trail.table.on_stage if it.in_party and _can_come_round(trail, it))
    return max(sleepers, key=lambda it: tables.TIERS[it.patient.tier].rank, default=None)


def _cauterizing(trail: Trail, traveller: Traveller, remembered: Remembered) -> Treatment:
    who, wound = traveller.id, traveller.patient.wound
    if refusal := cauterize.cauterize_refusal(traveller):
        return Treatment(Offer("Cauterize", Cauterize(who=who)), refusal=refusal)
    last_deal = remembered.get(DEAL.remember, "")
    deal = last_deal if last_deal in tables.SHARED_CARDS else str(DEAL.default)

    @cache
    def burden_with(injury: int) -> int:
        scene = Scene(trail, propose, quiet=True)
        burned = scene.character(who)
        if injury:
            suffer(scene, burned, "injury", injury, rules.BURNS)
        advice.once_in_effect(scene)
        return _burden(trail, burned.patient.injury)

    @cache
    def relief(burn: tables.Burn) -> int:
        after = cauterize.after_burn(wound, burn, trail.house_rules)
        burned = burden_with(burn.injury) - burden_with(0)
        return _burden(trail, wound) - _burden(trail, after) - burned

    def weigh(healer: Healer) -> Treatment:
        offer = Offer("Cauterize", Cauterize(who=who, healer=healer.id, deal=deal))
        against = cauterize.break_for(trail, who, healer.tier)
        odds = cauterize.burn_odds(against, cauterize.hand_for(trail, healer.tier, deal))
        gain = (
            f"{healer.named} has a {words.percent(odds.of(lambda it: it.treated))} "
            f"chance to treat it at the {deal}, "
            f"and {words.percent(odds.of(lambda it: it.lowered))} to lower its level."
        )
        risks = [
            f"The chance of a new injury is {words.percent(odds.of(lambda it: it.injury))}.",
            advice.undone_by_a_burn(traveller),
            advice.undone_by_pending(traveller, "wound"),
            healer.spends("hot_iron"),
        ]
        if healer.dies_treating(who):
            gain, risks = "", risks[-1:]
        worth = float(odds.mean(relief)) - healer.toll
        used = odds.rules_used | {rules.DAYS, rules.HEALERS_COSTS}
        return Treatment(offer, gain, " ".join(filter(None, risks)), "", worth, used)

    return _best(trail, Cauterize, traveller, remembered, weigh)


def triage_notes(trail: Trail) -> Iterator[Note]:
    yield from supplies.notes(trail)
    able = (alike[0] for alike in _able(trail, FirstAid.by))
    safe = [it for it in able if it.left == "up" and not trail[it.id].is_mook]
    if healer := max(safe, key=lambda it: (trail[it.id].in_party, it.rank), default=None):
        for name, item in tables.ITEMS.items():
            if item.days and first_aid.can_use(healer.tier, name):
                yield from _who_gains_most(trail, name, healer)


def _who_gains_most(trail: Trail, item: str, healer: Healer) -> Iterator[Note]:
    """Say who gains most from an item, when there are more patients than there are of it."""
    (track,), left = tables.ITEMS[item].treats, supplies.stock(trail, item)
    living = (it for it in trail.table.on_stage if not it.patient.is_dead)
    patients = [it for it in living if not first_aid.first_aid_refusal(it, track)]
    if not left or len(patients) <= left:
        return

    def with_and_without(traveller: Traveller) -> tuple[Harm, Harm]:
        harm = traveller.patient.harm[track]
        better, plain = (after_first_aid(harm, 1, healer.tier, it) for it in (item, "bandage"))
        return better, plain

    def gain(traveller: Traveller) -> tuple[bool, int]:
        better, plain = with_and_without(traveller)
        eased = _burden(trail, plain) - _burden(trail, better)
        return eased > 0 and traveller.in_party, eased

    neediest = max(patients, key=gain)
    better, plain = with_and_without(neediest)
    if plain.days > better.days:
        which = f"the {'last ' if left == 1 else ''}{words.label(item).lower()}"
        saved = words.plural(plain.days - better.days, "day")
        text = f"{neediest.name} gains most from {which}, healing up to {saved} sooner."
        care = FirstAid(who=neediest.id, track=track, healer=healer.id, item=item)
        yield Note(text, "good", [Offer(f"Treat {neediest.name}", care)], _FIRST_AID_RULES)
