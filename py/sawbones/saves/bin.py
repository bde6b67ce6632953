"""Deleting a campaign, bringing it back, and erasing it for good."""

from sawbones.engine.refusal import Refusal
from sawbones.saves.campaigns import StoredCampaigns
from sawbones.saves.store import DELETED


class Bin(StoredCampaigns):
    def delete(self, campaign_id: str) -> None:
        """Put a campaign in the bin, from where it can be brought back."""
        if not self._records.put(DELETED + campaign_id, "1"):
            raise Refusal("Storage is too full to move it to the bin. Back it up, then erase it.")

    def bring_back(self, campaign_id: str) -> None:
        self.store.remove(DELETED + campaign_id)

    def erase(self, campaign_id: str) -> None:
        self._records.erase(campaign_id)
        self.store.remove(DELETED + campaign_id)
        for held in (self.unsaved, self.flaws, self.undo_steps_shed, self._writers):
            held.pop(campaign_id, None)
