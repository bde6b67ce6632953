"""Characters who arrive in a hand-off. Each joins the table, or updates their copy at it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from sawbones.engine import limits, words
from sawbones.engine.actions.names import labelled_names
from sawbones.engine.actions.roster import Joined, join_group
from sawbones.engine.play import AnyPosition, AnyScene, Happened, Position, Scene, propose
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import AnyCharacter, AnyTable, clone

_UPDATED = Happened("{name} is updated from a hand-off.")
# The rest, such as their group and who plays them, is for each table to say.
_TRAVELS = ("name", "label", "patient", "scars", "timers", "conditions", "shared_notes")


class Arrival(NamedTuple):
    guest: AnyCharacter
    copy: AnyCharacter | None = None  # whom they update; with none, they join
    is_same: bool = False  # the copy is known to be them, and not only to have their name

    @property
    def is_older(self) -> bool:
        return self.copy is not None and self.guest.changed_at < self.copy.changed_at


def identity_of(character: AnyCharacter, campaign: str) -> str:
    """Name a character by where they were first made, which no rename or journey changes."""
    return character.identity or f"{campaign}:{character.id}"


def matched(guests: Sequence[AnyCharacter], table: AnyTable, campaign: str) -> list[Arrival]:
    """Find each guest's copy at a table: by identity or, as older codes have none, by name."""
    by_identity = {identity_of(it, campaign): it for it in table.characters.values()}
    same = {guest.id: by_identity.pop(guest.identity, None) for guest in guests}
    by_name = {words.folded(it.name): it for it in by_identity.values()}
    return [
        Arrival(guest, copy, is_same=True)
        if (copy := same[guest.id])
        else Arrival(guest, by_name.pop(words.folded(guest.name), None))
        for guest in guests
    ]


def as_newcomers(arrivals: Sequence[Arrival]) -> list[Arrival]:
    """A second copy becomes someone new, or the next hand-off would match both."""
    return [Arrival(replace(it.guest, identity="") if it.is_same else it.guest) for it in arrivals]


def arrive(scene: AnyScene, arrivals: Sequence[Arrival], home: AnyPosition) -> AnyTable:
    """Bring everyone in under this table's rules. `home` is the table that they come from."""
    # Every update comes first, since one may free a name that another guest now has.
    for character in [_update(scene, it.guest, it.copy.id) for it in arrivals if it.copy]:
        _keep_name_apart(scene.table, character)
        scene.record(character, _UPDATED)
    for arrival in arrivals:
        if not arrival.copy:
            _join(scene, arrival.guest, home)
    return scene.finish()


def table_after(position: AnyPosition, arrivals: Sequence[Arrival], home: AnyPosition) -> AnyTable:
    return arrive(Scene(position, propose, quiet=True), arrivals, home)


def _join(scene: AnyScene, guest: AnyCharacter, home: AnyPosition) -> None:
    character = clone(guest)
    character.on_stage = True
    _keep_name_apart(scene.table, character)
    join_group(scene, scene.seat(character, home.told_values(guest)), character.group)
    scene.record(character, Joined(character.group, ", from a hand-off"))
    scene.reconcile(character)


def _update(scene: AnyScene, guest: AnyCharacter, who: str) -> AnyCharacter:
    character, fitted = scene.character(who), _under_these_rules(scene, guest)
    for part in _TRAVELS:
        setattr(character, part, getattr(fitted, part))
    character.identity = guest.identity or character.identity
    character.changed_at = guest.changed_at
    if guest.notes not in character.notes:  # Only a code of format 1 has any.
        character.notes = f"{character.notes}\n\n{guest.notes}".strip()
        if len(character.notes) > limits.LONGEST_NOTES:
            raise Refusal(
                f"{character.name}'s private notes would be too long with those in the hand-off. "
                "Shorten them first."
            )
    return character


def _under_these_rules(scene: AnyScene, guest: AnyCharacter) -> AnyCharacter:
    """Fit them at an empty table. Beside their copy, the rules would take it for an edit by hand,
    and start their timers afresh."""
    empty = Position(scene.rules, replace(scene.table, characters={}))
    alone = Scene(empty, propose, quiet=True)
    fitted = alone.seat(clone(guest))
    alone.reconcile(fitted)
    return fitted


def _keep_name_apart(table: AnyTable, character: AnyCharacter) -> None:
    others = (it for it in table.characters.values() if it is not character)
    if words.folded(character.name) in {words.folded(it.name) for it in others}:
        character.name, character.label = next(labelled_names(table, character.name))
