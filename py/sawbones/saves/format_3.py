"""The migration from format 2. It works on plain JSON, and knows nothing of today's classes."""

import json
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from sawbones.engine.refusal import Refusal
from sawbones.saves import format_2, format_3_own_rules, format_3_printed, untrusted
from sawbones.saves.format_2 import MISSHAPEN, Record, upgrade_each

_NEW_ON_A_TABLE = {"initiative": {}, "fight_is_borrowed": False, "hidden": {}, "camp": {}}
_NEW_ON_A_CHARACTER = {
    "wounds": [],
    "latest_hurt": ["", "", 0, 0],
    "as_received": False,
    "knows_until": 0,
}
_NEW_ON_A_CONDITION = {"ends_on": "", "outlasts_the_turn": False, "damage": "", "healing": ""}
_NEW_HABITS: Record = {"handed_off": {}, "is_card": False}
LINE_LENGTH = 10

# The only lines of format 2 that named a second character, by the input that holds their id.
_NAMING = {
    "attacker": (r"^(.* takes (?:no|\d+) (?:\w+ )?injury from ).+(\.)$", r"\1someone\2"),
    "healer": (r"^((?:First aid|Trauma care) on .+? by ).+( is a [\w-]+\.)$", r"\1someone\2"),
}


def from_format_2(bundle: Record) -> Record:
    """Log pages are left as they are, for `upgrade_entry` to read when they are wanted."""
    save = bundle["save"]

    def upgrade_table(table: Record) -> None:
        if save["game"] == "custom":
            format_3_own_rules.upgrade_table(table)
        _upgrade_table(table)

    upgrade_table(save["table"])
    save["table"] |= _NEW_ON_A_TABLE
    # Play can do without the rest, so a damaged part is left for the reader to report.
    upgrade_each(save.get("undo"), upgrade_table)
    upgrade_each(save.get("older_undo"), lambda pack: _upgrade_pack(pack, upgrade_table))
    upgrade_each(save.get("log"), upgrade_entry)
    with suppress(*MISSHAPEN):
        for entry, table in _rewritten_steps(save):
            upgrade_entry(entry)
            upgrade_table(table)
    with suppress(*MISSHAPEN):
        save["habits"] |= _NEW_HABITS
    with suppress(*MISSHAPEN):
        _upgrade_inputs(*save["unfinished"][:2])
    with suppress(*MISSHAPEN):
        # A correction doesn't name its action, and only a hit's form had inputs that have changed.
        _upgrade_inputs("hit", save["correction"][1])
    return bundle


def _rewritten_steps(save: Record) -> Iterator[Any]:
    for _, steps in save["redo"] or ():
        yield from steps
    for _, (_, steps) in save["corrections"]:
        yield from steps


def _upgrade_pack(pack: Any, upgrade_table: Callable[[Record], None]) -> None:
    name, _, text = pack
    if name != _checksum(text):
        return
    with suppress(Refusal):
        tables = untrusted.parse(untrusted.unpack(text, 32 * untrusted.MEGABYTE))
        upgrade_each(tables, upgrade_table)
        pack[2] = untrusted.pack(json.dumps(tables, separators=(",", ":")))
        pack[0] = _checksum(pack[2])


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode('ascii', 'replace')):08x}{len(text):x}"


def _upgrade_table(table: Record) -> None:
    """Upgrade a whole table, or the parts of one that an undo step holds."""
    format_3_printed.upgrade_house_rules(table.get("house_rules", {}))
    for template in table.get("templates", ()):
        format_3_printed.upgrade_patient(template["patient"])
    for character in filter(None, table["characters"].values()):
        character.update(_NEW_ON_A_CHARACTER)
        format_3_printed.upgrade_patient(character["patient"])
        for condition in character["conditions"]:
            condition.update(_NEW_ON_A_CONDITION)


def upgrade_entry(entry: Record) -> None:
    """Upgrade an entry of any earlier format, and leave one of this format alone."""
    format_2.upgrade_entry(entry)
    if any(len(line) == LINE_LENGTH for line in entry["lines"]):
        return
    _upgrade_inputs(entry["action"], entry["inputs"])
    for line in entry["lines"]:
        _, who, text, *_, audience = line
        if who and audience == "all":
            line[-1] = "unknown"  # They may have been hidden, and then removed, with no record.
        line.extend(_people_in(text, entry["inputs"]))


def _people_in(text: str, inputs: Record) -> list[Any]:
    for key, (pattern, unnamed) in _NAMING.items():
        if re.fullmatch(r"c\d+", str(inputs.get(key))) and re.match(pattern, text):
            return [[inputs[key]], re.sub(pattern, unnamed, text)]
    return [[], ""]


def _upgrade_inputs(action: str, inputs: Record) -> None:
    """`mook` and `asks` were the first way to say who plays a character."""
    format_3_printed.upgrade_inputs(action, inputs)
    format_3_own_rules.upgrade_inputs(action, inputs)
    if action not in ("add", "edit"):
        return
    mook, asks = inputs.pop("mook", None), inputs.pop("asks", None)
    if mook:
        inputs.setdefault("role", "mook")
    elif asks is not None or mook is not None:
        is_player = asks or action == "add"
        inputs.setdefault("role", "player" if is_player else "game_master")
