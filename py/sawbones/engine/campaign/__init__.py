"""A campaign in play: the one path by which anything changes, and the way back."""

from sawbones.engine.campaign.campaign import Campaign
from sawbones.engine.campaign.dating import new_id
from sawbones.engine.campaign.habits import Habits
from sawbones.engine.campaign.playing import Unfinished
from sawbones.engine.campaign.replay import Plan

__all__ = ["Campaign", "Habits", "Plan", "Unfinished", "new_id"]
