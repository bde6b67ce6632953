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
from sawbones.engine.odds.blows import FALLS, Fates, consequences, unlike
from sawbones.engine.odds.forecasting import chance_by_step
from sawbones.engine.odds.timelines import (
    is_healing,
    stand_in,
    time_to_live,
    timeline,
    timelines,
    try_out,
)
from sawbones.engine.odds.walking import Odds, action_odds, one_roll, walk

__all__ = [
    "FALLS",
    "Advice",
    "Chances",
    "Fates",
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
    "consequences",
    "is_healing",
    "one_roll",
    "stand_in",
    "time_to_live",
    "timeline",
    "timelines",
    "try_out",
    "unlike",
    "walk",
]
