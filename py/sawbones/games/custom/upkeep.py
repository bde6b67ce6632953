"""What the clock does: dying, and healing by itself."""

from collections.abc import Iterator
from functools import partial

from sawbones.engine.play import Timer
from sawbones.engine.table import Rule, clone

from .events import Faded, Healed, shift
from .model.parts import Track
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


def _fade(patient: Patient, rules: OwnRules) -> list[Step]:
    """Play one period of dying."""
    dying = rules.dying
    if not dying.loses_points:
        patient.dead = True
        return []
    first = rules.track(dying.track)
    steps = patient.lose(rules, first, dying.points)
    patient.dead = not any(patient.left(track) for track in rules.spilling_from(first))
    return steps


def _would_die(person: Person, rules: OwnRules) -> bool:
    _fade(patient := clone(person.patient), rules)
    return patient.state(rules) == "dead"


def _grow_weaker(scene: OwnScene, person: Person) -> None:
    patient, rules = person.patient, scene.house_rules
    modifier, rule = patient.modifier(rules), rule_for(scene, rules.dying)
    moved = shift(patient, rules, _fade(patient, rules), modifier)
    if moved.moves:
        scene.record(person, Faded(moved), rule)
    scene.cite(rule, STABLE)
    patient.dead = patient.state(rules) == "dead"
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


def can_mend(patient: Patient, rules: OwnRules, track: Track) -> bool:
    """Whether time would heal a track, given rest if it needs that."""
    if not (track.heals_on_the_clock and patient.taken(track)):
        return False
    if track.heals_when == "once_treated" and track.key not in patient.treated:
        return False
    return patient.state(rules) in ("up", "out")


def settle(scene: OwnScene, person: Person) -> None:
    patient, rules = person.patient, scene.house_rules
    # Sizes are written out, so that they go along when a character is handed to another table.
    patient.sizes = {track.key: patient.size(track) for track in rules.tracks}
    _forget_what_has_healed(patient)
    unaided = patient.state_unaided(rules)
    patient.stable &= unaided == "dying"
    is_dying = unaided == "dying" and not patient.stable
    dies_at_once = is_dying and person.is_mook and rules.dying.mooks_die_at_once
    patient.dead = unaided == "dead" or dies_at_once
    person.keep_timer(DYING, rules.dying.period if is_dying and not patient.dead else 0)
    for track in rules.tracks:
        if not can_mend(patient, rules, track):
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
