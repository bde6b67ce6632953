"""The mistakes that lie between parts, or between the settings of one."""

from collections.abc import Iterator

from sawbones.engine.refusal import Refusal

from ..model.amounts import NOTHING
from ..model.nouns import Input, Option, TagList, Trigger, Valued
from ..model.parts import Level, Track, Treatment
from ..model.settings import Part, as_word, items_in, plain, spaced
from ..model.text import Mistake
from .names import NAMED_KINDS
from .patient import STATES, TRAITS
from .program import Program
from .shorthand import spills

# Inputs and options share their forms with these.
_TAKEN = {"track", "ignore_armor", "healer", "treatment", "button", "rest", "times", "until"}
_TAKEN |= {"text", "program", "reading", "round_length", "penalties"}


def mistakes_in(program: Program) -> Iterator[Mistake]:
    if not (program.tracks or program.slots):
        yield Mistake("", "", "a game needs at least one track or slot.")
    yield from _namesakes(program)
    for part in program.parts:
        for setting, reason in _faults(part, program):
            yield Mistake(part.source, setting, reason)


def _namesakes(program: Program) -> Iterator[Mistake]:
    names: set[tuple[str, str, str]] = set()
    for part in program.written:
        # Two tracks may each have a level called Hurt.
        name = (part.kind, part.track if isinstance(part, Level) else "", plain(part.name))
        if name in names and part.kind != "note":
            yield Mistake(part.id, "name", f"another {part.kind} has this name already.")
        names.add(name)
    keys: dict[str, Part] = {}
    for part in sorted(program.parts, key=lambda part: not part.made_for):
        if isinstance(part, NAMED_KINDS) and keys.setdefault(part.key, part) is not part:
            other = keys[part.key].kind
            yield Mistake(part.source, "name", f"“{spaced(part.key)}” names a {other} already.")


def _faults(part: Part, program: Program) -> Iterator[tuple[str, str]]:
    if isinstance(part, Track):
        onward = (track for key in part.spills for track in spills(key, program.tracks))
        circle = [
            track
            for track in spills(part.key, program.tracks)
            if part in spills(track.key, program.tracks)
        ]
        if part in onward and part is min(circle, key=program.parts.index):
            names = " → ".join(track.name for track in [*circle, part])
            yield "spills_into", f"its damage would spill in a circle: {names}."
    if isinstance(part, Level) and (track := program.tracks.get(part.track)) and not track.sized_by:
        damage, size = part.damage_needed(track.size), track.size
        if damage > size:
            yield (
                "starts_at",
                f"it starts at {damage:,} damage, but {track.name} has a size of {size}.",
            )
        if damage < 1:
            yield (
                "starts_at",
                f"it would hold even when {track.name}, with a size of {size}, is unhurt.",
            )
    if (
        isinstance(part, Treatment)
        and part.track == NOTHING
        and not (part.stabilizes or part.do or part.for_wounds)
    ):
        yield "track", "it must treat a track, stabilize the dying, or do something else."
    if isinstance(part, Trigger) and not part.do:
        yield "do", "it needs something to do, such as “do = heal 1”."
    if isinstance(part, Valued | TagList):
        yield from _faults_in_values(part)
    is_taken = isinstance(part, Input | Option) and part.key in _TAKEN
    if is_taken or (part.key in (STATES, TRAITS) and program.own_states):
        yield "name", f"Sawbones uses the key “{spaced(part.key)}” for something else."
    if isinstance(part, Input):
        yield from (("for_", reason) for reason in _faults_in_uses(part, program))


def _faults_in_values(part: Valued | TagList) -> Iterator[tuple[str, str]]:
    choices = [as_word(choice) for choice in items_in(part.choices)]
    if part.choices and (len(set(choices) - {""}) < max(1, len(choices)) or len(choices) > 40):
        yield "choices", "give up to 40 choices, each in words of its own."
    elif isinstance(part, Valued):
        setting = "usual"
        try:
            part.field()
            setting = "chosen"
            if isinstance(part, Option):
                part.value()
        except Refusal as refusal:
            yield setting, refusal.reason.removeprefix(f"{part.name}: ")


def _faults_in_uses(asked: Input, program: Program) -> Iterator[str]:
    buttons = [trigger.key for trigger in program.on.get("button", ())]
    for use in map(as_word, items_in(asked.for_)):
        if use not in ("hit", "heal", *program.treatments, *program.rests, *buttons):
            yield f"these rules have no treatment, button or rest called “{spaced(use)}”."
        if use in ("hit", "heal") and asked.key == "points":
            yield f"a {use} has its points already."
