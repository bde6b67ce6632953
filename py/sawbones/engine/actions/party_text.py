"""Reading a party from pasted text, one character a line."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sawbones.engine import words
from sawbones.engine.forms import AnyField, Number, Text, Values
from sawbones.engine.refusal import Refusal

NAME = Text("Name", name="name")
_WORDS_FOR_NAME = {"name", "names", "character", "characters", "charactername", "pc", "avatar"}
_SEPARATORS = "\t;|,"  # where two fit equally, the one that is rarer in a name wins
_SHORTEST_ABBREVIATION = 3
_BULLET = re.compile(r"^([-*•–·]|\d{1,3}[.)])\s+")
_NO_CONTENT = re.compile(r"[-=_:\s]*|```\w*|sep=.?")  # a ruled line, or what a program put there
_TOTALS = {"total", "totals", "sum", "average"}
_NUMBER = re.compile(r"[-+−]?\d[\d.,]*")
_LABELLED = re.compile(r"(.*?[^\s:=])[\s:=]+([^\s:=]+)")  # as in "Brawn 2"
_NAME_WITH_NUMBERS = re.compile(r"([,;:|=\t]|\s[-–])\s*\d|\s\d+\s+\d+$")


class Row(NamedTuple):
    line: int
    cells: list[str]

    def refuse(self, reason: str) -> Refusal:
        return Refusal(f"Line {self.line}: {reason}", "text")


class Party(NamedTuple):
    members: list[tuple[Row, Values]]  # each holds only what its line gives
    left_out: list[str]  # a sentence for each title or column that was not read


def read_party(text: str, sheet: Sequence[AnyField], extras: Sequence[AnyField]) -> Party:
    """With no header, a line is a name and then the sheet in order. Extras need a header."""
    rows, fields = _rows(text.removeprefix("\ufeff")), [NAME, *sheet, *extras]
    header = _header(rows, fields)
    unread: list[str] = []
    if header:
        titles = [it for it in rows if it.line < header.line]
        columns = _columns(header, fields, unread)
        body = [it for it in rows if it.line > header.line and it.cells != header.cells]
    else:
        titles, columns = _titles(rows), [NAME, *sheet]
        body = rows[len(titles) :]
    for title in titles:
        if any(_NUMBER.fullmatch(cell) for cell in title.cells[1:]) and _fits(title, columns):
            raise title.refuse("this looks like a character, but it is above the headings.")
    left_out = [f"Line {it.line} is left out, as a title." for it in titles] + unread
    if len(body) > 1 and _key(body[-1].cells[0]) in _TOTALS:
        left_out.append(f"Line {body.pop().line} is left out, as a row of totals.")
    if not body:
        raise Refusal("There is no character here. Put one on each line.", "text")
    return Party([(row, _member(row, columns, fields)) for row in body], left_out)


def _rows(text: str) -> list[Row]:
    def lines_split(separator: str) -> int:
        return sum(len(row.cells) > 1 for row in _split(text, separator))

    rows = list(_split(text, max(_SEPARATORS, key=lines_split)))
    if rows and "\n" in "".join(rows[-1].cells) and text.count('"') % 2:
        raise rows[-1].refuse("a quote is opened here, and never closed.")
    rows = [it for it in rows if not all(map(_NO_CONTENT.fullmatch, it.cells))]
    margin = min((next(n for n, it in enumerate(row.cells) if it) for row in rows), default=0)
    return [Row(row.line, _without_blank_end(row.cells[margin:])) for row in rows]


def _split(text: str, separator: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    line = 1
    for cells in reader:
        yield Row(line, [cell.strip() if words.visible(cell) else "" for cell in cells])
        line = reader.line_num + 1


def _without_blank_end(cells: list[str]) -> list[str]:
    return cells[: max(n for n, cell in enumerate(cells) if cell) + 1]


def _field_called(heading: str, fields: Sequence[AnyField]) -> AnyField | None:
    """Know a field by its label or its name, in any case, or by the start of just one label."""
    key = _key(heading)
    if key in _WORDS_FOR_NAME:
        return NAME
    found = [it for it in fields if key and key in (_key(it.name), _key(it.label))]
    if not found and len(key) >= _SHORTEST_ABBREVIATION:
        found = [it for it in fields if _key(it.label).startswith(key)]
    return found[0] if len(found) == 1 else None


def _field_meant(heading: str, fields: Sequence[AnyField]) -> AnyField | None:
    """Know a number by its initials too. They can't make a row the header: `A` may be a value."""
    numbers = (it for it in fields if isinstance(it, Number))
    found = [it for it in numbers if _initials(it.label) == _key(heading)]
    return _field_called(heading, fields) or (found[0] if len(found) == 1 else None)


