"""The options for each patient after a combat, weighed against each other.

An option's worth is the levels of harm that it spares, day by day, less its healer's toll.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from math import inf

from sawbones.engine import words
from sawbones.engine.actions.waiting_advice import waiting_as_care
from sawbones.engine.odds import Offer, Treatment
from sawbones.engine.play import OUTSIDER

from . import cauterize, first_aid, tables
from .advice import CARE_RULES, undoing
from .best_healer import better_once_awake, by_best_healer
from .cauterize import DEAL, Cauterize
from .first_aid import FirstAid, after_first_aid
from .life_force import Heal
from .patient import Harm, Trail, Traveller

_DOES = {True: "can shorten it with a good Check", False: "treats it if their Check is 1 or more"}
_MODEST_CHECK = 2  # The Check has no odds, so options are ranked at this one. No advice quotes it.


def burden(trail: Trail, harm: Harm) -> int:
    """Untreated harm never heals, so it counts as if it first stayed for the longest recovery."""
    waiting = 0 if harm.treated else harm.level(trail.house_rules) * tables.MOST_DAYS
    # Each day adds one for every threshold that the days left are still above.
    return waiting + sum(max(0, harm.days - threshold) for threshold in tables.FRESH_DAYS)


def treatments(trail: Trail, traveller: Traveller, last: Mapping[str, str]) -> Iterator[Treatment]:
    patient, healer = traveller.patient, last.get("healer", "")
    if patient.is_dead:
        return
    for track in tables.TREATABLE:
        if patient.harm[track].days or patient.harm[track].pending:
            yield from _first_aids(trail, traveller, track, healer)
    if patient.wound.days:
        yield _cauterizing(trail, traveller, healer, last.get(DEAL.remember, ""))
    for wait in waiting_as_care(trail, traveller, worth=0):
        healing = words.listed(track for track in tables.TRACKS if patient.is_healing(track))
        yield wait._replace(gain=f"That heals the {healing}.")
    if patient.can_regain(trail.house_rules):
        pools = words.listed(map(words.label, patient.can_regain(trail.house_rules)), "or")
        offer = Offer(f"Give back {pools}", Heal(who=traveller.id))
        wakes = patient.is_out and not patient.is_capped_out(trail.house_rules)
        yield Treatment(offer, "You decide how much comes back.", worth=1 if wakes else -1)


def _first_aid(trail: Trail, care: FirstAid) -> Treatment:
    healer, traveller, track = care.given_by(trail), trail[care.who], care.track
    harm, item = traveller.patient.harm[track], first_aid.usual_item(trail, track, healer.tier)
    offer = Offer(f"First aid on the {track}", care.but(item=item))
    if refusal := first_aid.item_refusal(trail, item, track, healer):
        # No other care may stand in for this one without a word of why.
        return Treatment(offer, refusal=refusal, worth=inf, needed=not harm.treated)
    if care.kills_the_patient(trail):
        return Treatment(offer, refusal=healer.spends(item))
    days = words.plural(after_first_aid(harm, 1, healer.tier, item).days, "day")
    gain = f"{healer.named} {_DOES[harm.treated]}. It then heals within {days}."
    risk = " ".join([healer.spends(item), *undoing(traveller, track)])
    treated = after_first_aid(harm, _MODEST_CHECK, healer.tier, item)
    worth = burden(trail, harm) - burden(trail, treated) - healer.toll
    return Treatment(offer, gain, risk, "", worth, CARE_RULES, brief=f"by {healer.name}")


def _first_aids(trail: Trail, patient: Traveller, track: str, last: str) -> Iterator[Treatment]:
    def by(healer: str, tier: str | None = None) -> Treatment:
        return _first_aid(trail, FirstAid(who=patient.id, track=track, healer=healer, tier=tier))

    if why := first_aid.first_aid_refusal(patient, track) or first_aid.cannot_help(patient, track):
        offer, is_pending = by(OUTSIDER).offer, patient.patient.harm[track].pending > 0
        yield Treatment(offer, refusal=why, needed=is_pending)
        return
    yield (now := by_best_healer(trail, patient, FirstAid.skill_of, by, last))
    if now.refusal and (stocked := first_aid.in_stock(trail, track)):
        called = by(OUTSIDER, tables.ITEMS[stocked[0]].needs)
        yield called._replace(offer=Offer(f"Get outside help for the {track}", called.offer.action))
    for sleeper, later in better_once_awake(trail, patient, FirstAid.skill_of, by, now):
        if not sleeper.patient.is_capped_out(trail.house_rules):
            offer = Offer(f"Wake {sleeper.name} first", Heal(who=sleeper.id))
            gain = f"The {track} gets first aid only once, and {sleeper.name} would do it better."
            yield later._replace(offer=offer, gain=gain, risk=f"{sleeper.name} has passed out.")
            break


def _cauterizing(trail: Trail, traveller: Traveller, last_healer: str, last_deal: str) -> Treatment:
    wound, injury, house = traveller.patient.wound, traveller.patient.injury, trail.house_rules
    if refusal := cauterize.cauterize_refusal(traveller):
        return Treatment(Offer("Cauterize", Cauterize(who=traveller.id)), refusal=refusal)
    deal = last_deal if last_deal in tables.SHARED_CARDS else str(DEAL.default)
    as_it_is = burden(trail, wound) + burden(trail, injury.in_effect(house))

    @cache
    def burden_after(burn: tables.Burn) -> int:
        burned = injury.in_effect(house, burn.injury)
        return burden(trail, cauterize.after_burn(wound, burn, house)) + burden(trail, burned)

    def by(who: str) -> Treatment:
        care = Cauterize(who=traveller.id, healer=who, deal=deal)
        healer, odds = care.given_by(trail), cauterize.burn_odds(*care.stakes(trail))
        treats = words.percent(odds.of(lambda burn: burn.treated))
        better = f"{words.percent(odds.of(lambda burn: burn.lowered))} to lower its level too"
        if cures := odds.of(lambda burn: not cauterize.after_burn(wound, burn, house).days):
            better = f"{words.percent(cures)} to heal it at once"
        gain = f"{healer.named}, on the {deal}: {treats} to treat it, and {better}."
        injures = words.percent(odds.of(lambda burn: burn.injury))
        burns = f"{injures} to injure {traveller.name}."
        risk = " ".join([burns, *undoing(traveller, "wound", True), healer.spends("hot_iron")])
        refusal = healer.spends("hot_iron") if care.kills_the_patient(trail) else ""
        worth = as_it_is - float(odds.mean(burden_after)) - healer.toll
        used = odds.rules_used | CARE_RULES
        return Treatment(
            Offer("Cauterize", care),
            gain,
            risk,
            refusal,
            worth,
            used,
            brief=f"{treats} by {healer.name}",
        )

    return by_best_healer(trail, traveller, Cauterize.skill_of, by, last_healer)
