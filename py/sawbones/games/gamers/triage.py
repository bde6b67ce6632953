"""The options for each patient after a conflict, weighed against each other."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from sawbones.engine import words
from sawbones.engine.actions.waiting import wait_offer
from sawbones.engine.odds import Offer, Treatment, timeline, try_out
from sawbones.engine.play import OUTSIDER, filled_in, usual_healer

from .care import OUTSIDERS_SKILL, Care, FirstAid, TraumaCare, has_one_try, healers, skill_words
from .care_advice import better_healer, care_odds, is_last_chance, loss_words
from .forecast import Setting, injury_of, roll_odds
from .numbers import RECOVERY, SURROUNDINGS, UNCONSCIOUS
from .patient import GamersPosition, Person, on_track
from .recuperation import can_recuperate
from .rest import Rest
from .zeros import Woke, waking_level

# Options are worth the points that they should heal. Trauma care can't do worse than waiting,
# which costs the same permanent loss, so it always comes first. Next is the reason why
# care that they need is refused.
_URGENT = 100


def treatments(
    position: GamersPosition, person: Person, remembered: Mapping[str, str]
) -> Iterator[Treatment]:
    for kind in person.patient.hurt_tracks:
        for action in (FirstAid, TraumaCare):
            yield from _care(position, action(who=person.id, track=kind), remembered)
    if person.timers:
        yield _waiting(position, person)
    if person.patient.hurt_tracks:
        usual = (dm for dm in SURROUNDINGS if str(dm) == remembered.get("surroundings"))
        yield _resting(position, person, next(usual, 0))


def _offer(care: Care) -> Offer:
    return Offer(on_track(care.about.title, care.track), care)


def _care(
    position: GamersPosition, care: Care, remembered: Mapping[str, str]
) -> Iterator[Treatment]:
    if refusal := care.refusal(position, care.track):
        needed = not care.not_called_for(position[care.who], care.track)
        yield Treatment(_offer(care), refusal=refusal, worth=_URGENT * needed, needed=needed)
        return
    field = healers(position, care)
    care = replace(care, healer=usual_healer(field, remembered).value)
    if care.healer != OUTSIDER:
        # Care costs a healer nothing, so the last one is kept only if nobody is better.
        last, best = position[care.healer], position[str(field.default)]
        if best.patient.skill(care.track) > last.patient.skill(care.track):
            care = replace(care, healer=best.id)
    care = replace(care, skill=OUTSIDERS_SKILL) if care.healer == OUTSIDER else care
    yield (now := _weighed(position, care))
    if (later := _after_waiting_for_a_healer(position, care)) and later.worth > now.worth:
        yield later


def _after_waiting_for_a_healer(position: GamersPosition, care: Care) -> Treatment | None:
    """With only one try, it may pay to keep it until a better healer wakes."""
    better = better_healer(position, care) if has_one_try(position) else None
    if not better or not better[1] or better[0].id == care.who:
        return None
    healer, seconds = better
    wait = wait_offer(seconds)
    then = try_out(position, filled_in(position, wait.action), quiet=True)
    if care.refusal(then, care.track):
        return None
    later = _weighed(then, replace(care, healer=healer.id, skill=None))
    gain = f"Then {later.offer.label.lower()}: {later.gain}"
    return later._replace(offer=wait._replace(label=f"{wait.label} for {healer.name}"), gain=gain)


def _weighed(position: GamersPosition, care: Care) -> Treatment:
    odds, track = care_odds(position, care), position[care.who].patient.track(care.track)
    helps = odds.of(lambda it: it.gained > 0)
    if healer := position.table.characters.get(care.healer):
        by = f"{healer.name} ({skill_words(care.track, healer.patient.skill(care.track))})"
    else:
        by = f"Nobody here can help. An outsider with {skill_words(care.track, care.skill or 0)}"
    gain = f"{by}: {words.percent(helps)} chance"

    if isinstance(care, TraumaCare):
        gain += " to bring them round"
        risk = f"If it works, the patient {loss_words(track.zeros)}"
        risk += ". There is no second try" if is_last_chance(position, care) else ""
        return Treatment(_offer(care), gain, risk, "", _URGENT + float(helps), odds.rules_used)

    least = min(it.gained for it in odds.chances if it.gained > 0)
    gain += f" to heal at least {words.plural(least, 'point')}"
    (balls_up,) = (it for it in odds.chances if it.outcome == "balls-up")
    risk = f"A balls-up ({words.percent(odds.chances[balls_up])}) does {balls_up.effect}"
    woken_at = min((it.wakes_at for it in odds.chances if it.wakes_at), default=0)
    if woken_at and woken_at < (later := waking_level(track, position.house_rules)):
        attribute = words.label(track.zeroed[0])
        risk += (
            f". {attribute} may come back at only {woken_at}, while waiting brings it to {later}"
        )
    worth = float(odds.mean(lambda it: it.gained))
    return Treatment(_offer(care), gain, risk, "", worth, odds.rules_used)


def _waiting(position: GamersPosition, person: Person) -> Treatment:
    ahead = timeline(position, person)
    waking, woke = next((it, it.event) for it in ahead.steps if isinstance(it.event, Woke))
    zeros = person.patient.track(woke.kind).zeros
    risk = f"{person.name} {loss_words(zeros)}" if zeros > UNCONSCIOUS else ""
    gain, worth = waking.words.rstrip("."), sum(woke.levels.values())
    return Treatment(wait_offer(waking.at), gain, risk, "", worth, ahead.rules_used)


def _resting(position: GamersPosition, person: Person, surroundings: int) -> Treatment:
    # The form starts with the party ticked, so anyone else must be named.
    offer = Offer("Rest", Rest() if person.in_party else Rest(resting=[person.id]))
    if not can_recuperate(person):
        return Treatment(offer, refusal="Rest can't heal someone who is dead or crippled.")
    setting = Setting(position.house_rules, surroundings)
    rolls = {
        kind: roll_odds(injury_of(person, kind), setting) for kind in person.patient.hurt_tracks
    }
    rolls = {kind: odds for kind, odds in rolls.items() if "balls-up" in odds.chances}
    if not rolls:
        return Treatment(offer, refusal=f"{person.name} will wake unhurt, and needs no rest.")
    chances = words.listed(
        f"{words.percent(odds.of(lambda it: RECOVERY[it] > 0))} to heal {kind} injury"
        for kind, odds in rolls.items()
    )
    place = SURROUNDINGS[surroundings].name
    gain = f"Each day in “{place}” surroundings, with no carer: {chances}"
    balls_up = words.percent(next(iter(rolls.values())).chances["balls-up"])
    risk = f"A balls-up ({balls_up} of rolls) does {-RECOVERY['balls-up']} more injury"
    used = frozenset().union(*(odds.rules_used for odds in rolls.values()))
    return Treatment(offer, gain, risk, "", -1, used)
