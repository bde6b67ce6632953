"""Cauterizing: a bet on the cards against the wound's Break."""

from collections.abc import Iterator
from dataclasses import replace

from sawbones.engine import words
from sawbones.engine.action import Values, patient_field
from sawbones.engine.advice import Chances
from sawbones.engine.fields import Field, Option, Pick
from sawbones.engine.log import Term
from sawbones.engine.odds import Odds, walk
from sawbones.engine.questions import Asking
from sawbones.engine.refusal import Refusal
from sawbones.games.foregone import supplies, tables
from sawbones.games.foregone.cards import Hand, NextCard
from sawbones.games.foregone.first_aid import OUTSIDERS_TIER, healer_fields, pay_buy_in, tier_of
from sawbones.games.foregone.harm import harm_words, living, suffer
from sawbones.games.foregone.options import Options
from sawbones.games.foregone.patient import Harm, TrailGame, TrailScene, TrailTable, Traveller
from sawbones.games.foregone.tables import BURNS, TIERS, Burn

_BURN_CALLED = {burn.words: burn for burn in BURNS}


def cauterize_fields(table: TrailTable, values: Values) -> Iterator[Field]:
    yield patient_field(table)
    yield from healer_fields(table, values)
    sources = [
        Option(it, words.label(it), supplies.stock_words(table, it), supplies.shortage(table, it))
        for it in tables.HEAT_SOURCES
    ]
    yield Pick("heat", "Heat", sources, default="hot_iron", remember="heat")
    deals = [Option(it, words.label(it), f"{n} shared") for it, n in tables.SHARED_CARDS.items()]
    yield Pick("deal", "Deal", deals, default="flop", remember="deal")
    dealers = [Option("app", "The app deals"), Option("table", "Real cards")]
    yield Pick("dealer", "Cards", dealers, default="app", remember="dealer")


def cauterize_refusal(traveller: Traveller) -> str:
    wound = traveller.patient.wound
    if not wound.days:
        until = " until the combat ends" if wound.pending else ""
        return f"{traveller.name} has no wound to cauterize{until}."
    return f"{traveller.name}'s wound is already treated." if wound.treated else ""


def hand_for(table: TrailTable, tier: str, deal: str) -> Hand:
    return Hand(TIERS[tier].cards + tables.SHARED_CARDS[deal], (), table.options.ace)


def break_for(table: TrailTable, who: str, tier: str) -> Term:
    level = table.characters[who].patient.wound.level(table.options)
    level = max(1, level - TIERS[tier].break_relief)
    return Term(f"the Break of level {level}", -tables.BREAKS[level], "breaks")


def show_down(scene: TrailScene, who: str, tier: str, hand: Hand, asking: Asking) -> Burn:
    against = break_for(scene.table, who, tier)

    def read(total: int) -> str:
        return next(burn.words for burn in BURNS if total + against.value >= burn.least)

    scene.cited.update(("ace", "burn_gaps"))
    reading = scene.check(
        "cards",
        f"Total against a Break of {-against.value}",
        hand,
        "showdown",
        read,
        about=scene.table.characters[who],
        terms=[against],
        asking=asking,
        verb="Add up",
    )
    return _BURN_CALLED[reading]


def burn_odds(game: TrailGame, table: TrailTable, who: str, tier: str, hand: Hand) -> Odds[Burn]:
    return walk(game, table, lambda scene: show_down(scene, who, tier, hand, "never"))


def burn_chances(game: TrailGame, table: TrailTable, who: str, tier: str, hand: Hand) -> Chances:
    odds = burn_odds(game, table, who, tier, hand)
    rows = [(f"{it.margins}: {it.words}", odds.of(it.__eq__)) for it in BURNS]
    given = f"given {', '.join(hand.seen)}" if hand.seen else "before the deal"
    against = -break_for(table, who, tier).value
    return Chances(f"{hand.name} against {against}, {given}", rows, odds.rests_on)


def cauterize(
    scene: TrailScene,
    who: str,
    healer: str,
    heat: str,
    deal: str,
    dealer: str,
    tier: str = OUTSIDERS_TIER,
) -> None:
    traveller = living(scene, who)
    if refusal := cauterize_refusal(traveller):
        raise Refusal(refusal)
    tier, helper = tier_of(scene.table, healer, tier), scene.table.characters.get(healer)
    hand = hand_for(scene.table, tier, deal)
    for _ in range(TIERS[tier].cards if dealer == "app" else 0):
        deck = NextCard(hand.seen)
        card = scene.roll("card", "Healer's card", deck, "cards", about=helper, asking="never")
        hand = hand._replace(seen=(*hand.seen, card))

    while (call := _call(scene, who, helper, tier, hand, dealer)) not in ("bet", "no_bet"):
        hand = hand._replace(seen=(*hand.seen, call))
    if call == "no_bet":
        scene.announce(traveller, f"No bet: {traveller.name} is left alone.", "burns")
        return

    pay_buy_in(scene, healer, Term("buy-in", TIERS[tier].cauterize_buy_in, "cauterize"))
    supplies.use_up(scene, heat)
    burn = show_down(scene, who, tier, hand, "never" if dealer == "app" else "always")
    total = scene.answers[-1].value
    assert isinstance(total, int)
    printed = tables.is_printed(margin=total + break_for(scene.table, who, tier).value)
    _apply(scene, traveller, burn, "burns" if printed else "burn_gaps")


def _call(
    scene: TrailScene, who: str, helper: Traveller | None, tier: str, hand: Hand, dealer: str
) -> str:
    """Ask for the bet or, with real cards, for one more card that the table has seen."""
    options = [Option("bet", "Bet", "pay the buy-in"), Option("no_bet", "No bet", "spend nothing")]
    showing = dealer == "table" and len(hand.seen) < hand.size
    if showing:
        options += [Option(rank, rank, minor=True) for rank in NextCard(hand.seen).weights()]
    field = Pick(
        "bet",
        "Bet on the cards?",
        options,
        default="bet" if helper and not helper.asks else None,
        help="Tap each card that you have seen to update the odds." if showing else "",
    )
    call: str = scene.ask(
        field, "burns", helper, lambda: [burn_chances(scene.game, scene.table, who, tier, hand)]
    )
    return call


def after_burn(wound: Harm, burn: Burn, options: Options) -> Harm:
    lowered = tables.FRESH_DAYS[max(0, wound.level(options) - burn.lowered)]
    return replace(wound, days=lowered if burn.lowered else wound.days, treated=burn.treated)


def _apply(scene: TrailScene, traveller: Traveller, burn: Burn, rule: str) -> None:
    traveller.patient.wound = wound = after_burn(traveller.patient.wound, burn, scene.options)
    state = "treated" if burn.treated else "still untreated"
    left = harm_words("wound", wound, scene.options)
    scene.announce(traveller, f"{traveller.name} is {state}: {left}.", rule)
    if burn.injury:
        suffer(scene, traveller, "injury", burn.injury, "burns")
