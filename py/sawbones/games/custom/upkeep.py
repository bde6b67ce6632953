"""What the clock does: dying, and healing by itself."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import partial

from sawbones.engine.play import Timer
from sawbones.engine.table import Rule, clone

from .events import Faded, Healed, shift
from .model.parts import State, Track
from .model.rules import OwnRules
from .patient import DYING, OwnScene, Patient, Person, Step
from .rolls import points_healed
from .rulebook import HEALING, STABLE, rule_for


def timers_for(rules: OwnRules) -> Iterator[tuple[str, Timer]]:
    label = "Next loses points in" if rules.dying.loses_points else "Dies in"
    yield DYING, Timer(_grow_weaker, label, kills=_would_die)
    for track in rules.tracks:
        if track.heals_on_the_clock:
            due = partial(_heal_on_the_clock, track=track)
            label = f"{track.name} next heals in"
            yield track.timer, Timer(due, label, heals=True, may_ask=("healing",))


def _fade(patient: Patient, rules: OwnRules, periods: int = 1) -> list[Step]:
    dying = rules.dying
    if not dying.loses_points:
        patient.dead = True
        return []
    first = rules.track(dying.track)
    steps = patient.lose(rules, first, periods * dying.points)
    has_points = any(patient.left(track) for track in rules.spilling_from(first))
    patient.dead = not has_points or patient.state(rules) == "dead"
    return steps


def _would_die(person: Person, rules: OwnRules, periods: int = 1) -> bool:
    _fade(patient := clone(person.patient), rules, periods)
    return patient.dead


def seconds_to_live(person: Person, rules: OwnRules) -> int | None:
    """A search, since a timeline would play each of what may be thousands of periods."""
    if DYING not in person.timers:
        return None
    periods = range(1, sum(person.patient.size(track) for track in rules.tracks) + 1)
    survived = bisect_left(periods, True, key=partial(_would_die, person, rules))
    return person.timers[DYING] + survived * rules.dying.period


def _grow_weaker(scene: OwnScene, person: Person) -> None:
    patient, rules = person.patient, scene.house_rules
    modifier, rule = patient.modifier(rules), rule_for(scene, rules.dying)
    moved = shift(patient, rules, _fade(patient, rules), modifier)
    if moved.moves:
        scene.record(person, Faded(moved), rule)
    scene.cite(rule, STABLE)
    scene.notice(person, rule)


def heal(
    scene: OwnScene, person: Person, track: Track, points: int, by: Rule, routine: bool = False
) -> None:
    """Routine healing is news only when it leaves a level or finishes the track."""
    patient, rules = person.patient, scene.house_rules
    modifier, level = patient.modifier(rules), patient.level(rules, track)
    step = patient.regain(track, points)
    is_news = not (routine and step.now and patient.level(rules, track) is level)
    scene.record(person, Healed(shift(patient, rules, [step], modifier), is_news), by)


def heal_by_itself(scene: OwnScene, person: Person, track: Track) -> None:
    points = points_healed(scene, person, track.heals, track, own=False)
    heal(scene, person, track, points, rule_for(scene, track), routine=track.heals_on_the_clock)


def _heal_on_the_clock(scene: OwnScene, person: Person, track: Track) -> None:
    scene.cite(HEALING)
    heal_by_itself(scene, person, track)
    person.set_timer(track.timer, track.heals_every)  # settling stops it once it has no more to do


def can_mend(patient: Patient, track: Track, state: State) -> bool:
    """Whether time would heal a track for someone in this state, given rest if it needs that."""
    if not (state in ("up", "out") and track.heals_on_the_clock and patient.taken(track)):
        return False
    return track.heals_when != "once_treated" or track.key in patient.treated


def settle(scene: OwnScene, person: Person) -> None:
    patient, rules = person.patient, scene.house_rules
    # Sizes are written out, so that they go along when a character is handed to another table.
    patient.sizes = {track.key: patient.size(track) for track in rules.tracks}
    _forget_what_has_healed(patient)
    state = patient.state_unaided(rules)
    patient.stable &= state == "dying"
    if patient.stable:
        state = "out"
    elif state == "dying" and person.is_mook and rules.dying.mooks_die_at_once:
        state = "dead"
    patient.dead = state == "dead"
    person.keep_timer(DYING, rules.dying.period if state == "dying" else 0)
    for track in rules.tracks:
        if not can_mend(patient, track, state):
            person.keep_timer(track.timer, 0)
        elif track.heals_when != "at_rest":  # only a rest starts that timer
            person.keep_timer(track.timer, track.heals_every)


def _forget_what_has_healed(patient: Patient) -> None:
    hurt = patient.damage
    patient.failed = {key: state for key, state in patient.failed.items() if key in hurt}
    patient.rest_needed = {key: left for key, left in patient.rest_needed.items() if key in hurt}
    patient.treated = [key for key in patient.treated if key in hurt]
    if not hurt:
        patient.tried = []
