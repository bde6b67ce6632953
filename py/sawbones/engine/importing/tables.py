"""A table with a character on each row: a spreadsheet, a Markdown table, or a typed list."""

import re
from collections.abc import Sequence
from itertools import islice

from sawbones.engine import words
from sawbones.engine.importing.found import Fact, Found, Remarks, a_few, quoted, without_markup
from sawbones.engine.importing.labels import (
    LONGEST_LABEL,
    NAME,
    NOTES,
    Labels,
    key_of,
    meaning_of,
)
from sawbones.engine.importing.rows import Row, rows_in

LOWEST_LIKELY_CLASS = 8  # armor that stops this much of each hit is more likely an armor class

_SEPARATORS = "\t;|,"  # where two fit equally, the one that is rarer in a name wins
_LETTERS_TRIED, _ROWS_TRIED = 30_000, 60
_TOTALS = {"total", "totals", "sum", "average"}
_NUMBER = re.compile(r"[-+−]?\d[\d.,]*+")
_LABEL_FIRST = re.compile(r"(?P<label>\D*?[^\s:=\d])[\s:=]+(?P<text>[^\s:=]+|[-+−]?\d.*)")
_LABEL_LAST = re.compile(r"(?P<text>[-+−]?\d[\d/]*) ?(?P<label>[^\W\d][\w ]+)")
_UNTITLED = "\0"  # the label of a column that has no place on the sheet


def layout(text: str, labels: Labels) -> tuple[str, int]:
    """Return the separator, and the line of the headings or 0."""

    def trial(separator: str) -> tuple[int, int, str, int]:
        rows = list(islice(rows_in(text[:_LETTERS_TRIED], separator), _ROWS_TRIED))
        header = _header(rows, labels)
        known = len(_known(header, labels)) if header else 0
        return (
            known,
            sum(len(row.cells) > 1 for row in rows),
            separator,
            header.line if header else 0,
        )

    return max(map(trial, _SEPARATORS), key=lambda tried: tried[:2])[2:]


def read(rows: list[Row], labels: Labels, remarks: Remarks) -> list[Found]:
    """With no headings, a row is a name and then the sheet in order."""
    header = _header(rows[:_ROWS_TRIED], labels)
    if header:
        titles = [row for row in rows if row.line < header.line]
        body = [row for row in rows if row.line > header.line and row.cells != header.cells]
    else:
        titles = _titles(rows)
        body = rows[len(titles) :]
    for title in titles:
        if len(title.cells) > 1 and _NUMBER.fullmatch(title.cells[1]):
            raise title.refuse("this looks like a character, but it is above the headings.")
    for title in [*titles, *filter(_is_heading, body)]:
        remarks.add(f"Line {title.line} is left out, as a title: {quoted(title.cells[0])}.")
    body = [row for row in body if not _is_heading(row)]
    if len(body) > 1 and key_of(body[-1].cells[0]) in _TOTALS:
        remarks.add(f"Line {body.pop().line} is left out, as a row of totals.")
    if header:
        columns = _columns(header, labels, remarks)
    else:
        columns = [field.name for field in (NAME, *labels.in_order)]
    return [_found(row, columns, labels, has_headings=bool(header)) for row in body]


def _known(row: Row, labels: Labels) -> set[str]:
    """Initials can't make a row the headings, since `A` may be a value."""
    targets = (labels.target(cell, by_initials=False) for cell in row.cells)
    return {target.field.name for target in targets if target}


def _header(rows: Sequence[Row], labels: Labels) -> Row | None:
    """Return the first row that names a column besides the name, or else the name's alone."""
    wordy = [row for row in rows if len(_known(row, labels)) > _count_numbers(row)]
    full = [row for row in wordy if _known(row, labels) - {"name"} and len(row.cells) > 1]
    plain = [row for row in wordy if "name" in _known(row, labels) and not _is_heading(row)]
    # A lone "Monster" further down is someone's name.
    plain = [row for row in plain if len(row.cells) > 1 or row is rows[0] or _says_name(row)]
    return next(iter(full or plain), None)


def _count_numbers(row: Row) -> int:
    return sum(bool(_NUMBER.match(cell)) for cell in row.cells)


def _says_name(row: Row) -> bool:
    return key_of(row.cells[0]).startswith("name")


