"""How much room is left in storage, and making more."""

from typing import NamedTuple

from sawbones.engine.campaign import Campaign
from sawbones.engine.limits import MOST_STEPS
from sawbones.engine.refusal import Refusal
from sawbones.saves import putting_away
from sawbones.saves.campaigns import StoredCampaigns
from sawbones.saves.store import QUOTA, MemoryStore
from sawbones.saves.template_libraries import text_of
from sawbones.saves.writing import Writer

FILLING_UP = QUOTA * 6 // 10  # which leaves over two years of the wordiest game


class Shortfall(NamedTuple):
    """What a lack of room would cost, by the names of the campaigns."""

    unsaved: list[str]
    undo_steps_shed: list[str]


class Room(StoredCampaigns):
    room_can_wait = False  # the offer to put old evenings away was put off

    def _read_afresh(self) -> None:
        super()._read_afresh()
        self._measured: tuple[object, int] = None, 0

    def shortfall(self, campaigns: list[Campaign]) -> Shortfall:
        """Find what saving new campaigns would cost, by saving them to a copy of the storage."""
        records = self._records
        libraries = [campaign.library for campaign in campaigns]
        needed = sum(records.room_needed(Writer(campaign), MOST_STEPS) for campaign in campaigns)
        if records.has_room(needed + sum(len(text_of(each.changes)) for each in set(libraries))):
            return Shortfall([], [])
        copy = MemoryStore()
        copy.texts = {key: self.store.get(key) or "" for key in self.store.names()}
        copy.quota = copy.used() + records.free_room()
        trial = StoredCampaigns(copy)
        for campaign, library in zip(campaigns, libraries, strict=True):
            trial.save(campaign)
            campaign.library = library
        unsaved = [campaign.table.name for campaign in trial.unsaved.values()]
        return Shortfall(unsaved, list(trial.undo_steps_shed.values()))

    def is_filling_up(self, campaign: Campaign) -> bool:
        """Whether it is time to offer to put this campaign's old evenings away."""
        if self.room_can_wait or not putting_away.has_old_evenings(campaign):
            return False
        # Adding up all of storage is too slow for every tap, and it grows a page at a time.
        when = (campaign.id, len(campaign.log.pages), len(self._writers), campaign.library.revision)
        if self._measured[0] != when:
            self._measured = when, self.store.used()
        return self._measured[1] > FILLING_UP

    def put_away(self, campaign: Campaign, copies: list[Campaign]) -> int:
        """Take out the old entries that one of a file's campaigns holds. Return how many."""
        held = max((putting_away.entries_held(campaign, copy) for copy in copies), default=0)
        count = min(held, putting_away.old_entries(campaign))
        if count < putting_away.ENTRIES_KEPT:
            raise Refusal(f"That file doesn't hold the old evenings of “{campaign.table.name}”.")
        writer = self._writers[campaign.id]
        before = {page.name for page in writer.pages}
        count = putting_away.take_out(campaign, count)
        # These go before the record is written, since full storage has no room to write it.
        self._records.remove_pages(campaign.id, before - {page.name for page in writer.pages})
        self.save(campaign)
        self.save_waiting()
        self._measured = None, 0
        return count
