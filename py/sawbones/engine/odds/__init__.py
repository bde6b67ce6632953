"""Looking ahead by playing the real rules on a copy, and the advice that comes of it."""

from sawbones.engine.odds.advice import (
    Advice,
    Chances,
    Forecast,
    Hint,
    Note,
    Offer,
    Timeline,
    Tone,
    Treatment,
)
from sawbones.engine.odds.forecasting import chance_by_step
from sawbones.engine.odds.timelines import is_healing, time_to_live, timeline, timelines, try_out
from sawbones.engine.odds.walking import Odds, action_odds, mixed, walk

__all__ = [
    "Advice",
    "Chances",
    "Forecast",
    "Hint",
    "Note",
    "Odds",
    "Offer",
    "Timeline",
    "Tone",
    "Treatment",
    "action_odds",
    "chance_by_step",
    "is_healing",
    "mixed",
    "time_to_live",
    "timeline",
    "timelines",
    "try_out",
    "walk",
]
