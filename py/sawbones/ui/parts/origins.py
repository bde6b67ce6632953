"""Saying where a rule comes from."""

from collections.abc import Iterable
from functools import lru_cache

from htpy import Node, b, details, li, span, summary, ul
from markupsafe import Markup

from sawbones.engine.play import AnyPosition
from sawbones.engine.table import ORIGINS, Origin, Rule

_NOT_FROM_THE_BOOK = ("assumed", "house")

_TAG = Markup(span(class_="origin %s")["%s"])
_RULE = Markup(li[b["%s"], " %s %s"])
_RULES = Markup(details(".rules-used")[summary["%s"], ul["%s"]])


def tag(origin: Origin) -> Markup | None:
    return _TAG % (origin, ORIGINS[origin][0]) if origin else None


def ruling_tag(origin: Origin) -> Node:
    """Among figures, the book's own rules go without saying."""
    return tag(origin) if origin in _NOT_FROM_THE_BOOK else None


@lru_cache(maxsize=512)
def _listed(rule: Rule, origin: Origin) -> Markup:
    return _RULE % (rule.title, tag(origin) or "", rule.text)


def rule_list(rules: Iterable[tuple[Rule, Origin]], title: str) -> Node:
    listed = [_listed(rule, origin) for rule, origin in rules]
    return _RULES % (title, Markup().join(listed)) if listed else None


def rulings_behind(position: AnyPosition, used: frozenset[Rule]) -> Node:
    """Name our rulings and the house rules behind some figures."""
    origins = ((rule, position.origin(rule)) for rule in position.rules.book if rule in used)
    ours = [(rule, origin) for rule, origin in origins if origin in _NOT_FROM_THE_BOOK]
    return rule_list(ours, "Which rulings does this use?")
