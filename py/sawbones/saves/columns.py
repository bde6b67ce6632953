"""Many log entries as columns. Like values then stand together, and compress far better."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import accumulate, islice, pairwise
from typing import Any, NamedTuple

from sawbones.engine.limits import Count
from sawbones.engine.table import Answer, Entry, Line
from sawbones.saves.codec import Reader, at, check_keys, expect, part_readers, reader

Record = dict[str, Any]
Column = list[Any]

# The lists inside an entry, and the places in their rows by which the rest of each row is sorted:
# a line's rule and character, and an answer's key.
_SORTED_BY = {"lines": (3, 1), "answers": (0,)}
_PARTS = ("entries", *_SORTED_BY)
_TEXT = 2  # its place in a line
_DIGITS_TO_ZERO = str.maketrans("123456789", "0" * 9)


class _Cells(NamedTuple):
    """A page with its repeats and digits filled in, and its rows still sorted."""

    of_entries: dict[str, Column]  # in place of its lines and answers, an entry has their counts
    of_rows: dict[str, list[Column]]


def to_columns(entries: list[Record]) -> Record:
    by_name = {name: [entry[name] for entry in entries] for name in sorted(entries[0])}
    parts: dict[str, list[Column]] = {}
    for name, keys in _SORTED_BY.items():
        parts[name] = _transposed([row for rows in by_name[name] for row in rows])
        by_name[name] = list(map(len, by_name[name]))
        if parts[name]:
            parts[name] = _reordered(parts[name], keys, _sorted_order(parts[name], keys))
    digits = ""
    if lines := parts["lines"]:
        # Without their numbers, a few hundred sentences make up a whole log.
        digits = re.sub("[^0-9]+", "", "".join(lines[_TEXT]))
        lines[_TEXT] = [text.translate(_DIGITS_TO_ZERO) for text in lines[_TEXT]]
    parts["entries"] = list(by_name.values())
    page = {name: list(map(_without_repeats, columns)) for name, columns in parts.items()}
    return {"keys": list(by_name), "digits": digits, **page}


def from_columns(page: Record, most_letters: int) -> list[Record]:
    """Raise ValueError, or the like, if this is not what `to_columns` makes."""
    _check_size(page, most_letters)
    return _records(_cells(page), dict.fromkeys(_SORTED_BY, list))


def entries_in_columns(page: Record, most_letters: int) -> list[Entry]:
    cells = _checked_cells(page, most_letters)
    records = _records(cells, {"lines": Line._make, "answers": Answer._make})
    return [Entry(**record) for record in records]


def check_columns(page: Record, most_letters: int) -> int:
    """Return how many entries `entries_in_columns` would make, or fail as it would."""
    return len(_checked_cells(page, most_letters).of_entries["lines"])


def _checked_cells(page: Record, most_letters: int) -> _Cells:
    """A value is checked once, however often it is repeated."""
    _check_size(page, most_letters)
    of_entry = part_readers(Entry) | dict.fromkeys(_SORTED_BY, reader(Count))
    check_keys(dict.fromkeys(page["keys"]), of_entry)
    readers = {
        "entries": {key: of_entry[key] for key in page["keys"]},
        "lines": part_readers(Line),
        "answers": part_readers(Answer),
    }
    return _cells(page | {name: _checked(page[name], readers[name]) for name in _PARTS})


def _check_size(page: Record, most_letters: int) -> None:
    if sum(_letters(*column) for name in _PARTS for column in page[name]) > most_letters:
        raise ValueError("It repeats to more than a page may hold.")


def _checked(columns: list[Any], readers: dict[str, Reader]) -> list[tuple[Column, list[int]]]:
    if not columns:  # No entry on the page has any such rows.
        return []
    return [
        ([at(name, read, value) for value in expect(list, values)], picks)
        for (name, read), (values, picks) in zip(readers.items(), columns, strict=True)
    ]


def _cells(page: Record) -> _Cells:
    parts = {name: [_with_repeats(*column) for column in page[name]] for name in _PARTS}
    if lines := parts["lines"]:
        lines[_TEXT] = _with_digits(lines[_TEXT], page["digits"])
    heights = {name: _height(columns) for name, columns in parts.items()}
    of_entries = dict(zip(page["keys"], parts.pop("entries"), strict=True))
    for name in _SORTED_BY:
        if sum(of_entries[name]) != heights[name]:
            raise ValueError(f"The counts of {name} don't add up.")
    return _Cells(of_entries, parts)


def _height(columns: list[Column]) -> int:
    heights = set(map(len, columns))
    if len(heights) > 1:
        raise ValueError("The columns differ in length.")
    return max(heights, default=0)


def _records(cells: _Cells, row_makers: dict[str, Callable[[Any], object]]) -> list[Record]:
    by_name = dict(cells.of_entries)
    for name, keys in _SORTED_BY.items():
        if columns := cells.of_rows[name]:
            order = _sorted_order(columns, keys)
            columns = _reordered(columns, keys, sorted(range(len(order)), key=order.__getitem__))
        rows = map(row_makers[name], zip(*columns, strict=True))
        by_name[name] = [list(islice(rows, count)) for count in by_name[name]]
    return [dict(zip(by_name, row, strict=True)) for row in _transposed(list(by_name.values()))]


def _transposed(rows: list[list[Any]]) -> list[Column]:
    return list(map(list, zip(*rows, strict=True)))


def _sorted_order(columns: list[Column], keys: tuple[int, ...]) -> list[int]:
    by = list(zip(*(columns[place] for place in keys), strict=True))
    return sorted(range(len(by)), key=by.__getitem__)


def _reordered(columns: list[Column], keys: tuple[int, ...], order: list[int]) -> list[Column]:
    """The columns that are sorted by stay as they are, so that the order can be found again."""
    return [
        column if place in keys else [column[n] for n in order]
        for place, column in enumerate(columns)
    ]


def _without_repeats(column: Column) -> tuple[Column, list[int]]:
    """Return each value once, and a pick for each cell: 0 for a new value, or n for the nth."""
    keys = list(map(repr, column))  # lists have no hash, and 1 equals True
    first_places = sorted(dict(zip(keys[::-1], range(len(keys))[::-1], strict=True)).values())
    numbers = {keys[place]: n for n, place in enumerate(first_places, 1)}
    picks = list(map(numbers.__getitem__, keys))
    for place in first_places:
        picks[place] = 0
    return [column[place] for place in first_places], picks


def _with_repeats(values: Column, picks: list[int]) -> Column:
    unused = values[::-1]
    return [values[pick - 1] if pick else unused.pop() for pick in picks]


def _letters(values: Column, picks: list[int]) -> int:
    sizes = [len(repr(value)) for value in values]
    return sum(sizes) + sum(sizes[pick - 1] * n for pick, n in Counter(picks).items() if pick)


def _with_digits(texts: list[str], digits: str) -> list[str]:
    whole = "".join(texts).replace("%", "%%").replace("0", "%s") % tuple(digits)
    return [whole[start:end] for start, end in pairwise(accumulate(map(len, texts), initial=0))]
