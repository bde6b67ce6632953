"""Cauterizing: a bet on the cards against the wound's Break."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import cast

from sawbones.engine import words
from sawbones.engine.forms import Choice, Pick
from sawbones.engine.odds import Cards, Chances, Odds, Tone, one_roll, shares
from sawbones.engine.play import About, Asking, Event, Happened, Named, entered
from sawbones.engine.play.people import by_whom, named
from sawbones.engine.refusal import refuse_for

from . import rulebook as rules
from . import supplies, tables
from .cards import Hand, worth
from .first_aid import nothing_to_treat
from .harm import suffer, tell_harm
from .healers import Care, Healer
from .house_rules import TrailRules
from .patient import Harm, Trail, TrailScene, Traveller
from .tables import BURNS, CAUTERIZE_SWEAT, TIERS, Burn

NO_BET = Happened("No bet is made, so {name}'s wound stays as it is and nothing is spent.")
_CARD_RULES = frozenset({rules.BREAKS, rules.SHOWDOWN, rules.DECK, rules.BURN_GAPS})

_DEALS = [Choice(tool, words.label(tool), f"{n} cards") for tool, n in tables.SHARED_CARDS.items()]
DEAL = Pick("Shared cards", _DEALS, default="flop", remember="deal", place="top")
_DEALERS = [Choice("app", "The app deals"), Choice("table", "Real cards")]


class Cauterized(Event):
    healer: Named | None
    heat: str

    def words(self, name: str) -> str:
        heat = "a hot iron" if self.heat == "hot_iron" else supplies.amount(1, self.heat)
        return f"{name} is cauterized{by_whom(self.healer, name)} with {heat}."


class ShownDown(Event):
    cards: Sequence[str]  # none if they were real cards
    total: int
    against: int

    def words(self, name: str) -> str:
        cards = f"The cards ({', '.join(self.cards)})" if self.cards else "The cards"
        margin = self.total - self.against
        by = f"{abs(margin)} {'over' if margin > 0 else 'under'}" if margin else "exactly"
        return f"{cards} add up to {self.total}, which is {by} the Break of {self.against}."


def cauterize_refusal(traveller: Traveller) -> str:
    if traveller.patient.wound.treated:
        return f"{traveller.name}'s wound is already treated."
    return nothing_to_treat(traveller, "wound")


def burn_odds(against: int, hand: Hand) -> Odds[Burn]:
    return one_roll(hand, partial(tables.burn_at, against), _CARD_RULES)


def burn_chances(against: int, hand: Hand, level: int) -> Chances:
    chance = burn_odds(against, hand).chance
    rows = [
        (f"{burn.reach(lambda margin: str(against + margin))}: {burn}", chance(burn))
        for burn in BURNS
    ]
    plain = shares((text, chance(burn), tone) for burn, text, tone in _plainly(level))
    title = f"All {hand.name}, the healer's and the shared, must reach {against} (the Break)."
    return Chances(title, rows, _CARD_RULES, plain)


def _plainly(level: int) -> Iterator[tuple[Burn, str, Tone]]:
    for burn in sorted(BURNS, key=lambda burn: (not burn.treated, burn.injury > 0)):
        if not burn.treated:
            yield burn, "It fails", "bad"
        elif burn.injury:
            yield burn, "Better, but burned", "warn"
        else:
            yield burn, "Healed" if burn.lowered >= level else "Treated, with no burn", "good"


def after_burn(wound: Harm, burn: Burn, house: TrailRules) -> Harm:
    lowered = tables.FRESH_DAYS[max(0, wound.level(house) - burn.lowered)]
    return replace(wound, days=lowered if burn.lowered else wound.days, treated=burn.treated)


def _heat(trail: Trail, _so_far: object) -> Pick:
    """It is not remembered, so that nothing is ever used up that wasn't picked."""
    sources = [supplies.choice(trail, source) for source in tables.HEAT_SOURCES]
    return Pick("Heat", sources, default="hot_iron", place="top")


_ABOUT = About("Cauterize", "Deal", may_ask=("card", "bet", "warning", "cards"), checked_early=True)


