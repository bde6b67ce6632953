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


def in_slot(table: AnyTable, slot: str) -> list[AnyCharacter]:
    if slot in table.characters:
        return [table.characters[slot]]
    group = slot_name(table, slot)
    members = (it for it in table.characters.values() if it.group == group)
    return [it for it in members if slot_of(table, it) == slot]


def able_in(table: AnyTable, sheet: Sheet[Any, Any], slot: str) -> list[AnyCharacter]:
    on_stage = (it for it in in_slot(table, slot) if it.on_stage)
    return [it for it in on_stage if sheet.standing(it, table.house_rules) == "up"]


def acting_now(table: AnyTable, sheet: Sheet[Any, Any]) -> list[AnyCharacter]:
    """Return those whose turn it is, and who are able to take it."""
    return able_in(table, sheet, table.turn) if table.turn else []


def whose_turn(table: AnyTable) -> str | None:
    """Return the name of the character or group whose turn it is, unless they have left."""
    is_here = table.turn and any(it.on_stage for it in in_slot(table, table.turn))
    return slot_name(table, table.turn) if is_here else None
