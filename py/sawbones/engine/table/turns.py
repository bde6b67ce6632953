"""Whose turn it is. A slot in the turn order is a character's id, or stands for a whole group."""

from typing import Any

from sawbones.engine.table.characters import AnyCharacter
from sawbones.engine.table.sheet import Sheet
from sawbones.engine.table.table import AnyTable

_GROUP = "group:"


def group_slot(group: str) -> str:
    return _GROUP + group


def slot_of(table: AnyTable, character: AnyCharacter) -> str:
    """Someone with a slot of their own, such as a boss, doesn't act with their group."""
    return character.id if character.id in table.turn_order else group_slot(character.group)


def slot_name(table: AnyTable, slot: str) -> str | None:
    if slot.startswith(_GROUP):
        return slot.removeprefix(_GROUP)
    return table.characters[slot].name if slot in table.characters else None


def whose_turn(table: AnyTable) -> str | None:
    """Return the name of the character or group whose turn it is, if turns are being taken."""
    return slot_name(table, table.turn)


def acting_now(table: AnyTable, sheet: Sheet[Any, Any]) -> list[AnyCharacter]:
    """Return those whose turn it is, and who are able to take it."""
    if not table.turn:
        return []
    in_slot = (it for it in table.on_stage if slot_of(table, it) == table.turn)
    return [it for it in in_slot if sheet.standing(it, table.house_rules) == "up"]
