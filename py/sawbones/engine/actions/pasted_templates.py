"""Adding templates to the library from pasted text, in one step."""

from typing import TYPE_CHECKING

from sawbones.engine import limits, words
from sawbones.engine.actions.pasted_party import paste_field, read_paste, record_remarks
from sawbones.engine.actions.template_search import deletable
from sawbones.engine.actions.templates import keep_in_library
from sawbones.engine.forms import Pasted
from sawbones.engine.library import Creature, free_name
from sawbones.engine.play import About, Action, AnyPosition, AnyScene, Event, entered
from sawbones.engine.refusal import NothingToChange

if TYPE_CHECKING:
    from sawbones.engine.importing import Fitted, Remarks

_LONGEST_BESTIARY = 20_000_000  # letters
_MOST_NAMESAKES = 30


class TemplatesAdded(Event, private=True):
    first: str
    count: int

    def words(self, name: str) -> str:
        which = f"{self.count:,} templates" if self.count > 1 else f"the template {self.first}"
        return f"Added {which} to the library."


def _text(position: AnyPosition, _so_far: object) -> Pasted:
    return paste_field(position, "Paste monsters", _LONGEST_BESTIARY).but(kept=False)


_PASTE = About("Import templates", "Add to the library", shows="arrivals", bookkeeping=True)


class AddTemplates(Action, id="add_templates", about=_PASTE):
    text: str = entered(_text)

    def play(self, scene: AnyScene) -> None:
        found, remarks = read_paste(scene.before, self.text, limits.MOST_IN_LIBRARY)
        remarks, here, new = remarks.copy(), deletable(scene), []
        for key, creature in _creatures(found, remarks).items():
            if scene.library.creatures.get(key) == creature:
                remarks.add("in the library already.", creature.name)
                continue
            if key in here:
                remarks.add("replacing the template of the same name.", creature.name)
            new.append(creature)
        if not new:
            raise NothingToChange("The library has all of these already.", "text")
        keep_in_library(scene, new)
        scene.record(None, TemplatesAdded(new[0].name, len(new)))
        record_remarks(scene, remarks.sentences())


def _creatures(found: list["Fitted"], remarks: "Remarks") -> dict[str, Creature]:
    creatures: dict[str, Creature] = {}
    for each in found:
        if not each.numbers:
            raise each.found.refuse(f"“{each.name}” has no numbers, so it can't be a template.")
        if each.left:
            remarks.add("a template is unhurt, so only the full value is kept.", each.name)
        if each.group:
            remarks.add("A template has no group, so that is left out.")
        creature = Creature(each.name, each.numbers, each.note)
        name = free_name(creature, creatures)
        if name != creature.name and name.endswith(f"({_MOST_NAMESAKES + 1})"):
            raise each.found.refuse(f"more than {_MOST_NAMESAKES} have this name.")
        if words.folded(name) in creatures:
            remarks.add("given twice, and kept once.", name)
        elif name != creature.name:
            remarks.add("numbered, to tell it from a namesake.", name)
        creatures.setdefault(words.folded(name), creature._replace(name=name))
    return creatures