def _columns(header: Row, labels: Labels, remarks: Remarks) -> list[str]:
    headings = header.cells
    targets = [labels.target(heading) for heading in headings]
    columns = [
        heading if target else _UNTITLED for heading, target in zip(headings, targets, strict=True)
    ]
    if not any(target and target.field is NAME for target in targets):
        if (
            columns.count(_UNTITLED) != 1
            or meaning_of(headings[targets.index(None)]) == "armor_class"
        ):
            raise header.refuse("give the column of names the heading “Name”.")
        columns[columns.index(_UNTITLED)] = NAME.name
    places = [(target.field.label, target.part) for target in targets if target]
    for place in places:
        if places.count(place) > 1 and place[0] != NOTES.label:
            raise header.refuse(f"two columns are both for {place[0]}. Take one out.")
    unread = [
        quoted(heading) if heading else "with no heading"
        for heading, column in zip(headings, columns, strict=True)
        if column == _UNTITLED
    ]
    if unread:
        which = "column {} is" if len(unread) == 1 else "columns {} are"
        remarks.add(f"The {which.format(a_few(unread, 30))} left out, with no place on the sheet.")
    return columns


def _is_heading(row: Row) -> bool:
    filled = [cell for cell in row.cells if cell]
    return len(filled) == 1 and (
        bool(re.match(r"#+\s", filled[0])) or without_markup(filled[0]).endswith((":", "："))
    )


def _titles(rows: Sequence[Row]) -> list[Row]:
    """With no headings, lines without numbers at the top could be titles or characters."""
    above = next((place for place, row in enumerate(rows) if len(row.cells) > 1), 0)
    top = rows[: above or 1]
    if all(row.cells[0].startswith("#") or row.cells[-1].endswith(":") for row in top):
        return list(top)
    if above and rows[above].line - top[-1].line <= 1 and not _is_heading(top[-1]):
        raise top[0].refuse(
            f"{quoted(top[0].cells[0])} could be a title or a character. "
            "End a title with a colon, or give a character their numbers."
        )
    return list(rows[:above])


def _found(row: Row, columns: Sequence[str], labels: Labels, has_headings: bool) -> Found:
    _check_quotes(row, columns)
    if len(row.cells) > len(columns):
        raise row.refuse(
            f"there are {len(row.cells)} values, and a place for only {len(columns)}. "
            "Check the headings, and put quotes around a name that has a comma."
        )
    found = Found(f"Line {row.line}", "", is_stat_block=False)
    for column, cell in zip(columns, row.cells, strict=False):
        target = labels.target(column)
        if not (target and cell):
            continue
        if target.field is NAME:
            found.name = cell
        elif target.field is NOTES:
            found.note.append(cell)
        elif target.field.name != "group" and (fact := _labelled(without_markup(cell), labels)):
            found.facts.append(fact)
        else:
            if column == "armor" and labels.points and not has_headings:
                _check_armor(row, cell)
            found.facts.append(Fact(column, without_markup(cell)))
    return found


def _check_quotes(row: Row, columns: Sequence[str]) -> None:
    """A note that opens with a quote, and a height such as 6'2" further down, make one cell."""
    for below, cells in enumerate(row.swallowed, row.line + 1):
        has_number = any(map(_NUMBER.fullmatch, cells[1:]))
        ends_in_inches = re.search(r'\d"$', cells[-1]) and len(cells) > 1
        if len(cells) <= len(columns) and (has_number or ends_in_inches):
            raise row.refuse(
                f"a quote that opens here takes in line {below}, which looks like another "
                "character. Close the quote, or take it out."
            )


def _check_armor(row: Row, cell: str) -> None:
    number = re.match(r"\d{1,3}", cell)
    if number and int(number[0]) >= LOWEST_LIKELY_CLASS:
        raise row.refuse(
            f"{number[0]} looks like an armor class, but here Armor comes off every hit. "
            f"Write “AC {number[0]}” if it is one, or “Armor {number[0]}” if you mean that."
        )


def _labelled(cell: str, labels: Labels) -> Fact | None:
    """A cell such as `Brawn 2` or `4 HP` says for itself what it is."""
    if len(cell) > LONGEST_LABEL or cell.isdecimal():
        return None
    for pattern in (_LABEL_FIRST, _LABEL_LAST):
        if found := pattern.fullmatch(words.visible(cell)):
            label = found["label"]
            if labels.target(label) or meaning_of(label) in ("armor_class", "hit_points"):
                return Fact(label, found["text"])
    return None
