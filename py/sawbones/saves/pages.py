"""Older log entries, packed into pages, so that a long log costs a tap nothing.

A small page is quick enough to make during a fight. Several are later bound into a large one,
which takes less than half their room.
"""

import zlib
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from sawbones.engine import words
from sawbones.engine.table import Entry
from sawbones.saves import format_2, format_3, untrusted
from sawbones.saves.codec import Damaged, at, expect, reader, to_json
from sawbones.saves.columns import check_columns, entries_in_columns, from_columns, to_columns

PAGE_ENTRIES = 40
PAGE_LETTERS = 24_000
BOUND_ENTRIES = 240
BOUND_LETTERS = 2 * untrusted.MEGABYTE
MOST_ON_A_PAGE = 400
LARGEST_PAGE = 32 * untrusted.MEGABYTE

T = TypeVar("T")


class PackedPage(NamedTuple):
    name: str  # a checksum of the text
    size: int
    final: bool  # it is never bound into a larger page
    text: str

    def entries(self, about: str = "") -> list[Entry]:
        if about and to_json(about) not in self.unpacked():
            return []
        return [entry for entry in _entries(self) if entry.is_about(about)]

    def check(self) -> None:
        """Refuse whatever `entries` would, without the time that it takes to put them together."""
        raw = untrusted.parse(self.unpacked())
        if _is_in_todays_columns(raw):
            _check_count(_out_of_columns(check_columns, raw), self.size)
        else:
            _checked(_records(raw, self.size))

    def results(self) -> list[Entry]:
        """The entries without their working, which is most of the time that reading takes."""
        records = _records(untrusted.parse(self.unpacked()), self.size)
        format_2.upgrade_each(records, _drop_working)
        return _checked(records)

    def unpacked(self) -> str:
        return untrusted.unpack(self.text, LARGEST_PAGE)


class UnreadablePage(NamedTuple):
    """A page that is missing or fails its checksum. It is kept as found, and shows as a gap."""

    name: str
    size: int
    final: bool
    text: str
    at: int  # the game time of the first entry after it

    def entries(self, about: str = "") -> list[Entry]:
        return [gap(self.size, self.at)]

    def results(self) -> list[Entry]:
        return self.entries()


StoredPage = PackedPage | UnreadablePage


def remark(text: str, moment: int) -> Entry:
    """An entry about the log itself, which no action made."""
    return Entry(moment, "", text, {}, [], [], until=moment)


def gap(entries: int, moment: int) -> Entry:
    """What the log shows in place of entries that can't be read."""
    return remark(cant_be_read(entries), moment)


def cant_be_read(entries: int) -> str:
    return f"{words.plural(entries, 'log entry', 'log entries')} can't be read."


def name_of(text: str) -> str:
    return f"{zlib.crc32(text.encode('ascii', 'replace')):08x}{len(text):x}"


def pageful(texts: Iterable[str]) -> list[str]:
    """Return as many of the first texts as fill a small page, or none if there are too few."""
    taken, letters = [], 0
    for text in texts:
        taken.append(text)
        letters += len(text)
        if len(taken) == PAGE_ENTRIES or letters > PAGE_LETTERS:
            return taken
    return []


def small_page(entry_texts: list[str]) -> PackedPage:
    text = untrusted.pack(f"[{','.join(entry_texts)}]")
    return PackedPage(name_of(text), len(entry_texts), False, text)


def large_page(records: list[dict[str, Any]]) -> PackedPage:
    text = untrusted.pack(to_json(to_columns(records)))
    return PackedPage(name_of(text), len(records), True, text)


def bind(pages: Sequence[PackedPage]) -> tuple[PackedPage, int]:
    """Return the first of these small pages as a large one, and how many it holds."""
    records, letters, taken = [], 0, 0
    for page in pages:
        text = page.unpacked()
        records += _records(untrusted.parse(text), page.size)
        letters, taken = letters + len(text), taken + 1
        if len(records) >= BOUND_ENTRIES or letters > BOUND_LETTERS:
            break
    try:
        return large_page(records), taken
    except format_2.MISSHAPEN:
        raise Damaged("a page holds something other than entries", "log") from None


@lru_cache(maxsize=12)  # a correction reads the same few pages several times
def _entries(page: PackedPage) -> list[Entry]:
    raw = untrusted.parse(page.unpacked())
    if _is_in_todays_columns(raw):
        return _counted(_out_of_columns(entries_in_columns, raw), page.size)
    return _checked(_records(raw, page.size))


def _is_in_todays_columns(raw: Any) -> bool:
    columns = raw.get("lines") if isinstance(raw, dict) else None
    return isinstance(columns, list) and len(columns) == format_3.LINE_LENGTH


def _checked(records: list[Any]) -> list[Entry]:
    entries: list[Entry] = at("log", reader(list[Entry]), records)
    return entries


def _drop_working(record: dict[str, Any]) -> None:
    headlines: list[list[Any]] = [
        [moment, who, text, rule, [], headline, *rest]
        for moment, who, text, rule, _terms, headline, *rest in record["lines"]
        if headline
    ]
    record |= {"answers": [], "rules": {}, "lines": headlines}


def _records(raw: Any, size: int) -> list[Any]:
    if isinstance(raw, dict):
        raw = _out_of_columns(from_columns, raw)
    format_2.upgrade_each(raw, format_3.upgrade_entry)
    return _counted(at("log", lambda raw: expect(list, raw), raw), size)


def _out_of_columns(read: Callable[[Any, int], T], columns: object) -> T:
    try:
        return read(columns, LARGEST_PAGE)
    except Damaged as found:
        raise found.inside("log") from None
    except format_2.MISSHAPEN:
        raise Damaged("a page's columns don't match", "log") from None


def _counted(entries: list[T], size: int) -> list[T]:
    _check_count(len(entries), size)
    return entries


def _check_count(count: int, size: int) -> None:
    if count != size:
        raise Damaged("a page has the wrong number of entries", "log")
