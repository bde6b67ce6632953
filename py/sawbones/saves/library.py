"""The campaigns on this device, and the care taken never to lose or overwrite one."""

import json
from typing import NamedTuple

from sawbones.engine.campaign import Campaign, new_id
from sawbones.engine.refusal import Refusal
from sawbones.saves import backup, untrusted
from sawbones.saves.codec import to_json
from sawbones.saves.migrations import current_format
from sawbones.saves.reading import read_campaign
from sawbones.saves.store import CAMPAIGN, CURRENT, DELETED, PAGE, WRITER, StorageFullError, Store
from sawbones.saves.writing import Writer


class Shelved(NamedTuple):
    id: str
    campaign: Campaign | None
    problem: str  # why it can't be opened, if it can't
    deleted: bool


class Library:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.unsaved: dict[str, Campaign] = {}  # kept in memory until they fit
        self.flaws: dict[str, list[str]] = {}  # what was amiss in each campaign on loading
        self.undo_steps_shed = False
        self._tab = new_id()
        self._last_opened = ""
        self._writers: dict[str, Writer] = {}
        # Only pages that a record has named, so that no other is ever removed.
        self._stored_pages: dict[str, set[str]] = {}

    def become_writer(self) -> None:
        """Become the tab that writes. Any other stops at its next tap, until it takes over.

        A lock around each write still loses updates, and Web Locks need HTTPS.
        """
        self._writers.clear()
        self._stored_pages.clear()
        self._fits(WRITER, self._tab)

    def is_writer(self) -> bool:
        writer = self.store.get(WRITER)
        if writer is None:  # storage was wiped, or was too full to name one
            for it, stored in self._stored_pages.items():
                stored.intersection_update(self._pages(it))
            self._fits(WRITER, self._tab)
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
        self._fits(CURRENT, campaign_id)

    def ids(self) -> list[str]:
        stored = [key.removeprefix(CAMPAIGN) for key in self._keys(CAMPAIGN)]
        return list(dict.fromkeys([*sorted(stored), *self.unsaved]))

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
            text = self.store.get(CAMPAIGN + campaign_id)
            if text is None:
                raise Refusal("That campaign is no longer on this device.")
            pages = self._pages(campaign_id)
            campaign, flaws = read_campaign({"save": untrusted.parse(text), "pages": pages})
            campaign.id = campaign_id
            self.flaws[campaign_id] = flaws
            self._writers[campaign_id] = writer = Writer(campaign)
            self._stored_pages[campaign_id] = {page.name for page in writer.pages} & pages.keys()
        return self._writers[campaign_id].campaign

    def open(self, campaign: Campaign) -> None:
        """Make it current, and encode its history now, so that the first hit doesn't have to."""
        self.current = campaign.id
        if writer := self._writers.get(campaign.id):
            writer.save()

    def save(self, campaign: Campaign) -> None:
        """Write a campaign, shedding undo steps if need be. If it won't fit, it joins `unsaved`."""
        if campaign.id not in self._writers:
            self._writers[campaign.id] = Writer(campaign)
        writer = self._writers[campaign.id]
        self.unsaved[campaign.id] = campaign
        if self._write(writer):
            del self.unsaved[campaign.id]
        elif self._shed_others(campaign.id) and self._write(writer):
            del self.unsaved[campaign.id]
            self.undo_steps_shed = True

    def _write(self, writer: Writer) -> bool:
        """Pages go first and the record last, so the stored record never names a missing page."""
        campaign = writer.campaign
        prefix, stored = f"{PAGE}{campaign.id}:", self._stored_pages.setdefault(campaign.id, set())
        before = set(stored)
        while (page := writer.full_page()) and self._fits(prefix + page.name, page.text):
            stored.add(page.name)
            writer.turn_page(page)
        needed = {page.name: page.text for page in writer.pages}
        stored.update(it for it in needed.keys() - stored if self._fits(prefix + it, needed[it]))
        written = stored >= needed.keys() and self._write_record(writer)
        for name in stored - (needed.keys() if written else before):
            self.store.remove(prefix + name)
            stored.remove(name)
        return written

    def _write_record(self, writer: Writer) -> bool:
        campaign = writer.campaign
        steps = most = max(len(campaign.earlier), len(campaign.undone))
        while not self._fits(CAMPAIGN + campaign.id, writer.save(steps)):
            if steps == 0:
                return False
            steps //= 2
        self.undo_steps_shed = steps < most
        return True

    def _shed_others(self, besides: str) -> bool:
        """Drop the other campaigns' undo steps, leaving alone any that this release can't read."""
        freed = False
        for it in self.shelf():
            if it.campaign and it.id != besides and it.id not in self.unsaved:
                save = json.loads(self.store.get(CAMPAIGN + it.id) or "{}")
                if save.get("format") == current_format() and (save["undo"] or save["redo"]):
                    lean = save | {"undo": [], "redo": [], "redo_log": []}
                    freed |= self._fits(CAMPAIGN + it.id, to_json(lean))
        return freed

    def delete(self, campaign_id: str) -> None:
        """Put a campaign in the bin, from where it can be brought back."""
        if not self._fits(DELETED + campaign_id, "1"):
            raise Refusal("Storage is too full even to mark it deleted. Back it up, then erase it.")

    def bring_back(self, campaign_id: str) -> None:
        self.store.remove(DELETED + campaign_id)

    def erase(self, campaign_id: str) -> None:
        pages = self._keys(f"{PAGE}{campaign_id}:")
        for key in (CAMPAIGN + campaign_id, *pages, DELETED + campaign_id):
            self.store.remove(key)
        for held in (self.unsaved, self.flaws, self._writers, self._stored_pages):
            held.pop(campaign_id, None)

    def export(self, ids: list[str]) -> str:
        """Return a backup. A campaign that can't be opened goes in as it is stored."""
        campaigns, as_stored, unreadable = [], [], {}
        for it in ids:
            try:
                campaigns.append(self.load(it))
            except Refusal:
                text, pages = self.store.get(CAMPAIGN + it) or "", self._pages(it)
                bundle = f'{{"save":{text},"pages":{to_json(pages)}}}'
                if backup.is_json(bundle):
                    as_stored.append(bundle)
                else:
                    unreadable[CAMPAIGN + it] = text
                    unreadable |= {f"{PAGE}{it}:{name}": page for name, page in pages.items()}
        return backup.write_backup(campaigns, as_stored, unreadable)

    def _pages(self, campaign_id: str) -> dict[str, str]:
        prefix = f"{PAGE}{campaign_id}:"
        return {key.removeprefix(prefix): self.store.get(key) or "" for key in self._keys(prefix)}

    def _keys(self, prefix: str) -> list[str]:
        return [key for key in self.store.names() if key.startswith(prefix)]

    def _fits(self, key: str, text: str) -> bool:
        try:
            self.store.set(key, text)
        except StorageFullError:
            return False
        return True
