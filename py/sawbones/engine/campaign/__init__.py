"""A campaign in play: the one path by which anything changes, and the way back."""

from sawbones.engine.campaign.campaign import Campaign, Unfinished, new_id
from sawbones.engine.campaign.habits import Habits

__all__ = ["Campaign", "Habits", "Unfinished", "new_id"]
