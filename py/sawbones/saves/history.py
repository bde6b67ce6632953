"""Reading what Undo and Redo can reach. Each step builds on the one before, so those beyond a
damaged one are lost with it."""

import re
from collections.abc import Iterator
from itertools import takewhile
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
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import AnyTable, Entry
from sawbones.saves.codec import Damaged, at, expect, reader
from sawbones.saves.pages import name_of
from sawbones.saves.tables import TableReader
from sawbones.saves.undo_packs import MINOR, Pack, PackedStep, UnreadTables


def shorten(history: History, steps: int) -> None:
    """Keep this many undo steps. An undone correction may need more, so Redo stops short of it."""
    if steps < len(history.earlier):
        history.earlier = list(history.earlier)
        history.keep_in_reach(steps)
        nearest = takewhile(lambda rewrite: not rewrite.is_correction, reversed(history.undone))
        history.undone = list(nearest)[::-1]


def read_every_step(history: History) -> None:
    """Read the packed undo steps now. If one is refused, keep those that are nearer."""
    for n, step in enumerate(reversed(history.earlier)):
        try:
            _ = step.table
        except Refusal:
            shorten(history, n)
            raise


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
            minor = at(n, lambda raw: expect(dict, raw), change).pop(MINOR, False) is True
            history.earlier.insert(0, Earlier(at(n, self._next_table, change), minor))

    def read_older_undo(self, raw: object) -> None:
        """Packs are checked by their checksums only. They go on from where `read_undo` ended."""
        history, tables, first = self._history, UnreadTables(self._tables, self._last), 0
        most = min(MOST_STEPS, len(history.log))
        for n, item in enumerate(expect(list, raw)):
            pack = at(n, _pack, item)
            places = range(len(pack.minor))
            if len(history.earlier) + len(places) > most:
                raise Damaged("the history doesn't match the log")
            tables.unread.append(pack)
            history.earlier[:0] = [
                PackedStep(pack, place, tables, first) for place in reversed(places)
            ]
            first += len(places)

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


def _pack(raw: object) -> Pack:
    pack: Pack = reader(Pack)(raw)
    if name_of(pack.text) != pack.name or not re.fullmatch("[01]+", pack.minor):
        raise Damaged("some of its letters are wrong or missing")
    return pack


def _pair(raw: object) -> tuple[Any, Any]:
    if len(pair := expect(list, raw)) != 2:
        raise Damaged("it should have 2 parts")
    return pair[0], pair[1]


def _reach_after(rewrite: Rewrite, reach: int) -> int:
    """Return how many steps Undo could then take back."""
    if rewrite.drops > reach or not (rewrite.drops or rewrite.steps):
        raise Damaged("the history doesn't match the log")
    return reach - rewrite.drops + len(rewrite.steps)
