"""Adding a whole party from pasted text, in one step."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from sawbones.engine import limits
from sawbones.engine.actions.names import check_name_is_free
from sawbones.engine.actions.roster import (
    OFF_STAGE,
    ROLE,
    group_field,
    new_sheet,
    seat_in,
    usual_group,
)
from sawbones.engine.actions.templates import ADDED, Added
from sawbones.engine.forms import Pasted, Pick, Text
from sawbones.engine.play import About, Action, AnyPosition, AnyScene, Event, entered
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import AnyCharacter, Role

if TYPE_CHECKING:
    from sawbones.engine.importing import Fitted, Reading

_LONGEST_PARTY = 1_000_000  # letters; the log keeps them, so that the entry can be corrected


class Remarked(Event, private=True):
    """Something in a paste was left out, or not taken as it was written."""

    remark: str

    def words(self, name: str) -> str:
        return self.remark


def paste_field(position: AnyPosition, label: str, longest: int) -> Pasted:
    sheet = (field.short_label for field in new_sheet(position) if field.place == "body")
    order = ", ".join(["Name", *sheet])
    about = f"Stat blocks, a spreadsheet or another tool's export. Or type one a line: {order}."
    return Pasted(label, default="", longest=longest, prose=True, help=about, place="top")


@lru_cache(maxsize=1)  # the preview has just read it, and a long file takes seconds
def read_paste(position: AnyPosition, text: str, most: int) -> "Reading":
    from sawbones.engine import importing  # only now, so that starting the app doesn't pay for it

    return importing.read(text, list(new_sheet(position)), most)


def record_remarks(scene: AnyScene, remarks: Iterable[str]) -> None:
    for remark in remarks:
        scene.record(None, Remarked(remark))


def _text(position: AnyPosition, _so_far: object) -> Pasted:
    return paste_field(position, "Paste characters", _LONGEST_PARTY)


def _role(_position: AnyPosition, so_far: "AddMany") -> Pick:
    """It stays in view, since a monster taken for a player's character would show its numbers."""
    choices = [choice._replace(hint="") for choice in ROLE.choices]
    usual = "game_master" if so_far.off_stage else "player"
    return ROLE.but(choices=choices, default=usual, place="foot", stacked=False)


def _group(position: AnyPosition, _so_far: object) -> Text:
    return group_field(position, "").but(optional=True, place="folded")


_PASTE = About("Paste a party", "Add them", "add", tab="Paste", shows="arrivals", bookkeeping=True)


class AddMany(Action, id="add_many", about=_PASTE):
    text: str = entered(_text)
    off_stage: bool = entered(OFF_STAGE.but(place="folded"))
    role: Role = entered(_role)
    group: str = entered(_group)

    def play(self, scene: AnyScene) -> None:
        members, remarks = read_paste(scene.before, self.text, limits.MOST_CHARACTERS)
        scene.expect([member.name for member in members])
        added, unplaced = [], []
        for member in members:
            try:
                added.append(character := self._seat(scene, member))
                unplaced += _hurt(scene, character, member.left)
            except Refusal as refusal:
                raise member.found.refuse(refusal.reason) from None
        scene.record(None, Added.of(added))
        record_remarks(scene, [*remarks.sentences(), *unplaced])

    def _seat(self, scene: AnyScene, member: "Fitted") -> AnyCharacter:
        check_name_is_free(scene.table, member.name)
        character = scene.rules.sheet.new_character(scene.house_rules, member.numbers)
        character.name, character.role, character.notes = member.name, self.role, member.note
        group = member.group or self.group or usual_group(scene.table, self.role, self.off_stage)
        seat_in(scene, character, group, self.off_stage)
        scene.record(character, ADDED)
        return character


def _hurt(scene: AnyScene, character: AnyCharacter, left: dict[str, Any]) -> list[str]:
    """Set what is left of their numbers, and return a remark for any that can't be set."""
    if not left:
        return []
    sheet = scene.rules.sheet
    fields = {field.name: field for field in sheet.fields(character, scene.table, "in_play")}
    values = {name: fields[name].parse(value) for name, value in left.items() if name in fields}
    sheet.write(character, scene.house_rules, values, "in_play")
    scene.reconcile(character)
    return [
        f"{character.name}: the present value of {value} is left out, with no place on the sheet."
        for name, value in left.items()
        if name not in fields
    ]
