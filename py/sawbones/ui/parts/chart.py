"""The chance to be fully healed by each day, as a chart and in words."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from sawbones.engine import words
from sawbones.engine.odds import Forecast
from sawbones.ui.parts.controls import name_of

_LEFT, _RIGHT, _TOP, _BOTTOM = 42, 306, 8, 108
_MOST_LINES = 6  # each has a style of its own, and room for its name
_LONGEST_LABEL = 14
_TABLE_DAYS = (1, 2, 3, 5, 7, 10, 14, 21, 30, 45, 60, 90, 180, 365)
LIKELY, BAD_CASE = 5, 9  # tenths


def forecast_chart(forecasts: Sequence[Forecast]) -> Node:
    horizon = len(forecasts[0].by_day) - 1
    slowest_first = sorted(
        forecasts, key=lambda forecast: -(forecast.day_reaching(LIKELY) or horizon + 1)
    )
    drawn = slowest_first[:_MOST_LINES]
    last_day = max(forecast.day_reaching(BAD_CASE) or horizon for forecast in drawn)
    days = min(horizon, 4 * -(-(last_day + 2) // 4))  # a multiple of 4, for whole ticks
    title = "Chance of being fully healed"
    if len(drawn) < len(forecasts):
        title += f", for the {len(drawn)} slowest"
    return h.figure(".forecast")[
        h.figcaption[title],
        h.svg(viewBox="0 0 320 142", role="img", aria_label="The list below gives the figures.")[
            _axes(days),
            [_line(n, forecast, days) for n, forecast in enumerate(drawn)],
            [_label(n, len(drawn), forecast, days) for n, forecast in enumerate(drawn)],
        ],
        h.ul[[_in_words(n, forecast, horizon) for n, forecast in enumerate(slowest_first)]],
        h.details[h.summary["The chances day by day"], _day_table(slowest_first, horizon)],
    ]


def _x(day: float, days: int) -> float:
    return round(_LEFT + (_RIGHT - _LEFT) * day / days, 1)


def _y(chance: float) -> float:
    return round(_BOTTOM - (_BOTTOM - _TOP) * chance, 1)


def _text(style: str, x: float, y: float, text: str | int) -> Node:
    return h.text(class_=style, x=f"{x:g}", y=f"{y:g}")[text]


def _axes(days: int) -> Node:
    levels = (0.0, 0.5, 1.0)
    ticks = [days * quarter // 4 for quarter in range(5)]
    return [
        h.path(".axis", d="".join(f"M{_LEFT} {_y(level)}H{_RIGHT}" for level in levels)),
        *[_text("level", _LEFT - 4, _y(level) + 4, f"{level:.0%}") for level in levels],
        *[_text("day", _x(day, days), _BOTTOM + 15, day) for day in ticks],
        _text("day", _x(days / 2, days), _BOTTOM + 30, "Days from now"),
    ]


def _line(n: int, forecast: Forecast, days: int) -> Node:
    shown = enumerate(forecast.by_day[: days + 1])
    points = " ".join(f"{_x(day, days)},{_y(float(chance))}" for day, chance in shown)
    return h.polyline(f".line.line-{n}", points=points)


def _label(n: int, lines: int, forecast: Forecast, days: int) -> Node:
    """Name a line where it reaches a height of its own, so that no two names overlap."""
    height, chances = (
        (n + 1) / (lines + 1),
        [float(chance) for chance in forecast.by_day[: days + 1]],
    )
    name = forecast.name
    if len(name) > _LONGEST_LABEL:
        name = f"{name[: _LONGEST_LABEL - 5]}…{name[-4:]}"  # the end tells mooks apart
    day = next((day for day, chance in enumerate(chances) if chance >= height), 0)
    if not day:
        # It never gets that high, so its name stands at the end, in its colour.
        return _text(f"line-name line-{n} before", _RIGHT, _y(height) + 4, name)
    overshoot = (chances[day] - height) / (chances[day] - chances[day - 1])
    x, y = _x(day - overshoot, days), _y(height)
    is_late = x > (_LEFT + _RIGHT) * 0.6
    style = f"line-name line-{n}" + (" before" if is_late else "")
    dot = h.circle(f".line-{n}", cx=str(x), cy=str(y), r=3)
    return [dot, _text(style, x - 7 if is_late else x + 7, y + 4, name)]


def _in_words(n: int, forecast: Forecast, horizon: int) -> Node:
    likely, bad_case = forecast.day_reaching(LIKELY), forecast.day_reaching(BAD_CASE)
    usually = f"about {words.plural(likely, 'day')}" if likely else f"over {horizon} days"
    unlucky = f"{words.percent(forecast.by_day[-1])} within {horizon} days"
    if bad_case:
        unlucky = f"{BAD_CASE}0% within {words.plural(bad_case, 'day')}"
    swatch = h.path(f".line.line-{n}", d="M0 3h24") if n < _MOST_LINES else None
    return h.li[
        h.svg(viewBox="0 0 24 6", aria_hidden="true")[swatch],
        h.span[h.b[name_of(forecast.name)], " ", h.small[forecast.detail]],
        " ",
        h.span[usually, " ", h.small[unlucky]],
    ]


def _day_table(forecasts: Sequence[Forecast], horizon: int) -> Node:
    def chances(forecast: Forecast) -> str:
        days = (day for day in _TABLE_DAYS if day <= horizon)
        return ", ".join(f"{words.percent(forecast.by_day[day])} by day\u00a0{day}" for day in days)

    return [
        h.p(".help")[
            "“About” gives the first day with an even chance of being fully healed. "
            "The time beside each place and carer is that of the slowest patient."
        ],
        *[h.p[h.b[name_of(forecast.name)], f": {chances(forecast)}."] for forecast in forecasts],
    ]
