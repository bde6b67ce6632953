"""The actions that change a table's rules: one part at a time, or all at once."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from typing import Any, ClassVar

from sawbones.engine import words
from sawbones.engine.actions.edits import record_edits
from sawbones.engine.forms import AnyField, Choice, Pick, Text, Values
from sawbones.engine.play import About, Action, Event, entered, entered_each
from sawbones.engine.refusal import Refusal

from .adapting import adopt
from .model.amounts import NOTHING
from .model.parts import Check, Dying, Level, Track, Treatment
from .model.rules import OwnRules
from .model.settings import LONGEST_NAME, Part, key_for, settings_of
from .model.starters import STARTERS, starter
from .model.text import LONGEST_TEXT, read_text, write_text
from .patient import OwnPosition, OwnScene
from .prose import describe

NEW, AS_TEXT = "new", "text"


class PartWritten(Event, private=True):
    part: Part
    rules: OwnRules
    is_new: bool

    def words(self, name: str) -> str:
        if self.is_new:
            return f"Added the {self.part.place}. {describe(self.part, self.rules)}"
        return f"Changed the rule for {self.part.name or self.part.kind}."


class PartsRemoved(Event, private=True):
    parts: list[Part]

    def words(self, name: str) -> str:
        return f"Removed {words.listed(f'the {part.place}' for part in self.parts)}."


class RulesReplaced(Event, private=True):
    rules: OwnRules
    are_the_same: bool

    def words(self, name: str) -> str:
        if self.are_the_same:
            return f"The rules stay as they were: {self.rules.name}."
        tracks = words.listed(track.name for track in self.rules.tracks)
        return f"The rules are now “{self.rules.name}”, with damage counted on {tracks}."


def _about(title: str, button: str = "Save") -> About:
    return About(title, button, previewed=True, bookkeeping=True)


def _which(position: OwnPosition, so_far: "EditPart") -> Pick:
    parts = position.house_rules.all_of(so_far.kind)
    choices = [Choice(part.key, part.name) for part in parts]
    if so_far.kind is not Dying:
        choices.insert(0, Choice(NEW, "A new one"))
    return Pick("Which", choices, default=choices[0].value, place="hidden")


def _settings(position: OwnPosition, so_far: "EditPart") -> Iterator[AnyField]:
    rules = position.house_rules
    return settings_of(so_far.as_it_stands(rules), vars(rules), so_far.settings)


class EditPart(Action):
    """Change one part of the rules, or add one."""

    kind: ClassVar[type[Part]]
    part: str = entered(_which)
    settings: Values = entered_each(_settings)

    def as_it_stands(self, rules: OwnRules) -> Part:
        return next((it for it in rules.all_of(self.kind) if it.key == self.part), self.kind())

    def play(self, scene: OwnScene) -> None:
        rules = scene.house_rules
        parts, is_new = list(rules.all_of(self.kind)), self.part == NEW
        if is_new:
            part = self.kind(key=_free_key(self.settings["name"], parts), **self.settings)
            parts.append(part)
        else:
            was, part = self.as_it_stands(rules), self.kind(key=self.part, **self.settings)
            parts[parts.index(was)] = part
        held: Any = part if self.kind is Dying else tuple(parts)
        rules = replace(rules, **{self.kind.holder: held, **_checks_following(part, rules)})
        scene.record(None, PartWritten(part, rules, is_new))
        if not is_new:
            record_edits(scene, None, _settings(scene, self), self.settings)
        adopt(scene, rules)


def _free_key(name: str, parts: list[Part]) -> str:
    key, taken = key_for(name), {part.key for part in parts}
    numbered = (key_for(f"{key[: LONGEST_NAME - 6]}_{n}") for n in count(2))
    return key if key not in taken else next(it for it in numbered if it not in taken)


def _checks_following(part: Part, rules: OwnRules) -> Values:
    """A level that moves to another track takes its checks along."""
    if not isinstance(part, Level):
        return {}
    checks = (replace(it, track=part.track) if it.level == part.key else it for it in rules.checks)
    return {"checks": tuple(checks)}


class EditTrack(EditPart, id="edit_track", about=_about("Track")):
    kind = Track


class EditLevel(EditPart, id="edit_level", about=_about("Level")):
    kind = Level


class EditCheck(EditPart, id="edit_check", about=_about("Check")):
    kind = Check


class EditTreatment(EditPart, id="edit_treatment", about=_about("Treatment")):
    kind = Treatment


class EditDying(EditPart, id="edit_dying", about=_about("Dying")):
    kind = Dying


def _removable(position: OwnPosition, _so_far: object) -> Pick:
    parts = [part for part in position.house_rules.parts if not isinstance(part, Dying)]
    choices = [Choice(part.id, words.sentence(part.place)) for part in parts]
    return Pick("Remove", choices, default=choices[-1].value, menu=True, place="top")


_REMOVE = _about("Remove a rule", "Remove")._replace(checked_early=True)


class RemoveRule(Action, id="remove_rule", about=_REMOVE):
    part: str = entered(_removable)

    def going(self, rules: OwnRules) -> list[Part]:
        """The part, and then whatever has no meaning without it."""
        part = next(it for it in rules.parts if it.id == self.part)
        if isinstance(part, Track):
            on_it: list[Level | Check | Treatment] = [
                *rules.levels,
                *rules.checks,
                *rules.treatments,
            ]
            return [part, *(it for it in on_it if it.track == part.key)]
        if isinstance(part, Level):
            return [part, *(check for check in rules.checks if check.level == part.key)]
        return [part]

    def play(self, scene: OwnScene) -> None:
        rules = scene.house_rules
        going = self.going(rules)
        staying = [part for part in rules.parts if part not in going]
        if isinstance(track := going[0], Track):
            staying = [_without(track, part) for part in staying]
        kinds = (Track, Level, Check, Treatment)
        held: Values = {it.holder: tuple(p for p in staying if type(p) is it) for it in kinds}
        scene.record(None, PartsRemoved(going))
        adopt(scene, replace(rules, **held))


def _without(track: Track, part: Part) -> Part:
    if isinstance(part, Track) and part.spills_into == track.key:
        return replace(part, spills_into=NOTHING)
    if track.key in (getattr(part, "against", None), getattr(part, "track", None)):
        raise Refusal(f"{words.sentence(part.place)} goes by {track.name}. Change that first.")
    return part


def _text(position: OwnPosition, so_far: "UseRules") -> Text | None:
    if so_far.starter != AS_TEXT:
        return None
    field = Text("The rules as text", prose=True, longest=LONGEST_TEXT)
    return field.starting_at(write_text(position.house_rules).strip())


_SOURCES = (*(Choice(it.value, it.label) for it in STARTERS), Choice(AS_TEXT, "The text below"))


class UseRules(Action, id="use_rules", about=_about("Replace the rules", "Use these rules")):
    starter: str = entered(Pick("Start from", _SOURCES, default=AS_TEXT, menu=True, place="top"))
    text: str | None = entered(_text)

    def play(self, scene: OwnScene) -> None:
        try:
            rules = starter(self.starter) if self.text is None else read_text(self.text)
        except Refusal as refusal:
            raise Refusal(refusal.reason, "text") from None
        scene.record(None, RulesReplaced(rules, rules == scene.house_rules))
        if rules != scene.house_rules:
            adopt(scene, rules)
