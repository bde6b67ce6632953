"""What a correction holds an entry to, as it plays that entry again."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sawbones.engine import words
from sawbones.engine.table import AnyCharacter, AnyTable


class Precedent(NamedTuple):
    """The table on each side of an entry, as it was first played."""

    before: AnyTable
    after: AnyTable
    keeps_turns: bool  # False once the turns themselves have been corrected

    @property
    def seconds(self) -> int:
        return self.after.clock - self.before.clock

    def rounds_of(self, wanted: int) -> int:
        """Return how many of these rounds passed, since the table may have stopped the clock."""
        return min(wanted, self.seconds // int(self.before.house_rules.round_length))

    @property
    def departed(self) -> set[str]:
        return self.before.characters.keys() - self.after.characters.keys()

    def parts_of(self, group: str, table: AnyTable) -> set[str]:
        """Return the groups of those who were then in one group with this one's members."""
        then, now = self.before.characters, table.characters
        both = then.keys() & now.keys()
        were = {then[who].group for who in both if now[who].group == group}
        return {now[who].group for who in both if then[who].group in were}


class Casting:
    """Gives each newcomer the id that they had, so what was done to them later stays with them."""

    def __init__(
        self, joined: Sequence[AnyCharacter], new_numbers: Iterator[int], keeps_names: bool
    ) -> None:
        self._uncast = list(joined)
        self._new_numbers, self._keeps_names = new_numbers, keeps_names
        self._parts: dict[str, AnyCharacter] | None = None  # by the newcomer's name

    def expect(self, names: Sequence[str]) -> None:
        """Match by name, and then take a name that stands in another's place as its correction."""
        were = {character.name: character for character in self._uncast}
        self._parts = {name: were[name] for name in names if name in were}
        dropped = _gaps(list(were), set(self._parts))
        for place, added in _gaps(names, set(self._parts)).items():
            for old, new in _pairs(dropped.pop(place, []), added):
                self._parts[new] = were[old]
        if self._keeps_names:  # The entry is as it was, so any who are left have only been renamed.
            cast = {part.id for part in self._parts.values()}
            left = (character for character in self._uncast if character.id not in cast)
            self._parts |= zip(
                [name for name in names if name not in self._parts], left, strict=False
            )

    def cast(self, newcomer: AnyCharacter, table: AnyTable) -> None:
        if self._parts is None:
            part = self._uncast.pop(0) if self._uncast else None
        else:
            part = self._parts.pop(newcomer.name, None)
        if part is None:
            newcomer.id = f"c{next(self._new_numbers)}"
            return
        newcomer.id, newcomer.identity = part.id, part.identity
        taken = {words.folded(character.name) for character in table.characters.values()}
        if self._keeps_names and self._parts is not None and words.folded(part.name) not in taken:
            newcomer.name, newcomer.label = part.name, part.label


def _gaps(names: Sequence[str], matched: set[str]) -> dict[str, list[str]]:
    """Return the unmatched names, by the matched one that they follow."""
    gaps: dict[str, list[str]] = {}
    last = ""
    for name in names:
        if name in matched:
            last = name
        else:
            gaps.setdefault(last, []).append(name)
    return gaps


def _pairs(old: Sequence[str], new: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Pair names in order or, where some were added or dropped too, each with its likest."""
    if len(old) == len(new):
        yield from zip(old, new, strict=True)
        return
    unpaired = list(old)
    for name in new:
        if unpaired:
            likest = max(
                unpaired, key=lambda candidate: len(_letter_pairs(candidate) & _letter_pairs(name))
            )
            unpaired.remove(likest)
            yield likest, name


def _letter_pairs(name: str) -> set[str]:
    padded = f" {name.casefold()} "
    return {padded[n : n + 2] for n in range(len(padded) - 1)}
