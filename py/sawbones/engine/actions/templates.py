"""Templates, and the mooks that are made from them."""

from collections.abc import Sequence
from typing import Any, Self

from sawbones.engine import limits
from sawbones.engine.actions.names import group_like, group_of_many, labelled_names, names_in_brief
from sawbones.engine.actions.roster import OFF_STAGE, group_field, new_sheet, seat_in
from sawbones.engine.forms import Choice, Number, Pick, Text, Values, first_allowed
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
from sawbones.engine.table import AnyCharacter, Character, Template, clone

ADDED = Happened("{name} is added.", Weight.DETAIL)
_LABELS = [
    Choice("numbers", "Numbers", "1, 2, 3"),
    Choice("letters", "Letters", "A, B, C"),
    Choice("colours", "Colours", "Red, Blue"),
]


class Added(Event, private=True):
    names: str
    are_waiting: bool

    @classmethod
    def of(cls, characters: Sequence[AnyCharacter]) -> Self:
        return cls(names_in_brief(characters), not any(it.on_stage for it in characters))

    def words(self, name: str) -> str:
        return f"Added {self.names}{', to wait off stage' if self.are_waiting else ''}."


class TemplateSaved(Event, private=True):
    template: str
    numbers: str
    replaced: bool

    def words(self, name: str) -> str:
        verb = "now has" if self.replaced else "is saved, with"
        return f"The template {self.template} {verb} {self.numbers}."


class TemplateForgotten(Event, private=True):
    template: str

    def words(self, name: str) -> str:
        return f"The template {self.template} is deleted."


def unhurt(position: AnyPosition, character: AnyCharacter) -> Any:
    """Return a new patient with the numbers on this character's sheet."""
    sheet, house_rules = position.rules.sheet, position.house_rules
    return sheet.new_character(house_rules, sheet.numbers_of(character, house_rules)).patient


def numbers_of(position: AnyPosition, template: Template[Any]) -> Values:
    model = Character("", template.name, template.patient)
    return position.rules.sheet.numbers_of(model, position.house_rules)


def numbers_in_words(position: AnyPosition, template: Template[Any]) -> str:
    """Leave out whatever is none on this template and usually none, such as armor."""
    numbers, told = numbers_of(position, template), []
    for field in new_sheet(position):
        value = numbers[field.name]
        if value is True:
            told.append(field.label)
        elif value or field.default:
            told.append(f"{field.label} {field.show(value)}")
    return ", ".join(told)


def _template(position: AnyPosition, _so_far: object) -> Pick:
    choices = [
        Choice(it.name, it.name, numbers_in_words(position, it)) for it in position.table.templates
    ]
    return Pick(
        "Template", choices, default=first_allowed(choices), remember="template", stacked=True
    )


def _name(_position: AnyPosition, so_far: "AddMooks") -> Text:
    return Text("Name", default=so_far.template, place="folded")


def _group(position: AnyPosition, so_far: "AddMooks") -> Text:
    """They join their own kind only if those are on stage, or off it, as they are to be."""
    table, on_stage = position.table, not so_far.off_stage
    usual = group_like(table, group_of_many(so_far.name), on_stage)
    return group_field(position, usual).but(place="folded")


class AddMooks(Action, id="add_mooks", about=About("Add mooks", bookkeeping=True)):
    template: str = entered(_template)
    name: str = entered(_name)
    labels: str = entered(
        Pick("Labels", _LABELS, default="numbers", remember="labels", place="folded")
    )
    off_stage: bool = entered(OFF_STAGE.but(place="folded"))
    group: str = entered(_group)
    count: int = entered(Number("How many", 1, 100, grid=range(1, 12), place="buttons"))

    def play(self, scene: AnyScene) -> None:
        patient = next(it.patient for it in scene.table.templates if it.name == self.template)
        names, added = labelled_names(scene.table, self.name, self.labels), []
        for _ in range(self.count):
            name, label = next(names)
            mook = Character("", name, clone(patient), role="mook", label=label)
            added.append(seat_in(scene, mook, self.group, self.off_stage))
            scene.record(mook, ADDED)
        scene.record(None, Added.of(added))


def _keep(scene: AnyScene, template: Template[Any]) -> None:
    table = scene.table
    others = [it for it in table.templates if it.name.casefold() != template.name.casefold()]
    if len(others) >= limits.MOST_TEMPLATES:
        raise Refusal(f"A campaign holds at most {limits.MOST_TEMPLATES} templates.")
    if template in table.templates:
        raise Refusal(f"The template {template.name} has these numbers already.")
    replaced = len(others) < len(table.templates)
    scene.record(None, TemplateSaved(template.name, numbers_in_words(scene, template), replaced))
    table.templates = [*others, template]


def _template_name(position: AnyPosition, so_far: "SaveTemplate") -> Text:
    return Text("Template name", default=position[so_far.who].stem)


_SAVE = About("Save as template", offered="character_page", bookkeeping=True)


class SaveTemplate(Action, id="save_template", about=_SAVE):
    who: str = entered(one_patient)
    name: str = entered(_template_name)

    def play(self, scene: AnyScene) -> None:
        _keep(scene, Template(self.name, unhurt(scene, scene[self.who])))


class NewTemplate(Action, id="new_template", about=About("New template", "Save", bookkeeping=True)):
    name: str = entered(Text("Template name", default=""))
    numbers: Values = entered_each(new_sheet)

    def play(self, scene: AnyScene) -> None:
        model = scene.rules.sheet.new_character(scene.house_rules, self.numbers)
        _keep(scene, Template(self.name, model.patient))


_FORGET = About("Delete a template", "Delete it", bookkeeping=True)


class ForgetTemplate(Action, id="forget_template", about=_FORGET):
    template: str = entered(_template)

    def play(self, scene: AnyScene) -> None:
        scene.table.templates = [it for it in scene.table.templates if it.name != self.template]
        scene.record(None, TemplateForgotten(self.template))
