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
from sawbones.engine.actions.rounds import join_turn_order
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
    read_form,
)
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import PARTY, ROLES, AnyCharacter, AnyTable, Role

_WHAT_IT_MEANS = {
    "player": "One of the party. The player rolls and chooses.",
    "game_master": "A villain or an ally. Their numbers are kept from the players.",
    "mook": "A minor enemy. The app rolls and chooses for them.",
}
ROLE = Pick(
    "Played by", [Choice(it, name, _WHAT_IT_MEANS[it]) for it, name in ROLES.items()], stacked=True
)
OFF_STAGE = Toggle("Keep off stage for later", default=False)
_USUAL_GROUP = {"game_master": "Others", "mook": "Mooks"}

REMOVED = Happened("{name} is removed.")
REMOVED_WITH_OTHERS = Happened(REMOVED.text, Weight.DETAIL)


class Joined(Event):
    group: str
    how: str = ""

    def words(self, name: str) -> str:
        group = "the party" if self.group == PARTY else f"the group “{self.group}”"
        return f"{name} joins {group}{self.how}."


class ClearedOut(Event, private=True):
    names: str

    def words(self, name: str) -> str:
        return f"Removed the defeated: {self.names}."


def group_field(position: AnyPosition, default: str) -> Text:
    return Text("Group", default=default, suggestions=group_names(position.table))


def _role_of_newcomer(_position: AnyPosition, so_far: "Add") -> Pick:
    return ROLE.but(default="mook" if so_far.mook else "player")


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


class Add(Action, id="add", about=About("New character", "Add", bookkeeping=True)):
    name: str = entered(Text("Name", default=""))
    mook: bool = entered(Toggle("A mook", default=False, place="hidden"))  # the older `role`
    role: Role = entered(_role_of_newcomer)
    numbers: Values = entered_each(new_sheet)
    off_stage: bool = entered(_off_stage)
    group: str = entered(_group_of_newcomer)

    def play(self, scene: AnyScene) -> None:
        check_name_is_free(scene.table, self.name)
        character = scene.rules.sheet.new_character(scene.house_rules, self.numbers)
        character.name, character.role = self.name, self.role
        seat_in(scene, character, self.group, self.off_stage)
        scene.record(
            character, Joined(character.group, "" if character.on_stage else ", off stage")
        )


def seat_in(
    scene: AnyScene, character: AnyCharacter, group: str, off_stage: bool = False
) -> AnyCharacter:
    character.on_stage = not off_stage
    join_group(scene, scene.seat(character), group)
    if off_stage and character.on_stage:
        reason = f"The group “{character.group}” is on stage. Name another to wait off stage."
        raise Refusal(reason, "group")
    return character


def join_group(scene: AnyScene, character: AnyCharacter, group: str) -> None:
    """A group is on stage or off it as a whole, so a newcomer goes where it is."""
    group = group_called(scene.table, group)
    others = (it for it in scene.table.characters.values() if it is not character)
    character.on_stage = next(
        (it.on_stage for it in others if it.group == group), character.on_stage
    )
    character.group = group
    join_turn_order(scene.table, character)


def _old_switches(position: AnyPosition, so_far: "Edit") -> Iterator[AnyField]:
    """Who plays a character, as programs once said it."""
    character = position[so_far.who]
    yield Toggle("Asked", name="asks", place="hidden").starting_at(character.in_party)
    yield Toggle("A mook", name="mook", place="hidden").starting_at(character.is_mook)


def _details(position: AnyPosition, so_far: "Edit") -> Iterator[AnyField]:
    character, old = position[so_far.who], so_far.old_switches
    role = character.role
    if old["mook"] != character.is_mook or old["asks"] != character.in_party:
        role = "mook" if old["mook"] else "player" if old["asks"] else "game_master"
    yield Text("Name", name="name").starting_at(character.name)
    yield ROLE.but(name="role").starting_at(role)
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
    old_switches: Values = entered_each(_old_switches)
    details: Values = entered_each(_details)

    def play(self, scene: AnyScene) -> None:
        character, sheet = scene.character(self.who), scene.rules.sheet
        details = self.details | {"group": group_called(scene.table, self.details["group"])}
        as_it_stands = read_form(Edit, scene.before, {"who": self.who}).fields
        stats = {stat.input_name: stat.key for stat in sheet.of_kind("sheet")}
        edits = record_edits(scene, character, as_it_stands, details, stats)
        if "name" in edits:
            check_name_is_free(scene.table, edits["name"], besides=character.id)
            character.label = (
                character.label if edits["name"].endswith(f" {character.label}") else ""
            )
        for detail in ("name", "role", "notes", "shared_notes"):
            setattr(character, detail, details[detail])
        if "group" in edits:
            join_group(scene, character, edits["group"])
        sheet.write(character, scene.house_rules, edits, "sheet")
        scene.reconcile(character)


class Remove(
    Action, id="remove", about=About("Remove", offered="character_page", bookkeeping=True)
):
    who: str = entered(one_patient)

    def play(self, scene: AnyScene) -> None:
        scene.record(scene.table.characters.pop(self.who), REMOVED)


def is_defeated_mook(position: AnyPosition, character: AnyCharacter) -> bool:
    return character.is_mook and character.on_stage and position.standing(character) != "up"


class ClearDefeated(
    Action, id="clear_defeated", about=About("Remove the defeated mooks", bookkeeping=True)
):
    def play(self, scene: AnyScene) -> None:
        defeated = [it for it in scene.table.characters.values() if is_defeated_mook(scene, it)]
        if not defeated:
            raise Refusal("No mook is out of the fight.")
        for mook in defeated:
            scene.record(scene.table.characters.pop(mook.id), REMOVED_WITH_OTHERS)
        scene.record(None, ClearedOut(names_in_brief(defeated)))
