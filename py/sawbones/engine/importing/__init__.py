"""Reading characters from whatever a game master already has. See docs/monsters.md.

Each kind of text has a reader, which finds names and labelled facts. `fitting` then puts those
facts on the game's sheet.
"""

from collections.abc import Sequence
from typing import NamedTuple

from sawbones.engine.forms import AnyField
from sawbones.engine.importing import blocks, exports, obsidian, rows, tables
from sawbones.engine.importing.fitting import Fitted, fit
from sawbones.engine.importing.found import Found, Remarks, refuse
from sawbones.engine.importing.labels import Labels

__all__ = ["Fitted", "Reading", "Remarks", "read"]

_MOST_LINES = 300_000


class Reading(NamedTuple):
    creatures: list[Fitted]
    remarks: Remarks  # on whatever was left out, or not taken as it was written


def read(text: str, sheet: Sequence[AnyField], most: int) -> Reading:
    labels, remarks = Labels(sheet), Remarks()
    found = _find(text, labels, remarks, most)
    if not found:
        raise refuse("There is no character here. Put one on each line.")
    if len(found) > most:
        raise refuse(f"That is more than the {most:,} that fit.")
    return Reading([fit(creature, labels, remarks) for creature in found], remarks)


def _find(text: str, labels: Labels, remarks: Remarks, most: int) -> list[Found]:
    if json_text := exports.json_in(text):
        return exports.read(exports.parse(json_text), remarks, most)
    if text.count("\n") > _MOST_LINES:
        raise refuse(f"That is more than the {_MOST_LINES:,} lines that can be read at once.")
    if text.lstrip().startswith(("<!", "<?xml", "<html", "%PDF", "{\\rtf", "PK\x03")):
        raise refuse("That is a document, not plain text. Open it, and copy the text out of it.")
    lines = text.split("\n")
    if records := obsidian.records_in(lines):
        remarks.add("Whatever is outside a stat block is left out.")
        return exports.read(records, remarks, most)
    separator, header_line = tables.layout(text, labels)
    if blocks.are_in(lines[: header_line - 1] if header_line else lines, labels):
        return blocks.read(lines, labels, remarks, most)
    return tables.read(rows.split(text, separator, most), labels, remarks)
