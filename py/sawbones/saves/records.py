"""Each campaign's record and log pages in storage, and how they are fitted into it."""

import json
from bisect import bisect_left

from sawbones.saves.codec import to_json
from sawbones.saves.store import CAMPAIGN, PAGE, PROBE, QUOTA, StorageFullError, Store
from sawbones.saves.writing import Writer

_NO_HISTORY: dict[str, object] = {
    "undo": [],
    "older_undo": [],
    "redo": [],
    "redo_log": [],  # format 1's
    "corrections": [],
    "correction": None,
}


class Records:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._seen: dict[str, str] = {}  # each record as this tab last read or wrote it
        # Only pages that a record has named, so that no other is ever removed.
        self._stored_pages: dict[str, set[str]] = {}

    def ids(self) -> list[str]:
        """Every campaign of which anything is stored, even if only pages of its log."""
        with_record = {key.removeprefix(CAMPAIGN) for key in self._keys(CAMPAIGN)}
        with_pages = {key.removeprefix(PAGE).partition(":")[0] for key in self._keys(PAGE)}
        return sorted(with_record | with_pages)

    def record(self, campaign_id: str) -> str | None:
        return self._store.get(CAMPAIGN + campaign_id)

    def pages(self, campaign_id: str) -> dict[str, str]:
        prefix = f"{PAGE}{campaign_id}:"
        return {key.removeprefix(prefix): self._store.get(key) or "" for key in self._keys(prefix)}

    def note_loaded(self, campaign_id: str, record: str, pages: set[str]) -> None:
        self._seen[campaign_id], self._stored_pages[campaign_id] = record, pages

    def changed_elsewhere(self) -> bool:
        """Whether another tab has rewritten a record since this one last saw it."""
        return any(
            self.record(campaign_id) not in (seen, None) for campaign_id, seen in self._seen.items()
        )

    def forget_missing_pages(self) -> None:
        """After a wipe, the next write must store them again."""
        for campaign_id, stored in self._stored_pages.items():
            stored.intersection_update(self.pages(campaign_id))

    def write(self, writer: Writer) -> int | None:
        """Store a campaign. Return how many undo steps were left out, or None if it can't fit."""
        writer.pack_steps()
        left_out, campaign = self._write(writer), writer.campaign
        # Binding needs room for a moment, so it comes after play is safe.
        while left_out is not None and (binding := writer.due_binding()):
            if not self.put(f"{PAGE}{campaign.id}:{binding.page.name}", binding.page.text):
                break
            self._stored_pages[campaign.id].add(binding.page.name)
            campaign.log.pages[binding.replaces] = [binding.page]
            left_out = self._write(writer)
        return left_out

    def _write(self, writer: Writer) -> int | None:
        """Pages go first and the record last, so the stored record never names a missing page."""
        campaign = writer.campaign
        prefix, stored = f"{PAGE}{campaign.id}:", self._stored_pages.setdefault(campaign.id, set())
        before = set(stored)
        while (page := writer.full_page()) and self.put(prefix + page.name, page.text):
            stored.add(page.name)
            writer.turn_page(page)
        needed = {page.name: page.text for page in writer.pages}
        stored.update(
            page_name
            for page_name in needed.keys() - stored
            if self.put(prefix + page_name, needed[page_name])
        )
        left_out = self._write_record(writer) if stored >= needed.keys() else None
        for name in stored - (before if left_out is None else needed.keys()):
            self._store.remove(prefix + name)
            stored.remove(name)
        return left_out

    def _write_record(self, writer: Writer) -> int | None:
        campaign = writer.campaign
        steps = most = max(len(campaign.earlier), len(campaign.undone))
        while not self.put_record(campaign.id, writer.save(steps)):
            if steps == 0:
                return None
            steps //= 2
        return most - steps

    def put_record(self, campaign_id: str, text: str) -> bool:
        fits = self.put(CAMPAIGN + campaign_id, text)
        if fits:
            self._seen[campaign_id] = text
        return fits

    def without_undo_steps(self, campaign_id: str) -> tuple[str, int]:
        """Return a sound record with its history left out, and how many letters that frees."""
        text = self.record(campaign_id) or "{}"
        save = json.loads(text)
        held = [key for key in _NO_HISTORY if save.get(key)]
        if not held:
            return text, 0
        lean = to_json(save | {key: _NO_HISTORY[key] for key in held})
        return lean, len(text) - len(lean)

    def room_needed(self, writer: Writer, undo_steps: int) -> int:
        """Return how many free letters `write` needs to store this many undo steps."""
        writer.pack_steps()
        while page := writer.full_page():
            writer.turn_page(page)
        campaign_id = writer.campaign.id
        stored, old = self._stored_pages.get(campaign_id, set()), self.record(campaign_id)
        pages = {
            f"{PAGE}{campaign_id}:{page.name}{page.text}"
            for page in writer.pages
            if page.name not in stored
        }
        growth = len(writer.save(undo_steps)) + (
            len(CAMPAIGN + campaign_id) if old is None else -len(old)
        )
        return sum(map(len, pages)) + max(0, growth)

    def remove_pages(self, campaign_id: str, names: set[str]) -> None:
        for name in names:
            self._store.remove(f"{PAGE}{campaign_id}:{name}")
        self._stored_pages.get(campaign_id, set()).difference_update(names)

    def has_room(self, letters: int) -> bool:
        """Found by trying, since browsers differ in their quota and don't tell it."""
        if letters <= 0:
            return True
        fits = letters <= QUOTA and self.put(PROBE, "x" * (letters - len(PROBE)))
        self._store.remove(PROBE)
        return fits

    def free_room(self) -> int:
        return bisect_left(range(1, QUOTA + 1), True, key=lambda size: not self.has_room(size))

    def erase(self, campaign_id: str) -> None:
        for key in (CAMPAIGN + campaign_id, *self._keys(f"{PAGE}{campaign_id}:")):
            self._store.remove(key)
        self._seen.pop(campaign_id, None)
        self._stored_pages.pop(campaign_id, None)

    def put(self, key: str, text: str) -> bool:
        """Return whether it fitted. If not, the old value stands."""
        try:
            self._store.set(key, text)
        except StorageFullError:
            return False
        return True

    def _keys(self, prefix: str) -> list[str]:
        return [key for key in self._store.names() if key.startswith(prefix)]
