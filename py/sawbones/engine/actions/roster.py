"""Adding, editing and removing characters."""

from collections.abc import Iterator

from sawbones.engine import limits
from sawbones.engine.actions.edits import record_edits
from sawbones.engine.actions.names import (
    check_name_is_free,
    group_called,
    group_like,
    group_names,
    names_in_brief,
)
from sawbones.engine.actions.turn_order import join_turn_order
from sawbones.engine.forms import AnyField, Choice, Pick, Text, Toggle, Values
from sawbones.engine.play import (
    About,
    Action,
    AnyPosition,
    AnyScene,
    Event,
    Happened,
    Weight,
    entered,
    entered_each,
    one_patient,
)
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import PARTY, ROLES, AnyCharacter, AnyTable, Role

_WHAT_IT_MEANS = {
    "player": "One of the party. The player rolls and chooses.",
    "game_master": "A villain or an ally. Their numbers are kept from the players.",
    "mook": "A minor enemy. The app rolls and chooses for them.",
}
ROLE = Pick(
    "Played by",
    [Choice(role, name, _WHAT_IT_MEANS[role]) for role, name in ROLES.items()],
    stacked=True,
)
OFF_STAGE = Toggle("Keep off stage for later", default=False)
_USUAL_GROUP = {"game_master": "Others", "mook": "Mooks"}

REMOVED = Happened("{name} is removed.")
REMOVED_WITH_OTHERS = Happened(REMOVED.text, Weight.DETAIL)


class Joined(Event):
    group: str
    on_stage: bool

    def words(self, name: str) -> str:
        group = "the party" if self.group == PARTY else f"the group “{self.group}”"
        return f"{name} joins {group}{'' if self.on_stage else ', off stage'}."


class ClearedOut(Event, private=True):
    names: str

    def words(self, name: str) -> str:
        return f"Removed the defeated: {self.names}."


def group_field(position: AnyPosition, default: str) -> Text:
    return Text("Group", default=default, suggestions=group_names(position.table))


def usual_group(table: AnyTable, role: Role, off_stage: bool = False) -> str:
    return PARTY if role == "player" else group_like(table, _USUAL_GROUP[role], not off_stage)


def _off_stage(_position: AnyPosition, so_far: "Add") -> Toggle:
    place = "hidden" if so_far.role == "player" else "body"
    return OFF_STAGE.but(section="At the table", place=place)


def _group_of_newcomer(position: AnyPosition, so_far: "Add") -> Text:
    usual = usual_group(position.table, so_far.role, so_far.off_stage)
    return group_field(position, usual).but(section="At the table")


def new_sheet(position: AnyPosition, _so_far: object = None) -> Iterator[AnyField]:
    sheet = position.rules.sheet
    return sheet.fields(sheet.new_character(position.house_rules, {}), position.table, "sheet")


_ADD = About("New character", "Add", "add", tab="Character", bookkeeping=True)


class Add(Action, id="add", about=_ADD):
    name: str = entered(Text("Name", default=""))
    role: Role = entered(ROLE.but(default="player"))
    numbers: Values = entered_each(new_sheet)
    off_stage: bool = entered(_off_stage)
    group: str = entered(_group_of_newcomer)

    def play(self, scene: AnyScene) -> None:
        check_name_is_free(scene.table, self.name)
        character = scene.rules.sheet.new_character(scene.house_rules, self.numbers)
        character.name, character.role = self.name, self.role
        seat_in(scene, character, self.group, self.off_stage)
        scene.record(character, Joined(character.group, character.on_stage))


def seat_in(
    scene: AnyScene, character: AnyCharacter, group: str, off_stage: bool = False
) -> AnyCharacter:
    character.on_stage = not off_stage
    join_group(scene, scene.seat(character), group)
    if off_stage and character.on_stage and not scene.precedent:
        reason = f"The group “{character.group}” is on stage. Name another to wait off stage."
        raise Refusal(reason, "group")
    return character


