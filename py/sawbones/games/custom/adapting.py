"""Building the engine's `Rules` from rules that are data, and fitting characters to new ones."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, partial
from math import ceil

from sawbones.engine import limits, words
from sawbones.engine.forms import Several, Values
from sawbones.engine.play import Event, Rules, Total
from sawbones.engine.play.initiative import Initiative
from sawbones.engine.table import NothingShared, Template, clone

from .interpreter.patient import ARMOR, Patient, Person
from .interpreter.program import Program
from .interpreter.run import Run
from .interpreter.sheet import DICE, sheet_fields
from .model.amounts import MOST_POINTS, amount_of
from .model.nouns import Creature
from .model.parts import Check, Track
from .rulebook import CHANGES, OwnRulebook
from .rules import FIGHT, OwnRules, OwnScene, read_text
from .stats import harms, sheet_for
from .upkeep import HEALING, HURTING, fight_ends, settle, timers_for


@dataclass(frozen=True, eq=False, kw_only=True)
class RulesInPlay(Rules[Patient, OwnRules, NothingShared]):
    own: OwnRules

    @property
    def usual(self) -> OwnRules:
        """The same rules, with every option as they give it."""
        reading = self.own.reading
        sections = (reading.sections[option.id] for option in self.own.program.options.values())
        chosen = {line.number for each in sections for line in each.settings.get("chosen", ())}
        kept = (line for number, line in enumerate(reading.lines, 1) if number not in chosen)
        return read_text("\n".join(kept)) if chosen else self.own


@lru_cache(maxsize=32)
def rules_under(rules: OwnRules, bestiary: Callable[[], str] = str) -> RulesInPlay:
    program, book = rules.program, OwnRulebook(rules.program)
    under = partial(rules_under, bestiary=bestiary)
    return RulesInPlay(
        book,
        sheet_for(program, book),
        OwnRules,
        NothingShared,
        fights={FIGHT: "fight"},
        timers=dict(timers_for(program, lambda: under(rules))),
        settle=settle,
        reconcile=_reconcile,
        fight_ends=fight_ends,
        harms=harms,
        bestiary=bestiary,
        initiative=_initiative(rules, book),
        adapt=under,
        own=rules,
    )


def _initiative(rules: OwnRules, book: OwnRulebook) -> Initiative | None:
    whole = rules.program.whole
    if not whole.initiative:
        return None
    count, sides, bonus, _ = amount_of(whole.initiative)
    plus = f" plus {whole.initiative_plus}" if whole.initiative_plus else ""
    book.rounds.varies(
        lambda house: (
            f"Each round moves the clock on by {words.duration(house.round_length)}. "
            f"Initiative is {whole.initiative}{plus}, and the highest acts first."
        ),
    )
    return Initiative(
        Total(count, sides),
        lambda person: bonus + rules.of(person).value(whole.initiative_plus),
        book.rounds,
    )


class TracksGained(Event):
    tracks: Sequence[Track]

    def words(self, name: str) -> str:
        sizes = (f"{track.name} (size {track.sized_by or track.size})" for track in self.tracks)
        return f"{name or 'Everyone'} gets {words.listed(sizes)}."


class LevelChanged(Event):
    track: str
    level: str

    def words(self, name: str) -> str:
        where = f"the level {self.level}" if self.level else "no level"
        return f"{name} is now at {where} on {self.track}."


class Dropped(Event):
    """What someone had on parts that these rules lack."""

    damage: Mapping[str, int]  # by the track's name
    others: Sequence[str]

    def words(self, name: str) -> str:
        wounds = words.listed(f"{points} on {track}" for track, points in self.damage.items())
        damage = f"{name}'s damage of {wounds} is dropped. " if wounds else ""
        return (
            damage + (f"{name} loses {words.listed(self.others)}." if self.others else "")
        ).strip()


class TimerChanged(Event):
    label: str
    seconds: int

    def words(self, name: str) -> str:
        return f"{name}: {self.label} {words.duration(self.seconds)}."


def _reconcile(scene: OwnScene, person: Person) -> None:
    """Someone has been corrected, edited, handed over, or put under new rules."""
    rules, old_rules = scene.house_rules, scene.before.house_rules
    earlier = scene.before.table.characters.get(person.id)
    if earlier and old_rules == rules:
        _end_what_healing_ends(rules, earlier, person)
    else:
        _tell_of_parts(scene, person)
        fit(person.patient, old_rules.program, rules.program)
        for wound in person.wounds:
            wound.awaits = wound.awaits if wound.awaits in rules.program.treatments else ""
        going_on = _timers_that_go_on(old_rules.program, rules.program)
        person.timers = {kind: left for kind, left in person.timers.items() if kind in going_on}
    if earlier:
        _tell_of_levels(scene, earlier, person)
    if earlier and old_rules != rules:
        scene.cite(CHANGES)
        scene.settle(person)
        for kind, left in person.timers.items():
            if left != earlier.timers.get(kind) and (label := scene.rules.timers[kind].label):
                scene.record(person, TimerChanged(label, left), CHANGES)


def _end_what_healing_ends(rules: OwnRules, earlier: Person, person: Person) -> None:
    """A point given back by hand counts as one that is healed."""
    was, now = earlier.patient.damage, person.patient.damage
    if healed := [key for key in was if now.get(key, 0) < was[key]]:
        for state in rules.program.fragile:
            if state.ends_on_healing in ("any", *healed):
                person.patient.states.pop(state.key, None)


def fit(patient: Patient, old: Program, new: Program) -> None:
    """Keep all that still has a meaning under new rules."""
    sheet = {ARMOR: patient.sheet[ARMOR]} if ARMOR in patient.sheet else {}
    own = []
    for key, usual in new.usual.items():
        value, was_usual = patient.sheet.get(key, usual), old.usual.get(key)
        if key in patient.own or (was_usual not in (usual, value) and key in patient.sheet):
            own.append(key)
        elif value == was_usual:
            value = usual
        low, high = new.bounds[key]
        sheet[key] = max(low, min(high, value))
    fields, going_on = sheet_fields(new), _timers_that_go_on(old, new)
    patient.sheet, patient.own = sheet, own
    patient.damage = {key: each for key, each in patient.damage.items() if key in new.tracks}
    patient.counts = {key: each for key, each in patient.counts.items() if key in new.counters}
    patient.slots = {key: each for key, each in patient.slots.items() if key in new.slots}
    patient.dice = {key: each for key, each in patient.dice.items() if key + DICE in fields}
    patient.rest_needed = {
        key: each for key, each in patient.rest_needed.items() if key in going_on
    }
    lists = {}
    for key, tags in patient.lists.items():
        if isinstance(field := fields.get(key), Several):
            lists[key] = [tag for tag in tags if any(tag == each.value for each in field.choices)]
    patient.lists = {key: tags for key, tags in lists.items() if tags}
    for check in (part for part in old.written if isinstance(part, Check)):
        if patient.states.pop(f"{check.failing}.{check.track}", 0):  # set by hand, or an old save's
            patient.states[f"failed.{check.key}"] = 1
    # A check whose failure now kills has no state to hold, so it kills those who have failed it.
    deadly = {
        f"failed.{part.key}" for part in new.written if getattr(part, "failing", "") == "dead"
    }
    patient.dead |= not deadly.isdisjoint(patient.states)
    put_on = {key: state.levels for key, state in new.states.items() if not state.while_}
    states = patient.states.items()
    patient.states = {key: min(level, put_on[key]) for key, level in states if key in put_on}


def _timers_that_go_on(old: Program, new: Program) -> set[str]:
    def rates(program: Program) -> set[tuple[str, str, int, object]]:
        return {
            (
                each.timer,
                each.when,
                each.every,
                program.dying.dies if each.timer == "dying" else each.made_for and each.if_,
            )
            for each in program.timed
        }

    states = (state.timer for state in new.own_states if not state.while_)
    return {HURTING, HEALING, *states, *(kind for kind, *_ in rates(old) & rates(new))}


def _tell_of_parts(scene: OwnScene, person: Person) -> None:
    patient, new, old = person.patient, scene.house_rules.program, scene.before.house_rules.program

    def name(parts: Mapping[str, object], key: str) -> str:
        return getattr(parts.get(key), "name", words.label(key))

    gone = patient.damage.keys() - new.tracks.keys()
    damage = {name(old.tracks, key): each for key, each in patient.damage.items() if key in gone}
    others = [text for key in patient.slots if key not in new.slots for text in patient.slots[key]]
    others += [name(old.counters, key) for key in patient.counts if key not in new.counters]
    others += [
        name(old.states, key) for key in patient.states if key not in new.states and "." not in key
    ]
    if damage or others:
        scene.record(person, Dropped(damage, others), CHANGES)
    # A track that is new to the whole table is told once, for everyone.
    lacking = (key for key in new.usual if key in old.usual and key not in patient.sheet)
    if gained := [new.tracks[key] for key in lacking if key in new.tracks]:
        scene.record(person, TracksGained(gained), CHANGES)


def _tell_of_levels(scene: OwnScene, earlier: Person, person: Person) -> None:
    then, now = scene.before.house_rules.of(earlier), scene.house_rules.of(person)
    for track in now.program.tracks.values():
        was, level = then.furthest_level(track), now.furthest_level(track)
        if (was and was.key) != (level and level.key):
            event = LevelChanged(track.name, level.name if level else "")
            scene.record(person, event, Run(scene, person).rule("levels"))


def adopt(scene: OwnScene, rules: OwnRules) -> None:
    """Put the table under new rules. Templates that came with the old are made again."""
    old_rules = scene.house_rules
    old_mooks, new_mooks = _ready_made(old_rules), _ready_made(rules)
    templates = {}
    for template in scene.table.templates:
        patient = clone(template.patient)
        if _same_sheet(old_rules, patient, old_mooks.get(template.name)):
            if template.name not in new_mooks:
                continue
            patient = new_mooks[template.name]
        else:
            fit(patient, old_rules.program, rules.program)
        templates[words.folded(template.name)] = Template(template.name, patient)
    for name in [name for name in new_mooks if name not in old_mooks]:
        templates.setdefault(words.folded(name), Template(name, new_mooks[name]))
    scene.table.templates = list(templates.values())[: limits.MOST_TEMPLATES]
    gained = [
        track for key, track in rules.program.tracks.items() if key not in old_rules.program.tracks
    ]
    if gained and scene.table.characters:
        scene.record(None, TracksGained(gained), CHANGES)
    scene.change_house_rules(rules)


def _same_sheet(rules: OwnRules, patient: Patient, other: Patient | None) -> bool:
    sheet = rules_under(rules).sheet
    both = (Person("", "", each) for each in (patient, other or patient))
    first, second = (sheet.numbers_of(person, rules) for person in both)
    return other is not None and first == second


def _ready_made(rules: OwnRules) -> dict[str, Patient]:
    sheet, mooks = rules_under(rules).sheet, ready_made_mooks(rules)
    return {name: sheet.new_character(rules, numbers).patient for name, numbers in mooks.items()}


# Each is so many times the usual size on every track, with so much armor.
_MOOKS: dict[str, tuple[Fraction | int, int]] = {
    "Minion": (Fraction(1, 2), 0),
    "Guard": (1, 1),
    "Veteran": (Fraction(3, 2), 2),
    "Monster": (3, 1),
}


def sheets_of(rules: OwnRules, kind: type[Creature]) -> dict[str, Values]:
    program = rules.program
    return {part.name: program.creatures[part.id] for part in program.all_of(kind).values()}


def ready_made_mooks(rules: OwnRules) -> dict[str, Values]:
    """The rules' own creatures or, if they have none, four that are sized to their tracks."""
    program = rules.program
    sizes = {key: size for key, size in program.usual.items() if key in program.tracks}
    has_usual_armor = ARMOR in program.numbers and program.numbers[ARMOR].made_for
    return sheets_of(rules, Creature) or {
        name: {key: min(MOST_POINTS, ceil(size * times)) for key, size in sizes.items()}
        | ({ARMOR: armor} if has_usual_armor else {})
        for name, (times, armor) in _MOOKS.items()
    }
