"""Loading and saving the campaigns on this device, so that none is ever lost."""

from typing import NamedTuple

from sawbones.engine.campaign import Campaign
from sawbones.engine.refusal import Refusal
from sawbones.saves import untrusted
from sawbones.saves.reading import read_campaign
from sawbones.saves.records import Records
from sawbones.saves.store import CURRENT, DELETED, Store
from sawbones.saves.template_libraries import StoredLibraries
from sawbones.saves.writing import Writer


class Shelved(NamedTuple):
    id: str
    campaign: Campaign | None
    problem: str  # why it can't be opened, if it can't
    deleted: bool


class StoredCampaigns:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.unsaved: dict[str, Campaign] = {}  # kept in memory until they fit
        self.flaws: dict[str, list[str]] = {}  # what was amiss in each campaign on loading
        self.undo_steps_shed: dict[str, str] = {}  # names, by id, of those that gave some up
        self._last_opened = ""
        self._read_afresh()

    def _read_afresh(self) -> None:
        self._writers: dict[str, Writer] = {}
        self._records = Records(self.store)
        self.templates = StoredLibraries(self.store)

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
        for campaign_id in self.ids():
            deleted = self.is_deleted(campaign_id)
            try:
                shelf.append(Shelved(campaign_id, self.load(campaign_id), "", deleted))
            except Refusal as refusal:
                shelf.append(Shelved(campaign_id, None, refusal.reason, deleted))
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
            self.templates.share_with(campaign)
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
        self.templates.share_with(campaign)
        # Its templates go first, so that the stored log never tells of a change that they lack.
        if self.templates.write(campaign.game.id) and not self._write(writer):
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
        for campaign_id, other, _, deleted in self.shelf():
            if other and campaign_id not in self.unsaved:
                lean, freed = self._records.without_undo_steps(campaign_id)
                if freed > 0:
                    spare.append((deleted, freed, campaign_id, other.table.name, lean))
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
