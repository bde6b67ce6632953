"""Building the engine's `Rules` from a table's own, and fitting characters to new ones."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from sawbones.engine import words
from sawbones.engine.play import Event, Rules
from sawbones.engine.table import NothingShared, Template, clone

from .forecast import Outlook, outlook
from .model.parts import Level, Track
from .model.rules import OwnRules
from .model.starters import ready_made_mooks
from .patient import DYING, FIGHT, OwnScene, Patient, Person
from .rulebook import CHANGES, LEVELS, OwnRulebook
from .stats import sheet_for
from .upkeep import seconds_to_live, settle, timers_for


class TracksGained(Event):
    tracks: Sequence[Track]

    def words(self, name: str) -> str:
        tracks = words.listed(f"{it.name} (size {it.size})" for it in self.tracks)
        return f"{name or 'Everyone'} gets {tracks}."


class LevelChanged(Event):
    track: Track
    level: Level | None

    def words(self, name: str) -> str:
        where = f"the level {self.level.name}" if self.level else "no level"
        return f"{name} is now at {where} on {self.track.name}."


class DamageDropped(Event):
    damage: Mapping[str, int]  # by the names of tracks that these rules lack

    def words(self, name: str) -> str:
        wounds = words.listed(f"{points} on {track}" for track, points in self.damage.items())
        return f"{name}'s damage of {wounds} is dropped."


class DeadlineMoved(Event):
    seconds: int
    says = "Without help, {name} now dies in {seconds:time}."


class OutlookChanged(Event):
    outlook: Outlook | None

    def words(self, name: str) -> str:
        if self.outlook:
            return self.outlook.sentence(name)
        return f"Time no longer heals {name}."


def _reconcile(scene: OwnScene, person: Person) -> None:
    """Someone has been corrected, edited, handed over, or put under new rules."""
    rules, old_rules = scene.house_rules, scene.before.house_rules
    _tell_of_tracks(scene, person)
    _fit(person.patient, old_rules, rules)
    running = set(_timers_that_go_on(old_rules, rules))
    person.timers = {kind: left for kind, left in person.timers.items() if kind in running}
    if not (earlier := scene.before.table.characters.get(person.id)):
        return
    _tell_of_levels(scene, earlier, person)
    if old_rules is rules:
        _lift_failures(earlier.patient, person.patient)
    else:
        scene.cite(CHANGES)
        scene.settle(person)
        _tell_of_the_future(scene, earlier, person)


def _lift_failures(earlier: Patient, patient: Patient) -> None:
    """A point given back by hand ends a failed check, as one that is healed does."""
    for key in earlier.failed:
        if patient.damage.get(key, 0) < earlier.damage.get(key, 0):
            patient.failed.pop(key, None)


def _fit(patient: Patient, old_rules: OwnRules, rules: OwnRules) -> None:
    """Keep all that still has a meaning under these rules."""
    old = {track.key: track for track in old_rules.tracks}
    sizes, damage = patient.sizes, patient.damage
    patient.sizes, patient.damage = {}, {}
    for track in rules.tracks:
        size = sizes.get(track.key, track.size)
        follows = track.key in old and size == old[track.key].size
        patient.sizes[track.key] = track.size if follows else size
        patient.set_damage(track, damage.get(track.key, 0))
        if track.key not in old or _rate(old[track.key]) != _rate(track):
            patient.rest_needed.pop(track.key, None)
    checked = {check.track for check in rules.checks}
    patient.failed = {key: state for key, state in patient.failed.items() if key in checked}
    need_it = {track.key for track in rules.tracks if track.heals_when == "once_treated"}
    patient.treated = [key for key in patient.treated if key in need_it]
    once_only = {treatment.key for treatment in rules.treatments if not treatment.repeats}
    patient.tried = [key for key in patient.tried if key in once_only]


def _rate(track: Track) -> tuple[str, int]:
    return track.heals_when, track.heals_every


def _timers_that_go_on(old_rules: OwnRules, rules: OwnRules) -> Iterator[str]:
    if (old_rules.dying.dies, old_rules.dying.period) == (rules.dying.dies, rules.dying.period):
        yield DYING
    old_rates = {track.key: _rate(track) for track in old_rules.tracks}
    for track in rules.tracks:
        if old_rates.get(track.key) == _rate(track) and track.heals_when != "at_rest":
            yield track.timer


def _tell_of_tracks(scene: OwnScene, person: Person) -> None:
    patient, tracks = person.patient, scene.house_rules.tracks
    old_names = {track.key: track.name for track in scene.before.house_rules.tracks}
    dropped = {
        old_names.get(key, words.label(key)): damage
        for key, damage in patient.damage.items()
        if all(track.key != key for track in tracks)
    }
    if dropped:
        scene.record(person, DamageDropped(dropped), CHANGES)
    # A track that is new to the whole table is told once, for everyone.
    if gained := [it for it in tracks if it.key in old_names and it.key not in patient.sizes]:
        scene.record(person, TracksGained(gained), CHANGES)


def _tell_of_levels(scene: OwnScene, earlier: Person, person: Person) -> None:
    rules, old_rules = scene.house_rules, scene.before.house_rules
    old_levels = {it.key: earlier.patient.level(old_rules, it) for it in old_rules.tracks}
    for track in rules.tracks:
        was, now = old_levels.get(track.key), person.patient.level(rules, track)
        if (was and was.key) != (now and now.key):
            scene.record(person, LevelChanged(track, now), LEVELS)


def _tell_of_the_future(scene: OwnScene, earlier: Person, person: Person) -> None:
    old_rules, rules = scene.before.house_rules, scene.house_rules
    left = seconds_to_live(person, rules)
    if left and left != seconds_to_live(earlier, old_rules):
        scene.record(person, DeadlineMoved(left), CHANGES)
    was, now = outlook(earlier, old_rules), outlook(person, rules)
    can_heal = person.patient.damage and person.patient.state(rules) in ("up", "out")
    if can_heal and _gist(was) != _gist(now):
        scene.record(person, OutlookChanged(now), CHANGES)


def _gist(ahead: Outlook | None) -> tuple[int, bool, bool] | None:
    return (ahead.likely_in, ahead.needs_rest, ahead.makes_whole) if ahead else None


@lru_cache(maxsize=32)
def rules_under(rules: OwnRules) -> Rules[Patient, OwnRules, NothingShared]:
    return Rules(
        OwnRulebook(rules),
        sheet_for(rules),
        OwnRules,
        NothingShared,
        fights={FIGHT: "fight"},
        timers=dict(timers_for(rules)),
        settle=settle,
        reconcile=_reconcile,
        adapt=rules_under,
    )


RULES = rules_under(OwnRules())


def adopt(scene: OwnScene, rules: OwnRules) -> None:
    """Put the table under new rules. Ready-made templates are made again to suit them."""
    old_rules = scene.house_rules
    old_mooks, new_mooks = _ready_made(old_rules), _ready_made(rules)
    templates = []
    for template in scene.table.templates:
        patient = clone(template.patient)
        if patient == old_mooks.get(template.name):
            patient = new_mooks[template.name]
        else:
            _fit(patient, old_rules, rules)
        templates.append(Template(template.name, patient))
    scene.table.templates = templates
    old_keys = {track.key for track in old_rules.tracks}
    gained = [track for track in rules.tracks if track.key not in old_keys]
    if gained and scene.table.characters:
        scene.record(None, TracksGained(gained), CHANGES)
    scene.change_house_rules(rules)


def _ready_made(rules: OwnRules) -> dict[str, Patient]:
    sheet = rules_under(rules).sheet
    mooks = ready_made_mooks(rules)
    return {name: sheet.new_character(rules, numbers).patient for name, numbers in mooks.items()}
