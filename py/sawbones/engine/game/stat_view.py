"""A stat as a row shows it: its name, its points out of their maximum, and a gauge."""

from functools import lru_cache

from htpy import b, span
from markupsafe import Markup

from sawbones.engine import words
from sawbones.engine.game.gauge import gauge


@lru_cache(maxsize=512)
def stat_view(label: str, now: int, full: int, cap: int | None = None) -> Markup:
    """A `cap` stands in for the maximum, and the gauge shades what it has cut off."""
    return Markup(
        span(".stat")[
            span(".stat-name")[f"{label} "],
            b(class_="bad" if now <= 0 else None)[words.number(now)],
            f"/{full if cap is None else cap} ",
            gauge(now, full, cap),
        ]
    )
