"""Each game's library of templates, in storage and in backups. A hit never reads or writes one."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from sawbones.engine.campaign import Campaign
from sawbones.engine.library import Change, Creature, TemplateLibrary
from sawbones.engine.limits import Name
from sawbones.engine.refusal import Refusal
from sawbones.saves import untrusted
from sawbones.saves.codec import at, expect, reader, to_json
from sawbones.saves.store import TEMPLATES, StorageFullError, Store

FORMAT = 1
_LARGEST = 100 * untrusted.MEGABYTE  # unpacked
_SET_ASIDE = ":unreadable"  # ends the key of a library that couldn't be read


class _StoredChange(NamedTuple):
    id: Name
    undone: bool
    packed: str


class _Contents(NamedTuple):
    added: list[Creature]
    forgotten: list[str]


# Packing 2,000 templates is slow, and a change never alters, so each is packed once.
_packed: WeakKeyDictionary[Change, str] = WeakKeyDictionary()


def text_of(changes: Sequence[Change]) -> str:
    for change in changes:
        if change not in _packed:
            _packed[change] = untrusted.pack(to_json([change.added, change.forgotten]))
    stored = [_StoredChange(change.id, change.undone, _packed[change]) for change in changes]
    return to_json({"format": FORMAT, "changes": stored})


def _changes_in(record: Any) -> list[Change]:
    if at("format", reader(int), expect(dict, record).get("format")) > FORMAT:
        raise Refusal("They were saved by a newer release of Sawbones. Update the app.")
    changes, room = [], _LARGEST
    for stored in at("changes", reader(list[_StoredChange]), record.get("changes")):
        text = untrusted.unpack(stored.packed, max(room, 1))
        room -= len(text)
        added, forgotten = at(stored.id, reader(_Contents), untrusted.parse(text))
        changes.append(change := Change(added, forgotten, stored.id, stored.undone))
        _packed[change] = stored.packed
    return changes


def for_a_backup(campaigns: Sequence[Campaign]) -> str:
    """Return the libraries of their games as JSON, or nothing if they are empty."""
    libraries: dict[str, TemplateLibrary] = {}
    for game, library in dict.fromkeys((each.game.id, each.library) for each in campaigns):
        joined = libraries.setdefault(game, TemplateLibrary(library.changes.copy))
        joined.take_in(library)
    texts = [
        f"{to_json(game)}:{text_of(library.changes)}"
        for game, library in libraries.items()
        if library.changes
    ]
    return f"{{{','.join(texts)}}}" if texts else ""


def hand_out(records: Any, campaigns: Sequence[Campaign]) -> list[str]:
    """Give a backup's campaigns their games' libraries, and return what couldn't be read."""
    problems = []
    for game in dict.fromkeys(campaign.game for campaign in campaigns):
        changes = []
        try:
            if game.id in at("templates", partial(expect, dict), records):
                changes = _changes_in(records[game.id])
        except Refusal as refusal:
            problems.append(f"The templates for {game.title.name} are left out. {refusal}")
        library = TemplateLibrary(changes.copy)
        for campaign in campaigns:
            if campaign.game is game:
                campaign.library = library
    return problems


class StoredLibraries:
    def __init__(self, store: Store) -> None:
        self.problems: dict[str, str] = {}  # by game: why its stored templates can't be read
        self._store = store
        self._libraries: dict[str, TemplateLibrary] = {}
        self._written: dict[str, int] = {}  # the revision of each that is in storage

    def share_with(self, campaign: Campaign) -> None:
        """Give it its game's library, which takes in any templates that it brings."""
        game = campaign.game.id
        if game not in self._libraries:
            self._libraries[game] = TemplateLibrary(partial(self._read, game))
            self._written[game] = 0
        shared = self._libraries[game]
        if campaign.library is not shared:
            if campaign.library.changes:
                shared.take_in(campaign.library)
            campaign.library = shared

    def write(self, game: str) -> bool:
        """Return whether storage has it as it stands. What was undone is the first to give way."""
        library = self._libraries[game]
        if self._written[game] == library.revision:
            return True
        in_force = [change for change in library.changes if not change.undone]
        if not (self._put(game, library.changes) or self._put(game, in_force)):
            return False
        self._written[game] = library.revision
        return True

    def forget_missing(self) -> None:
        """After a wipe, the next write must store them again."""
        for game, library in self._libraries.items():
            if self._store.get(TEMPLATES + game) is None and library.changes:
                self._written[game] = -1

    def unreadable(self, campaigns: Sequence[Campaign]) -> dict[str, str]:
        """Return, by its key, each stored library of these campaigns' games that can't be read."""
        found = {}
        for campaign in campaigns:
            key = TEMPLATES + campaign.game.id
            is_damaged = not campaign.library.changes and campaign.game.id in self.problems
            if text := self._store.get(key if is_damaged else key + _SET_ASIDE):
                found[key] = text
        return found

    def _read(self, game: str) -> list[Change]:
        text = self._store.get(TEMPLATES + game)
        try:
            return _changes_in(untrusted.parse(text)) if text else []
        except Refusal as refusal:
            self.problems[game] = f"Your stored templates can't be read. {refusal}"
            return []

    def _put(self, game: str, changes: Sequence[Change]) -> bool:
        key = TEMPLATES + game
        try:
            if game in self.problems:  # it may yet be mended, so it is never written over
                self._store.set(key + _SET_ASIDE, self._store.get(key) or "")
                del self.problems[game]
            self._store.set(key, text_of(changes))
        except StorageFullError:
            return False
        return True
