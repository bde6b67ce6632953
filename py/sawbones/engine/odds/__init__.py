"""Looking ahead by playing the real rules on a copy, and the advice that comes of it."""

from sawbones.engine.odds.advice import (
    Advice,
    Cards,
    Chances,
    Forecast,
    Hint,
    Note,
    Offer,
    Share,
    Timeline,
    Tone,
    Treatment,
    shares,
)
from sawbones.engine.odds.blows import FALLS, Fates, consequences, unlike
from sawbones.engine.odds.care import as_treatment, weigh
from sawbones.engine.odds.chains import Chain, at_intervals
from sawbones.engine.odds.lookahead import LookAhead, Outlook, as_is, is_dead, wait
from sawbones.engine.odds.prospects import (
    chance_of_death,
    danger,
    danger_words,
    how_long,
    is_healed,
    look_ahead,
    recovery,
)
from sawbones.engine.odds.timelines import is_healing, stand_in, timeline, timelines, try_out
from sawbones.engine.odds.walking import Odds, action_odds, one_roll, walk
from sawbones.engine.odds.work import FEW_PLAYS, TooLarge, Work, finish

__all__ = [
    "FALLS",
    "FEW_PLAYS",
    "Advice",
    "Cards",
    "Chain",
    "Chances",
    "Fates",
    "Forecast",
    "Hint",
    "LookAhead",
    "Note",
    "Odds",
    "Offer",
    "Outlook",
    "Share",
    "Timeline",
    "Tone",
    "TooLarge",
    "Treatment",
    "Work",
    "action_odds",
    "as_is",
    "as_treatment",
    "at_intervals",
    "chance_of_death",
    "consequences",
    "danger",
    "danger_words",
    "finish",
    "how_long",
    "is_dead",
    "is_healed",
    "is_healing",
    "look_ahead",
    "one_roll",
    "recovery",
    "shares",
    "stand_in",
    "timeline",
    "timelines",
    "try_out",
    "unlike",
    "wait",
    "walk",
    "weigh",
]
