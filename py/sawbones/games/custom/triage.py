"""The options for each character after a fight, weighed against each other."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from sawbones.engine import odds, words
from sawbones.engine.actions.waiting import UNTIL_HEALED_AT_MOST, wait_offer
from sawbones.engine.actions.waiting_advice import deaths_ahead, waiting_as_care
from sawbones.engine.limits import DAY, HOUR, MINUTE
from sawbones.engine.odds import Advice, Chances, Note, Odds, Offer, action_odds
from sawbones.engine.play import OUTSIDER, filled_in, usual_healer

from .care import Heal, Treat, by_urgency, healers, needs_a_healer, why_not
from .forecast import Outlook, largest_unit, outlook
from .model.amounts import NOTHING
from .model.parts import Treatment
from .patient import OwnPosition, OwnScene, Person
from .prose import points
from .resting import EndFight, Rest, healed_by_ending
from .rulebook import HEALING, rule_for

_UNITS = {DAY: "days", HOUR: "hours", MINUTE: "minutes"}


class Gain(NamedTuple):
    saved: bool  # they were dying, and no longer are
    back_up: bool
    points: int
    starts_healing: bool


def treatment_odds(position: OwnPosition, treat: Treat) -> Odds[Gain]:
    rules, before = position.house_rules, position[treat.who].patient
    was = before.state(rules)

    def gain(scene: OwnScene) -> Gain:
        after = scene[treat.who].patient
        now = after.state(rules)
        healed = sum(before.damage.values()) - sum(after.damage.values())
        treated = bool(set(after.treated) - set(before.treated))
        return Gain(was == "dying" != now, now == "up" != was, healed, treated)

    return action_odds(position, treat, gain)


def _rows(gains: Odds[Gain]) -> list[tuple[str, Fraction]]:
    """Each way that it can help, best first. Ways that differ only in points are one row."""
    alike: dict[Gain, list[Gain]] = {}
    for gain in sorted(filter(any, gains.chances), reverse=True):
        alike.setdefault(gain._replace(points=min(gain.points, 1)), []).append(gain)
    return [(_in_words(group), gains.of(group.__contains__)) for group in alike.values()]


def _in_words(alike: list[Gain]) -> str:
    best, least = alike[0], alike[-1].points
    at_least = f"{least} to " if least < best.points else ""
    effects = (
        (best.saved and not best.back_up, "stops them dying"),
        (best.back_up, "puts them back in action"),
        (best.points, f"heals {at_least}{words.plural(best.points, 'point')}"),
        (best.starts_healing, "lets time heal them"),
    )
    return words.sentence(words.listed(effect for holds, effect in effects if holds))


def before_treating(position: OwnPosition, treat: Treat) -> Iterator[Advice]:
    rules, person = position.house_rules, position[treat.who]
    treatment = rules.treatment(treat.treatment)
    if person.patient.dead or why_not(treatment, person, rules):
        return
    gains = treatment_odds(position, treat)
    rows = _rows(gains)
    if fails := gains.of(lambda gain: not any(gain)):
        rows.append(("It fails", fails))
    yield Chances(treatment.name, rows, gains.rules_used)
    if not treatment.repeats:
        yield Note(f"This can be tried on {person.name} only once, until a new hit.", "warn")


def treatments(
    position: OwnPosition, person: Person, remembered: Mapping[str, str]
) -> Iterator[odds.Treatment]:
    patient, rules = person.patient, position.house_rules
    if patient.dead or not patient.damage:
        return
    for treatment in rules.treatments:
        yield _treatment(position, person, treatment, remembered)
    worst = by_urgency(patient.hurt_tracks(rules), patient, rules)[0]
    by_hand = Offer("Give points back", Heal(who=person.id, track=worst.key))
    yield odds.Treatment(by_hand, "For a potion, a spell or anything else", worth=1)
    if position.table.fights and (tracks := healed_by_ending(patient, rules)):
        gain = words.listed(f"{track.name} heals {points(track.heals)}" for track in tracks)
        yield odds.Treatment(Offer("End the fight", EndFight()), gain, worth=1.8)
    if ahead := outlook(person, rules):
        yield _letting_time_heal(position, person, ahead)
    elif patient.state(rules) == "dying":
        yield from waiting_as_care(position, person, worth=0)


def _treatment(
    position: OwnPosition, person: Person, treatment: Treatment, remembered: Mapping[str, str]
) -> odds.Treatment:
    healer, by = None, ""
    if needs_a_healer(treatment):
        choice = usual_healer(healers(position, person.id, treatment), remembered)
        healer = choice.value
        by = f", by {'someone else' if healer == OUTSIDER else choice.label}"
    treat = Treat(who=person.id, treatment=treatment.key, healer=healer)
    offer = Offer(treatment.name, treat)
    if reason := why_not(treatment, person, position.house_rules):
        return odds.Treatment(offer, refusal=reason)
    gains = treatment_odds(position, filled_in(position, treat))
    rows = _rows(gains)
    if not rows:
        return odds.Treatment(offer, "", f"The roll can't succeed{by}", "", 0, gains.rules_used)
    what, chance = rows[0]
    gain = what + ("" if chance == 1 else f" ({words.percent(chance)} chance)") + by
    risk = "Only one try" if not treatment.repeats and treatment.dice != NOTHING else ""
    worth = 2 + gains.mean(lambda it: 1000 * it.saved + 100 * it.back_up + _lesser_gain(it))
    return odds.Treatment(offer, gain, risk, "", float(worth), gains.rules_used)


def _lesser_gain(gain: Gain) -> int:
    return min(gain.points, 50) + 5 * gain.starts_healing


def _letting_time_heal(position: OwnPosition, person: Person, ahead: Outlook) -> odds.Treatment:
    seconds = min(ahead.likely_in, UNTIL_HEALED_AT_MOST)
    size = max(MINUTE, largest_unit(seconds))
    amount = -(-seconds // size)
    offer = wait_offer(amount * size)
    if ahead.needs_rest:
        rest = Rest(unit=_UNITS[size], amount=amount)
        if not person.in_party:  # the form starts with the party ticked
            rest = replace(rest, resters=[person.id])
        offer = Offer(f"Rest {words.duration(amount * size)}", rest)
    deaths = [(left, name) for left, name in deaths_ahead(position) if left <= amount * size]
    risk = words.listed(f"{name} dies after {words.duration(left)}" for left, name in deaths)
    used = frozenset({HEALING, *(rule_for(position, it.track) for it in ahead.mending)})
    return odds.Treatment(offer, words.sentence(ahead.words), risk, "", -1 if deaths else 1.5, used)
