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

from . import rulebook as rules
from . import zeros
from .house_rules import GamersHouseRules
from .numbers import ATTRIBUTES, HIGHEST, LETTERS, OUT_FOR, STATES
from .patient import Patient, Person, Track, on_track, state_words

GamersStat = Stat[Patient, GamersHouseRules]
_MARKS = "First blood, care and zeros"


def _attribute(kind: str, name: str) -> list[GamersStat]:
    def read(patient: Patient) -> tuple[int, int]:
        return patient.track(kind).now[name], patient.track(kind).full[name]

    def write(patient: Patient, now: int, full: int) -> None:
        patient.track(kind).now[name], patient.track(kind).full[name] = now, full

    def resized(now: int, full: int, new_full: int) -> int:
        """A new full value keeps the injury, but neither makes a zero nor lifts one."""
        return now and max(1, now + new_full - full)

    field = Number(words.label(name), 1, HIGHEST, name=name, letters=LETTERS)
    return pool_stats(field.but(section=words.label(kind)), read, write, resized)


def _track(kind: str) -> Iterator[GamersStat]:
    for attribute in ATTRIBUTES[kind]:
        yield from _attribute(kind, attribute)
    for mark in declared_stats(Track, kind):
        yield replace(mark, fit=lambda field, *_: field.but(place="folded", section=_MARKS))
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
