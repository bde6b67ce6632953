"""Templates, and the mooks that are made from them."""

from collections.abc import Sequence
from itertools import islice
from typing import Any, Self

from sawbones.engine import limits, words
from sawbones.engine.actions.names import group_like, group_of_many, labelled_names, names_in_brief
from sawbones.engine.actions.roster import OFF_STAGE, group_field, new_sheet, seat_in
from sawbones.engine.actions.template_search import (
    creature_in,
    deletable,
    every_template,
    matching,
    numbers_for,
    numbers_in_words,
    search_box,
    template_pick,
)
from sawbones.engine.forms import Choice, Number, Pick, Search, Text, Toggle, Values
from sawbones.engine.forms.dice_text import WrittenDice, dice_in
from sawbones.engine.library import Change, Creature, index_of
from sawbones.engine.play import (
    About,
    Action,
    AnyPosition,
    AnyScene,
    Event,
    Happened,
    Total,
    Weight,
    entered,
    entered_each,
    one_patient,
)
from sawbones.engine.refusal import NothingToChange, Refusal
from sawbones.engine.table import AnyCharacter, Term

ADDED = Happened("{name} is added.", Weight.DETAIL)
_LABELS = [
    Choice("numbers", "Numbers", "1, 2, 3"),
    Choice("letters", "Letters", "A, B, C"),
    Choice("colours", "Colours", "Red, Blue"),
]


class Added(Event, private=True):
    characters: Sequence[AnyCharacter]

    @classmethod
    def of(cls, characters: Sequence[AnyCharacter]) -> Self:
        return cls(tuple(characters))

    def words(self, name: str) -> str:
        are_waiting = not any(character.on_stage for character in self.characters)
        where = ", to wait off stage" if are_waiting else ""
        return f"Added {names_in_brief(self.characters)}{where}."


class TemplateSaved(Event, private=True):
    template: str
    numbers: str
    replaced: bool

    def words(self, name: str) -> str:
        verb = "now has" if self.replaced else "is saved, with"
        return f"The template {self.template} {verb} {self.numbers}."


class TemplatesForgotten(Event, private=True):
    first: str
    count: int

    def words(self, name: str) -> str:
        if self.count > 1:
            return f"{self.count:,} templates are deleted."
        return f"The template {self.first} is deleted."


def unhurt(position: AnyPosition, character: AnyCharacter) -> Any:
    """Return a new patient with the numbers on this character's sheet."""
    sheet, house_rules = position.rules.sheet, position.house_rules
    return sheet.new_character(house_rules, sheet.numbers_of(character, house_rules)).patient


def _picked(template: str) -> Creature:
    creature = creature_in(template)
    assert creature
    return creature


def _search(position: AnyPosition, _so_far: object) -> Search | None:
    return search_box(every_template(position))


def _template(position: AnyPosition, so_far: "AddMooks") -> Pick:
    return template_pick(position, every_template(position), so_far.search)


def _name(_position: AnyPosition, so_far: "AddMooks") -> Text:
    return Text("Name", place="folded").starting_at(_picked(so_far.template).name)


def _points_to_roll(position: AnyPosition, template: str) -> tuple[Number, WrittenDice] | None:
    """A sheet's first number may have dice, in the input of the same name with `_dice`."""
    numbers = _picked(template).numbers
    points = next((field for field in new_sheet(position) if isinstance(field, Number)), None)
    dice = points and dice_in(str(numbers.get(f"{points.name}_dice", "")))
    return (points, dice) if points and dice else None


def _rolled(position: AnyPosition, so_far: "AddMooks") -> Toggle:
    if not (to_roll := _points_to_roll(position, so_far.template)):
        return Toggle("Roll their points", default=False, place="hidden")
    label = f"Roll each one's {to_roll[0].short_label.lower()}"
    return Toggle(label, default=False, place="folded", remember="rolled", forgets_default=True)


def _group(position: AnyPosition, so_far: "AddMooks") -> Text:
    """They join their own kind only if those are on stage, or off it, as they are to be."""
    table, on_stage = position.table, not so_far.off_stage
    usual = group_like(table, group_of_many(so_far.name), on_stage)
    return group_field(position, usual).but(place="folded")


_ADD_MOOKS = About("Add mooks", offered="add", tab="Mooks", comes_first=True, bookkeeping=True)


