"""First aid: with what it is given, and what each Check does."""

from dataclasses import replace

from sawbones.engine import words
from sawbones.engine.forms import Choice, Number, Pick, choices_of
from sawbones.engine.play import About, Event, Named, Weight, entered
from sawbones.engine.play.people import by_whom, named
from sawbones.engine.refusal import refuse_for
from sawbones.engine.table import Term, counting, limited, total

from . import rulebook as rules
from . import supplies
from .harm import tell_harm
from .healers import Care, Healer
from .patient import Harm, Trail, TrailScene, Traveller
from .tables import FEWEST_DAYS, FIRST_AID_SWEAT, ITEMS, TIERS, TREATABLE

HIGHEST_CHECK = 99


class GaveFirstAid(Event):
    healer: Named | None
    item: str
    track: str
    worked: bool

    def words(self, name: str) -> str:
        care = f"First aid{by_whom(self.healer, name)} uses {supplies.amount(1, self.item)}"
        result = "" if self.worked else ", but does nothing. It may be tried again"
        return f"{care} on {name}'s {self.track}{result}."


class Checked(Event, weight=Weight.DETAIL):
    sentence = "The Check is {check}, so the action points come to {points}."
    check: int
    points: int


def nothing_to_treat(traveller: Traveller, track: str) -> str:
    harm, name = traveller.patient.harm[track], traveller.name
    if harm.pending and not harm.days:
        return f"{name}'s {track} can't be treated until the combat ends."
    return "" if harm.days else f"{name} has no {track} to treat."


def first_aid_refusal(traveller: Traveller, track: str) -> str:
    if traveller.patient.harm[track].had_first_aid:
        return f"{traveller.name}'s {track} has already had its one first aid."
    return nothing_to_treat(traveller, track)


def in_stock(trail: Trail, track: str) -> list[str]:
    """What the party has for this harm. A bandage comes first, and the scarcer things after."""
    return [
        item for item in ITEMS if track in ITEMS[item].treats and supplies.left(trail, item) != 0
    ]


def can_use(tier: str, item: str) -> bool:
    return TIERS[tier].rank >= TIERS[ITEMS[item].needs].rank


def usual_item(trail: Trail, track: str, tier: str) -> str:
    stocked = in_stock(trail, track)
    return max(stocked, key=lambda item: can_use(tier, item), default="bandage")


def item_refusal(trail: Trail, item: str, track: str, healer: Healer) -> str:
    if not in_stock(trail, track):
        return f"The party has nothing to treat the {track} with. Add it under Supplies."
    if not can_use(healer.tier, item):
        needed = f"{words.label(ITEMS[item].needs)} First Aid"
        return f"{healer.named} can't use the {words.label(item).lower()}: that takes {needed}."
    return supplies.shortage(trail, item)


def _days_terms(harm: Harm, points: int, item: str) -> list[Term]:
    terms = counting(
        Term("days left", harm.days),
        Term("action points after the first", 1 - points, rules.ACTION_POINTS),
        Term(words.label(item).lower(), -ITEMS[item].days, rules.ITEMS),
    )
    return limited(terms, f"never less than {FEWEST_DAYS}", rules.FIRST_AID_LIMITS, low=FEWEST_DAYS)


def after_first_aid(harm: Harm, check: int, tier: str, item: str) -> Harm:
    if not (points := TIERS[tier].action_points(check)):
        return harm
    days = total(_days_terms(harm, points, item))
    return replace(harm, days=days, treated=True, had_first_aid=True)


def cannot_help(traveller: Traveller, track: str) -> str:
    """Say so if first aid is allowed, but no Check could do any good."""
    harm = traveller.patient.harm[track]
    if harm.treated and harm.days <= FEWEST_DAYS:
        return f"{traveller.name}'s {track} is treated, and first aid can't make it heal sooner."
    return ""


def _track(trail: Trail, so_far: "FirstAid") -> Pick:
    needy = (track for track in TREATABLE if not first_aid_refusal(trail[so_far.who], track))
    untreatable = "Illness can't be treated: it heals by itself."
    illness = Choice("illness", "Illness", refusal=untreatable, minor=True)
    choices = [*choices_of(*TREATABLE), illness]
    return Pick("Treat", choices, default=next(needy, "injury"), place="top")


def _item(trail: Trail, so_far: "FirstAid") -> Pick:
    """The rule refuses an item above the healer's tier, so a change of healer never swaps it."""
    tier, choices = so_far.given_by(trail).tier, []
    for name, item in ITEMS.items():
        gain = f"up to {item.days} days faster" if item.days else ""
        about = gain if can_use(tier, name) else f"needs {words.label(item.needs)}"
        choice = supplies.choice(trail, name, about)
        if so_far.track not in item.treats:
            refusal = f"The {so_far.track} can't be treated with the {choice.label.lower()}."
            choice = choice._replace(refusal=refusal, minor=True)
        choices.append(choice)
    return Pick("Item", choices, default=usual_item(trail, so_far.track, tier), place="top")


_ABOUT = About("First aid", may_ask=("check", "warning"), checked_early=True)


class FirstAid(Care, id="first_aid", about=_ABOUT):
    track: str = entered(_track)
    item: str = entered(_item)
    buy_ins, bought_under = FIRST_AID_SWEAT, rules.FIRST_AID

    def play(self, scene: TrailScene) -> None:
        traveller, healer = scene.living(self.who), self.given_by(scene)
        refuse_for(first_aid_refusal(traveller, self.track))
        refuse_for(item_refusal(scene, self.item, self.track, healer))
        harm = traveller.patient.harm[self.track]

        def hint(check: int) -> str:
            after = after_first_aid(harm, check, healer.tier, self.item)
            if self.kills_the_patient(scene):
                return "dies first"
            if (after.days, after.treated) == (harm.days, harm.treated):
                return "no change"
            left = f"{words.plural(after.days, 'day')} left".replace(" ", "\u00a0")
            return f"level {after.level(scene.house_rules)}, {left}"

        prompt = f"The healer's Check for {traveller.name}"
        casting = Number(prompt, 0, HIGHEST_CHECK, grid=range(11), hint=hint)
        casting.help = f"Each {self.track} gets first aid only once. A Check of 0 doesn't count."
        check = scene.ask("check", casting, rules.CHECK, traveller)
        self.give(scene, self.item, lambda: self._treat(scene, traveller, check, healer.tier))

    def _treat(self, scene: TrailScene, traveller: Traveller, check: int, tier: str) -> None:
        harm, points = traveller.patient.harm[self.track], TIERS[tier].action_points(check)
        terms = [Term("Check", check, rules.CHECK), Term(f"{tier} tier", points - check)]
        scene.record(traveller, Checked(check, points), rules.ACTION_POINTS, terms)
        given = GaveFirstAid(named(scene, self.healer), self.item, self.track, points > 0)
        scene.record(traveller, given, rules.FIRST_AID if points else rules.FIRST_AID_LIMITS)
        if not points:
            return
        scene.treated(traveller, self.helper(scene), self.track)
        setattr(traveller.patient, self.track, after_first_aid(harm, check, tier, self.item))
        terms = _days_terms(harm, points, self.item)
        tell_harm(scene, traveller, self.track, rules.ACTION_POINTS, *terms)