class Cauterize(Care, id="cauterize", about=_ABOUT):
    heat: str = entered(_heat)
    deal: str = entered(DEAL)
    dealer: str = entered(Pick("Cards", _DEALERS, default="app", remember="dealer", place="top"))
    buy_ins, bought_under = CAUTERIZE_SWEAT, rules.CAUTERIZE

    def stakes(self, trail: Trail) -> tuple[int, Hand]:
        """Return the Break, and the hand that must reach it."""
        tier, house = TIERS[self.given_by(trail).tier], trail.house_rules
        level = max(1, trail[self.who].patient.wound.level(house) - tier.break_relief)
        size = tier.cards + tables.SHARED_CARDS[self.deal]
        return tables.BREAKS[level], Hand(size, (), house.ace)

    def showing(self, trail: Trail, hand: Hand) -> list[Cards | Chances]:
        """Return the cards as far as they have been seen, and the odds from there."""
        (against, _), own = self.stakes(trail), TIERS[self.given_by(trail).tier].cards
        ranks = [*hand.seen, *[""] * (hand.size - len(hand.seen))]
        so_far = sum(worth(card, hand.ace) for card in hand.seen[:own])
        hands = [
            (f"Healer: {so_far}" if so_far else "Healer", ranks[:own]),
            ("Shared", ranks[own:]),
        ]
        level = trail[self.who].patient.wound.level(trail.house_rules)
        return [
            Cards(hands, f"Needs {against} from {hand.name}"),
            burn_chances(against, hand, level),
        ]

    def play(self, scene: TrailScene) -> None:
        traveller, healer = scene.living(self.who), self.given_by(scene)
        refuse_for(cauterize_refusal(traveller))
        against, hand = self.stakes(scene)
        if self.dealer == "app":
            cards = TIERS[healer.tier].cards
            hand = hand.dealt(scene, cards, "The healer's", rules.CARDS, self.helper(scene))
        while (call := self._call(scene, healer, hand)) not in ("bet", "no_bet"):
            hand = hand.showing(call)
        if call == "no_bet":
            scene.record(traveller, NO_BET, rules.BURNS)
        else:
            self.give(scene, self.heat, lambda: self._burn(scene, traveller, against, hand))

    def _call(self, scene: TrailScene, healer: Healer, hand: Hand) -> str:
        """Ask for the bet or, with real cards, for one more card that the table has seen."""
        calls = [
            Choice("bet", "Bet", f"costs {healer.price(self.heat)}"),
            Choice("no_bet", "No bet", "costs nothing"),
        ]
        field, helper = Pick("Bet on the cards?", calls), self.helper(scene)
        if self.dealer == "table" and len(hand.seen) < hand.size:
            calls += hand.cards_to_tap()
            field.help = "Tap each card that you have seen, and the odds will follow."
        elif self.dealer == "app" and helper and not helper.in_party and healer.left == "up":
            field.default = "bet"
        call = scene.ask("bet", field, rules.BURNS, helper, partial(self.showing, scene, hand))
        return str(call)

    def _burn(self, scene: TrailScene, victim: Traveller, against: int, hand: Hand) -> None:
        asking: Asking = "never" if self.dealer == "app" else "always"
        prompt, read = f"The cards against a Break of {against}", partial(tables.burn_at, against)
        scene.cite(*_CARD_RULES)
        burn = scene.check("cards", prompt, hand, rules.SHOWDOWN, read, about=victim, asking=asking)
        cards, total = scene.answers[-1].faces, cast(int, scene.answers[-1].value)
        scene.record(victim, Cauterized(named(scene, self.healer), self.heat), rules.CAUTERIZE)
        scene.record(victim, ShownDown(cards, total, against), rules.SHOWDOWN)
        is_our_ruling = burn.lowered or total - against in tables.UNLISTED_MARGINS
        if burn.treated:
            scene.treated(victim, self.helper(scene), "wound")
        victim.patient.wound = after_burn(victim.patient.wound, burn, scene.house_rules)
        tell_harm(scene, victim, "wound", rules.BURN_GAPS if is_our_ruling else rules.BURNS)
        if burn.injury:
            suffer(scene, victim, "injury", burn.injury, rules.BURNS)
