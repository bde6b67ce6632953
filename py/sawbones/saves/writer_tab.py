"""Only one tab writes, so that two never overwrite each other's play."""

from sawbones.engine.campaign import new_id
from sawbones.saves.campaigns import StoredCampaigns
from sawbones.saves.store import WRITER, Store


class WriterTab(StoredCampaigns):
    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._tab = new_id()

    def become_writer(self) -> None:
        """Become the tab that writes. Any other stops at its next tap, until it takes over.

        A lock around each write still loses updates, and Web Locks need HTTPS.
        """
        self._read_afresh()
        self._records.put(WRITER, self._tab)

    def is_writer(self) -> bool:
        writer = self.store.get(WRITER)
        if writer is None:  # storage was wiped, or was too full to name one
            if self._records.changed_elsewhere():
                return False
            self._records.forget_missing_pages()
            self.templates.forget_missing()
            self._records.put(WRITER, self._tab)
            self.current = self.current or self._last_opened
        return writer in (self._tab, None)

    def fork_unsaved(self) -> None:
        """Another tab may have moved on since, so what couldn't be saved becomes a copy."""
        for campaign in self.unsaved.values():
            campaign.id = new_id()
        self.unsaved = {campaign.id: campaign for campaign in self.unsaved.values()}
        self.save_waiting()