class AddMooks(Action, id="add_mooks", about=_ADD_MOOKS):
    search: str | None = entered(_search)
    template: str = entered(_template)
    name: str = entered(_name)
    labels: str = entered(
        Pick("Labels", _LABELS, default="numbers", remember="labels", place="folded")
    )
    rolled: bool = entered(_rolled)
    off_stage: bool = entered(OFF_STAGE.but(place="folded"))
    group: str = entered(_group)
    count: int = entered(Number("How many", 1, 100, grid=range(1, 12), place="buttons"))

    def play(self, scene: AnyScene) -> None:
        creature, sheet = _picked(self.template), scene.rules.sheet
        numbers = numbers_for(scene, creature)
        names = list(islice(labelled_names(scene.table, self.name, self.labels), self.count))
        scene.expect([name for name, _ in names])
        added = []
        for name, label in names:
            mook = sheet.new_character(scene.house_rules, numbers)
            mook.name, mook.label, mook.role, mook.notes = name, label, "mook", creature.note
            if self.rolled:
                sheet.write(mook, scene.house_rules, self._roll_points(scene, mook), "sheet")
            added.append(seat_in(scene, mook, self.group, self.off_stage))
            scene.record(mook, ADDED)
        scene.record(None, Added.of(added))

    def _roll_points(self, scene: AnyScene, mook: AnyCharacter) -> Values:
        if not (to_roll := _points_to_roll(scene, self.template)):
            raise Refusal(f"The template {_picked(self.template).name} has no dice.", "rolled")
        points, (dice, sides, plus) = to_roll
        with scene.app_decides():
            prompt = f"{mook.name}: {points.short_label}"
            terms = [Term("Added", plus, None)] if plus else []
            total = scene.roll("points", prompt, Total(dice, sides), None, about=mook, terms=terms)
        return {points.name: points.nudge(total, plus)}


def keep_in_library(scene: AnyScene, creatures: Sequence[Creature]) -> None:
    if len(index_of(creatures).keys() | scene.library.creatures.keys()) > limits.MOST_IN_LIBRARY:
        raise Refusal(f"A game's library holds at most {limits.MOST_IN_LIBRARY:,} templates.")
    scene.library_change = Change(creatures)


def _keep(scene: AnyScene, creature: Creature) -> None:
    earlier = deletable(scene).get(words.folded(creature.name))
    if earlier == creature:
        raise NothingToChange(f"The template {creature.name} has these numbers already.")
    keep_in_library(scene, [creature])
    numbers = numbers_in_words(scene, creature.numbers)
    scene.record(None, TemplateSaved(creature.name, numbers, replaced=earlier is not None))


def _template_name(position: AnyPosition, so_far: "SaveTemplate") -> Text:
    return Text("Template name", default=position[so_far.who].stem)


_SAVE = About("Save as template", offered="character_page", bookkeeping=True)


class SaveTemplate(Action, id="save_template", about=_SAVE):
    who: str = entered(one_patient)
    name: str = entered(_template_name)

    def play(self, scene: AnyScene) -> None:
        model = scene[self.who]
        numbers = scene.rules.sheet.numbers_of(model, scene.house_rules)
        _keep(scene, Creature(self.name, numbers, model.notes))


_NOTE = Text(
    "Private note",
    default="",
    prose=True,
    longest=limits.LONGEST_NOTES,
    help="Such as its attacks. Each mook gets a copy, which only you see.",
    kept=False,
)


class NewTemplate(Action, id="new_template", about=About("New template", "Save", bookkeeping=True)):
    name: str = entered(Text("Template name", default=""))
    numbers: Values = entered_each(new_sheet)
    note: str = entered(_NOTE)

    def play(self, scene: AnyScene) -> None:
        _keep(scene, Creature(self.name, self.numbers, self.note))


def _search_deletable(position: AnyPosition, _so_far: object) -> Search | None:
    return search_box(deletable(position))


def _template_to_delete(position: AnyPosition, so_far: "ForgetTemplate") -> Pick:
    return template_pick(position, deletable(position), so_far.search, must_fit=False)


def _all_found(position: AnyPosition, so_far: "ForgetTemplate") -> Toggle | None:
    found = len(matching(deletable(position), so_far.search or ""))
    is_offered = so_far.search is not None and found > 1
    return Toggle(f"Delete all {found:,} of these", default=False) if is_offered else None


_FORGET = About(
    "Delete a template",
    "Delete",
    purpose="One that you made is deleted for every campaign of this game.",
    bookkeeping=True,
)


class ForgetTemplate(Action, id="forget_template", about=_FORGET):
    search: str | None = entered(_search_deletable)
    template: str = entered(_template_to_delete)
    all_found: bool | None = entered(_all_found)

    def play(self, scene: AnyScene) -> None:
        found = [_picked(self.template)]
        if self.all_found:
            found = matching(deletable(scene), self.search or "")
        names = index_of(found).keys()
        table = scene.table
        if names & {words.folded(own.name) for own in table.templates}:
            table.templates = [
                own for own in table.templates if words.folded(own.name) not in names
            ]
        scene.library_change = Change(forgotten=sorted(names & scene.library.creatures.keys()))
        scene.record(None, TemplatesForgotten(found[0].name, len(found)))
