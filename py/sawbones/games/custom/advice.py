"""What each button would do, and how long healing will take."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sawbones.engine import words
from sawbones.engine.actions.waiting import UNTIL_HEALED_AT_MOST
from sawbones.engine.actions.waiting_advice import (
    deaths_ahead,
    fight_first,
    who_dies_first,
    will_not_heal,
)
from sawbones.engine.limits import DAY
from sawbones.engine.odds import FALLS, Advice, Fates, Forecast, Hint, Note, consequences, try_out
from sawbones.engine.play import Action
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import clone

from .adapting import TracksGained
from .care import Heal, awaits_treatment
from .editing import RemoveRule
from .forecast import Outlook, outlook
from .harm import GRID, Hit
from .model.parts import Track
from .model.rules import OwnRules
from .patient import OwnPosition, Patient, Person
from .prose import points
from .resting import EndFight, Rest, healed_by_ending
from .rulebook import HEALING, rule_for
from .view import count_in_words

FORECAST_DAYS = 60
_FATES: Fates = {
    "dies": FALLS["dies"],
    "dying": lambda position, it: it.patient.state(position.house_rules) == "dying",
    "out": FALLS["out"],
}


def _track_hints(position: OwnPosition, person: Person) -> Iterator[Hint]:
    for track in position.house_rules.tracks:
        yield Hint("track", track.key, [count_in_words(person.patient, track)])


def before_hit(position: OwnPosition, hit: Hit) -> Iterator[Advice]:
    rules = position.house_rules
    if dead := [position[who].name for who in hit.who if position[who].patient.dead]:
        yield Note(f"The dead can't be hit: {words.listed(dead)}.", "bad")
        return
    alone = position[hit.who[0]] if len(hit.who) == 1 else None
    if alone:
        yield from _track_hints(position, alone)
    armor = ""
    if any(hit.armor_of(position[who].patient, rules) for who in hit.who):
        armor = "Tap the full damage: the app subtracts armor."
    for it in consequences(position, hit, "points", GRID, _FATES, caveat=armor):
        if alone and isinstance(it, Hint) and not it.lines:
            yield it._replace(lines=[_wound(replace(hit, points=int(it.value)), alone, rules)])
        else:
            yield it


def _wound(hit: Hit, person: Person, rules: OwnRules) -> str:
    """What a hit that can't fell them does: a new penalty, or else the points left."""
    before, track = person.patient, rules.track(hit.track)
    after = clone(before)
    steps = after.lose(rules, track, hit.points - hit.armor_of(before, rules))
    hurt = [step.track for step in steps if step.now > step.was]
    if not hurt:
        return "no effect"
    if (modifier := after.modifier(rules)) < before.modifier(rules):
        return f"{words.signed(modifier)} to rolls"
    return _count(after, hurt[-1], has_spilled=hurt[-1] is not track)


def _count(patient: Patient, track: Track, has_spilled: bool = False) -> str:
    if has_spilled:
        return f"{track.name} {patient.counted(track)}"
    if track.counts_damage:
        return f"{patient.taken(track)} taken"
    return f"{patient.left(track)} left"


def before_healing(position: OwnPosition, heal: Heal) -> Iterator[Advice]:
    person, rules = position[heal.who], position.house_rules
    track = rules.track(heal.track)
    yield from _track_hints(position, person)
    if person.patient.dead or not person.patient.taken(track):
        return
    for healed in GRID:
        after = clone(person.patient)
        after.regain(track, healed)
        if after.state(rules) == "up" != person.patient.state(rules):
            yield Hint("points", str(healed), ["back up"], "good")
        else:
            line = _count(after, track) if after.taken(track) else "healed"
            yield Hint("points", str(healed), [line])


def before_ending(position: OwnPosition, _ending: EndFight) -> Iterator[Advice]:
    yield from who_dies_first(position)
    rules, people = position.house_rules, position.table.characters.values()
    for track in rules.tracks:
        if names := [it.name for it in people if track in healed_by_ending(it.patient, rules)]:
            text = f"{track.name} will heal {points(track.heals)} for {words.listed(names)}."
            yield Note(text, "good", rules_used=frozenset({rule_for(position, track)}))


