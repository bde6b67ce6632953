"""A part of the rules declares each setting once. Its form, text and checks all come from that."""

import dataclasses
import re
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cache
from typing import Any, ClassVar, NamedTuple, TypeVar, cast

from sawbones.engine import words
from sawbones.engine.forms import AnyField, Choice, Field, Several, Text, Toggle, Values

V = TypeVar("V")

LONGEST_NAME = 40
LONGEST_FORMULA = 300
LONGEST_PASSAGE = 16_000
NAME = Text("Name", default="", longest=LONGEST_NAME)

# A track's key names a field in several forms and a value in `state`, beside these.
_TAKEN_KEYS = frozenset(
    {"name", "who", "role", "mook", "asks", "group", "notes", "shared_notes", "scars", "armor"}
    | {"conscious", "dying", "dead", "modifier", "on_stage", "off_stage", "conditions"}
    | {"stable", "treated", "tried", "nothing", "any", "any_hit", "number", "new"}
)
_TAKEN_STARTS = ("full_", "taken_", "failed_", "timer_")
_BETWEEN_WORDS = re.compile(r"(?:[\x00-/:-@\[-`{-\x7f]|\s)+")  # only letters and digits stay


def plain(text: str) -> str:
    """Saves hold keys that were made with this, so it must never change, even for accents."""
    return words.visible(text).casefold()


def as_word(text: str) -> str:
    """Turn `At rest` into `at_rest`."""
    return _BETWEEN_WORDS.sub("_", plain(text)).strip("_")


def spaced(word: str) -> str:
    return word.replace("_", " ").strip()


def key_for(name: str) -> str:
    word = as_word(name)
    if not word or word in _TAKEN_KEYS or f"{word}_".startswith(_TAKEN_STARTS):
        word = f"my_{word}"
    return word[:LONGEST_NAME].strip("_")


def items_in(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]


@dataclass(eq=False, repr=False)
class Phrase(Text):
    """A few words that may be left out."""

    _: KW_ONLY
    default: str | None = ""
    optional: bool = True
    longest: int = LONGEST_FORMULA


@dataclass(eq=False, repr=False)
class Formula(Phrase):
    """Arithmetic on the character. The compiler checks it, since that takes all the rules."""

    _: KW_ONLY
    lasting: bool = False  # it is worked out at any time, so it can't go by a hit or a healer
    rolls: bool = False
    is_time: bool = False


@dataclass(eq=False, repr=False)
class Passage(Phrase):
    """Several lines. In the text, each repeats the name of the setting."""

    _: KW_ONLY
    prose: bool = True
    longest: int = LONGEST_PASSAGE


class Steps(Passage):
    pass


class Lines(Passage):
    """All the lines under a heading that are not its settings, such as a table's results."""


# What a setting may refer to, by the kind of part.
Known = Mapping[str, Sequence[Any]]
Among = Mapping[str, Container[object]]  # values, by the name of a setting above this one


class Setting(NamedTuple):
    field: AnyField
    only_if: Among
    unless: Among
    choices: Callable[[Known, Values], Sequence[Choice]] | None
    rare: bool  # its form folds it away, and the text leaves it out until it is changed

    def ruled_out_by(self, values: Values) -> str:
        """Return the setting whose value makes this one meaningless, if there is one."""
        against = [name for name, among in self.unless.items() if values[name] in among]
        against += [name for name, among in self.only_if.items() if values[name] not in among]
        return against[0] if against else ""


def setting(
    field: Field[V],
    only_if: Among | None = None,
    unless: Among | None = None,
    choices: Callable[[Known, Values], Sequence[Choice]] | None = None,
    rare: bool = False,
) -> V:
    metadata = {"setting": Setting(field, only_if or {}, unless or {}, choices, rare)}
    if isinstance(field, Several):
        return cast(V, dataclasses.field(default_factory=list, metadata=metadata))
    return cast(V, dataclasses.field(default=field.default, metadata=metadata))


@dataclass(frozen=True, kw_only=True)
class Part:
    kind: ClassVar[str]  # the word for one, which begins its heading
    most: ClassVar[int]

    key: str = ""  # stays the same when it is renamed, so that characters keep their wounds
    name: str = ""
    made_for: str = ""  # the id of the part that this one spells out, if nobody wrote it
    house_rule: bool = setting(Toggle("A house rule", default=False, place="hidden"), rare=True)

    @property
    def id(self) -> str:
        return f"{self.kind}_{self.key}" if self.most > 1 else self.kind

    @property
    def source(self) -> str:
        return self.made_for or self.id

    @property
    def place(self) -> str:
        return f"{self.kind} “{self.name}”" if self.most > 1 else self.kind


def declared(kind: type[Part]) -> dict[str, Setting]:
    return _declared(cast(Any, kind))


@cache
def _declared(kind: Any) -> dict[str, Setting]:
    fields = (field for field in dataclasses.fields(kind) if "setting" in field.metadata)
    return {field.name: field.metadata["setting"] for field in fields}


def settings_of(part: Part, known: Known, so_far: Values) -> Iterator[AnyField]:
    """Yield the fields that matter for a part, each starting at its present value.

    Whoever is changing it puts each new value into `so_far` before taking the next field.
    """
    for name, about in declared(type(part)).items():
        values = vars(part) | so_far
        if about.ruled_out_by(values):
            continue
        field: Any = about.field.but(name=name)
        value = getattr(part, name)
        if about.choices:
            field.choices = about.choices(known, values)
            allowed = [choice.value for choice in field.choices]
            if isinstance(field, Several):
                value = [item for item in value if item in allowed]
            elif value not in allowed:
                value = next(iter(allowed), "")
        if about.rare and field.place == "body":
            field.place = "folded"
        yield field.starting_at(value)
