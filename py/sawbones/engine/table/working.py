"""The working of a number: its labelled parts, with any cap or floor among them."""

from collections.abc import Iterable
from math import inf
from typing import NamedTuple

from sawbones.engine.table.rulebook import Rule


class Term(NamedTuple):
    label: str
    value: int
    rule: Rule | None = None


def total(terms: Iterable[Term]) -> int:
    return sum([term.value for term in terms])


def counting(*terms: Term) -> list[Term]:
    """Leave out the terms that add nothing."""
    return [term for term in terms if term.value]


def limited(
    terms: list[Term], why: str, by: Rule, low: float = -inf, high: float = inf
) -> list[Term]:
    """Add the term that brings their total within these limits, if it is outside them."""
    wanted = total(terms)
    return terms + counting(Term(why, int(max(low, min(high, wanted))) - wanted, by))
