"""A box to paste into, with the way to fill it from a file."""

from htpy import Node, div, input, label, span, textarea

from sawbones.engine.forms import Pasted
from sawbones.ui.commands import play
from sawbones.ui.parts.controls import does
from sawbones.ui.parts.marks import icon

_LONGEST_SHOWN = 50_000  # a longer text would be sent to and fro at every tap


def paste_box(field: Pasted, text: str, faulty: dict[str, str]) -> Node:
    # It accepts any file, since phones grey out the kinds that they don't know, such as .md.
    picker = label(".button.file")[icon("upload"), "Pick a file", input(type="file")]
    clear = does(play.put, [field.name, ""])[icon("x"), "Clear"] if text else None
    if len(text) > _LONGEST_SHOWN:
        box = div(".card")[f"A long text, of {len(text):,} letters"]
    else:
        attributes = {"rows": "6", "dir": "auto", "spellcheck": "false", "autocapitalize": "off"}
        # HTML drops a line break at the very start, which would shift the lines' numbers.
        area = textarea(attributes | faulty, name=field.name, aria_label=field.label)
        box = label(".text")[span[field.label], area["\n" if text.startswith("\n") else None, text]]
    return div(".stack")[box, div(".buttons")[picker, clear]]
