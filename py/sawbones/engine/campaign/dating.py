"""Who each character is, and when they last changed, by which hand-offs relate their copies."""

import os
import zlib
from dataclasses import replace

from sawbones.engine.campaign.habits import Habits
from sawbones.engine.table import AnyCharacter, AnyTable


def new_id() -> str:
    return os.urandom(6).hex()


def new_identity(character: AnyCharacter, habits: Habits) -> str:
    """An id alone won't do: after an Undo or a restored backup, it goes to someone else.

    A hand-off puts the identity of the campaign before the colon.
    """
    making = repr((character.name, character.patient, habits.last_played_at))
    return f":{character.id}-{zlib.crc32(making.encode()):08x}"


def last_changed(character: AnyCharacter, habits: Habits) -> int:
    """An Undo since they were handed off is a change too, though it brings back an older date."""
    if (sent := habits.handed_off.get(character.id)) is None:
        return character.changed_at
    if sent.changed_at == character.changed_at:
        return sent.dated
    return max(character.changed_at, sent.dated + 1)


def date_changes(before: AnyTable, after: AnyTable, habits: Habits) -> None:
    for who, character in after.characters.items():
        was = before.characters.get(who)
        if character is was:
            continue
        identity = character.identity
        if was is None:
            identity = identity or new_identity(character, habits)
            habits.forget(who)
        if was == character:  # A correction has played them again, to the same end.
            after.characters[who] = was
        else:
            # A copy, since a correction may bring back a character from an earlier table.
            after.characters[who] = replace(
                character, identity=identity, changed_at=_next_date(was, habits), as_received=False
            )


def _next_date(was: AnyCharacter | None, habits: Habits) -> int:
    """Each date is above the one before, even if this phone's clock is behind another's."""
    return max(habits.last_played_at, last_changed(was, habits) + 1 if was else 0)
