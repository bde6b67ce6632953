"""Fields that pick one or several of a list of choices."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, NamedTuple

from sawbones.engine import words
from sawbones.engine.forms.fields import Field
from sawbones.engine.refusal import Refusal


class Choice(NamedTuple):
    value: str
    label: str
    hint: str = ""
    refusal: str = ""  # why it can't be picked just now, as a sentence
    minor: bool = False  # drawn small, and not at all while it is refused
    is_name: bool = False  # the label is a character's name
    why_not: str = ""  # the refusal in a few words, to stand under the label
    unlisted: bool = False  # only programs give it


@dataclass(eq=False, repr=False)
class Pick(Field[Any]):
    choices: Sequence[Choice]
    _: KW_ONLY
    menu: bool = False  # a drop-down, for lists that can grow long
    stacked: bool = False  # one under another, for choices with long hints

    def parse(self, raw: object) -> Any:
        """The page and saves give values, so a value wins over a name that looks like it."""
        found = [choice for choice in self.choices if choice.value == raw]
        if not found:
            text = words.folded(str(raw))
            found = [choice for choice in self.choices if choice.value.casefold() == text]
        found = found or _labelled(raw, self.choices)
        if not found:
            listed = words.listed((choice.label for choice in self.choices[:8]), "or")
            raise self.refuse(f"pick {listed}." if listed else "there is nothing to pick.")
        if found[0].refusal:
            raise Refusal(found[0].refusal, self.name)
        return found[0].value

    def parse_by_name(self, raw: object) -> Any:
        return self.parse(self._value_named(raw))

    def _value_named(self, raw: object) -> object:
        found = _labelled(raw, [choice for choice in self.choices if choice.is_name])
        return found[0].value if found else raw

    def show(self, value: Any) -> str:
        return next(
            (choice.label for choice in self.choices if choice.value == str(value)), str(value)
        )

    def only_answer(self) -> str | None:
        return self.choices[0].value if len(self.choices) == 1 else None


def _labelled(raw: object, choices: Sequence[Choice]) -> list[Choice]:
    """The very letters win, since a save may hold two spellings of one name."""
    text = words.folded(str(raw))
    return [choice for choice in choices if choice.label == raw] or [
        choice for choice in choices if words.folded(choice.label) == text
    ]


class NumberPick(Pick):
    """A pick whose values are whole numbers."""

    def parse(self, raw: object) -> int:
        return int(super().parse(raw))


@dataclass(eq=False, repr=False)
class Several(Pick):
    _: KW_ONLY
    least: int = 1
    shortcuts: Mapping[str, Sequence[str]] | None = None  # named sets that one tap ticks

    def parse(self, raw: object) -> list[str]:
        picked = [Pick.parse(self, item) for item in _as_list(raw)]
        if len(set(picked)) < len(picked):
            repeated = Counter(picked).most_common(1)[0][0]
            raise Refusal(f"{Pick.show(self, repeated)} is given more than once.", self.name)
        if len(picked) < self.least:
            raise self.refuse("pick at least one.")
        return picked

    def parse_by_name(self, raw: object) -> list[str]:
        return self.parse([self._value_named(item) for item in _as_list(raw)])

    def show(self, value: Sequence[str]) -> str:
        return words.listed(Pick.show(self, item) for item in value) or "none"


class Sequenced(Several):
    """Several choices, in the order that they were picked."""


def _as_list(raw: object) -> Sequence[object]:
    return raw if isinstance(raw, list | tuple) else [raw]


def choices_of(*values: str) -> list[Choice]:
    return [Choice(value, words.label(value)) for value in values]


def first_allowed(choices: Sequence[Choice]) -> str | None:
    return next((choice.value for choice in choices if not choice.refusal), None)
