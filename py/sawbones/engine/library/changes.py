"""A library is its changes, laid one over another, so that any campaign can undo its own."""

import zlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from sawbones.engine import limits, words
from sawbones.engine.library.creatures import Creature, Creatures, free_name, index_of
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import Entry, Inputs

LIBRARY_ACTIONS = ("add_templates", "new_template", "save_template", "forget_template")
_INPUT = "change"  # of such an entry: the id of the change that it made
_MOST_HELD = 2 * limits.MOST_IN_LIBRARY  # with those that are kept only for Undo


@dataclass(frozen=True, eq=False)
class Change:
    added: Sequence[Creature] = ()
    forgotten: Sequence[str] = ()  # folded names
    id: str = ""  # given by the library
    undone: bool = False


class TemplateLibrary:
    def __init__(self, read: Callable[[], list[Change]] = list) -> None:
        """`read` gives the stored changes. It waits until they are wanted, which a hit never is."""
        self._read = read
        self._changes: list[Change] | None = None
        self._creatures: Creatures | None = None
        self.revision = 0  # rises whenever there is something new to store

    def __len__(self) -> int:
        return len(self.creatures)

    def __bool__(self) -> bool:
        return True

    @property
    def changes(self) -> list[Change]:
        if self._changes is None:
            self._changes = self._read()
        return self._changes

    @property
    def creatures(self) -> Creatures:
        if self._creatures is None:
            self._creatures = _laid_over(self.changes)
        return self._creatures

    def make(self, change: Change) -> Inputs:
        """Make a change, and return the inputs by which its entry finds it again."""
        change = _identified(change, self.changes)
        self._become(_settled([*self.changes, change]))
        return {_INPUT: change.id}

    def undo(self, entry: Entry | None) -> None:
        self._mark(entry, undone=True)

    def redo(self, entry: Entry) -> None:
        self._mark(entry, undone=False)

    def discard(self, entries: Iterable[Entry]) -> None:
        """Drop the changes of entries that can no longer be redone."""
        if ids := set(filter(None, map(_change_made_by, entries))):
            self._become([old for old in self.changes if not (old.undone and old.id in ids)])

    def take_in(self, other: "TemplateLibrary") -> None:
        """Add what a backup brings. Nothing is replaced: a namesake gets a number."""
        known = {change.id for change in self.changes}
        changes = [*(new for new in other.changes if new.id not in known), *self.changes]
        creatures, missing = _laid_over(changes), []
        for creature in other.creatures.values():
            creature = creature._replace(name=free_name(creature, creatures))  # noqa: PLW2901
            if (key := words.folded(creature.name)) not in creatures:
                creatures[key] = creature
                missing.append(creature)
        if missing or len(changes) > len(self.changes):
            self._become([*changes, _identified(Change(missing), changes)] if missing else changes)

    def _mark(self, entry: Entry | None, undone: bool) -> None:
        if not (entry and (wanted := _change_made_by(entry))):
            return
        if all(change.id != wanted for change in self.changes):
            verb = "undone" if undone else "redone"
            raise Refusal(f"The templates have changed too much since for that to be {verb}.")
        self._become(
            [replace(old, undone=undone) if old.id == wanted else old for old in self.changes]
        )

    def _become(self, changes: list[Change]) -> None:
        self._changes, self._creatures = changes, None
        self.revision += 1


def _identified(change: Change, earlier: Sequence[Change]) -> Change:
    """The id comes from what it holds and what it follows, so that seeded play repeats exactly."""
    held = ascii([[old.id for old in earlier], change.added, change.forgotten]).encode()
    return replace(change, id=f"{zlib.crc32(held):08x}{zlib.adler32(held):08x}")


def _change_made_by(entry: Entry) -> str:
    return str(entry.inputs.get(_INPUT, "")) if entry.action in LIBRARY_ACTIONS else ""


def _laid_over(changes: Iterable[Change]) -> dict[str, Creature]:
    creatures: dict[str, Creature] = {}
    for change in changes:
        if not change.undone:
            for name in change.forgotten:
                creatures.pop(name, None)
            creatures |= index_of(change.added)
    return creatures


def _settled(changes: list[Change]) -> list[Change]:
    """Join the oldest changes into one for good, once there is too much to keep for Undo."""
    if len(changes) > 2 * limits.UNDO_STEPS:
        kept = limits.UNDO_STEPS
    elif sum(len(change.added) for change in changes) > _MOST_HELD:
        kept = 1
    else:
        return changes
    joined = Change(list(_laid_over(changes[:-kept]).values()))
    return [_identified(joined, changes), *changes[-kept:]]
