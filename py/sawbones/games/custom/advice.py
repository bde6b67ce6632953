"""What each button would do, and how long healing will take. All of it comes from playing."""

from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import islice

from sawbones.engine import odds, words
from sawbones.engine.actions.waiting_advice import (
    fight_first,
    how_long_until_healed,
    who_dies_first,
    will_not_heal,
)
from sawbones.engine.limits import DAY
from sawbones.engine.odds import Advice, Forecast, Hint, Note, Offer, Outlook, Tone
from sawbones.engine.odds.work import MOST_PLAYS
from sawbones.engine.play import Action
from sawbones.engine.refusal import Refusal

from .adapting import TracksGained
from .care import Heal, Press, awaits_treatment, forbids
from .editing import PartsRemoved
from .forecast import at_rest, healing
from .harm import Hit, has_armor
from .inputs import GRID
from .interpreter.patient import Person
from .interpreter.program import Body
from .resting import Rest, TakeRest
from .rules import OwnPosition, OwnRules
from .view import count_in_words

FORECAST_DAYS = 60
_FATES: odds.Fates = {
    "dies": lambda _position, person: person.patient.dead,
    "dying": lambda position, person: position.house_rules.of(person).standing() == "dying",
    "out": lambda position, person: position.standing(person) != "up",
}


def _brief(before: Body, after: Body, track: str | None) -> str:
    """The one change that matters most, in a word or two."""
    if (modifier := after.modifier()) < before.modifier():
        return f"{words.signed(modifier)} to rolls"
    if len(after.person.scars) > len(before.person.scars):
        return "a scar"
    program = after.program
    for key, slot in reversed(program.slots.items()):
        if len(after.patient.slots.get(key, ())) > before.count(slot):
            return slot.name
    # Where damage has spilled says more than the track that it emptied.
    hit_first = sorted(program.tracks.values(), key=lambda each: each.key != track)
    for moved in reversed(hit_first):
        if after.taken(moved) != before.taken(moved):
            count = words.number(after.count(moved))
            if moved.key != track:
                return f"{moved.name} {count}"
            return f"{count} {'taken' if moved.counts_damage else 'left'}"
    for counter in program.counters.values():
        if counter.drawn != "hidden" and after.count(counter) != before.count(counter):
            return f"{counter.name} {after.count(counter)}"
    return "no effect" if after.patient == before.patient else ""


def _keys(
    position: OwnPosition, action: Hit | Heal, highest: int, caveat: str = ""
) -> Iterator[Advice]:
    rules = position.house_rules

    def brief(was: Person, now: Person) -> tuple[str, Tone]:
        before, after = rules.of(was), rules.of(now)
        if before.standing() != "up" == after.standing():
            return "back up", "good"
        return _brief(before, after, action.track), ""

    with suppress(Refusal):  # playing it says why
        yield from odds.consequences(
            position, action, "points", GRID[:highest], _FATES, caveat=caveat, brief=brief
        )


def _track_hints(position: OwnPosition, person: Person) -> Iterator[Hint]:
    body = position.house_rules.of(person)
    for key, track in body.program.tracks.items():
        yield Hint("track", key, [count_in_words(body, track)])


def before_hit(named: Container[str], position: OwnPosition, hit: Hit) -> Iterator[Advice]:
    """`named` has the keys of the buttons that have actions, and so places, of their own."""
    people, program = [position[who] for who in hit.who], position.house_rules.program
    if dead := [person.name for person in people if person.patient.dead]:
        yield Note(f"The dead can't be hit: {words.listed(dead)}.", "bad")
        return
    if len(people) == 1:
        yield from _track_hints(position, people[0])
    if people and hit.asked is not None:
        track = program.tracks.get(hit.track or "")
        subtracts = track and track.armor and not hit.ignore_armor and any(map(has_armor, people))
        caveat = "Tap the full damage: the app subtracts armor." if subtracts else ""
        yield from _keys(position, hit, program.whole.highest_hit, caveat)
    buttons = (each for each in program.on.get("button", ()) if each.offered == "hit_sheet")
    if offers := [
        Offer(each.name, Press(who=hit.who, button=each.key))
        for each in buttons
        if each.key not in named
    ]:
        yield Note("", offers=offers)


