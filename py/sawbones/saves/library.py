"""The campaigns on this device, and the care taken never to lose or overwrite one."""

from typing import NamedTuple

from sawbones.engine.campaign import Campaign, new_id
from sawbones.engine.limits import MOST_STEPS
from sawbones.engine.refusal import Refusal
from sawbones.saves import backup, putting_away, untrusted
from sawbones.saves.codec import to_json
from sawbones.saves.reading import read_campaign
from sawbones.saves.records import Records
from sawbones.saves.store import CAMPAIGN, CURRENT, DELETED, PAGE, QUOTA, WRITER, MemoryStore, Store
from sawbones.saves.writing import Writer

FILLING_UP = QUOTA * 6 // 10  # which leaves over two years of the wordiest game


class Shelved(NamedTuple):
    id: str
    campaign: Campaign | None
    problem: str  # why it can't be opened, if it can't
    deleted: bool


class Shortfall(NamedTuple):
    """What a lack of room would cost, by the names of the campaigns."""

    unsaved: list[str]
    undo_steps_shed: list[str]


class Library:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.unsaved: dict[str, Campaign] = {}  # kept in memory until they fit
        self.flaws: dict[str, list[str]] = {}  # what was amiss in each campaign on loading
        self.undo_steps_shed: dict[str, str] = {}  # names, by id, of those that gave some up
        self.room_can_wait = False  # the offer to put old evenings away was put off
        self._measured: tuple[object, int] = None, 0
        self._tab = new_id()
        self._last_opened = ""
        self._writers: dict[str, Writer] = {}
        self._records = Records(store)

    def become_writer(self) -> None:
        """Become the tab that writes. Any other stops at its next tap, until it takes over.

        A lock around each write still loses updates, and Web Locks need HTTPS.
        """
        self._writers.clear()
        self._measured = None, 0
        self._records = Records(self.store)
        self._records.put(WRITER, self._tab)

    def is_writer(self) -> bool:
        writer = self.store.get(WRITER)
        if writer is None:  # storage was wiped, or was too full to name one
            if self._records.changed_elsewhere():
                return False
            self._records.forget_missing_pages()
            self._records.put(WRITER, self._tab)
            self.current = self.current or self._last_opened
        return writer in (self._tab, None)

    def fork_unsaved(self) -> None:
        """Another tab may have moved on since, so what couldn't be saved becomes a copy."""
        for campaign in self.unsaved.values():
            campaign.id = new_id()
        self.unsaved = {campaign.id: campaign for campaign in self.unsaved.values()}
        self.save_waiting()

    def save_waiting(self) -> None:
        for campaign in list(self.unsaved.values()):
            self.save(campaign)

    @property
    def current(self) -> str:
        return self.store.get(CURRENT) or ""

    @current.setter
    def current(self, campaign_id: str) -> None:
        self._last_opened = campaign_id
        self._records.put(CURRENT, campaign_id)

    def ids(self) -> list[str]:
        return list(dict.fromkeys([*self._records.ids(), *self.unsaved]))

    def has_save(self, campaign_id: str) -> bool:
        return self._records.record(campaign_id) is not None

    def is_deleted(self, campaign_id: str) -> bool:
        return self.store.get(DELETED + campaign_id) is not None

    def shelf(self) -> list[Shelved]:
        shelf = []
        for it in self.ids():
            try:
                shelf.append(Shelved(it, self.load(it), "", self.is_deleted(it)))
            except Refusal as refusal:
                shelf.append(Shelved(it, None, refusal.reason, self.is_deleted(it)))
        return shelf

    def load(self, campaign_id: str) -> Campaign:
        if campaign_id in self.unsaved:
            return self.unsaved[campaign_id]
        if campaign_id not in self._writers:
            text, pages = self._records.record(campaign_id), self._records.pages(campaign_id)
            if text is None and pages:
                raise Refusal("Only part of its log is left. The rest is missing from storage.")
            if text is None:
                raise Refusal("That campaign is no longer on this device.")
            bundle = {"save": untrusted.parse(text), "pages": pages}
            campaign, flaws = read_campaign(bundle, from_outside=False)
            campaign.id = campaign_id
            self.flaws[campaign_id] = flaws
            self._writers[campaign_id] = writer = Writer(campaign)
            named = {page.name for page in writer.pages} & pages.keys()
            self._records.note_loaded(campaign_id, text, named)
        return self._writers[campaign_id].campaign

    def open(self, campaign: Campaign) -> None:
        """Make it current, and encode its history now, so that the first hit doesn't have to."""
        self.current = campaign.id
        if writer := self._writers.get(campaign.id):
            writer.pack_steps()
            writer.save()

    def save(self, campaign: Campaign) -> None:
        """Write a campaign, shedding undo steps if need be. If it won't fit, it joins `unsaved`."""
        if campaign.id not in self._writers:
            self._writers[campaign.id] = Writer(campaign)
        writer = self._writers[campaign.id]
        self.unsaved[campaign.id] = campaign
        if not self._write(writer):
            self._make_room_for(writer)

    def _write(self, writer: Writer) -> bool:
        campaign = writer.campaign
        left_out = self._records.write(writer)
        if left_out is None:
            return False
        del self.unsaved[campaign.id]
        if left_out:
            self.undo_steps_shed[campaign.id] = campaign.table.name
        else:
            self.undo_steps_shed.pop(campaign.id, None)
        return True

    def _make_room_for(self, writer: Writer) -> None:
        """Drop other campaigns' undo steps until this one is written, but none unless it can be."""
        spare = []
        for it in self.shelf():
            if it.campaign and it.id not in self.unsaved:
                lean, freed = self._records.without_undo_steps(it.id)
                if freed > 0:
                    spare.append((it.deleted, freed, it.id, it.campaign.table.name, lean))
        needed = self._records.room_needed(writer, undo_steps=0)
        if not self._records.has_room(needed - sum(freed for _, freed, *_ in spare)):
            return
        # Those in the bin go first, and then the largest, so that the fewest are touched.
        for _, _, campaign_id, name, lean in sorted(spare, reverse=True):
            if self._write(writer):
                return
            if self._records.put_record(campaign_id, lean):
                self.undo_steps_shed[campaign_id] = name
        self._write(writer)

    def shortfall(self, campaigns: list[Campaign]) -> Shortfall:
        """Find what saving new campaigns would cost, by saving them to a copy of the storage."""
        records = self._records
        if records.has_room(sum(records.room_needed(Writer(it), MOST_STEPS) for it in campaigns)):
            return Shortfall([], [])
        copy = MemoryStore()
        copy.texts = {key: self.store.get(key) or "" for key in self.store.names()}
        copy.quota = copy.used() + records.free_room()
        trial = Library(copy)
        for campaign in campaigns:
            trial.save(campaign)
        unsaved = [campaign.table.name for campaign in trial.unsaved.values()]
        return Shortfall(unsaved, list(trial.undo_steps_shed.values()))

    def is_filling_up(self, campaign: Campaign) -> bool:
        """Whether it is time to offer to put this campaign's old evenings away."""
        if self.room_can_wait or not putting_away.has_old_evenings(campaign):
            return False
        # Adding up all of storage is too slow for every tap, and it grows a page at a time.
        when = (campaign.id, len(campaign.log.pages), len(self._writers))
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

    def export(self, ids: list[str]) -> str:
        """Return a backup. A campaign that can't be opened goes in as it is stored."""
        campaigns, as_stored, unreadable = [], [], {}
        for it in ids:
            try:
                campaigns.append(self.load(it))
            except Refusal:
                text, pages = self._records.record(it) or "", self._records.pages(it)
                bundle = f'{{"save":{text},"pages":{to_json(pages)}}}'
                if backup.is_json(bundle):
                    as_stored.append(bundle)
                else:
                    unreadable[CAMPAIGN + it] = text
                    unreadable |= {f"{PAGE}{it}:{name}": page for name, page in pages.items()}
        return backup.write_backup(campaigns, as_stored, unreadable)
