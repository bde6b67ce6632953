"""Cauterizing: a bet on the cards against the wound's Break."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import cast

from sawbones.engine import words
from sawbones.engine.forms import Choice, Pick
from sawbones.engine.odds import Chances, Odds, one_roll
from sawbones.engine.play import About, Asking, Event, Happened, entered
from sawbones.engine.play.cards import Hand
from sawbones.engine.refusal import refuse_for

from . import rulebook as rules
from . import tables
from .first_aid import nothing_to_treat
from .harm import suffer, tell_harm
from .healers import Care, Healer
from .house_rules import TrailRules
from .life_force import cost_words
from .patient import PACK, Harm, Trail, TrailScene, Traveller
from .tables import BURNS, CAUTERIZE_SWEAT, TIERS, Burn

NO_BET = Happened("No bet is made, so {name}'s wound stays as it is and nothing is spent.")
_CARD_RULES = frozenset({rules.BREAKS, rules.SHOWDOWN, rules.DECK, rules.BURN_GAPS})

_DEALS = [Choice(it, words.label(it), f"{n} cards") for it, n in tables.SHARED_CARDS.items()]
DEAL = Pick("Shared cards", _DEALS, default="flop", remember="deal", place="top")
_DEALERS = [Choice("app", "The app deals"), Choice("table", "Real cards")]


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


@lru_cache(maxsize=64)
def burn_odds(against: int, hand: Hand) -> Odds[Burn]:
    return one_roll(hand, partial(tables.burn_at, against), _CARD_RULES)


def burn_chances(against: int, hand: Hand) -> Chances:
    chance = burn_odds(against, hand).chance
    rows = [(f"{it.reach(lambda margin: str(against + margin))}: {it}", chance(it)) for it in BURNS]
    title = f"All {hand.name}, the healer's and the shared, must reach {against} (the Break)."
    seen = f" Showing so far: {words.listed(hand.seen)}." if hand.seen else ""
    return Chances(title + seen, rows, _CARD_RULES)


def after_burn(wound: Harm, burn: Burn, house: TrailRules) -> Harm:
    lowered = tables.FRESH_DAYS[max(0, wound.level(house) - burn.lowered)]
    return replace(wound, days=lowered if burn.lowered else wound.days, treated=burn.treated)


def _heat(trail: Trail, _so_far: object) -> Pick:
    """It is not remembered, so that nothing is ever used up that wasn't picked."""
    sources = [PACK.choice(trail, it) for it in tables.HEAT_SOURCES]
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

    def play(self, scene: TrailScene) -> None:
        traveller, healer = scene.living(self.who), self.given_by(scene)
        refuse_for(cauterize_refusal(traveller))
        against, hand = self.stakes(scene)
        if self.dealer == "app":
            cards = TIERS[healer.tier].cards
            hand = hand.dealt(scene, cards, "The healer's", rules.CARDS, self.helper(scene))
        while (call := self._call(scene, healer, against, hand)) not in ("bet", "no_bet"):
            hand = hand.showing(call)
        if call == "no_bet":
            scene.record(traveller, NO_BET, rules.BURNS)
        else:
            self.give(scene, self.heat, lambda: self._burn(scene, traveller, against, hand))

    def _call(self, scene: TrailScene, healer: Healer, against: int, hand: Hand) -> str:
        """Ask for the bet or, with real cards, for one more card that the table has seen."""
        calls = [
            Choice("bet", "Bet", f"costs {cost_words(healer.costs)}"),
            Choice("no_bet", "No bet", "costs nothing"),
        ]
        field, helper = Pick("Bet on the cards?", calls), self.helper(scene)
        if self.dealer == "table" and len(hand.seen) < hand.size:
            calls += hand.cards_to_tap()
            field.help = "Tap each card that you have seen, and the odds will follow."
        elif self.dealer == "app" and helper and not helper.in_party and healer.left == "up":
            field.default = "bet"
        call = scene.ask("bet", field, rules.BURNS, helper, lambda: [burn_chances(against, hand)])
        return str(call)

    def _burn(self, scene: TrailScene, victim: Traveller, against: int, hand: Hand) -> None:
        asking: Asking = "never" if self.dealer == "app" else "always"
        prompt, read = f"The cards against a Break of {against}", partial(tables.burn_at, against)
        scene.cite(*_CARD_RULES)
        burn = scene.check("cards", prompt, hand, rules.SHOWDOWN, read, about=victim, asking=asking)
        cards, total = scene.answers[-1].faces, cast(int, scene.answers[-1].value)
        scene.record(victim, ShownDown(cards, total, against), rules.SHOWDOWN)
        is_our_ruling = burn.lowered or total - against in tables.UNLISTED_MARGINS
        victim.patient.wound = after_burn(victim.patient.wound, burn, scene.house_rules)
        tell_harm(scene, victim, "wound", rules.BURN_GAPS if is_our_ruling else rules.BURNS)
        if burn.injury:
            suffer(scene, victim, "injury", burn.injury, rules.BURNS)
