"""The options for each patient after a conflict, weighed against each other."""

from collections.abc import Iterator, Mapping

from sawbones.engine import words
from sawbones.engine.action import Values
from sawbones.engine.advice import Offer, Treatment
from sawbones.engine.healers import usual_healer
from sawbones.engine.time_passing import timeline, wait_offer
from sawbones.games.gamers import care, forecast, rest
from sawbones.games.gamers.advice import care_odds, effect
from sawbones.games.gamers.patient import SKILLS, GamersGame, GamersTable, Person
from sawbones.games.gamers.zeros import PERMANENT_LOSS, waking_level


def treatments(
    game: GamersGame, table: GamersTable, person: Person, remembered: Mapping[str, str]
) -> Iterator[Treatment]:
    for kind in person.patient.hurt_tracks:
        outsider = f"{words.label(SKILLS[kind])} {care.OUTSIDERS_SKILL}"
        healer, named = usual_healer(care.healers(table, person.id, kind), remembered, outsider)
        values: Values = {"who": person.id, "track": kind, "healer": healer}
        yield _first_aid(game, table, person, values, named)
        yield _trauma_care(game, table, person, values, named)
    if person.timers:
        yield _waiting(game, table, person)
    if person.patient.hurt_tracks:
        usual = (dm for dm in rest.SURROUNDINGS if str(dm) == remembered.get("surroundings"))
        yield _resting(game, table, person, next(usual, 0))


def _offer(title: str, action: str, values: Values) -> Offer:
    label = title if values["track"] == "physical" else f"{title} (mental)"
    return Offer(label, action, values, opens=True)


def _first_aid(
    game: GamersGame, table: GamersTable, person: Person, values: Values, healer: str
) -> Treatment:
    offer = _offer("First aid", "first_aid", values)
    if refusal := care.first_aid_refusal(person, values["track"], table.options):
        return Treatment(offer, refusal=refusal)
    odds = care_odds(game, table, "first_aid", values)
    least = min(it.gained for it in odds.chances if it.gained > 0)
    helps = odds.of(lambda it: it.gained > 0)
    gain = f"{words.percent(helps)} to recover {least} or more, by {healer}"
    (balls_up,) = (it for it in odds.chances if it.outcome == care.BALLS_UP)
    risk = f"{words.percent(odds.chances[balls_up])} for a balls-up: {effect(balls_up)}"
    if woken := [it.wakes_at for it in odds.chances if it.wakes_at]:
        later = waking_level(person.patient.track(values["track"]), table.options)
        if min(woken) < later:
            risk += f"; may wake them at {min(woken)}, where waiting gives {later}"
    return Treatment(offer, gain, risk, "", float(odds.mean(lambda it: it.gained)), odds.rests_on)


def _trauma_care(
    game: GamersGame, table: GamersTable, person: Person, values: Values, healer: str
) -> Treatment:
    offer = _offer("Trauma care", "trauma_care", values)
    if refusal := care.trauma_care_refusal(person, values["track"], table.options):
        return Treatment(offer, refusal=refusal)
    odds = care_odds(game, table, "trauma_care", values)
    zeros = person.patient.track(values["track"]).zeros
    gain = f"{words.percent(odds.of(lambda it: it.gained))} to come round now, by {healer}"
    final = zeros == 3 and table.options.care_attempts == "one"
    risk = f"Loses {PERMANENT_LOSS[zeros]} for good" + ("; failure is final" if final else "")
    # It can't do worse than waiting, which costs the same loss, so it always comes first.
    return Treatment(offer, gain, risk, "", 100, odds.rests_on)


def _waiting(game: GamersGame, table: GamersTable, person: Person) -> Treatment:
    kind = min(person.timers, key=person.timers.__getitem__)
    track, seconds = person.patient.track(kind), person.timers[kind]
    ahead = timeline(game, table, person)
    offer = wait_offer(seconds)
    severe = track.zeros > 1
    risk = f"Loses {PERMANENT_LOSS[track.zeros]} for good" if severe else ""
    worth = track.zeros if severe else waking_level(track, table.options)
    return Treatment(offer, ahead.steps[0][1].rstrip("."), risk, "", worth, ahead.rests_on)


def _resting(game: GamersGame, table: GamersTable, person: Person, surroundings: int) -> Treatment:
    offer = Offer("Rest", "rest", opens=True)
    if not rest.can_recuperate(person):
        return Treatment(offer, refusal="Nobody recovers from three zeros by resting.")
    kinds, heals, rests_on = person.patient.hurt_tracks, [], frozenset[str]()
    for kind in kinds:
        state = forecast.condition(person, kind)
        odds = forecast.daily_odds(game, table.options, state, surroundings, None)
        chance = words.percent(odds.of(lambda outcome: rest.RECOVERY[outcome] > 0))
        heals.append(f"{chance} ({kind})" if len(kinds) > 1 else chance)
        rests_on |= odds.rests_on
    place = rest.SURROUNDINGS[surroundings].lower()
    gain = f"{words.listed(heals)} a day to heal, with no carer ({place})"
    risk = f"{words.percent(odds.chances[care.BALLS_UP])} a day to add 1 injury"
    return Treatment(offer, gain, risk + (" on each" if len(kinds) > 1 else ""), "", -1, rests_on)
