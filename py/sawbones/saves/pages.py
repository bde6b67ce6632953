"""Older log entries, packed into pages that are written once, so a long log costs a tap nothing."""

import zlib
from typing import NamedTuple

from sawbones.engine import words
from sawbones.engine.table import Entry
from sawbones.saves import format_2, untrusted
from sawbones.saves.codec import Damaged, at, reader, to_json

PAGE_ENTRIES = 40
PAGE_LETTERS = 24_000
LARGEST_PAGE = 32 * untrusted.MEGABYTE


class PackedPage(NamedTuple):
    name: str  # a checksum of the text
    size: int
    text: str

    def unpacked(self) -> str:
        return untrusted.unpack(self.text, LARGEST_PAGE)

    def entries(self, about: str = "") -> list[Entry]:
        text = self.unpacked()
        if about and to_json(about) not in text:
            return []
        raw = untrusted.parse(text)
        format_2.upgrade_each(raw, format_2.upgrade_entry)
        entries: list[Entry] = at("log", reader(list[Entry]), raw)
        if len(entries) != self.size:
            raise Damaged("a page has the wrong number of entries", "log")
        return [entry for entry in entries if entry.is_about(about)]


class UnreadablePage(NamedTuple):
    """A page that is missing or fails its checksum. It is kept as found, and shows as a gap."""

    name: str
    size: int
    text: str
    at: int  # the game time of the first entry after it

    def entries(self, about: str = "") -> list[Entry]:
        return [gap(self.size, self.at)]


StoredPage = PackedPage | UnreadablePage


def gap(entries: int, moment: int) -> Entry:
    """What the log shows in place of entries that can't be read."""
    return Entry(moment, "", cant_be_read(entries), {}, [], [], until=moment)


def cant_be_read(entries: int) -> str:
    return f"{words.plural(entries, 'log entry', 'log entries')} can't be read."


def name_of(text: str) -> str:
    return f"{zlib.crc32(text.encode('ascii', 'replace')):08x}{len(text):x}"


def pack_page(entry_texts: list[str]) -> PackedPage:
    text = untrusted.pack(f"[{','.join(entry_texts)}]")
    return PackedPage(name_of(text), len(entry_texts), text)
