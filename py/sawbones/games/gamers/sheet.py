"""The character sheet, and all else that a scene needs of GAMERS."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from sawbones.engine import words
from sawbones.engine.forms import AnyField, Number
from sawbones.engine.limits import DAY
from sawbones.engine.play import Rules, Timer
from sawbones.engine.table import NothingShared, Sheet, Stat, Table, declared_stats, reading

from . import rulebook as rules
from . import zeros
from .house_rules import GamersHouseRules
from .numbers import ATTRIBUTES, HIGHEST, LETTERS, OUT_FOR, STATES, UNCONSCIOUS
from .patient import Patient, Person, Track, on_track, state_words

GamersStat = Stat[Patient, GamersHouseRules]
GamersTable = Table[Patient, GamersHouseRules, NothingShared]


def _attribute(kind: str, attribute: str) -> Iterator[GamersStat]:
    def write_now(person: Person, _house_rules: object, level: int) -> None:
        person.patient.track(kind).now[attribute] = level

    def write_full(person: Person, _house_rules: object, full: int) -> None:
        """A new full value keeps the injury, but neither makes a zero nor lifts one."""
        track = person.patient.track(kind)
        if now := track.now[attribute]:
            track.now[attribute] = max(1, now + full - track.full[attribute])
        track.full[attribute] = full

    label = words.label(attribute)
    field = Number(label, 1, HIGHEST, name=attribute, letters=LETTERS, section=words.label(kind))
    yield Stat(
        f"full_{attribute}",
        "sheet",
        lambda person, _: person.patient.track(kind).full[attribute],
        write_full,
        field,
        label=f"full {label}",
    )
    yield Stat(
        attribute,
        "in_play",
        lambda person, _: person.patient.track(kind).now[attribute],
        write_now,
        field,
        fit=lambda it, person, _: it.but(low=0, high=person.patient.track(kind).full[attribute]),
    )


def _track(kind: str) -> Iterator[GamersStat]:
    def where_it_matters(field: AnyField, person: Person, table: GamersTable) -> AnyField:
        track = person.patient.track(kind)
        matters = {
            f"{kind}_first_blood": kind in table.fights,
            f"{kind}_before_zero": track.zeros == UNCONSCIOUS
            and table.house_rules.waking == "no_better",
        }
        return field.but(place="folded" if matters.get(field.name, True) else "hidden")

    for attribute in ATTRIBUTES[kind]:
        yield from _attribute(kind, attribute)
    yield from (replace(it, fit=where_it_matters) for it in declared_stats(Track, kind))
    # Waking is left to `Woke`, which knows whether the other track still keeps them out.
    falls = {it: f"{{name}} is {state_words(n, kind)}." for n, it in enumerate(STATES) if n}
    yield reading(
        kind, lambda person, _: STATES[person.patient.track(kind).zeros], falls, rules.ZEROS
    )


def _fault(person: Person, _house_rules: object) -> str:
    for kind, attributes in ATTRIBUTES.items():
        track = person.patient.track(kind)
        if tuple(track.now) != attributes or tuple(track.full) != attributes:
            return f"the {kind} track must have {words.listed(attributes)}"
        if any(track.now[attribute] > track.full[attribute] for attribute in attributes):
            return f"a {kind} attribute is above its full value"
        if (kind in person.timers) != (track.zeros in OUT_FOR) or person.timers.get(kind, 0) > DAY:
            return f"the {kind} timer doesn't match the zeros"
    return ""


SHEET: Sheet[Patient, GamersHouseRules] = Sheet(
    Patient,
    [*_track("physical"), *_track("mental"), *declared_stats(Patient)],
    # Trauma care can bring back even the dead or crippled, so nobody is more than out.
    standing=lambda person, _: "out" if person.patient.out_as else "up",
    fault=_fault,
)

RULES = Rules(
    rules.BOOK,
    SHEET,
    GamersHouseRules,
    NothingShared,
    fights={kind: f"{kind} conflict" for kind in ATTRIBUTES},
    timers={
        kind: Timer(
            partial(zeros.wake_in_time, kind=kind), on_track("Wakes in", kind), may_ask=("scar",)
        )
        for kind in ATTRIBUTES
    },
    settle=zeros.settle,
    reconcile=zeros.reconcile,
)
