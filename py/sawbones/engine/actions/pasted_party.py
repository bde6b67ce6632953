"""Adding a whole party from pasted text, in one step."""

from sawbones.engine import limits
from sawbones.engine.actions.names import check_name_is_free
from sawbones.engine.actions.roster import ROLE, new_sheet, seat_in, usual_group
from sawbones.engine.actions.templates import ADDED, Added
from sawbones.engine.forms import Pasted, Text
from sawbones.engine.play import About, Action, AnyPosition, AnyScene, Event, entered
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import Role

_LONGEST_PASTE = 50_000
_EXTRAS = (
    Text("Group", name="group"),
    Text("Notes", name="notes", prose=True, longest=limits.LONGEST_NOTES),
)


class LeftOut(Event, private=True):
    what: str

    def words(self, name: str) -> str:
        return self.what


def _text(position: AnyPosition, _so_far: object) -> Pasted:
    order = ", ".join(["Name", *(field.label for field in new_sheet(position))])
    return Pasted(
        "One character on each line",
        default="",
        longest=_LONGEST_PASTE,
        prose=True,
        help=f"Paste from a note or a spreadsheet. With no headings, the order is: {order}. "
        "A number that you leave out gets its usual value.",
        place="top",
    )


class AddMany(Action, id="add_many", about=About("Paste a party", "Add them", bookkeeping=True)):
    text: str = entered(_text)
    role: Role = entered(ROLE.but(default="player", place="folded"))

    def play(self, scene: AnyScene) -> None:
        # Imported here, so that starting the app doesn't pay for the csv module.
        from sawbones.engine.actions.party_text import read_party

        party = read_party(self.text, list(new_sheet(scene)), _EXTRAS)
        added = []
        for row, values in party.members:
            character = scene.rules.sheet.new_character(scene.house_rules, values)
            character.name, character.role = values["name"], self.role
            character.notes = values.get("notes", "")
            group = values.get("group") or usual_group(scene.table, self.role)
            try:
                check_name_is_free(scene.table, character.name)
                added.append(seat_in(scene, character, group))
            except Refusal as refusal:
                raise row.refuse(refusal.reason) from None
            scene.record(character, ADDED)
        scene.record(None, Added.of(added))
        for what in party.left_out:
            scene.record(None, LeftOut(what))
