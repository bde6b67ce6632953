"""The chance of each number of hits, as bars. Percentages lay it out, so text keeps its size."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from htpy import Node, g, rect, svg, text

from sawbones.engine import words
from sawbones.engine.deadliness.hits import MOST_HITS, TAIL, Hits

_MOST_BARS = {1: 7, 2: 6}  # by the number of cases
_FEWEST_BARS, _MOST_WITH_TWO_LABELS = 3, 4
_BULK = Fraction(85, 100)  # bars are as narrow as lets this much of a case have its own
_TOP, _FLOOR = 13, 84  # of the bars, in percent of the height


class Span(NamedTuple):
    """The numbers of hits that one bar stands for."""

    low: int
    high: int | None  # None: and any more

    def chance(self, hits: Hits) -> Fraction:
        return (1 if self.high is None else hits.within(self.high)) - hits.within(self.low - 1)

    @property
    def label(self) -> str:
        if self.high is None:
            return f"{self.low}+"
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


def spans(cases: Sequence[Hits], most: int) -> list[Span]:
    """Return spans that leave out no number, so that each case's bars add up to 100%."""
    beyond = MOST_HITS + 1
    last = max(_FEWEST_BARS, *(hits.enough_for(1 - TAIL) or beyond for hits in cases))
    # The answer that the sentence gives is never lumped with the tail.
    usual = [hits.usual for hits in cases if hits.usual and hits.within(hits.usual) < 1]
    last = max(last, max(usual, default=0) + 1)
    first = 1 if last <= most else min(hits.enough_for(TAIL) or MOST_HITS for hits in cases)
    bulk = max(hits.enough_for(_BULK) or beyond for hits in cases)
    width = ceil((bulk - first) / (most - 1)) or 1
    ends = list(range(first, last, width))[: most - 1] or [first]
    found = [Span(before + 1, end) for before, end in zip([0, *ends], ends, strict=False)]
    is_last = all(hits.within(ends[-1] + 1) == 1 for hits in cases)
    return [*found, Span(ends[-1] + 1, ends[-1] + 1 if is_last else None)]


def chart(cases: Sequence[Hits], labels: Sequence[str]) -> Node:
    """The last case is the one in colour."""
    bars = spans(cases, _MOST_BARS[len(cases)])
    chances = [[span.chance(hits) for hits in cases] for span in bars]
    tallest, room = max(map(max, chances)), 100 / len(bars)
    width = min(0.8 * room / len(cases), 16)
    is_tight = len(cases) > 1 and len(bars) > _MOST_WITH_TWO_LABELS

    def bar(middle: float, case: int, chance: Fraction) -> Node:
        left = middle + (case - len(cases) / 2) * width
        height = float(chance / tallest) * (_FLOOR - _TOP)
        height = max(height, 0.8) if chance else 0
        place = {"x": f"{left + 0.3:.1f}%", "y": f"{_FLOOR - height:.1f}%"}
        is_ours = case == len(cases) - 1
        # Where two labels won't fit, ours stands alone, and clear of the other bar.
        at = (
            {"x": place["x"], "class": "from-left"}
            if is_tight
            else {"x": f"{left + width / 2:.1f}%"}
        )
        label = text(at, y=place["y"], dy=-5)[words.percent(chance)]
        return g(class_="ours" if is_ours else "other")[
            rect(place, width=f"{width - 0.6:.1f}%", height=f"{height:.1f}%", rx=4),
            label if chance and (is_ours or not is_tight) else None,
        ]

    def group(place: int, span: Span) -> Node:
        middle, unit = (place + 0.5) * room, "" if place else " hit" + "s" * (span.high != 1)
        return [
            [bar(middle, case, chance) for case, chance in enumerate(chances[place])],
            text(".count", x=f"{middle:.1f}%", y="97%")[span.label + unit],
        ]

    said = " ".join(
        f"{label or 'Hits to drop them'}. "
        + ", ".join(f"{span.label}: {words.percent(span.chance(hits))}" for span in bars)
        + "."
        for label, hits in zip(labels, cases, strict=True)
    )
    return svg(".hits-chart", role="img", aria_label=said)[
        [group(place, span) for place, span in enumerate(bars)]
    ]


def strip(hits: Hits, most: int, style: str) -> Node:
    """A cell for each hit, as full as the chance that they are still up to take it."""
    room = 100 / most

    def cell(count: int) -> Node:
        place = {"x": f"{count * room:.1f}%", "height": "100%", "rx": "2"}
        standing = float(1 - hits.within(count))
        return [
            rect(".unfilled", place, width=f"{0.9 * room:.1f}%"),
            rect(place, width=f"{0.9 * room * standing:.1f}%"),
        ]

    return svg(class_=["hits-strip", style], aria_hidden="true")[map(cell, range(most))]
