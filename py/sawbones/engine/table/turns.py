"""Whose turn it is. A slot in the turn order is a character's id, or stands for a whole group."""

from sawbones.engine.table.characters import AnyCharacter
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
    members = (character for character in table.characters.values() if character.group == group)
    return [member for member in members if slot_of(table, member) == slot]


def whose_turn(table: AnyTable) -> str | None:
    """Return the name of the character or group whose turn it is, unless they have left."""
    is_here = table.turn and any(character.on_stage for character in in_slot(table, table.turn))
    return slot_name(table, table.turn) if is_here else None
