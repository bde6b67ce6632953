"""Older undo steps, packed. A tap doesn't encode them, and start-up doesn't read them."""

from typing import NamedTuple

from sawbones.engine.campaign.history import Earlier
from sawbones.engine.table import AnyTable
from sawbones.saves import untrusted
from sawbones.saves.codec import Damaged, at, expect
from sawbones.saves.pages import LARGEST_PAGE, name_of
from sawbones.saves.tables import TableReader

MINOR = "minor"  # in an undo step that is only a turn or a round


class Pack(NamedTuple):
    name: str  # a checksum of the text
    # A 1 for each minor step and a 0 for each other, nearest first. The oldest pack may hold
    # more steps than this lists: they have passed out of Undo's reach.
    minor: str
    text: str


class UnreadTables:
    """The tables in a row of packs, nearest first, read only as far back as they are wanted."""

    def __init__(self, tables: TableReader, later: AnyTable) -> None:
        self.unread: list[Pack] = []
        self._reader, self._read = tables, [later]

    def __getitem__(self, n: int) -> AnyTable:
        while len(self._read) <= n + 1:
            self._read += at("older_undo", self._tables_in, self.unread[0])
            del self.unread[0]
        return self._read[n + 1]

    def _tables_in(self, pack: Pack) -> list[AnyTable]:
        changes = expect(list, untrusted.parse(untrusted.unpack(pack.text, LARGEST_PAGE)))
        if len(changes) < len(pack.minor):
            raise Damaged("some steps are missing")
        tables = self._read[-1:]
        for change in changes[: len(pack.minor)]:
            expect(dict, change).pop(MINOR, None)
            tables.append(self._reader.changed(tables[-1], change))
        return tables[1:]


class PackedStep(Earlier):
    def __init__(
        self, pack: Pack, place: int, tables: UnreadTables | list[AnyTable], first: int = 0
    ) -> None:
        """`place` is its own in the pack, and `first` is where the pack begins among `tables`."""
        self.pack, self.place, self.minor = pack, place, pack.minor[place] == "1"
        self._tables, self._first = tables, first

    @property
    def table(self) -> AnyTable:
        return self._tables[self._first + self.place]


def packed(steps: list[Earlier], texts: list[str]) -> list[Earlier]:
    """Return the same steps, oldest first, as one pack. `texts` are theirs, in the same order."""
    text = untrusted.pack(f"[{','.join(reversed(texts))}]")
    pack = Pack(
        name_of(text), "".join("1" if earlier.minor else "0" for earlier in reversed(steps)), text
    )
    tables = [step.table for step in reversed(steps)]
    return [PackedStep(pack, place, tables) for place in reversed(range(len(steps)))]


def count_packed(earlier: list[Earlier]) -> int:
    """Return how many of the first steps are in packs.

    A pack starts from the table after its nearest step, so it is of no use once that is undone.
    """
    count = len(earlier)
    while count and not _heads_a_pack(earlier[count - 1]):
        count -= 1
    return count


def packs_of(earlier: list[Earlier]) -> list[Pack]:
    """Return the packs that these steps begin with, nearest first."""
    packs, left = [], count_packed(earlier)
    while left > 0:
        head = earlier[left - 1]
        assert isinstance(head, PackedStep)
        pack = head.pack
        packs.append(pack if len(pack.minor) <= left else pack._replace(minor=pack.minor[:left]))
        left -= len(pack.minor)
    return packs


def _heads_a_pack(step: Earlier) -> bool:
    return isinstance(step, PackedStep) and step.place == 0