def _initials(label: str) -> str:
    return _key("".join(word[0] for word in label.split()))


def _key(heading: str) -> str:
    return re.sub(r"\(.*\)|[\W_]", "", heading.casefold()).replace("armour", "armor")


def _header(rows: Sequence[Row], fields: Sequence[AnyField]) -> Row | None:
    """Return the first row that names a column besides the name, or else the name's alone."""
    wordy = [row for row in rows if not any(map(_NUMBER.fullmatch, row.cells))]
    named = [(row, {_field_called(it, fields) for it in row.cells} - {None}) for row in wordy]
    full = [row for row, known in named if known - {NAME} and len(row.cells) > 1]
    return next(iter(full or [row for row, known in named if NAME in known]), None)


def _columns(header: Row, fields: Sequence[AnyField], left_out: list[str]) -> list[AnyField | None]:
    columns = [_field_meant(cell, fields) for cell in header.cells]
    if NAME not in columns:
        if columns.count(None) != 1:
            raise header.refuse("give the column of names the heading “Name”.")
        columns[columns.index(None)] = NAME
    for cell, field in zip(header.cells, columns, strict=True):
        if field and columns.count(field) > 1:
            raise header.refuse(f"two columns are both for {field.label}. Take one out.")
        if not field:
            which = f"The column “{cell[:40]}”" if cell else "A column with no heading"
            left_out.append(f"{which} is left out, since the sheet has no place for it.")
    return columns


def _titles(rows: Sequence[Row]) -> list[Row]:
    """With no header, lines without numbers at the top could be titles or characters."""
    above = next((n for n, row in enumerate(rows) if len(row.cells) > 1), 0)
    top = rows[: above or 1]
    if all(it.cells[0].startswith("#") or it.cells[-1].endswith(":") for it in top):
        return list(top)
    if above and rows[above].line - top[-1].line <= 1:
        raise top[0].refuse(
            f"“{top[0].cells[0][:40]}” could be a title or a character. "
            "End a title with a colon, or give a character their numbers."
        )
    return list(rows[:above])


def _fits(row: Row, columns: Sequence[AnyField | None]) -> bool:
    try:
        _member(row, columns, ())
    except Refusal:
        return False
    return True


def _member(row: Row, columns: Sequence[AnyField | None], fields: Sequence[AnyField]) -> Values:
    if len(row.cells) > len(columns):
        raise row.refuse(
            f"there are {len(row.cells)} values, and a place for only {len(columns)}. "
            "Check the headings, and put quotes around a name that has a comma."
        )
    values: Values = {}
    for column, text in zip(columns, row.cells, strict=False):
        field, cell = _labelled(column, text, fields) or (column, text)
        if field and cell:
            if field.name in values:
                raise row.refuse(f"{field.label} is given twice.")
            values[field.name] = _value(row, field, cell)
    if "name" not in values:
        raise row.refuse("the name is missing.")
    return values


def _labelled(
    column: AnyField | None, cell: str, fields: Sequence[AnyField]
) -> tuple[AnyField, str] | None:
    """A cell such as `Brawn 2` says for itself what it is."""
    found = _LABELLED.fullmatch(cell) if column and not isinstance(column, Text) else None
    field = _field_meant(found[1], fields) if found else None
    return (field, found[2]) if found and field else None


def _value(row: Row, field: AnyField, cell: str) -> object:
    if field is NAME:
        cell = _BULLET.sub("", cell)
        if _NUMBER.fullmatch(cell):
            raise row.refuse(f"“{cell[:40]}” is a number, where a name should be.")
        if _NAME_WITH_NUMBERS.search(cell):
            raise row.refuse(
                f"in “{cell[:40]}”, the name and the numbers run together. "
                "Part them with commas, semicolons or tabs, the same on every line."
            )
    try:
        return field.parse(cell)
    except Refusal as refusal:
        raise row.refuse(f"“{cell[:40]}” doesn't fit. {refusal.reason}") from None
