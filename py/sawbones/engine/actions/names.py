"""Keeping characters' names apart, and groups' names together."""

import re
from collections.abc import Iterator, Sequence
from itertools import count, product
from string import ascii_uppercase

from sawbones.engine import limits, words
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import PARTY, AnyCharacter, AnyTable

COLOURS = ("Red", "Blue", "Green", "Yellow", "Black", "White", "Orange", "Purple", "Pink", "Grey")
_ROOM_FOR_A_LABEL = len(" Yellow 99")
_MOST_LISTED = 12

# Only a plain "s" is ever added to a name, and these endings might need something else.
_TAKES_MORE_THAN_AN_S = re.compile(
    r"([^a-z]|[afiosxz]|[^aeou]y|[cs]h|fe|m[ae]n|um|ouse|oose|ee[pr]|folk|kin|child|undead)$"
    r"|(person|drow|foot|tooth|\bdie)$|[ -](of|at|in|with|the)[ -]"
)


def check_name_is_free(table: AnyTable, name: str, besides: str = "") -> None:
    for who, other in table.characters.items():
        if who != besides and words.folded(other.name) == words.folded(name):
            raise Refusal(f"There is already someone called {other.name}.", "name")


def labelled_names(
    table: AnyTable, stem: str, labels: str = "numbers", lowest: int = 1
) -> Iterator[tuple[str, str]]:
    """Yield each free name with its label, such as `Thug 7` and `7`.

    Numbers go on from the highest in use. Letters and colours stand for miniatures, so one that
    has come free is used again.
    """
    stem = _with_room_for_a_label(stem)
    taken = {words.folded(character.name) for character in table.characters.values()}
    pattern = re.compile(re.escape(words.folded(stem)) + r" ([0-9]{1,6})")
    highest = max(
        (int(found[1]) for name in taken if (found := pattern.fullmatch(name))), default=0
    )
    series = {
        "numbers": map(str, count(max(lowest, highest + 1))),
        "letters": (
            "".join(letters) for n in count(1) for letters in product(ascii_uppercase, repeat=n)
        ),
        "colours": (f"{hue} {n}" if n > 1 else hue for n in count(1) for hue in COLOURS),
    }
    for label in series[labels]:
        if words.folded(f"{stem} {label}") not in taken:
            yield f"{stem} {label}", label


def names_for_copies(table: AnyTable, originals: Sequence[AnyCharacter]) -> list[tuple[str, str]]:
    """Return for each the next name with the same kind of label."""
    series: dict[tuple[str, str], Iterator[tuple[str, str]]] = {}
    names = []
    for original in originals:
        label, labels = original.label, "numbers"
        if label and not label.isdecimal():
            labels = "colours" if label.startswith(COLOURS) else "letters"
        kind = words.folded(_with_room_for_a_label(original.stem)), labels
        fresh = labelled_names(table, original.stem, labels, lowest=2)
        names.append(next(series.setdefault(kind, fresh)))
    return names


def names_in_brief(characters: Sequence[AnyCharacter]) -> str:
    """Return `Captain, Guard 1, 2 and 3`, giving each shared name once."""
    if len(characters) > _MOST_LISTED:
        return f"{characters[0].name}, {characters[1].name} and {len(characters) - 2} others"
    alike: dict[str, list[AnyCharacter]] = {}
    for character in characters:
        alike.setdefault(character.stem if character.label else character.id, []).append(character)
    return words.listed(
        one.label if n else one.name for kind in alike.values() for n, one in enumerate(kind)
    )


def _with_room_for_a_label(stem: str) -> str:
    return stem[: limits.LONGEST_NAME - _ROOM_FOR_A_LABEL].strip()


def group_names(table: AnyTable) -> list[str]:
    return list(dict.fromkeys([PARTY, *(member.group for member in table.characters.values())]))


def group_called(table: AnyTable, typed: str) -> str:
    """Return the group that has this name in any case, or the name itself for a new group."""
    return next(
        (group for group in group_names(table) if words.folded(group) == words.folded(typed)), typed
    )


def group_of_many(name: str) -> str:
    """Return `Guards`, or `Crossbowman group` where the plural would be a guess."""
    name = _with_room_for_a_label(name)
    return f"{name} group" if _TAKES_MORE_THAN_AN_S.search(name.casefold()) else f"{name}s"


def group_like(table: AnyTable, name: str, on_stage: bool | None = None) -> str:
    """Return this name, or `Guards 2` and so on if it is taken.

    A group that is just where `on_stage` says may be joined, so it doesn't count as taken.
    """
    others = (other for other in table.characters.values() if other.on_stage != on_stage)
    taken = {words.folded(other.group) for other in others}
    stem = _with_room_for_a_label(re.sub(" [0-9]+$", "", name))
    names = (f"{stem} {n}" if n > 1 else name for n in count(1))
    return group_called(table, next(free for free in names if words.folded(free) not in taken))
