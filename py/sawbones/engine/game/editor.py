"""What the screens need from a game whose rules the table writes itself."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from sawbones.engine.forms import Choice, Values
from sawbones.engine.odds import Offer
from sawbones.engine.play import Action
from sawbones.engine.table import H


class Item(NamedTuple):
    """One part of the rules, such as a track."""

    change: Offer  # its label is the part's name
    summary: str
    remove: Offer | None = None
    warning: str = ""
    rule: str = ""  # the id of the rule that describes it on the Rules page


class Section(NamedTuple):
    title: str
    about: str
    items: Sequence[Item]
    offers: Sequence[Offer] = ()
    more: Sequence[Item] = ()  # kinds of part that these rules don't use yet


@dataclass(frozen=True, eq=False, kw_only=True)
class Editor(Generic[H]):
    outline: Callable[[H], Iterable[Section]]
    starters: Sequence[Choice]
    starter: Callable[[str], H]
    mooks: Callable[[H], Mapping[str, Values]]  # the templates that suit some rules
    text: Callable[[H], str]  # the rules as a person can read and edit them
    is_text: Callable[[str], bool]  # whether this was meant as such a text, right or wrong
    read: Callable[[str], H]
    use_text: Callable[[str], Action]  # puts a campaign under the rules in a text
