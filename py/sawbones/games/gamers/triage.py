"""The odds of care, and each patient's options weighed against each other."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, get_args

from sawbones.engine import odds, words
from sawbones.engine.actions.waiting import wait_offer
from sawbones.engine.odds import Advice, Chances, Note, Odds, Offer, Treatment
from sawbones.engine.play import filled_in, read_form

from . import rulebook as rules
from .care import Care, FirstAid, TraumaCare
from .forecast import HORIZON, healing, likely_day, wakes_unhurt
from .numbers import BALLS_UP_INJURY, RECOVERY, SURROUNDINGS, UNCONSCIOUS, Outcome
from .patient import LEFT_OUT, GamersPosition, GamersScene, Person, on_track, state_words
from .rest import Rest, can_heal
from .rest_advice import losses_on_waking
from .zeros import Woke, loss_words, waking_level

# Options are worth the points that they should heal. Trauma care can't do worse than waiting,
# which costs the same permanent loss, so it comes first, as does a refusal of needed care.
_URGENT = 100


class Result(NamedTuple):
    """How care ends, with its points placed as the app proposes."""

    outcome: Outcome
    gained: int = 0
    effect: str = "no change"
    wakes_at: int = 0  # what their one zero becomes


def care_odds(position: GamersPosition, care: Care) -> Odds[Result]:
    before = position[care.who].patient.track(care.track)

    def measure(scene: GamersScene) -> Result:
        outcome, after = scene.outcomes["roll"], scene[care.who].patient.track(care.track)
        gained = sum(after.now.values()) - sum(before.now.values())
        if gained < 0:
            state = state_words(after.zeros, care.track)
            fall = f", leaving them {state}" if after.zeros > before.zeros else ""
            return Result(outcome, gained, f"{BALLS_UP_INJURY} more injury{fall}")
        wakes_at = after.now[before.zeroed[0]] if before.zeros == UNCONSCIOUS else 0
        effect = f"heals {words.plural(gained, 'point')}"
        return Result(outcome, gained, effect, wakes_at) if gained else Result(outcome)

    found = odds.action_odds(position, care, measure)
    return found._replace(rules_used=found.rules_used | {rules.CARE_ATTEMPTS})


def before_care(position: GamersPosition, care: Care) -> Iterator[Advice]:
    results, person = care_odds(position, care), position[care.who]
    if isinstance(care, TraumaCare):
        works = results.of(lambda result: result.gained)
        success = f"Success: each zero goes to 1, and {loss_words(person, care.track)}"
        rows = [(success, works), ("Failure: no change", 1 - works)]
        plain = odds.shares(
            [("Comes round, with a lasting loss", works, "good"), ("No change", 1 - works, "bad")]
        )
    else:
        shown = dict.fromkeys([*results.chances, Result("failure")])  # even if they can't fail
        in_order = sorted(shown, key=lambda result: get_args(Outcome).index(result.outcome))
        rows = [
            (f"{words.label(result.outcome)}: {result.effect}", results.chance(result))
            for result in in_order
        ]
        helps, hurts = (
            results.of(lambda end: end.gained > 0),
            results.of(lambda end: end.gained < 0),
        )
        plain = odds.shares(
            [
                ("It helps", helps, "good"),
                ("No change", 1 - helps - hurts, "warn"),
                ("More injury", hurts, "bad"),
            ]
        )
    tries = ", with one try until the next hit" if position.house_rules.has_one_try else ""
    yield Chances(care.about.title + tries, rows, results.rules_used, plain)
    if early := waking_early(position, care, results):
        yield Note(f"{early}.", "warn")
    if wait := _waiting_for_a_healer(position, care):
        yield Note("There is only one try, and a better healer will wake.", "warn", [wait.offer])


def waking_early(position: GamersPosition, care: Care, results: Odds[Result]) -> str:
    track = position[care.who].patient.track(care.track)
    woken_at = min((result.wakes_at for result in results.chances if result.wakes_at), default=0)
    if woken_at and woken_at < (later := waking_level(track, position.house_rules)):
        zero = words.label(track.zeroed[0])
        return f"A success may wake them with only {zero} {woken_at}. Waiting gives {zero} {later}"
    return ""


def treatments(
    position: GamersPosition, person: Person, remembered: Mapping[str, str]
) -> Iterator[Treatment]:
    for kind in person.patient.hurt_tracks:
        for care in (FirstAid(who=person.id, track=kind), TraumaCare(who=person.id, track=kind)):
            if refusal := care.refusal(position, kind):
                needed = not care.not_called_for(person, kind)
                yield Treatment(_offer(care), "", "", refusal, _URGENT * needed, needed=needed)
                continue
            as_proposed = read_form(type(care), position, care.inputs, remembered).action
            yield _weighed(position, as_proposed)
            if wait := _waiting_for_a_healer(position, as_proposed):
                yield wait
    if person.timers:
        yield _waiting(position, person)
    if can_heal(person) and not wakes_unhurt(position, person):
        yield _resting(position, person, remembered)


def _offer(care: Care) -> Offer:
    return Offer(on_track(care.about.title, care.track), care)


def _weighed(position: GamersPosition, care: Care) -> Treatment:
    results, skill = care_odds(position, care), care.healers_skill(position)
    helps = results.of(lambda result: result.gained > 0)
    healer = position[care.healer].name if care.skill is None else "An outsider"
    gain = f"{healer} ({skill.label} {skill.value}): {words.percent(helps)} chance to"
    if isinstance(care, TraumaCare):
        gain, worth = f"{gain} succeed", _URGENT + helps
        risk = f"If it works, {loss_words(position[care.who], care.track)}"
        risk += ". There is no second try" if position.house_rules.has_one_try else ""
    else:
        least = words.plural(
            min(result.gained for result in results.chances if result.gained > 0), "point"
        )
        gain, worth = f"{gain} heal at least {least}", results.mean(lambda result: result.gained)
        (worst,) = (result for result in results.chances if result.outcome == "balls-up")
        risk = f"A balls-up ({words.percent(results.chances[worst])}) does {worst.effect}"
        risk += f". {early}" if (early := waking_early(position, care, results)) else ""
    brief = f"{words.percent(helps)} by {healer if care.skill is None else 'an outsider'}"
    return Treatment(_offer(care), gain, risk, "", float(worth), results.rules_used, brief=brief)


def will_wake(healer: Person) -> bool:
    return healer.on_stage and bool(healer.timers) and not healer.patient.is_dead_or_crippled


def _waiting_for_a_healer(position: GamersPosition, care: Care) -> Treatment | None:
    """With only one try, it may pay to keep it until a better healer wakes."""
    to_beat = care.healers_skill(position).value
    waking = (member for member in filter(will_wake, position.table.party) if member.id != care.who)
    best = max(waking, key=lambda character: character.patient.skill(care.track), default=None)
    if not (best and best.patient.skill(care.track) > to_beat and position.house_rules.has_one_try):
        return None
    wait = wait_offer(max(best.timers.values()))
    then = odds.try_out(position, filled_in(position, wait.action), quiet=True)
    instead = care.but(healer=best.id, skill=None)
    if care.refusal(then, care.track):
        return None
    later, offer = _weighed(then, instead), wait._replace(label=f"{wait.label} for {best.name}")
    return later._replace(offer=offer, gain=f"Then {later.offer.label.lower()} by {later.gain}")


def _waiting(position: GamersPosition, person: Person) -> Treatment:
    ahead = odds.timeline(position, person)
    waking, woke = next(
        (record, record.event) for record in ahead.steps if isinstance(record.event, Woke)
    )
    risk = loss_words(person, woke.kind) if len(woke.levels) > UNCONSCIOUS else ""
    gain, worth = waking.words.rstrip("."), sum(woke.levels.values())
    return Treatment(wait_offer(waking.at), gain, risk, "", worth, ahead.rules_used)


def _resting(position: GamersPosition, person: Person, remembered: Mapping[str, str]) -> Treatment:
    patient = person.patient
    usual = next((dm for dm in SURROUNDINGS if str(dm) == remembered.get("surroundings")), 0)
    surroundings = patient.surroundings if patient.rested_at > 0 else usual
    ahead = healing(position, person, surroundings, [(kind, None) for kind in patient.hurt_tracks])
    days = likely_day(ahead.by_day)
    time = f"over {HORIZON} days" if days > HORIZON else f"about {words.plural(days, 'day')}"
    gain = f"Heals in {time} in “{SURROUNDINGS[surroundings]}” surroundings, with no carer"
    risk = f"A balls-up does {-RECOVERY['balls-up']} more injury"
    if losses := losses_on_waking(person):
        risk = f"On waking, {words.listed(losses)}. {risk}"
    # Anyone whom the form doesn't start with must be named.
    is_ticked = person.in_party and patient.rested_at != LEFT_OUT
    offer = Offer("Rest", Rest() if is_ticked else Rest(resting=[person.id]))
    return Treatment(offer, gain, risk, "", -1, ahead.rules_used)
