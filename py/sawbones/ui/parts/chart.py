"""The chance to be whole by each day, as a chart and in words."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from sawbones.engine import words
from sawbones.engine.odds import Forecast
from sawbones.ui.parts.controls import name_of

_LEFT, _RIGHT, _TOP, _BOTTOM = 38, 306, 8, 108
_LINE_STYLES = 6
_TABLE_DAYS = (1, 2, 3, 5, 7, 10, 14, 21, 30, 45, 60, 90, 180, 365)
LIKELY, BAD_CASE = 5, 9  # tenths


def forecast_chart(forecasts: Sequence[Forecast]) -> Node:
    horizon = len(forecasts[0].by_day) - 1
    slowest = max(forecast.day_reaching(BAD_CASE) or horizon for forecast in forecasts)
    days = min(horizon, 4 * -(-(slowest + 2) // 4))  # a multiple of 4, for whole ticks
    said = "Chance to be whole by each day. The list below gives the figures."
    return h.figure(".forecast")[
        h.figcaption["Chance to be whole"],
        h.svg(viewBox="0 0 320 126", role="img", aria_label=said)[
            _axes(days), [_line(n, forecast, days) for n, forecast in enumerate(forecasts)]
        ],
        h.ul[[_in_words(n, forecast, horizon) for n, forecast in enumerate(forecasts)]],
        h.details[h.summary["Day by day"], _day_table(forecasts, horizon)],
    ]


def _x(day: int, days: int) -> str:
    return f"{_LEFT + (_RIGHT - _LEFT) * day / days:.1f}"


def _y(chance: float) -> str:
    return f"{_BOTTOM - (_BOTTOM - _TOP) * chance:.1f}"


def _axes(days: int) -> Node:
    levels = (0.0, 0.5, 1.0)
    ticks = [days * quarter // 4 for quarter in range(5)]
    return [
        h.path(".axis", d="".join(f"M{_LEFT} {_y(level)}H{_RIGHT}" for level in levels)),
        [h.text(".level", x=_LEFT - 4, y=_y(level - 0.04))[f"{level:.0%}"] for level in levels],
        [h.text(x=_x(day, days), y=_BOTTOM + 14)[day or "now"] for day in ticks],
    ]


def _style(n: int) -> str:
    return f".line.line-{n % _LINE_STYLES}"


def _line(n: int, forecast: Forecast, days: int) -> Node:
    shown = enumerate(forecast.by_day[: days + 1])
    return h.polyline(_style(n), points=" ".join(f"{_x(d, days)},{_y(float(p))}" for d, p in shown))


def _in_words(n: int, forecast: Forecast, horizon: int) -> Node:
    def by(tenths: int) -> str:
        day = forecast.day_reaching(tenths)
        return f"over {horizon} days" if day is None else words.plural(day, "day")

    return h.li[
        h.svg(viewBox="0 0 24 6", aria_hidden="true")[h.path(_style(n), d="M0 3h24")],
        h.span[h.b[name_of(forecast.name)], " ", h.small[forecast.detail]],
        " ",
        h.span[f"likely {by(LIKELY)}", " ", h.small[f"bad case {by(BAD_CASE)}"]],
    ]


def _day_table(forecasts: Sequence[Forecast], horizon: int) -> Node:
    days = [day for day in _TABLE_DAYS if day <= horizon]
    return [
        h.p(".help")["Likely is an even chance. The bad case is met 9 times in 10."],
        [
            h.p[
                h.b[name_of(forecast.name)],
                " by day ",
                " · ".join(f"{day}:\u00a0{words.percent(forecast.by_day[day])}" for day in days),
            ]
            for forecast in forecasts
        ],
    ]
