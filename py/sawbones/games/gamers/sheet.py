"""The character sheet, and all else that a scene needs of GAMERS."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from sawbones.engine import words
from sawbones.engine.forms import Number
from sawbones.engine.limits import DAY
from sawbones.engine.play import Rules, Timer
from sawbones.engine.table import NothingShared, Sheet, Stat, declared_stats, reading
from sawbones.engine.table.pools import pool_stats

from . import harms, zeros
from . import rulebook as rules
from .house_rules import GamersHouseRules
from .numbers import ATTRIBUTES, HIGHEST, LETTERS, OUT_FOR, STATES, SURROUNDINGS
from .patient import Patient, Person, Track, on_track, state_words

GamersStat = Stat[Patient, GamersHouseRules]
_MARKS = "First blood, care and zeros"


def _attribute(kind: str, name: str) -> list[GamersStat]:
    def read(patient: Patient) -> tuple[int, int]:
        return patient.track(kind).now[name], patient.track(kind).full[name]

    def write(patient: Patient, now: int) -> None:
        patient.track(kind).move({name: now})

    def resize(patient: Patient, full: int) -> None:
        patient.track(kind).resize(name, full)

    field = Number(words.label(name), 1, HIGHEST, name=name, letters=LETTERS)
    return pool_stats(field.but(section=words.label(kind)), read, write, resize)


def _track(kind: str) -> Iterator[GamersStat]:
    for attribute in ATTRIBUTES[kind]:
        yield from _attribute(kind, attribute)
    for mark in declared_stats(Track, kind):
        yield replace(mark, fit=lambda field, *_: field.but(place="folded", section=_MARKS))
    # Waking is left to `Woke`, which knows whether the other track still keeps them out.
    falls = {state: f"{{name}} is {state_words(n, kind)}." for n, state in enumerate(STATES) if n}
    yield reading(
        kind, lambda person, _: STATES[person.patient.track(kind).zeros], falls, rules.ZEROS
    )


def _fault(person: Person, _house_rules: object) -> str:
    if person.patient.surroundings not in SURROUNDINGS:
        return "there are no such surroundings"
    for kind, attributes in ATTRIBUTES.items():
        track = person.patient.track(kind)
        if tuple(track.now) != attributes or tuple(track.full) != attributes:
            return f"the {kind} track must have {words.listed(attributes)}"
        if any(track.now[attribute] > track.full[attribute] for attribute in attributes):
            return f"a {kind} attribute is above its full value"
        if track.excess.keys() - track.now.keys():
            return f"the {kind} track has injury on no attribute"
        if (kind in person.timers) != (track.zeros in OUT_FOR) or person.timers.get(kind, 0) > DAY:
            return f"the {kind} timer doesn't match the zeros"
    return ""


SHEET: Sheet[Patient, GamersHouseRules] = Sheet(
    Patient,
    [*_track("physical"), *_track("mental"), *declared_stats(Patient)],
    # Trauma care can bring back even the dead or crippled, so nobody is more than out.
    standing=lambda person, _: "out" if person.patient.out_as else "up",
    fault=_fault,
    scars={words.label(name): name for names in ATTRIBUTES.values() for name in names},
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
    harms=harms.harms,
)
