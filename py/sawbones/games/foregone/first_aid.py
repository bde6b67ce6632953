"""First aid: who gives it, with what, and what each Check does."""

from collections.abc import Iterator
from dataclasses import replace

from sawbones.engine import words
from sawbones.engine.action import Values, patient_field
from sawbones.engine.fields import Field, Number, Option, Pick, first_allowed, options_of
from sawbones.engine.healers import OUTSIDER, Skill, healer_field
from sawbones.engine.log import Term
from sawbones.engine.refusal import Refusal
from sawbones.games.foregone import supplies
from sawbones.games.foregone.harm import harm_words, living
from sawbones.games.foregone.life_force import action_costs, pay
from sawbones.games.foregone.options import Options
from sawbones.games.foregone.patient import Harm, TrailScene, TrailTable, Traveller
from sawbones.games.foregone.tables import ITEMS, TIERS

TREATABLE = ("injury", "wound")
HIGHEST_CHECK = 99
OUTSIDERS_TIER = "low"  # until the table enters theirs


def healers(table: TrailTable, who: str) -> Pick:
    def skill_of(traveller: Traveller) -> Skill:
        patient = traveller.patient
        hindrance = "dead" if patient.is_dead else "passed out" if patient.is_out else ""
        return Skill(TIERS[patient.tier].rank, words.label(patient.tier), hindrance)

    return healer_field(table, who, skill_of, remember="healer")


def healer_fields(table: TrailTable, values: Values) -> Iterator[Field]:
    yield healers(table, values["who"])
    if values["healer"] == OUTSIDER:
        yield Pick("tier", "First Aid tier", options_of(*TIERS), default=OUTSIDERS_TIER)


def tier_of(table: TrailTable, healer: str, entered: str = OUTSIDERS_TIER) -> str:
    return table.characters[healer].patient.tier if healer != OUTSIDER else entered


def tier_in(table: TrailTable, form: Values) -> str:
    return tier_of(table, form["healer"], form.get("tier", OUTSIDERS_TIER))


def pay_buy_in(scene: TrailScene, healer: str, buy_in: Term) -> None:
    if healer != OUTSIDER:
        payer = scene.character(healer)
        costs = action_costs(payer.patient, scene.options, buy_in)
        pay(scene, payer, costs, "healers_costs", headline=False)


def item_refusal(table: TrailTable, item: str, track: str, tier: str) -> str:
    name, needs = words.label(item), ITEMS[item].needs
    if track not in ITEMS[item].treats:
        return f"{name}: no use for {'an' if track[0] == 'i' else 'a'} {track}."
    if TIERS[tier].rank < TIERS[needs].rank:
        return f"{name}: needs {words.label(needs)} First Aid."
    return supplies.shortage(table, item)


def item_field(table: TrailTable, track: str, tier: str) -> Pick:
    options = []
    for name, item in ITEMS.items():
        hint = [f"−{item.days} days" if item.days else "", supplies.stock_words(table, name)]
        refusal = item_refusal(table, name, track, tier)
        about = ", ".join(filter(None, hint))
        options.append(Option(name, words.label(name), about, refusal, track not in item.treats))
    # A bandage first: the scarcer things are for the table to choose.
    return Pick("item", "Item", options, default=first_allowed(options) or "bandage")


def first_aid_refusal(traveller: Traveller, track: str) -> str:
    harm = traveller.patient.harm[track]
    if not harm.days:
        until = " until the combat ends" if harm.pending else ""
        return f"{traveller.name} has no {track} to treat{until}."
    if harm.had_first_aid:
        return f"{traveller.name}'s {track} has had its first aid."
    return ""


def first_aid_fields(table: TrailTable, values: Values) -> Iterator[Field]:
    yield patient_field(table)
    traveller = table.characters[values["who"]]
    needy = next((it for it in TREATABLE if not first_aid_refusal(traveller, it)), "injury")
    untreatable = "Illness can't be treated: it heals by itself."
    illness = Option("illness", "Illness", refusal=untreatable, minor=True)
    yield Pick("track", "Treat", [*options_of(*TREATABLE), illness], default=needy)
    yield from healer_fields(table, values)
    tier = tier_in(table, values)
    yield item_field(table, values["track"], tier)


def action_points(check: int, tier: str) -> int:
    return check * TIERS[tier].half_points // 2


def days_terms(harm: Harm, points: int, item: str) -> list[Term]:
    terms = [
        Term("days left", harm.days, ""),
        Term("action points after the first", 1 - points, "action_points"),
        Term(words.label(item).lower(), -ITEMS[item].days, "items"),
    ]
    if (days := sum(term.value for term in terms)) < 1:
        terms.append(Term("at least 1 day", 1 - days, "first_aid_limits"))
    return [term for term in terms if term.value]


def after_first_aid(harm: Harm, check: int, tier: str, item: str) -> Harm:
    points = action_points(check, tier)
    if points == 0:
        return harm
    days = sum(term.value for term in days_terms(harm, points, item))
    return replace(harm, days=days, treated=True, had_first_aid=True)


def _check_hint(harm: Harm, after: Harm, options: Options) -> str:
    if after == harm:
        return "no change"
    return f"level {after.level(options)}, {words.plural(after.days, 'day')}"


def first_aid(
    scene: TrailScene, who: str, track: str, healer: str, item: str, tier: str = OUTSIDERS_TIER
) -> None:
    traveller, options = living(scene, who), scene.options
    if refusal := first_aid_refusal(traveller, track):
        raise Refusal(refusal)
    harm, tier = traveller.patient.harm[track], tier_of(scene.table, healer, tier)

    def hint(check: int) -> str:
        return _check_hint(harm, after_first_aid(harm, check, tier, item), options)

    casting = Number("check", "The healer's Check", 0, HIGHEST_CHECK, grid=range(11), hint=hint)
    check = scene.ask(casting, "check", traveller)
    pay_buy_in(scene, healer, Term("buy-in", TIERS[tier].buy_in, "buy_in"))
    supplies.use_up(scene, item)

    points = action_points(check, tier)
    terms = [Term("Check", check, "check"), Term(f"{tier} tier", points - check, "action_points")]
    text = f"A Check of {check}, cast at the table: {words.plural(points, 'action point')}."
    scene.tell(traveller, text, "action_points", terms)
    if points == 0:
        text = f"First aid does nothing for {traveller.name}, and may be tried again."
        scene.announce(traveller, text, "first_aid_limits")
        return
    after = after_first_aid(harm, check, tier, item)
    setattr(traveller.patient, track, after)
    text = f"{traveller.name} is treated: {harm_words(track, after, options)} to heal."
    scene.announce(traveller, text, "action_points", days_terms(harm, points, item))
