"""Groups of characters, which come on stage and leave it together."""

from collections.abc import Iterable, Sequence

from sawbones.engine.table.characters import PARTY, AnyCharacter


def by_group(characters: Iterable[AnyCharacter]) -> dict[str, list[AnyCharacter]]:
    """Return the members of each group, the party first."""
    groups: dict[str, list[AnyCharacter]] = {PARTY: []}
    for character in characters:
        groups.setdefault(character.group, []).append(character)
    return {group: members for group, members in groups.items() if members}


def shortcuts_among(characters: Sequence[AnyCharacter]) -> dict[str, list[str]]:
    """Return All, None, Party and each group of two or more, as the ids that each one ticks."""
    shortcuts = {"All": [character.id for character in characters], "None": []}
    if party := [character.id for character in characters if character.in_party]:
        shortcuts[PARTY] = party
    for group, members in by_group(characters).items():
        if len(members) > 1:
            shortcuts.setdefault(group, [member.id for member in members])
    return shortcuts
