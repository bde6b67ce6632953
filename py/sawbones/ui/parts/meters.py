"""Draws a game's meters. Each has its number in words too, so the drawing carries no meaning."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from htpy import Node, b, bdi, circle, path, rect, small, span, svg
from markupsafe import Markup

from sawbones.engine import words
from sawbones.engine.campaign import Campaign
from sawbones.engine.game import Bar, Boxes, Clock, Counter, Dots, Meter, Slots
from sawbones.engine.table import AnyCharacter

_PITCH, _GAP = 9, 5
_NARROWEST = 21 * _PITCH + 3 * _GAP  # so that the dots of most rows line up
_MOST_DOTS = 40  # more would be too small to count


def meters_of(campaign: Campaign, character: AnyCharacter, in_full: bool = False) -> Node:
    tracks = campaign.game.view.tracks(character, campaign.table.house_rules, in_full)
    return meters(tracks, in_full)


def meters(shown: Sequence[Meter], in_full: bool = False) -> Node:
    return span(class_=["meters", {"in-full": in_full}])[
        [_meter(meter, in_full) for meter in shown]
    ]


def as_bar(dots: Dots) -> Bar:
    return Bar(dots.label, dots.left, sum(dots.groups))


@lru_cache(maxsize=1024, typed=True)
def _meter(meter: Meter, in_full: bool) -> Markup:
    match meter:
        case Bar():
            return _bar(meter)
        case Dots():
            return _dots(meter) if sum(meter.groups) <= _MOST_DOTS else _bar(as_bar(meter))
        case Boxes(label, ticked, worth):
            count = _unseen(f"{sum(ticked)} of {len(ticked)} ticked")
            return Markup(span(".meter.boxes")[_name(label), _marks(ticked, worth), count])
        case Counter(label, count, size, tone):
            marks = _marks(n < count for n in range(size))
            said = _unseen(f"{count} of {size}")
            return Markup(span(class_=["meter counter", tone])[marks, _name(label), said])
        case Clock():
            return _clock(meter)
        case Slots():
            return _slots(meter, in_full)


def _name(label: str) -> Node:
    return [bdi(".meter-name")[label], " "]


def _unseen(text: str) -> Node:
    return span(".visually-hidden")[f"{text} "]


def _bar(bar: Bar) -> Markup:
    cap = bar.full if bar.cap is None else bar.cap
    filled = min(max(bar.now, 0), bar.full)
    left = bar.full - bar.now if bar.fills else bar.now
    whole = max(bar.full, filled + bar.extra, 1)

    def stretch(colour: str, start: int, length: int) -> Node:
        x, width = f"{start / whole:.1%}", f"{length / whole:.1%}"
        return rect(class_=colour, x=x, width=width, height="100%")

    by_health = "green" if 2 * left > bar.full else "amber" if 4 * left > bar.full else "red"
    stretches = [stretch("room", 0, max(cap, 0))] if cap < bar.full else []
    stretches.append(stretch(bar.colour or by_health, 0, filled))
    extra: Node = None
    if bar.extra:
        stretches.append(stretch("blue", filled, bar.extra))
        extra = small(".extra")[f" +{bar.extra}", _unseen(" temporary")]
    count = span(".meter-count")[
        b(class_=left <= 0 < bar.full and "bad")[words.number(bar.now)],
        small(class_=bar.now == bar.full and "at-full")[f"/{cap}"],
        extra,
    ]
    gauge = svg(class_=["gauge", {"capped": cap < bar.full}], aria_hidden="true")[stretches]
    return Markup(span(".meter.bar")[_name(bar.label), count, " ", gauge])


def _dots(dots: Dots) -> Markup:
    """Two paths, the lost and the left, so that a long table stays light."""
    in_group = [group for group, count in enumerate(dots.groups) for _ in range(count)]
    centres = [4 + n * _PITCH + group * _GAP for n, group in enumerate(in_group)]
    marks, lost = [f"M{x} 4v4" for x in centres], max(len(centres) - dots.left, 0)
    drawn = svg(
        class_=dots.colour or None,
        viewBox=f"0 0 {max([_NARROWEST, *centres]) + 4} 12",
        preserveAspectRatio="xMinYMid",
        aria_hidden="true",
    )[path(".lost", d="".join(marks[:lost])), path(d="".join(marks[lost:]))]
    count = span(".meter-count")[b(class_=dots.left <= 0 and "bad")[words.number(dots.left)]]
    return Markup(span(".meter.dots")[_name(dots.label), drawn, count, " "])


def _marks(ticked: Iterable[bool], worth: Sequence[int] = ()) -> Node:
    return span(".marks", aria_hidden="true")[
        [
            span(class_=["mark", {"on": is_on}], data_worth=str(worth[n]) if worth else None)
            for n, is_on in enumerate(ticked)
        ]
    ]


def _clock(clock: Clock) -> Markup:
    segments = [
        circle(
            class_=n < clock.filled and "on",
            r="7.5",
            pathLength=10 * clock.size,
            stroke_dasharray=f"9 {10 * clock.size}",
            stroke_dashoffset=str(-10 * n),
        )
        for n in range(clock.size)
    ]
    count = span(".meter-count")[b[clock.filled], small[f"/{clock.size} "]]
    drawn = svg(viewBox="-12 -12 24 24", aria_hidden="true")[segments]
    return Markup(span(".meter.clock")[drawn, span[_name(clock.label), count]])


def _slot(name: str, held: str) -> Node:
    """What was given no name of its own goes by the slot's, which is then said once."""
    label = None if held == name else small[name]
    return [span(class_=["tag", "warn" if held else "free"])[label, " ", bdi[held]], " "]


def _slots(meter: Slots, in_full: bool) -> Markup:
    slots = [_slot(name, held) for name, held in meter.slots if held or in_full]
    name = _name(meter.label) if in_full else None
    return Markup(span(".meter.slots")[name, slots]) if slots else Markup()
