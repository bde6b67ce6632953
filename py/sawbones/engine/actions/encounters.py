"""Whole groups: bringing one on stage, sending it off, copying it and dismissing it."""

from sawbones.engine.actions.names import group_like, names_for_copies, names_in_brief
from sawbones.engine.actions.roster import OFF_STAGE, REMOVED_WITH_OTHERS, seat_in
from sawbones.engine.actions.templates import ADDED, Added, unhurt
from sawbones.engine.actions.turn_order import join_turn_order
from sawbones.engine.forms import Choice, Pick, Text
from sawbones.engine.play import About, Action, AnyPosition, AnyScene, Event, entered
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import AnyCharacter, Character, by_group


class GroupMoved(Event, private=True):
    group: str
    members: str
    verb: str

    def words(self, name: str) -> str:
        return f"The group “{self.group}” {self.verb}: {self.members}."


def _any_group(position: AnyPosition, _so_far: object) -> Pick:
    groups = by_group(position.table.characters.values())
    return Pick("Group", [Choice(group, group) for group in groups], menu=True)


def _members(scene: AnyScene, group: str) -> list[AnyCharacter]:
    """If a correction has split the group, this is all of its parts."""
    groups = {group}
    if scene.precedent:
        groups |= scene.precedent.parts_of(group, scene.table)
    return [character for character in scene.table.characters.values() if character.group in groups]


def _move(scene: AnyScene, group: str, on_stage: bool) -> None:
    members = [scene.character(member.id) for member in _members(scene, group)]
    if all(member.on_stage == on_stage for member in members):
        raise Refusal(f"The group “{group}” is {'on' if on_stage else 'off'} stage already.")
    for character in members:
        character.on_stage = on_stage
        join_turn_order(scene.table, character)
    verb = "comes on stage" if on_stage else "goes off stage"
    scene.record(None, GroupMoved(group, names_in_brief(members), verb), scene.rules.book.off_stage)


class BringOn(Action, id="bring_on", about=About("Bring on stage")):
    group: str = entered(_any_group)

    def play(self, scene: AnyScene) -> None:
        _move(scene, self.group, on_stage=True)


class SendOff(Action, id="send_off", about=About("Send off stage")):
    group: str = entered(_any_group)

    def play(self, scene: AnyScene) -> None:
        _move(scene, self.group, on_stage=False)


class Dismiss(Action, id="dismiss", about=About("Dismiss a group", bookkeeping=True)):
    group: str = entered(_any_group)

    def play(self, scene: AnyScene) -> None:
        members = _members(scene, self.group)
        for character in members:
            scene.record(scene.unseat(character.id), REMOVED_WITH_OTHERS)
        scene.record(None, GroupMoved(self.group, names_in_brief(members), "is dismissed"))


def _name_of_copy(position: AnyPosition, so_far: "CopyGroup") -> Text:
    return Text("Name of the copy").starting_at(group_like(position.table, so_far.group))


class CopyGroup(Action, id="copy_group", about=About("Copy a group", "Copy", bookkeeping=True)):
    group: str = entered(_any_group)
    name: str = entered(_name_of_copy)
    off_stage: bool = entered(OFF_STAGE.but(default=True))

    def play(self, scene: AnyScene) -> None:
        originals, copies = _members(scene, self.group), []
        names = names_for_copies(scene.table, originals)
        scene.expect([name for name, _ in names])
        for original, (name, label) in zip(originals, names, strict=True):
            if original.in_party:
                raise Refusal(f"{original.name} is a player's character, and can't be copied.")
            copy = Character("", name, unhurt(scene, original), role=original.role, label=label)
            copy.notes, copy.shared_notes = original.notes, original.shared_notes
            copies.append(seat_in(scene, copy, self.name, self.off_stage))
            scene.record(copy, ADDED)
        scene.record(None, Added.of(copies))
