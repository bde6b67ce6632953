"""Saying where a rule comes from."""

from collections.abc import Iterable

from htpy import Node, b, li, span, ul

from sawbones.engine.play import AnyPosition
from sawbones.engine.table import ORIGINS, Entry, Origin, Rule

_NOT_FROM_THE_BOOK = ("assumed", "house")


def tag(origin: Origin) -> Node:
    return span(class_=["origin", origin])[ORIGINS[origin][0]] if origin else None


def ruling_tag(origin: Origin) -> Node:
    """Among figures, the book's own rules go without saying."""
    return tag(origin) if origin in _NOT_FROM_THE_BOOK else None


def _listed(title: str, origin: Origin, text: str) -> Node:
    return li[b[title], " ", tag(origin), " ", text]


def rules_as_played(position: AnyPosition, entry: Entry) -> Node:
    used = (rule for rule in position.rules.book if rule.id in entry.rules)
    listed = [_listed(rule.title, entry.rules[rule.id], rule.text) for rule in used]
    return ul(".stack")[listed] if listed else None


def rulings_in(position: AnyPosition, used: frozenset[Rule]) -> list[Rule]:
    """Pick out our rulings and the house rules from those behind some figures."""
    in_order = (rule for rule in position.rules.book if rule in used)
    return [rule for rule in in_order if position.origin(rule) in _NOT_FROM_THE_BOOK]


def listed_rules(position: AnyPosition, rules: Iterable[Rule]) -> Node:
    listed = [
        _listed(rule.title, position.origin(rule), rule.text_under(position.house_rules))
        for rule in rules
    ]
    return ul(".stack")[listed] if listed else None