def _outlooks(
    position: OwnPosition, people: Sequence[Person], resting: bool
) -> list[tuple[Person, Outlook]]:
    rules = position.house_rules
    return [(it, ahead) for it in people if (ahead := outlook(it, rules, resting))]


def _forecasts(position: OwnPosition, each: Sequence[tuple[Person, Outlook]]) -> Iterator[Advice]:
    """A chart for whoever dice will make whole over days, and a line for anyone else."""
    lines, used = [], {HEALING}
    for person, ahead in each:
        rules_used = frozenset({HEALING, *(rule_for(position, it.track) for it in ahead.mending)})
        if ahead.goes_by_dice and ahead.makes_whole and ahead.likely_in > DAY:
            by_day = [ahead.chance_by(day * DAY) for day in range(FORECAST_DAYS + 1)]
            yield Forecast(person.name, "", by_day, rules_used)
        else:
            lines.append(ahead.sentence(person.name))
            used |= rules_used
            yield None
    if lines:
        yield Note(" ".join(lines), rules_used=frozenset(used))


def before_waiting(position: OwnPosition, _wait: object) -> Iterator[Advice]:
    """A timeline stops at the first roll, so whoever heals by dice gets a forecast instead."""
    each = _outlooks(position, list(position.table.characters.values()), resting=False)
    rolling = [(person, ahead) for person, ahead in each if ahead.goes_by_dice]
    yield from _left_unhealed_notes(position, [it for it, _ in rolling], resting=False)
    yield from _forecasts(position, [(it, ahead) for it, ahead in rolling if it.on_stage])
    if rolling:
        yield _until_healed(position, each)


def before_resting(position: OwnPosition, rest: Rest) -> Iterator[Advice]:
    people = [position[who] for who in rest.resters]
    yield from who_dies_first(position)
    yield from fight_first(position)
    if all(track.heals_when != "at_rest" for track in position.house_rules.tracks):
        yield Note("Under these rules, resting heals no more than waiting does.")
    yield from _left_unhealed_notes(position, people, resting=True)
    each = _outlooks(position, people, resting=True)
    yield from _forecasts(position, [(it, ahead) for it, ahead in each if it.on_stage])
    if each:
        yield _until_healed(position, each)


def _until_healed(position: OwnPosition, each: Sequence[tuple[Person, Outlook]]) -> Hint:
    everyone = Outlook([it for _, ahead in each for it in ahead.mending], makes_whole=False)
    seconds = everyone.likely_in
    for left, name in deaths_ahead(position):
        if left <= min(seconds, UNTIL_HEALED_AT_MOST):
            return Hint("until", "healed", [f"{name} dies first"], "bad")
    length = "stops at a year" if seconds > UNTIL_HEALED_AT_MOST else everyone.how_long
    return Hint("until", "healed", [length])


def left_unhealed(person: Person, rules: OwnRules, resting: bool = False) -> Iterator[str]:
    patient = person.patient
    if patient.state(rules) in ("dying", "dead"):
        return
    for track in patient.hurt_tracks(rules):
        if awaits_treatment(patient, track):
            yield f"damage on {track.name}, which must be treated first"
        elif track.heals_when == "at_rest" and not resting:
            yield f"damage on {track.name}, which heals only at rest"
        elif track.heals_when == "fight_ends":
            yield f"damage on {track.name}, which heals only when a fight ends"
        elif track.heals_when == "never":
            yield f"damage on {track.name}, which never heals by itself"


def _left_unhealed_notes(
    position: OwnPosition, people: Sequence[Person], resting: bool
) -> Iterator[Note]:
    rules = position.house_rules
    troubles = ((it, left_unhealed(it, rules, resting)) for it in people if it.on_stage)
    return will_not_heal("Rest" if resting else "Waiting", troubles)


def before_new_rules(position: OwnPosition, change: Action) -> Iterator[Advice]:
    """Every edit's preview tells of each character. This adds what holds for them all."""
    try:
        records = try_out(position, change).records
    except Refusal:
        return  # saving says why
    yield from (Note(it.words) for it in records if isinstance(it.event, TracksGained))


def before_removing(position: OwnPosition, removal: RemoveRule) -> Iterator[Advice]:
    if others := removal.going(position.house_rules)[1:]:
        yield Note(f"This also removes {words.listed(f'the {it.place}' for it in others)}.", "warn")
