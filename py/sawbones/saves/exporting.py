"""A backup of stored campaigns, even of those that can't be opened."""

from sawbones.engine.refusal import Refusal
from sawbones.saves import backup
from sawbones.saves.campaigns import StoredCampaigns
from sawbones.saves.codec import to_json
from sawbones.saves.store import CAMPAIGN, PAGE


class Exporting(StoredCampaigns):
    def export(self, ids: list[str]) -> str:
        """Return a backup. A campaign that can't be opened goes in as it is stored."""
        campaigns, as_stored, unreadable = [], [], {}
        for campaign_id in ids:
            try:
                campaigns.append(self.load(campaign_id))
            except Refusal:
                text, pages = (
                    self._records.record(campaign_id) or "",
                    self._records.pages(campaign_id),
                )
                bundle = f'{{"save":{text},"pages":{to_json(pages)}}}'
                if backup.is_json(bundle):
                    as_stored.append(bundle)
                else:
                    unreadable[CAMPAIGN + campaign_id] = text
                    unreadable |= {
                        f"{PAGE}{campaign_id}:{name}": page for name, page in pages.items()
                    }
        unreadable |= self.templates.unreadable(campaigns)
        return backup.write_backup(campaigns, as_stored, unreadable)