def join_group(scene: AnyScene, character: AnyCharacter, group: str) -> None:
    """A group is on stage or off it as a whole, so a newcomer goes where it is."""
    group = group_called(scene.table, group)
    if scene.precedent and (as_they_were := scene.precedent.after.characters.get(character.id)):
        character.on_stage = as_they_were.on_stage
        group = _group_where_they_are(scene.table, character, group)
    others = (person for person in scene.table.characters.values() if person is not character)
    character.on_stage = next(
        (person.on_stage for person in others if person.group == group), character.on_stage
    )
    character.group = group
    join_turn_order(scene.table, character)


def _group_where_they_are(table: AnyTable, character: AnyCharacter, group: str) -> str:
    """A correction may have moved their group, but it must not move them."""
    others = (person for person in table.characters.values() if person is not character)
    has_moved = any(
        person.group == group and person.on_stage != character.on_stage for person in others
    )
    return group_like(table, group, character.on_stage) if has_moved else group


def _details(position: AnyPosition, so_far: "Edit") -> Iterator[AnyField]:
    character = position[so_far.who]
    yield Text("Name", name="name").starting_at(character.name)
    yield ROLE.but(name="role").starting_at(character.role)
    yield from position.rules.sheet.fields(character, position.table, "sheet")
    group = group_field(position, "").but(name="group", section="At the table")
    yield group.starting_at(character.group)
    notes = Text("", prose=True, longest=limits.LONGEST_NOTES, section="Notes")
    private = notes.but(name="notes", label="Private notes", help="Only you see these.")
    yield private.starting_at(character.notes)
    seen = "These are printed, handed off, and shown to the players."
    shared = notes.but(name="shared_notes", label="Shared notes", help=seen)
    yield shared.starting_at(character.shared_notes)


_EDIT = About(
    "Edit sheet",
    "Save",
    "character_page",
    purpose="These are their numbers when unhurt. For their damage, use Correct by hand.",
    previewed=True,
    bookkeeping=True,
)


class Edit(Action, id="edit", about=_EDIT):
    who: str = entered(one_patient)
    details: Values = entered_each(_details)

    def play(self, scene: AnyScene) -> None:
        character, sheet = scene.character(self.who), scene.rules.sheet
        details = self.details | {"group": group_called(scene.table, self.details["group"])}
        stats = {stat.input_name: stat.key for stat in sheet.of_kind("sheet")}
        edits = record_edits(scene, character, _details(scene.before, self), details, stats)
        if "name" in edits:
            check_name_is_free(scene.table, edits["name"], besides=character.id)
            character.label = (
                character.label if edits["name"].endswith(f" {character.label}") else ""
            )
        for detail in ("name", "notes", "shared_notes"):
            setattr(character, detail, details[detail])
        scene.change_role(character, self.details["role"])
        if "group" in edits:
            join_group(scene, character, edits["group"])
        sheet.write(character, scene.house_rules, edits, "sheet")
        scene.reconcile(character)


_REMOVE = About("Remove", offered="character_page", bookkeeping=True, at_once=True)


class Remove(Action, id="remove", about=_REMOVE):
    who: str = entered(one_patient)

    def play(self, scene: AnyScene) -> None:
        scene.record(scene.unseat(self.who), REMOVED)


def is_defeated_mook(position: AnyPosition, character: AnyCharacter) -> bool:
    return character.is_mook and character.on_stage and position.standing(character) != "up"


class ClearDefeated(
    Action, id="clear_defeated", about=About("Remove the defeated mooks", bookkeeping=True)
):
    def play(self, scene: AnyScene) -> None:
        here = scene.table.characters.values()
        if scene.precedent:
            defeated = [character for character in here if character.id in scene.precedent.departed]
        else:
            defeated = [character for character in here if is_defeated_mook(scene, character)]
        if not defeated:
            raise Refusal("No mook is out of the fight.")
        for mook in defeated:
            scene.record(scene.unseat(mook.id), REMOVED_WITH_OTHERS)
        scene.record(None, ClearedOut(names_in_brief(defeated)))
