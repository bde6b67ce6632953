"""A part of the rules declares each setting once. Its form, text and checks all come from that."""

import dataclasses
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, TypeVar, cast

from sawbones.engine import words
from sawbones.engine.forms import AnyField, Choice, Field, Text, Values, first_allowed

V = TypeVar("V")

LONGEST_NAME = 40
NAME = Text("Name", default="", longest=LONGEST_NAME)

# A track's key names a field in several forms and a value in `state`, beside these.
_TAKEN_KEYS = frozenset(
    {"name", "who", "role", "mook", "asks", "group", "notes", "shared_notes", "scars", "armor"}
    | {"conscious", "dying", "dead", "modifier", "on_stage", "off_stage", "conditions"}
    | {"stable", "treated", "tried", "nothing", "any", "any_hit", "number", "new"}
)
_TAKEN_STARTS = ("full_", "taken_", "failed_", "timer_")
_BETWEEN_WORDS = re.compile(r"(?:[\x00-/:-@\[-`{-\x7f]|\s)+")  # only letters and digits stay


def as_word(text: str) -> str:
    """Turn `At rest` into `at_rest`."""
    return _BETWEEN_WORDS.sub("_", words.folded(text)).strip("_")


def key_for(name: str) -> str:
    word = as_word(name)
    if not word or word in _TAKEN_KEYS or f"{word}_".startswith(_TAKEN_STARTS):
        word = f"my_{word}"
    return word[:LONGEST_NAME].strip("_")


@dataclass(frozen=True, kw_only=True)
class Part:
    kind: ClassVar[str]  # the word for one
    holder: ClassVar[str]  # the attribute of the rules that holds them
    most: ClassVar[int]

    key: str = ""  # stays the same when it is renamed, so that characters keep their wounds
    name: str = ""

    @property
    def id(self) -> str:
        return f"{self.kind}_{self.key}"

    @property
    def place(self) -> str:
        return f"{self.kind} “{self.name}”"


# What a setting may refer to, by the attribute of the rules that holds it.
Known = Mapping[str, Sequence[Any]]


def setting(
    field: Field[V],
    only_if: Callable[[Values], object] = lambda _: True,
    choices: Callable[[Known, Values], Sequence[Choice]] | None = None,
) -> V:
    """Declare a setting. Both functions get the settings above it."""
    metadata = {"setting": field, "only_if": only_if, "choices": choices}
    return cast(V, dataclasses.field(default=field.default, metadata=metadata))


def setting_names(kind: type[Part]) -> list[str]:
    return [it.name for it in dataclasses.fields(kind) if "setting" in it.metadata]


def settings_of(part: Part, known: Known, so_far: Values | None = None) -> Iterator[AnyField]:
    """Yield the fields that matter for a part, each starting at its present value.

    Whoever is changing it puts each new value into `so_far` before taking the next field.
    """
    for declared in dataclasses.fields(part):
        about, values = declared.metadata, vars(part) | (so_far or {})
        if "setting" not in about or not about["only_if"](values):
            continue
        field, value = about["setting"].but(name=declared.name), getattr(part, declared.name)
        if about["choices"]:
            field.choices = about["choices"](known, values)
            if all(choice.value != value for choice in field.choices):
                value = first_allowed(field.choices)
        yield field.starting_at(value)
