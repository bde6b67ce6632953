"""The game master's own notes in the log."""

from sawbones.engine.forms import Text, Toggle
from sawbones.engine.limits import LONGEST_NOTES
from sawbones.engine.play import About, Action, AnyScene, Event, entered
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import Entry

_TEXT = Text("Note", default="", prose=True, longest=LONGEST_NOTES)
_SHARED = Toggle(
    "The players may see it",
    default=False,
    help="Otherwise it stays out of their view and their recap.",
)


class SharedNote(Event):
    text: str

    def words(self, name: str) -> str:
        return self.text


class PrivateNote(SharedNote, private=True):
    pass


class WriteNote(Action, id="note", about=About("Write a note", "Add it to the log")):
    text: str = entered(_TEXT)
    shared: bool = entered(_SHARED)

    def play(self, scene: AnyScene) -> None:
        if not self.text:
            raise Refusal("The note is empty.", "text")
        scene.record(None, SharedNote(self.text) if self.shared else PrivateNote(self.text))


def note_label(entry: Entry) -> str:
    """Say what kind of note an entry is, if it is one."""
    if entry.action != WriteNote.id:
        return ""
    return "Note" if entry.inputs.get("shared") else "Private note"
