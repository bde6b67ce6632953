"""A small bar for games' views. The number beside it carries the meaning."""

from functools import lru_cache

from htpy import rect, svg
from markupsafe import Markup


@lru_cache(maxsize=512)
def gauge(now: int, full: int, cap: int | None = None) -> Markup:
    """Draw `now` out of `full`, shading what lies beyond a `cap`."""
    tone = "good" if 3 * now >= 2 * full else "warn" if 3 * now > full else "bad"
    capped = cap is not None and cap < full
    return Markup(
        svg(".gauge", viewBox=f"0 0 {full} 1", preserveAspectRatio="none", aria_hidden="true")[
            rect(class_=tone, width=max(0, now), height=1),
            capped and rect(".capped", x=cap, width=full - (cap or 0), height=1),
        ]
    )
