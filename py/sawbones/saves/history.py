"""Reading what Undo and Redo can reach. Each step builds on the one before, so those beyond a
damaged one are lost with it."""

from collections.abc import Iterator
from typing import Any

from sawbones.engine.campaign.history import (
    MOST_CORRECTIONS,
    Corrected,
    Earlier,
    History,
    Rewrite,
    Step,
)
from sawbones.engine.limits import MOST_STEPS, Count
from sawbones.engine.table import AnyTable, Entry
from sawbones.saves.codec import Damaged, at, expect, reader
from sawbones.saves.tables import TableReader

MINOR = "minor"  # in an undo step that is only a turn or a round


class HistoryReader:
    """Each method reads from the nearest step outward, and keeps what it has read."""

    def __init__(self, history: History, tables: TableReader) -> None:
        self._history, self._tables = history, tables
        self._last: AnyTable = history.table

    def read_undo(self, raw: object) -> None:
        history = self._history
        for n, change in self._each(raw, MOST_STEPS):
            if n == len(history.log):
                raise Damaged("the history doesn't match the log")
            minor = at(n, lambda it: expect(dict, it), change).pop(MINOR, False) is True
            history.earlier.insert(0, Earlier(at(n, self._next_table, change), minor))

    def read_redo(self, raw: object) -> None:
        reach = len(self._history.earlier)
        for n, item in self._each(raw, MOST_STEPS + MOST_CORRECTIONS):
            rewrite = at(n, self._rewrite, item)
            reach = _reach_after(rewrite, reach)
            self._history.undone.insert(0, rewrite)

    def read_corrections(self, raw: object) -> None:
        history = self._history
        length, reach = len(history.log), len(history.earlier)
        for n, item in self._each(raw, MOST_CORRECTIONS):
            log_length, undoing = at(n, _pair, item)
            if at(n, reader(Count), log_length) > length:
                raise Damaged("the history doesn't match the log")
            undoing = at(n, self._rewrite, undoing)
            reach = _reach_after(undoing, reach - (length - log_length))
            length = log_length - undoing.drops + len(undoing.steps)
            history.corrections.insert(0, Corrected(log_length, undoing))

    def _each(self, raw: object, most: int) -> Iterator[tuple[int, Any]]:
        self._last = self._history.table
        if len(expect(list, raw)) > most:
            raise Damaged(f"it has more than {most:,} steps")
        return enumerate(expect(list, raw))

    def _next_table(self, change: object) -> AnyTable:
        self._last = self._tables.changed(self._last, change)
        return self._last

    def _rewrite(self, raw: object) -> Rewrite:
        drops, steps = _pair(raw)
        if len(expect(list, steps)) > MOST_STEPS:
            raise Damaged(f"it has more than {MOST_STEPS:,} steps")
        read = [
            Step(reader(Entry)(entry), self._next_table(change))
            for entry, change in map(_pair, steps)
        ]
        return Rewrite(reader(Count)(drops), read)


def _pair(raw: object) -> tuple[Any, Any]:
    if len(pair := expect(list, raw)) != 2:
        raise Damaged("it should have 2 parts")
    return pair[0], pair[1]


def _reach_after(rewrite: Rewrite, reach: int) -> int:
    """Return how many steps Undo could then take back."""
    if rewrite.drops > reach or not (rewrite.drops or rewrite.steps):
        raise Damaged("the history doesn't match the log")
    return reach - rewrite.drops + len(rewrite.steps)
