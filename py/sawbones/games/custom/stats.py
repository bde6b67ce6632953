"""The character sheet that some rules call for."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from sawbones.engine import limits, words
from sawbones.engine.forms import AnyField, Choice, Number, Pick, Several, Text, Toggle
from sawbones.engine.play.wounds import Harm
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import AnyTable, Sheet, Standing, Stat, reading

from .interpreter.patient import ARMOR, LARGEST, MOST_IN_A_SLOT, STATES, Patient, Person
from .interpreter.pen import Pen
from .interpreter.program import Program
from .interpreter.run import stat_key
from .interpreter.sheet import DICE, sheet_fields
from .model.amounts import SumField
from .model.nouns import Counter, Slot, State
from .model.parts import Track
from .rulebook import OwnRulebook
from .rules import OwnRules

OwnStat = Stat[Patient, OwnRules]

_NOT_FAILED = "no"
_FAILURES = (Choice(_NOT_FAILED, "No"), Choice("out", "Out of action"), Choice("dying", "Dying"))


def sheet_for(program: Program, book: OwnRulebook) -> Sheet[Patient, OwnRules]:
    fields = sheet_fields(program)
    stats = [
        *(_on_sheet(field, program) for field in fields.values()),
        *(stat for track in program.tracks.values() for stat in _of_track(track, program)),
        *(_of_counter(counter) for counter in program.counters.values()),
        *(stat for slot in program.slots.values() for stat in _of_slot(slot)),
        *_standings(program, book),
        *_of_states(program, book),
    ]
    scars = {
        part.name: part.key
        for part in program.parts
        if part.key in program.usual and part.kind in ("track", "number")
    }
    return Sheet(Patient, stats, _standing, partial(_fault, fields=fields), scars=scars)


def _reads(read: Callable[[Pen], object]) -> Callable[[Person, OwnRules], Any]:
    return lambda person, rules: read(rules.of(person))


def _writes(write: Callable[[Pen, Any], object]) -> Callable[[Person, OwnRules, Any], None]:
    def written(person: Person, rules: OwnRules, value: object) -> None:
        write(rules.of(person), value)

    return written


def _keep(holder: dict[str, Any], key: str, value: object) -> None:
    if value:
        holder[key] = value
    else:
        holder.pop(key, None)


def _on_sheet(field: AnyField, program: Program) -> OwnStat:
    name = field.name
    if isinstance(field, Several):
        return Stat(
            name,
            "sheet",
            lambda person, _: list(person.patient.lists.get(name, ())),
            lambda person, _, tags: _keep(person.patient.lists, name, list(tags)),
            field,
        )
    if isinstance(field, SumField):
        key = name.removesuffix(DICE)
        return Stat(
            name,
            "sheet",
            lambda person, _: person.patient.dice.get(key, ""),
            lambda person, _, dice: _keep(person.patient.dice, key, dice),
            field,
        )
    number = program.numbers.get(name)

    def read(pen: Pen) -> object:
        value = pen.on_sheet(name)
        if number and number.choices:
            return number.words[value]
        return bool(value) if isinstance(field, Toggle) else value

    def write(pen: Pen, value: Any) -> None:
        pen.patient.sheet[name] = number.as_number(value) if number else value
        pen.patient.own = [key for key in pen.patient.own if key != name]

    if number:
        return Stat(name, "sheet", _reads(read), _writes(write), field)
    label = f"maximum {program.tracks[name].name}"
    return Stat(f"full_{name}", "sheet", _reads(read), _writes(write), field, label=label)


def _of_track(track: Track, program: Program) -> Iterator[OwnStat]:
    def within_its_size(field: AnyField, person: Person, table: AnyTable) -> AnyField:
        pen = table.house_rules.of(person)
        size, depth = pen.size(track), pen.depth(track)
        low, high = (0, depth) if track.counts_damage else (size - depth, size)
        return field.but(
            label=f"{track.name} ({words.label(track.counts).lower()})", low=low, high=high
        )

    yield Stat(
        stat_key(track),
        "in_play",
        _reads(lambda pen: pen.count(track)),
        _writes(lambda pen, count: pen.set_shown(track, count)),
        Number(track.name, -LARGEST, LARGEST, leap=5),
        fit=within_its_size,
    )
    if track.counts_damage:
        yield reading(track.key, _reads(lambda pen: pen.left(track)))
    states = program.states.values()
    failures = [state for state in states if state.made_for and state.ends_on_healing == track.key]
    if failures:
        yield _failure(track, failures)


def _failure(track: Track, failures: Sequence[State]) -> OwnStat:
    def read(pen: Pen) -> str:
        held = [state.standing for state in failures if pen.level(state)]
        return min(held, default=_NOT_FAILED)  # dying comes before out

    def write(pen: Pen, standing: str) -> None:
        for state in failures:
            _keep(pen.patient.states, state.key, int(state.key == f"{standing}.{track.key}"))

    field = Pick(f"Has failed a check on {track.name}", _FAILURES)
    return Stat(f"failed_{track.key}", "mark", _reads(read), _writes(write), field)


def _of_counter(counter: Counter) -> OwnStat:
    return Stat(
        counter.key,
        "mark" if counter.drawn == "hidden" else "in_play",
        _reads(lambda pen: pen.count(counter)),
        _writes(lambda pen, count: pen.set_count(counter, count)),
        Number(counter.name, 0, LARGEST),
        fit=lambda field, person, table: field.but(high=table.house_rules.of(person).size(counter)),
    )


class _SlotField(Text):
    """What a slot holds, with a semicolon between one thing and the next."""

    def parse(self, raw: object) -> str:
        held = _held(super().parse(raw))
        if len(held) > MOST_IN_A_SLOT:
            raise self.refuse(f"it holds at most {MOST_IN_A_SLOT} things.")
        return "; ".join(Text(self.label, name=self.name).parse(text) for text in held)

    def show(self, value: str) -> str:
        return value or "empty"


def _held(text: str) -> list[str]:
    return [part.strip() for part in text.split(";") if words.visible(part)]


def _of_slot(slot: Slot) -> Iterator[OwnStat]:
    key, longest = slot.key, MOST_IN_A_SLOT * (limits.LONGEST_NAME + 2)
    about = "Put a semicolon between one and the next." if slot.size != "1" else ""
    yield reading(key, lambda person, _: list(person.patient.slots.get(key, ())))
    yield Stat(
        f"taken_{key}",
        "in_play",
        lambda person, _: "; ".join(person.patient.slots.get(key, ())),
        lambda person, _, text: _keep(person.patient.slots, key, _held(text)),
        _SlotField(slot.name, name=key, optional=True, longest=longest, help=about),
    )


def _flag(key: str, name: str, label: str, **more: Any) -> OwnStat:
    return Stat(
        key,
        "in_play" if more else "mark",
        lambda person, _: getattr(person.patient, name),
        lambda person, _, value: setattr(person.patient, name, value),
        Toggle(label, name=name),
        **more,
    )


def _standings(program: Program, book: OwnRulebook) -> Iterator[OwnStat]:
    yield Stat(
        "modifier",
        "reading",
        _reads(Pen.modifier),
        field=Number("penalty", -LARGEST, LARGEST),
        sayings={},  # an account gives it whenever it changes, with no saying of its own
    )
    levels, out = book.for_part["levels"], program.whole.out_is_called.lower()
    dies = {True: "{name} dies.", False: "{name} is alive again."}
    yield _flag("dead", "dead", "Dead", sayings=dies, rule=levels)
    yield reading(
        "conscious",
        _reads(lambda pen: pen.standing() == "up"),
        {True: "{name} is back in action.", False: f"{{name}} is {out}."},
        levels,
    )
    yield reading(
        "dying",
        _reads(lambda pen: pen.standing() == "dying"),
        {True: "{name} is dying.", False: "{name} is no longer dying."},
        book.for_part["stable"],
    )
    yield reading("stable", lambda person, _: person.patient.stable)
    if any(state.standing == "dying" for state in program.felling):
        yield _flag("is stable", "stable", "Stabilized")


def _of_states(program: Program, book: OwnRulebook) -> Iterator[OwnStat]:
    for state in program.own_states:
        if state.levels > 1:
            yield _with_levels(state)
        elif state.shown != "hidden":
            yield _watched(state, book)
    own = [state for state in program.own_states if not state.while_ and state.levels == 1]
    marks = {
        kind: [s for s in program.states.values() if s.key.startswith(f"{kind}.")]
        for kind in ("treated", "tried")
    }
    about = "Tap a treatment to mark it as used up. Any that is not lit can still be given."
    yield from _put_on(STATES, "States", own)
    yield from _put_on("treated", "Treated, and so healing", marks["treated"])
    yield from _put_on("tried", "Treatments used up", marks["tried"], about)


def _with_levels(state: State) -> OwnStat:
    return Stat(
        state.key,
        "in_play",
        _reads(lambda pen: pen.level(state)),
        lambda person, _, level: _keep(person.patient.states, state.key, level),
        Number(state.name, 0, state.levels),
    )


def _watched(state: State, book: OwnRulebook) -> OwnStat:
    sayings = {True: f"{{name}}: {state.name}.", False: f"{state.name} ends for {{name}}."}
    holds = _reads(lambda pen: bool(pen.level(state)))
    return reading(state.key, holds, sayings, book.for_part[state.id])


def _put_on(name: str, label: str, states: Sequence[State], about: str = "") -> Iterator[OwnStat]:
    by_value = {state.key.rpartition(".")[2]: state for state in states}

    def read(person: Person, _rules: OwnRules) -> list[str]:
        return [value for value, state in by_value.items() if state.key in person.patient.states]

    def write(person: Person, _rules: OwnRules, picked: list[str]) -> None:
        for value, state in by_value.items():
            _keep(person.patient.states, state.key, int(value in picked))

    if choices := [Choice(value, state.name) for value, state in by_value.items()]:
        yield Stat(name, "mark", read, write, Several(label, choices, least=0, help=about))


def harms(person: Person, rules: OwnRules) -> dict[str, Harm]:
    body, found = rules.of(person), {}
    for track in body.hurt_tracks():
        found[track.key] = Harm(track.name, body.taken(track), f"{body.taken(track)} to heal")
    for key, held in person.patient.slots.items():
        found[key] = Harm(body.program.slots[key].name, len(held), words.listed(held))
    return found


def _standing(person: Person, rules: OwnRules) -> Standing:
    standing = rules.of(person).standing()
    return "out" if standing == "dying" else standing


def _fault(person: Person, rules: OwnRules, fields: dict[str, AnyField]) -> str:
    patient, program = person.patient, rules.program
    put_on = {key: state.levels for key, state in program.states.items() if not state.while_}
    known: dict[str, tuple[Iterable[str], Container[str]]] = {
        "track": (patient.damage, program.tracks),
        "number": (patient.sheet.keys() - {ARMOR} | set(patient.own), program.usual),
        "counter": (patient.counts, program.counters),
        "slot": (patient.slots, program.slots),
        "state": (patient.states, put_on),
        "rest": (patient.rest_needed, [trigger.timer for trigger in program.timed]),
        "list": (patient.lists, [name for name in fields if isinstance(fields[name], Several)]),
        "dice": (
            [key + DICE for key in patient.dice],
            [name for name in fields if isinstance(fields[name], SumField)],
        ),
    }
    for what, (theirs, allowed) in known.items():
        if any(key not in allowed for key in theirs):
            return f"these rules have no such {what}"
    for key, (low, high) in program.bounds.items():
        if not low <= patient.sheet.get(key, low) <= high:
            return "a number on the sheet is out of its range"
    if patient.resting or any(level > put_on[key] for key, level in patient.states.items()):
        return "they are in a state that these rules don't allow"
    typed: list[tuple[AnyField, object]] = [
        (fields[key], tags) for key, tags in patient.lists.items()
    ]
    typed += [(fields[key + DICE], dice) for key, dice in patient.dice.items()]
    for condition in person.conditions:
        typed += [(SumField("Dice"), condition.damage), (SumField("Dice"), condition.healing)]
    try:
        return (
            ""
            if all(field.parse(value) == value for field, value in typed)
            else "dice or a list are miswritten"
        )
    except Refusal as refusal:
        return refusal.reason.rstrip(".")
