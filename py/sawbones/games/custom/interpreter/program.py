"""Rules that are ready to play, and all that can be read off a character under them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from sawbones.engine.forms import Values
from sawbones.engine.odds import Tone

from ..model.amounts import ALL, MOST_POINTS, NOTHING
from ..model.nouns import (
    ON_THE_CLOCK,
    Counter,
    Decision,
    Input,
    Option,
    Rest,
    SheetNumber,
    Slot,
    State,
    Table,
    TagList,
    Trigger,
    Whole,
)
from ..model.parts import STANDINGS, Dying, Standing, Track, Treatment
from ..model.settings import Part, as_word
from .patient import MOST_IN_A_SLOT, TRAITS, Patient, Person

T = TypeVar("T", bound=Part)
V = TypeVar("V")
Sized = Track | Counter | Slot

_word_for = lru_cache(maxsize=256)(as_word)
_WORK_OF_A_FORMULA = 10  # besides its letters
_NEITHER = (NOTHING, NOTHING)


class Band(NamedTuple):
    """One result of a table."""

    test: str  # range, natural, critical, pass, fail or otherwise
    low: float
    high: float
    label: str
    steps: str


class Answer(NamedTuple):
    """One way to answer a choice."""

    label: str
    hint: str
    guard: str
    steps: str


class Reach(NamedTuple):
    """What playing a part may come to."""

    asks: tuple[str, ...]  # the keys of its questions
    rolls_tables: bool
    heals: bool
    may_kill: bool
    needs_a_healer: bool
    wounds: bool  # it may leave a named wound


class Program:
    """The compiler fills in the formulas, steps and all else that takes checking."""

    def __init__(self, written: Sequence[Part], spelt_out: Sequence[Part]) -> None:
        self.written, self.parts = written, spelt_out
        (self.whole,) = self.all_of(Whole).values()
        (self.dying,) = self.all_of(Dying).values()
        self.tracks, self.counters = self.all_of(Track), self.all_of(Counter)
        self.numbers, self.slots = self.all_of(SheetNumber), self.all_of(Slot)
        self.lists, self.states = self.all_of(TagList), self.all_of(State)
        self.triggers, self.tables = self.all_of(Trigger), self.all_of(Table)
        self.decisions, self.rests = self.all_of(Decision), self.all_of(Rest)
        self.inputs, self.options = self.all_of(Input), self.all_of(Option)
        self.treatments = self.all_of(Treatment)

        states = self.states.values()
        felling = (state for state in states if state.standing != "up")
        self.felling = sorted(felling, key=lambda state: -STANDINGS.index(state.standing))
        self.own_states = [state for state in states if not state.made_for]
        self.timed = [each for each in self.triggers.values() if each.when in ON_THE_CLOCK]
        self.modifying = [state for state in states if state.modifier]
        self.raisers = _grouped((state.raises, state) for state in states)
        self.levels = _grouped((state.level_on, state) for state in states)
        self.shields = _grouped((each.shields, each) for each in self.counters.values())
        self.on = _grouped((trigger.when, trigger) for trigger in self.triggers.values())
        self.raisers.pop(NOTHING, None)
        self.fragile = [
            state for state in states if (state.ends_on_damage, state.ends_on_healing) != _NEITHER
        ]

        self.formulas: dict[str, Callable[[Any], int]] = {"": lambda _: 0}  # by their texts
        self.steps: dict[str, Callable[[Any], None]] = {"": lambda _: None}
        self.bands: dict[str, list[Band]] = {}
        self.answers: dict[str, list[Answer]] = {}
        self.usual = {key: track.size for key, track in self.tracks.items() if not track.sized_by}
        self.bounds = {key: (self.tracks[key].smallest, MOST_POINTS) for key in self.usual}
        self.reach: dict[str, Reach] = {}  # by a part's id
        self.only_heals: dict[str, list[Track]] = {}  # by a trigger's key, if that is all it does
        self.creatures: dict[str, Values] = {}  # the sheet of each, by its id
        self.tones: dict[str, Tone] = {}  # of the steps that a table's results lead to
        self.read_the_roll: set[str] = set()  # those of these steps that go by the very number
        self.looks_back = False  # a formula goes by how someone was before

    def all_of(self, kind: type[T]) -> dict[str, T]:
        return {part.key: part for part in self.parts if type(part) is kind}

    @property
    def targets(self) -> list[Track]:
        """The tracks that a hit can be aimed at."""
        return [track for track in self.tracks.values() if track.takes_hits]

    @property
    def damage_types(self) -> list[str]:
        return [word for word in self.list_words("resists") if word != ALL]

    def list_words(self, key: str) -> list[str]:
        tags = self.lists.get(key)
        return [choice.value for choice in tags.field().choices] if tags else []

    def inputs_for(self, key: str) -> list[Input]:
        asked = self.inputs.values()
        return [each for each in asked if key in map(_word_for, each.for_.split(","))]


def _grouped(pairs: Iterable[tuple[str, V]]) -> dict[str, list[V]]:
    groups = defaultdict(list)
    for key, item in pairs:
        groups[key].append(item)
    return dict(groups)


class Body:
    """A character as formulas see them. It changes nothing."""

    def __init__(self, program: Program, person: Person) -> None:
        self.program, self.person, self.patient = program, person, person.patient
        self.values: dict[str, int] = {}  # inputs, and what a hit or a roll has come to
        self.helper: Body | None = None
        self.snapshot: Body | None = None
        self.work = 0  # in letters of the formulas worked out

    @property
    def healer(self) -> "Body":
        """With none at the table, it is someone unhurt who has the usual numbers."""
        return self.helper or Body(self.program, Person("", "", Patient()))

    @property
    def earlier(self) -> "Body":
        return self.snapshot or self

    def value(self, formula: str) -> int:
        self.work += _WORK_OF_A_FORMULA + len(formula)
        return self.program.formulas[formula](self)

    def allows(self, formula: str) -> bool:
        return not formula or bool(self.value(formula))

    def roll_dice(self, count: int, sides: int) -> int:
        """Where nothing can be rolled, as in a change by hand, dice come to their average."""
        return count * (sides + 1) // 2

    def on_sheet(self, key: str) -> int:
        return self.patient.sheet.get(key, self.program.usual[key])

    def number(self, key: str) -> int:
        return self.on_sheet(key) + self._raised(key)

    def _raised(self, key: str) -> int:
        raisers = self.program.raisers.get(key)
        return sum([self.value(each.by) for each in raisers if self.level(each)]) if raisers else 0

    def size(self, part: Sized) -> int:
        if not isinstance(part, Track):
            most = MOST_POINTS if isinstance(part, Counter) else MOST_IN_A_SLOT
            return max(0, min(most, self.value(part.size)))
        size = self.value(part.sized_by) if part.sized_by else self.on_sheet(part.key)
        if part.sized_by or part.key in self.program.raisers:
            return max(0, min(2 * MOST_POINTS, size + self._raised(part.key)))
        return size

    def depth(self, track: Track) -> int:
        """The most damage that a track can take."""
        below = max(0, min(MOST_POINTS, -self.value(track.lowest))) if track.lowest else 0
        return self.size(track) + below

    def taken(self, track: Track) -> int:
        damage = self.patient.damage.get(track.key)
        return 0 if damage is None else min(damage, self.depth(track))

    def count(self, part: Sized) -> int:
        """The number that it shows."""
        if isinstance(part, Track):
            return self.taken(part) if part.counts_damage else self.left(part)
        if isinstance(part, Counter):
            return self.patient.counts.get(part.key, 0)
        return len(self.patient.slots.get(part.key, ()))

    def left(self, part: Sized) -> int:
        if isinstance(part, Track):
            size, damage = self.size(part), self.patient.damage.get(part.key, 0)
            return size - (damage if damage <= size else self.taken(part))
        return max(0, self.size(part) - self.count(part))

    def level(self, state: State) -> int:
        """0 if it doesn't hold. A condition of a state's name brings the state with it."""
        if state.while_:
            return 1 if self.value(state.while_) else 0
        if state.key in self.patient.states:
            return self.patient.states[state.key]
        if state.for_good and state.key in self.patient.lists.get(TRAITS, ()):
            return 1
        if not state.made_for:
            for condition in self.person.conditions:
                if _word_for(condition.name) == _word_for(state.name):
                    return 1
        return 0

    def standing_unaided(self) -> Standing:
        """What they would be, had nobody stabilized them."""
        if self.patient.dead:
            return "dead"
        for state in self.program.felling:
            if self.level(state):
                return state.standing
        return "up"

    def standing(self) -> Standing:
        standing = self.standing_unaided()
        return "out" if standing == "dying" and self.patient.stable else standing

    def modifier(self) -> int:
        """Each track brings the worst of its levels' penalties. States and wounds add to that."""
        by_track: dict[str, int] = {}
        added = -sum([wound.penalty for wound in self.person.wounds if not wound.is_healed])
        for state in self.program.modifying:
            if not self.level(state):
                continue
            amount = self.value(state.modifier)
            if state.level_on:
                by_track[state.level_on] = min(amount, by_track.get(state.level_on, 0))
            else:
                added += amount
        if self.program.whole.penalties == "add_up":
            return added + sum(by_track.values())
        return added + min(by_track.values(), default=0)

    def hurt_tracks(self) -> list[Track]:
        return [track for track in self.program.tracks.values() if self.taken(track)]

    def all_damage(self) -> int:
        return sum([self.taken(self.program.tracks[key]) for key in self.patient.damage])

    def empty_tracks(self) -> int:
        return len([track for track in self.program.tracks.values() if self.left(track) <= 0])

    def ailments(self) -> list[State]:
        """The harmful states that have been put on them."""
        states = (self.program.states[key] for key in self.patient.states)
        return [state for state in states if state.shown == "harm"]

    def is_hurt(self) -> bool:
        return bool(
            self.patient.damage or self.patient.slots or self.ailments() or self.person.open_wounds
        )

    def furthest_level(self, track: Track) -> State | None:
        """Of several that start together, it is the worst."""
        reached = [level for level in self.program.levels.get(track.key, ()) if self.level(level)]
        return max(reached, key=self._how_far, default=None)

    def _how_far(self, level: State) -> tuple[int, int, int]:
        start = self.value(level.starts_from)
        return start, STANDINGS.index(level.standing), -self.value(level.modifier)
