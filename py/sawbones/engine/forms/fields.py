"""What every field has, and the two plainest kinds: text, and yes or no."""

import re
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Generic, Literal, Self, TypeVar

from sawbones.engine import texts, words
from sawbones.engine.limits import LONGEST_NAME, Between
from sawbones.engine.refusal import Refusal

V = TypeVar("V")
Values = dict[str, Any]  # by each field's name

# Where a field stands in its form:
#   top       above the odds, which could otherwise push it out of sight
#   body      below them
#   folded    out of the way until it is asked for, or holds more than its default
#   foot      always in view, beside the buttons
#   buttons   its values are the buttons that play the action
#   hidden    nowhere: only programs give it
Place = Literal["top", "body", "folded", "foot", "buttons", "hidden"]


@dataclass(eq=False, repr=False)
class Field(Generic[V]):
    label: str
    _: KW_ONLY
    name: str = ""  # filled in from whatever declares it
    default: V | None = None  # None: it must be given
    help: str = ""
    place: Place = "body"
    section: str = ""  # a heading
    remember: str = ""  # on screen, fields with the same key start from the last value played
    forgets_default: bool = False  # only a departure from the default is remembered
    # On screen only: given the remembered value or the default, returns where the field starts.
    opens_at: Callable[[Any], object] | None = None
    # The default is read off the table, so the log keeps only a departure from it. Played again
    # after a correction, the field then follows the corrected table.
    follows_table: bool = False
    kept: bool = True  # on record in the log; a search box, for one, is not

    def parse(self, raw: object) -> V:
        """Return the clean value of what was tapped, typed or saved, or refuse it."""
        raise NotImplementedError

    def parse_by_name(self, raw: object) -> V:
        """The same for a program, which knows characters by their names."""
        return self.parse(raw)

    def show(self, value: V) -> str:
        return str(value)

    def only_answer(self) -> V | None:
        """Return the one legal value, or None if there is a choice."""
        return None

    @property
    def limits(self) -> Between | None:
        """What a saved value is held to."""
        return None

    @property
    def short_label(self) -> str:
        """Its label without any aside in brackets."""
        return self.label.partition(" (")[0]

    def but(self, **changes: object) -> Self:
        """Return a copy with these changes. `dataclasses.replace` is too slow for every tap."""
        copy = object.__new__(type(self))
        copy.__dict__ = self.__dict__ | changes
        return copy

    def starting_at(self, value: V) -> Self:
        """Return a copy for changing something that now has this value."""
        return self.but(default=value, follows_table=True)

    def refuse(self, reason: str) -> Refusal:
        asks = self.label.endswith("?")
        return Refusal(words.sentence(reason) if asks else f"{self.label}: {reason}", self.name)


AnyField = Field[Any]


# These reorder whatever follows them, far beyond the text that they came in.
_OVERRIDES = re.compile(r"[\u202a-\u202e]")
_DIRECTION_MARKS = re.compile(r"[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


@dataclass(eq=False, repr=False)
class Text(Field[str]):
    _: KW_ONLY
    longest: int = LONGEST_NAME
    optional: bool = False
    prose: bool = False  # keeps its line breaks, and may be blank
    suggestions: Sequence[str] = ()
    stands_in: bool = False  # its box starts empty, and the default stands in if it is left so
    as_stored: bool = False  # keeps direction marks, since other parts of a save may spell it so

    def parse(self, raw: object) -> str:
        if not isinstance(raw, str):
            raise self.refuse("give some text.")
        if not (self.as_stored or raw == self.default or raw in self.suggestions):
            raw = (_OVERRIDES if self.prose else _DIRECTION_MARKS).sub("", raw)
        text = "\n".join(raw.strip().splitlines()) if self.prose else " ".join(raw.split())
        self._check_length(text)
        if words.visible(text):
            return text
        if self.stands_in and self.default:
            return self.default
        if self.prose or self.optional:
            return ""
        raise self.refuse("this has only invisible letters." if text else "this can't be blank.")

    def _check_length(self, text: str) -> None:
        if len(text) > self.longest:
            raise self.refuse(f"{len(text):,} letters is more than the {self.longest:,} that fit.")

    @property
    def limits(self) -> Between:
        return Between(0 if self.prose or self.optional else 1, self.longest)


class Search(Text):
    """Narrows the choices of the field below it, as it is typed."""


class Pasted(Text):
    """Lines kept just as they came, since a blank line or a leading tab can mean something."""

    def parse(self, raw: object) -> str:
        if not isinstance(raw, str):
            raise self.refuse("give some text.")
        self._check_length(raw)
        return texts.as_text(raw).replace("\r\n", "\n").replace("\r", "\n").removesuffix("\n")

    def show(self, value: str) -> str:
        return words.plural(len(value.splitlines()), "line")


_YES_OR_NO = {"yes": True, "y": True, "true": True, "1": True}
_YES_OR_NO |= {"no": False, "n": False, "false": False, "0": False}


class Toggle(Field[bool]):
    def parse(self, raw: object) -> bool:
        answer = _YES_OR_NO.get(words.folded(str(raw)))
        if answer is None:
            raise self.refuse("answer yes or no.")
        return answer

    def show(self, value: bool) -> str:
        return "yes" if value else "no"
