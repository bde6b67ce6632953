"""The game master's changes to a plan, and the lines that were played, as inputs of an action."""

import json
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from sawbones.engine.actions.care_plan import Need, Wish
from sawbones.engine.forms import Text
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import Inputs

_LONGEST = 1_000_000


class Given(NamedTuple):
    """A line that was played."""

    night: int  # of a camp, from 0
    who: str
    name: str
    action: str
    inputs: Inputs


def _hidden(label: str) -> Text:
    return Text(label, longest=_LONGEST, optional=True, place="hidden").starting_at("")


CHANGES, PLAYED = _hidden("Changes to the plan"), _hidden("The care that was given")


def write_changes(changes: Mapping[Need, Wish]) -> str:
    return _write([*need, *wish] for need, wish in changes.items()) if changes else ""


def read_changes(text: str) -> dict[Need, Wish]:
    rows = _read(CHANGES, text, (str, str, str, str, bool))
    return {Need(*row[:2]): Wish(*row[2:]) for row in rows}


def write_played(lines: Iterable[Given]) -> str:
    return _write(lines)


def read_played(text: str) -> list[Given]:
    return [Given(*row) for row in _read(PLAYED, text, (int, str, str, str, dict))]


def _write(rows: Iterable[object]) -> str:
    return json.dumps(list(rows), separators=(",", ":"))


def _read(field: Text, text: str, shape: tuple[type, ...]) -> list[list[Any]]:
    try:
        rows = [list(row) for row in json.loads(text or "[]")]
        if all(tuple(map(type, row)) == shape for row in rows):
            return rows
    except (ValueError, TypeError, RecursionError):
        pass
    raise Refusal(f"{field.label}: this is not as Sawbones wrote it.")
