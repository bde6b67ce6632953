"""The routine that a table sets once, and that every night in camp then follows."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from sawbones.engine.actions.care_plan import Wishes
from sawbones.engine.actions.edits import record_edits
from sawbones.engine.actions.treating_everyone import PlaysOthers
from sawbones.engine.forms import AnyField, Choice, Pick, Toggle, Values, fields_of
from sawbones.engine.game import AnyGame
from sawbones.engine.game.aftercare import companions
from sawbones.engine.play import About, AnyPosition, AnyScene, entered_each, name_choices
from sawbones.engine.refusal import Refusal

BEST = "best"
_TREATS = Toggle("Treat the untreated", name="treats", default=True)
_DICE = Pick(
    "Dice",
    [Choice("app", "The app rolls"), Choice("asked", "Ask as usual")],
    name="dice",
    default="app",
)


class Setting(NamedTuple):
    field: AnyField  # its default is the usual
    value: object
    is_house_rule: bool = False


def _usual_fields(game: AnyGame, position: AnyPosition, so_far: Values) -> Iterator[AnyField]:
    yield from game.aftercare.routine(position, so_far)
    yield _TREATS
    if so_far["treats"]:
        healers = [Choice(BEST, "Whoever is best"), *name_choices(companions(position.table))]
        yield Pick("Treated by", healers, name="healer", default=BEST, menu=True)
    if game.aftercare.rolls:
        yield _DICE


def _settings(game: AnyGame, position: AnyPosition, so_far: Values) -> Iterator[Setting]:
    """Each value goes into `so_far` before the next field is made, since that may depend on it."""
    for field in _usual_fields(game, position, so_far):
        try:
            value = field.parse(position.table.camp.get(field.name, field.default))
        except Refusal:  # such as a healer who has left the campaign
            value = field.default
        yield Setting(field, value)
    for field in fields_of(position.rules.usual):
        if field.name in game.aftercare.recovery:
            yield Setting(field, getattr(position.house_rules, field.name), is_house_rule=True)


def settings_of(game: AnyGame, position: AnyPosition) -> list[Setting]:
    values: Values = {}
    settings = []
    for setting in _settings(game, position, values):
        values[setting.field.name] = setting.value
        settings.append(setting)
    return settings


def routine_of(game: AnyGame, position: AnyPosition) -> Values:
    return {setting.field.name: setting.value for setting in settings_of(game, position)}


def wishes_of(routine: Values) -> Wishes:
    return Wishes({}, routine.get("healer", ""), tops_up=False)


def _fields(position: AnyPosition, routine: "SetRoutine") -> Iterator[AnyField]:
    for field, value, is_house_rule in _settings(routine.game, position, routine.settings):
        shown = field.but(section="House rule: not in the book") if is_house_rule else field
        yield shown.starting_at(value)


_ROUTINE = About("Camp routine", "Save", bookkeeping=True)


class SetRoutine(PlaysOthers, id="camp_routine", about=_ROUTINE):
    settings: Values = entered_each(_fields)

    def play(self, scene: AnyScene) -> None:
        values, rule_of = self.settings, scene.rules.book.by_setting
        edits = record_edits(scene, None, _fields(scene.before, self), values, rules=rule_of)
        scene.table.camp = {
            field.name: values[field.name]
            for field in _usual_fields(self.game, scene.before, values)
            if values[field.name] != field.default
        }
        if rules := {name: edits[name] for name in self.game.aftercare.recovery if name in edits}:
            scene.change_house_rules(replace(scene.house_rules, **rules))
