"""Keeping characters' names apart, and groups' names together."""

import re
from collections.abc import Iterator
from itertools import count

from sawbones.engine import limits, words
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import PARTY, AnyTable

_ROOM_FOR_A_LABEL = 8


def check_name_is_free(table: AnyTable, name: str, besides: str = "") -> None:
    for who, other in table.characters.items():
        if who != besides and words.folded(other.name) == words.folded(name):
            raise Refusal(f"There is already someone called {other.name}.", "name")


def numbered_names(table: AnyTable, stem: str) -> Iterator[tuple[str, str]]:
    """Yield `Thug 7` and its label `7`, and so on, from above the highest number in use."""
    stem = stem[: limits.LONGEST_NAME - _ROOM_FOR_A_LABEL].strip()
    pattern = re.compile(re.escape(words.folded(stem)) + r" ([0-9]{1,6})")
    taken = {words.folded(character.name) for character in table.characters.values()}
    highest = max((int(found[1]) for it in taken if (found := pattern.fullmatch(it))), default=0)
    for number in count(highest + 1):
        if words.folded(f"{stem} {number}") not in taken:
            yield f"{stem} {number}", str(number)


def group_names(table: AnyTable) -> list[str]:
    return list(dict.fromkeys([PARTY, *(it.group for it in table.characters.values())]))


def group_called(table: AnyTable, typed: str) -> str:
    """Return the group that has this name in any case, or the name itself for a new group."""
    return next((it for it in group_names(table) if words.folded(it) == words.folded(typed)), typed)
