"""Templates, and the mooks that are made from them."""

import re
from collections.abc import Sequence

from sawbones.engine import limits, words
from sawbones.engine.actions.names import numbered_names
from sawbones.engine.actions.roster import join_group
from sawbones.engine.forms import Choice, Number, Pick, Text, first_allowed
from sawbones.engine.play import (
    About,
    Action,
    AnyPosition,
    AnyScene,
    Event,
    Happened,
    Weight,
    entered,
    one_patient,
)
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import Character, Template, clone

_ADDED = Happened("{name} is added.", Weight.DETAIL)


class MooksAdded(Event, private=True):
    names: Sequence[str]

    def words(self, name: str) -> str:
        return f"Added {words.listed(self.names)}."


class TemplateSaved(Event, private=True):
    template: str
    replaced: bool

    def words(self, name: str) -> str:
        verb = "replaces" if self.replaced else "is saved as"
        return f"{name}, unhurt, {verb} the template {self.template}."


class TemplateForgotten(Event, private=True):
    template: str

    def words(self, name: str) -> str:
        return f"The template {self.template} is forgotten."


def _template(position: AnyPosition, _so_far: object) -> Pick:
    choices = [Choice(template.name, template.name) for template in position.table.templates]
    return Pick("Template", choices, default=first_allowed(choices), remember="template")


class AddMooks(Action, id="add_mooks", about=About("Add mooks", bookkeeping=True)):
    template: str = entered(_template)
    count: int = entered(Number("How many", 1, 100, grid=range(1, 12), place="buttons"))

    def play(self, scene: AnyScene) -> None:
        patient = next(it.patient for it in scene.table.templates if it.name == self.template)
        names = numbered_names(scene.table, self.template)
        group = self.template.removesuffix("s")[: limits.LONGEST_NAME - 1] + "s"
        added = []
        for _ in range(self.count):
            name, label = next(names)
            mook = Character("", name, clone(patient), role="mook", label=label)
            join_group(scene, mook, group)
            scene.record(scene.seat(mook), _ADDED)
            added.append(name)
        scene.record(None, MooksAdded(added))


def _template_name(position: AnyPosition, so_far: "SaveTemplate") -> Text:
    return Text("Template name", default=re.sub(r" [0-9]+$", "", position[so_far.who].name))


_SAVE = About("Save as template", offered="character_page", bookkeeping=True)


class SaveTemplate(Action, id="save_template", about=_SAVE):
    who: str = entered(one_patient)
    name: str = entered(_template_name)

    def play(self, scene: AnyScene) -> None:
        table, sheet, character = scene.table, scene.rules.sheet, scene[self.who]
        others = [it for it in table.templates if it.name.casefold() != self.name.casefold()]
        if len(others) >= limits.MOST_TEMPLATES:
            raise Refusal(f"A campaign holds at most {limits.MOST_TEMPLATES} templates.")
        unhurt = sheet.new_character(
            scene.house_rules, sheet.numbers_of(character, scene.house_rules)
        )
        template = Template(self.name, unhurt.patient)
        if template in table.templates:
            raise Refusal(f"The template {self.name} has these numbers already.")
        scene.record(character, TemplateSaved(self.name, len(others) < len(table.templates)))
        table.templates = [*others, template]


class ForgetTemplate(
    Action, id="forget_template", about=About("Forget a template", bookkeeping=True)
):
    template: str = entered(_template)

    def play(self, scene: AnyScene) -> None:
        scene.table.templates = [it for it in scene.table.templates if it.name != self.template]
        scene.record(None, TemplateForgotten(self.template))