def before_healing(position: OwnPosition, heal: Heal) -> Iterator[Advice]:
    yield from _track_hints(position, position[heal.who])
    yield from _keys(position, heal, len(GRID))


def _forecast(position: OwnPosition, person: Person, outlook: Outlook) -> Iterator[Advice]:
    """A chart for whoever dice will heal over days."""
    if outlook.is_certain or outlook.runs or (outlook.likely_in or 0) <= DAY:
        return
    ahead = odds.look_ahead(position, odds.is_healed)
    by_day: list[Fraction] = []
    try:
        for chance in odds.at_intervals(ahead.by_time(odds.as_is(person)), DAY):
            by_day += [] if chance is None else [chance]
            if len(by_day) > FORECAST_DAYS:
                break
            yield None
    except odds.TooLarge:
        return
    yield Forecast(person.name, "", by_day, outlook.rules_used)


def before_waiting(position: OwnPosition, _wait: object) -> Iterator[Advice]:
    mending = [person for person in position.table.on_stage if odds.is_healing(position, person)]
    rolling = [person for person in mending if _rolls(position, person)]
    yield from _left_unhealed_notes(position, rolling, resting=False)
    for person in rolling:
        if outlook := (yield from odds.recovery(position, person)):
            yield from _forecast(position, person, outlook)


def _rolls(position: OwnPosition, person: Person) -> bool:
    """A timeline stops at a roll, and then the shared advice can't say what is left."""
    return bool(odds.timeline(position, person).cut_at)


def before_resting(position: OwnPosition, rest: Rest) -> Iterator[Advice]:
    people, program = [position[who] for who in rest.resters], position.house_rules.program
    yield from who_dies_first(position)
    yield from fight_first(position)
    if "each_period_of_rest" not in program.on:
        yield Note("Under these rules, resting heals no more than waiting does.")
    yield from _left_unhealed_notes(position, people, resting=True)
    outlooks, lines = [], []
    for person in people:
        if outlook := (yield from healing(position, person, MOST_PLAYS)):
            outlooks.append(outlook)
            lines.append(f"{person.name} heals in {odds.how_long(outlook)}.")
            yield from _forecast(position, at_rest(position, person), outlook)
    if outlooks:
        yield Note(
            " ".join(lines), rules_used=frozenset().union(*(each.rules_used for each in outlooks))
        )
        yield how_long_until_healed(position, outlooks)


def before_taking_a_rest(position: OwnPosition, rest: TakeRest) -> Iterator[Advice]:
    yield from who_dies_first(position)
    yield from fight_first(position)
    if not (rest.rest and rest.who):
        return
    bodies = (position.house_rules.of(position[who]) for who in rest.who)
    if reasons := list(
        islice(filter(None, (forbids(rest.part(position), body) for body in bodies)), 6)
    ):
        yield Note(" ".join(reasons), "warn")


def left_unhealed(person: Person, rules: OwnRules, resting: bool = False) -> Iterator[str]:
    body = rules.of(person)
    if body.standing() in ("dying", "dead"):
        return
    has_own_ways = any(
        not each.made_for and body.program.reach[each.id].heals for each in body.program.timed
    )
    reasons = {
        "at_rest": None if resting else ", which heals only at rest",
        "fight_ends": ", which heals only when a fight ends",
        "never": None if has_own_ways and person.timers else "",
    }
    for track in body.hurt_tracks():
        if awaits_treatment(body, track):
            yield f"damage on {track.name}, which must be treated first"
        elif (reason := reasons.get(track.heals_when)) is not None:
            yield f"damage on {track.name}{reason}"


def _left_unhealed_notes(
    position: OwnPosition, people: Sequence[Person], resting: bool
) -> Iterator[Note]:
    troubles = ((each, left_unhealed(each, position.house_rules, resting)) for each in people)
    return will_not_heal("Rest" if resting else "Waiting", troubles)


def before_new_rules(position: OwnPosition, change: Action) -> Iterator[Advice]:
    """Every edit's preview tells of each character. This adds what holds for them all."""
    try:
        records = odds.try_out(position, change).records
    except Refusal:
        return  # saving says why
    for record in records:
        if isinstance(record.event, TracksGained) and not record.about:
            yield Note(record.words)
        if isinstance(record.event, PartsRemoved) and record.event.also:
            yield Note(record.event.also, "warn")
