"""Cutting text into rows of cells."""

import csv
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from sawbones.engine import words
from sawbones.engine.importing.found import refuse, without_wiki_links
from sawbones.engine.refusal import Refusal

_MOST_COLUMNS = 300
_ROOM_FOR_HEADINGS = 200
_NO_CONTENT = re.compile(r"[-=_:,;|\s]*|```\w*|sep=.?")  # a ruled line, or what a program put there


class Row(NamedTuple):
    line: int
    cells: list[str]
    # The rows that its further lines would be, if a quote in it were only a stray letter.
    swallowed: list[list[str]]
    fault: str = ""

    def refuse(self, reason: str) -> Refusal:
        return refuse(f"Line {self.line}: {reason}")


def split(text: str, separator: str, most: int) -> list[Row]:
    """Return the rows that hold something, without the blank columns around them."""
    rows = list(islice(rows_in(text, separator), most + _ROOM_FOR_HEADINGS))
    for row in rows:
        if row.fault:
            raise row.refuse(row.fault)
    if len(rows) == most + _ROOM_FOR_HEADINGS:
        raise refuse(f"That is more than the {most:,} that fit.")
    margin = min((_first_filled(row.cells) for row in rows), default=0)
    return [
        row._replace(cells=row.cells[margin : len(row.cells) - _first_filled(row.cells[::-1])])
        for row in rows
    ]


def _first_filled(cells: list[str]) -> int:
    return next(place for place, cell in enumerate(cells) if cell)


def rows_in(text: str, separator: str) -> Iterator[Row]:
    lines = without_wiki_links(text).split("\n")
    start = 0
    while start < len(lines):
        row = _row_at(lines, start, separator)
        start += 1 + len(row.swallowed)
        if row.fault or not all(map(_NO_CONTENT.fullmatch, row.cells)):
            yield row


def _row_at(lines: list[str], start: int, separator: str) -> Row:
    rest = (lines[place].rstrip(" ") + "\n" for place in range(start, len(lines)))
    reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
    fault, end = "", start + 1
    try:
        cells = next(reader)
        end = start + reader.line_num
    except csv.Error:
        # Its quotes are part of the text, as in `"Doc" Holliday`, unless one is left open.
        cells = lines[start].split(separator)
        if len(lines[start]) > csv.field_size_limit():
            fault = "this line is too long to be a character."
        elif any(cell.lstrip().startswith('"') and cell.count('"') % 2 for cell in cells):
            fault = "a quote is opened here, and never closed."
    if len(cells) > _MOST_COLUMNS and any(cells[_MOST_COLUMNS:]):
        fault = f"there are more than {_MOST_COLUMNS} columns."
    swallowed = [_tidied(line.split(separator)) for line in lines[start + 1 : end]]
    return Row(start + 1, _tidied(cells), swallowed, fault)


def _tidied(cells: list[str]) -> list[str]:
    return [cell.strip() if words.visible(cell) else "" for cell in cells[:_MOST_COLUMNS]]
