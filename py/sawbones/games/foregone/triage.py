"""The options for each patient after a combat, weighed against each other."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from sawbones.engine import words
from sawbones.engine.action import Values
from sawbones.engine.advice import Note, Offer, Treatment
from sawbones.engine.fields import Pick
from sawbones.engine.healers import OUTSIDER, usual_healer
from sawbones.engine.time_passing import timeline, wait_offer
from sawbones.games.foregone import cauterize, first_aid, supplies, tables
from sawbones.games.foregone.advice import once_in_effect, price
from sawbones.games.foregone.options import Options
from sawbones.games.foregone.patient import Harm, TrailGame, TrailTable, Traveller, level_at

_OUTSIDER = words.label(first_aid.OUTSIDERS_TIER)


def _burden(days: int, options: Options) -> int:
    """Weigh a recovery as the sum of its level on each day, to compare treatments."""
    return sum(level_at(left, options) for left in range(1, days + 1))


def _untreated_burden(it: Harm, options: Options) -> int:
    """Untreated harm never heals, so count it as if it stayed for a whole worst-case recovery."""
    if it.treated:
        return _burden(it.days, options)
    return _burden(it.days, options) + it.level(options) * tables.FRESH_DAYS[-1]


def treatments(
    game: TrailGame, table: TrailTable, traveller: Traveller, remembered: Mapping[str, str]
) -> Iterator[Treatment]:
    patient = traveller.patient
    if patient.is_dead:
        return
    healers = first_aid.healers(table, traveller.id)
    for track in first_aid.TREATABLE:
        if patient.harm[track].days or patient.harm[track].pending:
            healer, named = usual_healer(_equipped(table, healers, track), remembered, _OUTSIDER)
            values: Values = {"who": traveller.id, "healer": healer, "track": track}
            yield _first_aid(table, traveller, values, named)
    if patient.wound.days or patient.wound.pending:
        healer, named = usual_healer(healers, remembered, _OUTSIDER)
        last_deal = remembered.get("deal", "")
        deal = last_deal if last_deal in tables.SHARED_CARDS else "flop"
        values = {"who": traveller.id, "healer": healer, "deal": deal}
        yield _hot_iron(game, table, traveller, values, named)
    if traveller.timers:
        ahead = timeline(game, table, traveller)
        seconds, last = ahead.steps[-1]
        offer = wait_offer(seconds)
        yield Treatment(offer, last.rstrip("."), rests_on=ahead.rests_on)
    if any(pool.now < patient.cap(name, table.options) for name, pool in patient.pools.items()):
        inputs = {"who": traveller.id, "change": "gain"}
        offer = Offer("Regain Life Force", "life_force", inputs, opens=True)
        yield Treatment(offer, "By hand, as the table rules", worth=-1)


def _equipped(table: TrailTable, healers: Pick, track: str) -> Pick:
    """Keep the healers whose tier lets them use something in the pack, if there are any."""

    def has_an_item(healer: str) -> bool:
        tier = first_aid.tier_of(table, healer)
        return any(not first_aid.item_refusal(table, item, track, tier) for item in tables.ITEMS)

    able = [it for it in healers.options if not it.refusal and has_an_item(it.value)]
    return replace(healers, options=able, default=able[0].value) if able else healers


def _first_aid(table: TrailTable, traveller: Traveller, values: Values, healer: str) -> Treatment:
    track, options = values["track"], table.options
    tier = first_aid.tier_in(table, values)
    item = first_aid.item_field(table, track, tier).default
    offer = Offer(f"First aid on the {track}", "first_aid", values, opens=True)
    refusal = first_aid.first_aid_refusal(traveller, track)
    if refusal := refusal or first_aid.item_refusal(table, item, track, tier):
        return Treatment(offer, refusal=refusal)
    before = traveller.patient.harm[track]
    after = first_aid.after_first_aid(before, 1, tier, item)
    gain = f"Any Check from 1 treats it, {words.plural(after.days, 'day')} at most, by {healer}"
    cost = price(table, values["healer"], tables.TIERS[tier].buy_in)
    risk = f"Uses one {words.label(item).lower()}; the healer pays {cost}"
    worth = _untreated_burden(before, options) - _burden(after.days, options)
    return Treatment(offer, gain, risk, "", worth, frozenset({"first_aid_limits", "healers_costs"}))


def _hot_iron(
    game: TrailGame, table: TrailTable, traveller: Traveller, values: Values, healer: str
) -> Treatment:
    offer = Offer("Cauterize", "cauterize", values, opens=True)
    if refusal := cauterize.cauterize_refusal(traveller):
        return Treatment(offer, refusal=refusal)
    options, who, wound = table.options, traveller.id, traveller.patient.wound
    tier = first_aid.tier_in(table, values)
    hand = cauterize.hand_for(table, tier, values["deal"])
    odds = cauterize.burn_odds(game, table, who, tier, hand)

    # A burn adds to any injury that they have, and leaves all of it untreated.
    burdens = {
        levels: _untreated_burden(
            once_in_effect(game, table, who, "injury", levels).patient.injury, options
        )
        for levels in {0, *(burn.injury for burn in odds.chances)}
    }

    def relief(burn: tables.Burn) -> int:
        after = cauterize.after_burn(wound, burn, options)
        eased = _untreated_burden(wound, options) - _untreated_burden(after, options)
        return eased - (burdens[burn.injury] - burdens[0])

    treats = words.percent(odds.of(lambda burn: burn.treated))
    lowers = words.percent(odds.of(lambda burn: burn.lowered))
    gain = f"{treats} to treat it, {lowers} to lower it, by {healer}"
    risk = f"{words.percent(odds.of(lambda burn: burn.injury))} to add injury"
    if traveller.patient.injury.treated:
        risk += ", which undoes its treatment"
    cost = price(table, values["healer"], tables.TIERS[tier].cauterize_buy_in)
    rules = odds.rests_on | {"days", "healers_costs"}
    worth = float(odds.mean(relief))
    return Treatment(offer, gain, f"{risk}; the healer pays {cost}", "", worth, rules)


def triage_notes(_game: TrailGame, table: TrailTable) -> Iterator[Note]:
    yield from supplies.notes(table)
    for name, item in tables.ITEMS.items():
        if item.days and (note := _scarce(table, name)):
            yield note


def _scarce(table: TrailTable, item: str) -> Note | None:
    """Say who gains most from an item, when there are more patients than there are of it."""
    track, options, left = tables.ITEMS[item].treats[0], table.options, supplies.stock(table, item)
    gains = []
    for traveller in table.characters.values():
        if traveller.patient.is_dead or first_aid.first_aid_refusal(traveller, track):
            continue
        healer = first_aid.healers(table, traveller.id).default if left else OUTSIDER
        tier = first_aid.tier_of(table, healer)
        if not first_aid.item_refusal(table, item, track, tier):
            before = traveller.patient.harm[track]
            plain = first_aid.after_first_aid(before, 1, tier, "bandage")
            better = first_aid.after_first_aid(before, 1, tier, item)
            eased = _burden(plain.days, options) - _burden(better.days, options)
            gains.append((not traveller.mook, eased, plain.days - better.days, traveller, healer))
    helped = [gain for gain in gains if gain[1]]
    if not left or len(gains) <= left or not helped:
        return None
    _, _, days, traveller, healer = max(helped, key=lambda gain: gain[:2])
    name = words.label(item).lower()
    which = f"the last {name}" if left == 1 else f"the {name} ({left} left)"
    level = traveller.patient.harm[track].level(options)
    saved = words.plural(days, "day")
    text = f"{traveller.name} gains most from {which}: up to {saved} off level {level}."
    inputs = {"who": traveller.id, "track": track, "healer": healer, "item": item}
    offer = Offer(f"Treat {traveller.name}", "first_aid", inputs, opens=True)
    return Note(text, "good", [offer], frozenset({"first_aid_limits", "level_drops"}))
