"""A small bar for games' views. The number beside it carries the meaning."""

from functools import lru_cache

from htpy import rect, svg
from markupsafe import Markup

_FRAME = svg(".gauge", viewBox="0 0 %s 1", preserveAspectRatio="none", aria_hidden="true")
_GAUGE = Markup(_FRAME[rect(class_="%s", width="%s", height=1), "%s"])
_CAPPED = Markup(rect(".capped", x="%s", width="%s", height=1))


@lru_cache(maxsize=512)
def gauge(now: int, full: int, cap: int | None = None) -> Markup:
    """Draw `now` out of `full`, shading what lies beyond a `cap`."""
    tone = "good" if 3 * now >= 2 * full else "warn" if 3 * now > full else "bad"
    capped = _CAPPED % (cap, full - cap) if cap is not None and cap < full else ""
    return _GAUGE % (full, tone, max(0, now), capped)
