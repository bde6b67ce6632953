"""A hit: armor, spills, levels and checks."""

from collections.abc import Sequence

from sawbones.engine.forms import Choice, Number, Pick, Toggle
from sawbones.engine.play import About, Action, entered, victims

from .events import Damaged, Tried, shift
from .model.amounts import MOST_POINTS
from .model.parts import ANY_HIT, Check
from .model.rules import OwnRules
from .patient import FIGHT, OwnPosition, OwnScene, Patient, Person, Step, worst_of
from .rolls import passes
from .rulebook import ARMOR, rule_for

GRID = range(1, 18)


def track_field(position: OwnPosition, _so_far: object) -> Pick:
    choices = [Choice(track.key, track.name) for track in position.house_rules.tracks]
    place = "foot" if len(choices) > 1 else "hidden"
    return Pick("Track", choices, default=choices[0].value).but(place=place)


def points_field(label: str) -> Number:
    return Number(label, 1, MOST_POINTS, grid=GRID, leap=5, place="buttons")


def _track_hit(position: OwnPosition, so_far: "Hit") -> Pick:
    """A fight starts on the first track, and then stays on whichever was hit last."""
    field = track_field(position, so_far)
    in_a_fight = position.table.fights
    return field.but(remember="track", opens_at=lambda last: last if in_a_fight else field.default)


def _ignores_armor(position: OwnPosition, so_far: "Hit") -> Toggle:
    track = position.house_rules.track(so_far.track)
    matters = track.armor and any(position[who].patient.armor for who in so_far.who)
    return Toggle("This hit ignores armor", default=False, place="foot" if matters else "hidden")


class Hit(Action, id="hit", about=About("Hit", may_ask=("check",), rolls=True)):
    who: list[str] = entered(victims)
    track: str = entered(_track_hit)
    ignores_armor: bool = entered(_ignores_armor)
    points: int = entered(points_field("Damage"))

    def play(self, scene: OwnScene) -> None:
        people = [scene.living(who) for who in self.who]
        scene.start_fight(FIGHT)
        for person in people:
            self._strike(scene, person)

    def _strike(self, scene: OwnScene, person: Person) -> None:
        patient, rules = person.patient, scene.house_rules
        track = rules.track(self.track)
        stopped = min(self.points, self.armor_of(patient, rules))
        points, modifier = self.points - stopped, patient.modifier(rules)
        steps = patient.lose(rules, track, points)
        _reopen_wounds(patient, steps)
        if not scene.quiet:
            past_the_end = points - sum(step.now - step.was for step in steps)
            event = Damaged(shift(patient, rules, steps, modifier), points, stopped, past_the_end)
            scene.record(person, event, rule_for(scene, track))
        scene.cite(*(rule_for(scene, step.track) for step in steps), *([ARMOR] if stopped else []))
        for check in rules.checks:
            if _is_called_for(check, patient, rules, steps):
                _roll_check(scene, person, check)
        if not scene.quiet:  # so that each one's fall is told with their own hit
            scene.settle(person)

    def armor_of(self, patient: Patient, rules: OwnRules) -> int:
        return patient.armor if rules.track(self.track).armor and not self.ignores_armor else 0


def _reopen_wounds(patient: Patient, steps: Sequence[Step]) -> None:
    """New damage undoes stabilizing and treatment, and allows each treatment another try."""
    if steps:
        patient.stable = False
    if hurt := {step.track.key for step in steps if step.now > step.was}:
        patient.treated = [key for key in patient.treated if key not in hurt]
        patient.tried = []


def _is_called_for(check: Check, patient: Patient, rules: OwnRules, steps: Sequence[Step]) -> bool:
    step = next((step for step in steps if step.track.key == check.track), None)
    state = patient.state(rules)
    if step is None or worst_of([state, check.failing]) == state:
        return False
    if check.level == ANY_HIT:
        return True
    level = next(it for it in rules.levels if it.key == check.level)
    return step.was < level.starts_from(patient.size(step.track)) <= step.now


def _roll_check(scene: OwnScene, person: Person, check: Check) -> None:
    passed = passes(scene, "check", check, person)
    scene.record(person, Tried(check.name, passed), rule_for(scene, check))
    if passed:
        return
    if check.failing == "dead":
        person.patient.dead = True
        scene.notice(person, rule_for(scene, check))
    else:
        person.patient.failed[check.track] = check.failing
