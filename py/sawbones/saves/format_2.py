"""The migration from format 1. It works on plain JSON, and knows nothing of today's classes."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from sawbones.engine import words

Record = dict[str, Any]
MISSHAPEN = (LookupError, TypeError, ValueError, AttributeError)

_NEW_ON_A_TABLE = {"start_date": "", "fights_begun": 1, "turn_order": [], "turn": ""}
_NEW_ON_A_CHARACTER = {
    "on_stage": True,
    "shared_notes": "",
    "conditions": [],
    "identity": "",
    "changed_at": 0,
}
_NEW_ON_A_PATIENT: dict[str, Record] = {"sirius": {"armor": 0, "shock_armor": False}}
_NEW_HABITS = {
    "folded_groups": [],
    "conditions_used": [],
    "evening_began_at": 0,
    "last_played_at": 0,
    "identity": "",
}
_NEW_ON_AN_ENTRY = {"evening": 0, "fight": 0, "round": 0} | dict.fromkeys(
    ("minor", "replayable", "corrected"), False
)


def from_format_1(bundle: Record) -> Record:
    """Packed pages are left as they are, for `upgrade_entry` to read when they are wanted."""
    save = bundle["save"]
    game, table = save["game"], save["table"]
    has_party = any(
        _is_party(saved["group"]) and not saved["mook"] for saved in table["characters"].values()
    )

    def upgrade_table(table: Record) -> None:
        _upgrade_table(table, game, has_party)

    upgrade_table(table)
    table |= _NEW_ON_A_TABLE
    # Play can do without the rest, so a damaged part is left for the reader to report.
    for key, upgrade in (
        ("undo", upgrade_table),
        ("redo", upgrade_table),
        ("log", upgrade_entry),
        ("redo_log", upgrade_entry),
    ):
        upgrade_each(save.get(key), upgrade)
    redo, entries = save.get("redo"), save.pop("redo_log", None)
    try:
        save["redo"] = [[0, [step]] for step in map(list, zip(entries, redo, strict=True))]
    except MISSHAPEN:
        save["redo"] = None
    with suppress(*MISSHAPEN):
        save["habits"] |= _NEW_HABITS
    with suppress(*MISSHAPEN):
        _upgrade_answers(save["unfinished"][2])
    save["pages"] = [[*listed, True] for listed in save["pages"]]
    save |= {"older_undo": [], "corrections": [], "correction": None}
    return bundle


def upgrade_each(records: Any, upgrade: Callable[[Record], None]) -> None:
    for record in records if isinstance(records, list) else ():
        with suppress(*MISSHAPEN):
            upgrade(record)


def _upgrade_table(table: Record, game: str, has_party: bool) -> None:
    """Upgrade a whole table, or the parts of one that an undo step holds."""
    if "options" in table:
        table["house_rules"] = table.pop("options")
        table["house_rules"] |= {"round_length": 3 if game == "sirius" else 6}
    if "fights" in table:
        table["round"] = 1 if table["fights"] else 0
    if "name" in table:
        table["name"] = _readable(table["name"], "Unnamed campaign")
    for n, template in enumerate(table.get("templates", ()), 1):
        template["name"] = _readable(template["name"], f"Unnamed template {n}")
    characters = [saved for saved in table["characters"].values() if saved is not None]
    for character in characters:
        character["role"] = _role(
            character.pop("mook"), character.pop("asks"), character["group"], has_party
        )
        character["name"] = _readable(character["name"], f"Unnamed ({character['id']})")
        character["group"] = _readable(character["group"], "Unnamed group")
        for scar in character["scars"]:
            scar["what"] = _readable(scar["what"], "Unnamed scar")
        number = re.search(r" ([0-9]+)$", character["name"])
        character["label"] = number[1] if number and character["role"] == "mook" else ""
        character.update(_NEW_ON_A_CHARACTER)
    for holder in (*characters, *table.get("templates", ())):
        holder["patient"] |= _NEW_ON_A_PATIENT.get(game, {})


def _readable(name: str, otherwise: str) -> str:
    """Format 1 allowed a name of only invisible letters."""
    return otherwise if name and not words.visible(name) else name


def _role(mook: bool, asks: bool, group: str, has_party: bool) -> str:
    """In doubt they are the game master's, who neither die unasked nor are shown to the players."""
    if mook:
        return "game_master" if asks else "mook"
    in_party = _is_party(group) or (asks and not has_party)
    return "player" if in_party else "game_master"


def _is_party(group: str) -> bool:
    return group.casefold() == "party"


def upgrade_entry(entry: Record) -> None:
    if "until" in entry:
        return
    origins: Record = {}
    lines = []
    for at, who, text, rule, origin, terms, headline in entry["lines"]:
        origins |= {rule: origin} | {term[2]: term[3] for term in terms}
        lines.append(
            [at, who, text, rule, [term[:3] for term in terms], headline, False, "unknown"]
        )
    _upgrade_answers(entry["answers"])
    origins.pop("", None)
    until = lines[-1][0] if lines else entry["at"]
    entry |= {"lines": lines, "until": until, "rules": origins} | _NEW_ON_AN_ENTRY


def _upgrade_answers(answers: list[list[Any]]) -> None:
    for answer in answers:
        answer += ["", ""]
