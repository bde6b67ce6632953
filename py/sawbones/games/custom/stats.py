"""The character sheet that a table's rules call for."""

from collections.abc import Iterator, Sequence
from typing import Any

from sawbones.engine import words
from sawbones.engine.forms import AnyField, Choice, Number, Pick, Several, Toggle
from sawbones.engine.table import AnyTable, Sheet, Standing, Stat, reading
from sawbones.engine.table.stats import Kind

from .model.amounts import MOST_POINTS
from .model.parts import Track
from .model.rules import OwnRules
from .patient import MOST_ARMOR, Patient, Person
from .rulebook import LEVELS, STABLE

OwnStat = Stat[Patient, OwnRules]

_NOT_FAILED = "no"
_FAILURES = (Choice(_NOT_FAILED, "No"), Choice("out", "Out of action"), Choice("dying", "Dying"))


def sheet_for(rules: OwnRules) -> Sheet[Patient, OwnRules]:
    stats = [stat for track in rules.tracks for stat in _of_track(track, rules)]
    if rules.uses_armor:
        stats.append(_attribute("armor", "sheet", Number("Armor", 0, MOST_ARMOR)))
    return Sheet(Patient, [*stats, *_states(), *_marks(rules)], _standing, _fault)


def counted_key(track: Track) -> str:
    """The stat for the number that a track shows. Its own key is always its points left."""
    return f"taken_{track.key}" if track.counts_damage else track.key


def _of_track(track: Track, rules: OwnRules) -> Iterator[OwnStat]:
    key = track.key

    def resize(person: Person, _rules: OwnRules, size: int) -> None:
        person.patient.sizes[key] = size
        person.patient.set_damage(track, person.patient.taken(track))

    def recount(person: Person, _rules: OwnRules, count: int) -> None:
        damage = count if track.counts_damage else person.patient.size(track) - count
        person.patient.set_damage(track, damage)

    def up_to_their_size(field: AnyField, person: Person, _table: AnyTable) -> AnyField:
        label = f"{track.name} ({words.label(track.counts).lower()})"
        return field.but(label=label, high=person.patient.size(track))

    size = Number(f"{track.name} (maximum)", 1, MOST_POINTS, name=key, leap=5)
    yield Stat(
        f"full_{key}",
        "sheet",
        lambda person, _: person.patient.size(track),
        resize,
        size,
        label=f"maximum {track.name}",
    )
    yield Stat(
        counted_key(track),
        "in_play",
        lambda person, _: person.patient.counted(track),
        recount,
        Number(track.name, 0, MOST_POINTS, leap=5),
        fit=up_to_their_size,
    )
    if track.counts_damage:
        yield reading(key, lambda person, _: person.patient.left(track))
    if any(check.track == key for check in rules.checks):
        yield _failure(track)


def _failure(track: Track) -> OwnStat:
    def write(person: Person, _rules: OwnRules, state: Any) -> None:
        person.patient.failed[track.key] = state
        if state == _NOT_FAILED:
            del person.patient.failed[track.key]

    return Stat(
        f"failed_{track.key}",
        "mark",
        lambda person, _: person.patient.failed.get(track.key, _NOT_FAILED),
        write,
        Pick(f"Has failed a check on {track.name}", _FAILURES),
    )


def _attribute(name: str, kind: Kind, field: AnyField, **more: Any) -> OwnStat:
    return Stat(
        name,
        kind,
        lambda person, _: getattr(person.patient, name),
        lambda person, _, value: setattr(person.patient, name, value),
        field,
        **more,
    )


def _states() -> Iterator[OwnStat]:
    yield Stat(
        "modifier",
        "reading",
        lambda person, rules: person.patient.modifier(rules),
        field=Number("penalty", -MOST_POINTS, 0),
        says={},  # an account gives it whenever it changes, with no saying of its own
    )
    dies = {True: "{name} dies.", False: "{name} is alive again."}
    yield _attribute("dead", "in_play", Toggle("Dead"), says=dies, rule=LEVELS)
    yield reading(
        "conscious",
        lambda person, rules: person.patient.state(rules) == "up",
        {True: "{name} is back in action.", False: "{name} is out of action."},
        LEVELS,
    )
    yield reading(
        "dying",
        lambda person, rules: person.patient.state(rules) == "dying",
        {True: "{name} is dying.", False: "{name} is no longer dying."},
        STABLE,
    )


def _marks(rules: OwnRules) -> Iterator[OwnStat]:
    def several(label: str, parts: Sequence[Any]) -> Several:
        return Several(label, [Choice(part.key, part.name) for part in parts], least=0)

    if rules.allows_dying:
        yield _attribute("stable", "mark", Toggle("Stabilized"))
    if tracks := [it for it in rules.tracks if it.heals_when == "once_treated"]:
        yield _attribute("treated", "mark", several("Treated, and so healing", tracks))
    if treatments := [it for it in rules.treatments if not it.repeats]:
        about = "Tap a treatment to mark it as used up. Any that is not lit can still be given."
        tried = several("Treatments used up", treatments).but(help=about)
        yield _attribute("tried", "mark", tried)


def _standing(person: Person, rules: OwnRules) -> Standing:
    state = person.patient.state(rules)
    return "out" if state == "dying" else state


def _fault(person: Person, rules: OwnRules) -> str:
    patient = person.patient
    named = {*patient.sizes, *patient.damage, *patient.failed, *patient.rest_needed}
    if (named | set(patient.treated)) - {track.key for track in rules.tracks}:
        return "these rules have no such track"
    if set(patient.tried) - {treatment.key for treatment in rules.treatments}:
        return "these rules have no such treatment"
    if any(patient.left(track) < 0 for track in rules.tracks):
        return "a track has more damage than its size"
    return ""
