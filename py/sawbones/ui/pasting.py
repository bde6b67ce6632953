"""A file that is picked for a form's paste box."""

from sawbones.engine import texts
from sawbones.engine.forms import Pasted
from sawbones.engine.refusal import Refusal
from sawbones.ui import drafts
from sawbones.ui.state import FormSheet, Screen


def take_file(screen: Screen, data: str | bytes) -> bool:
    """Put it in the open form's paste box, and return whether there is one."""
    if not isinstance(sheet := screen.sheet, FormSheet):
        return False
    fields = drafts.fill(screen.playing, sheet).fields
    box = next((field for field in fields if isinstance(field, Pasted)), None)
    if box is None:
        return False
    try:
        drafts.enter(sheet.draft, box.name, box.parse(texts.as_text(data)))
        drafts.clear_error(sheet.draft, "")
        screen.announcement = "The file is read. Check the preview."
    except Refusal as refusal:
        sheet.draft.errors[box.name] = screen.announcement = refusal.reason
    return True
