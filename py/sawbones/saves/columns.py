"""Many log entries as columns. Like values then stand together, and compress twice as well."""

from itertools import islice
from typing import Any

Record = dict[str, Any]

# The lists inside an entry, and the places in their rows by which the rest of each row is sorted:
# a line's rule and character, and an answer's key.
_SORTED_BY = {"lines": (3, 1), "answers": (0,)}


def to_columns(entries: list[Record]) -> Record:
    columns = {name: [entry[name] for entry in entries] for name in sorted(entries[0])}
    page: Record = {"entries": columns}
    for name, keys in _SORTED_BY.items():
        rows = [row for rows_of_one in columns[name] for row in rows_of_one]
        columns[name] = list(map(len, columns[name]))
        page[name] = _transposed(rows)
        if rows:
            page[name] = _reordered(page[name], keys, _sorted_order(page[name], keys))
    return page


def from_columns(page: Record) -> list[Record]:
    columns = dict(page["entries"])
    for name, keys in _SORTED_BY.items():
        parts = page[name]
        if parts:
            order = _sorted_order(parts, keys)
            parts = _reordered(parts, keys, sorted(range(len(order)), key=order.__getitem__))
        rows = _transposed(parts)
        if sum(columns[name]) != len(rows):
            raise ValueError(f"The counts of {name} don't add up.")
        remaining = iter(rows)
        columns[name] = [list(islice(remaining, count)) for count in columns[name]]
    return [dict(zip(columns, row, strict=True)) for row in _transposed(list(columns.values()))]


def _transposed(rows: list[list[Any]]) -> list[list[Any]]:
    return list(map(list, zip(*rows, strict=True)))


def _sorted_order(columns: list[list[Any]], keys: tuple[int, ...]) -> list[int]:
    by = list(zip(*(columns[place] for place in keys), strict=True))
    return sorted(range(len(by)), key=by.__getitem__)


def _reordered(
    columns: list[list[Any]], keys: tuple[int, ...], order: list[int]
) -> list[list[Any]]:
    """The columns that are sorted by stay as they are, so that the order can be found again."""
    return [
        column if place in keys else [column[n] for n in order]
        for place, column in enumerate(columns)
    ]
