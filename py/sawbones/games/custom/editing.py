"""The actions that change a table's rules: one part at a time, or all at once."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import count
from typing import ClassVar

from sawbones.engine import words
from sawbones.engine.actions import house_rules
from sawbones.engine.actions.edits import record_edits
from sawbones.engine.forms import AnyField, Choice, Pick, Text, Values
from sawbones.engine.play import About, Action, Event, entered, entered_each
from sawbones.engine.refusal import Refusal

from . import pickers
from .adapting import adopt
from .model.amounts import NOTHING
from .model.nouns import KINDS, Explanation, Option, Trigger
from .model.parts import A_CHOICE, Check, Dying, Level, Track, Treatment
from .model.settings import LONGEST_NAME, Part, settings_of, spaced
from .model.starters import STARTERS
from .model.text import LONGEST_TEXT, Reading, key_of, written
from .prose import ABOUT, describe
from .rules import Mistakes, OwnPosition, OwnRules, OwnScene, read_text, starter

NEW, AS_TEXT = "new", "text"
_MARK = "\nhouse rule = yes"


class PartWritten(Event, private=True):
    part: Part
    rules: OwnRules
    is_new: bool

    def words(self, name: str) -> str:
        if self.is_new:
            return f"Added the {self.part.place}. {describe(self.part, self.rules.program)}"
        return f"Changed the rule for {self.part.name or self.part.kind}."


class PartsRemoved(Event, private=True):
    parts: list[Part]
    spills: Mapping[str, list[str]]  # where each track that spilled into one of them now does

    @property
    def also(self) -> str:
        others = words.listed(f"the {part.place}" for part in self.parts[1:])
        said = [f"This also removes {others}."] if others else []
        for track, onward in self.spills.items():
            now = f"now spills into {words.listed(onward, 'or')}" if onward else "no longer spills"
            said.append(f"{track} {now}.")
        return " ".join(said)

    def words(self, name: str) -> str:
        return f"Removed the {self.parts[0].place}. {self.also}".strip()


class RulesReplaced(Event, private=True):
    rules: OwnRules
    are_the_same: bool

    def words(self, name: str) -> str:
        program, reading = self.rules.program, self.rules.reading
        if self.are_the_same:
            return f"The rules stay as they were: {program.whole.name}."
        tracks = words.listed(
            part.name for part in (*program.tracks.values(), *program.slots.values())
        )
        idle = (
            f" Under [{spaced(key)}], {idle_settings(names)}" for key, names in reading.idle.items()
        )
        now = f"The rules are now “{program.whole.name}”, with damage counted on {tracks}."
        return now + "".join(idle)


def idle_settings(names: list[str]) -> str:
    listed = words.listed(f"“{spaced(name)}”" for name in sorted(names))
    return f"the other settings leave {listed} with nothing to do."


def has_notes(rules: OwnRules) -> bool:
    return any(isinstance(part, Explanation) for part in rules.program.written)


def rewritten(rules: OwnRules, changes: Mapping[str, Part | None]) -> OwnRules:
    """Return the rules with these parts replaced, added or removed. The rest keeps its text."""
    parts = {part.id: part for part in rules.program.written} | dict(changes)
    known = {
        kind: [part for part in parts.values() if part and part.kind == kind] for kind in KINDS
    }
    text = rules.text
    for part_id, part in changes.items():
        text = "\n".join(
            Reading(text).with_part(part_id, list(written(part, known)) if part else [])
        )
    try:
        return read_text(text)
    except Mistakes as mistakes:
        if mistakes.reading.wrong:
            raise
        part_id, setting, reason, _ = mistakes.found[0]
        place = f"{words.sentence(part.place)}: " if (part := parts.get(part_id)) else ""
        is_in_the_form = part and part_id == next(iter(changes)) and not isinstance(part, Trigger)
        raise Refusal(words.sentence(place + reason), setting if is_in_the_form else "") from None


def about_an_edit(title: str, button: str = "Save") -> About:
    return About(title, button, previewed=True, bookkeeping=True, sets_rules=True)


def parts_of(rules: OwnRules, kind: type[Part]) -> list[Part]:
    return [part for part in rules.program.written if type(part) is kind]


def _which(position: OwnPosition, so_far: "EditPart") -> Pick:
    choices = [Choice(part.key, part.name) for part in parts_of(position.house_rules, so_far.edits)]
    if so_far.edits.most > 1:
        choices.insert(0, Choice(NEW, "A new one"))
    return Pick("Which", choices, default=choices[0].value, place="hidden")


def _settings(position: OwnPosition, so_far: "EditPart") -> Iterator[AnyField]:
    rules = position.house_rules
    part = so_far.as_it_stands(rules)
    for field in settings_of(part, rules.reading.known, so_far.settings):
        if isinstance(part, Trigger) and field.name in ("if_", "do"):
            picks = pickers.if_fields if field.name == "if_" else pickers.do_fields
            yield from picks(part, rules.program, field, so_far.settings)
        else:
            yield _as_shown(field, part)


def _as_shown(field: AnyField, part: Part) -> AnyField:
    if field.place == "folded":
        return field.but(section="More settings")
    if isinstance(field, Pick) and field.default and not field.choices[1:]:
        return field.but(place="hidden")
    if field.name == "name" and part.kind not in (form.only_kind.kind for form in OWN_FORMS):
        return field.but(help=ABOUT.get(part.kind, ""))
    return field


class _Kind(Action):
    """A base, so that an action which edits any kind of part is told which kind first."""

    kind: str = entered(
        Pick("Kind", [Choice(kind, kind) for kind in KINDS], default="state", place="hidden")
    )


class EditPart(Action):
    """Change one part of the rules, or add one."""

    only_kind: ClassVar[type[Part]]
    part: str = entered(_which)
    settings: Values = entered_each(_settings)

    @property
    def edits(self) -> type[Part]:
        return self.only_kind

    def as_it_stands(self, rules: OwnRules) -> Part:
        parts = parts_of(rules, self.edits)
        return next((part for part in parts if part.key == self.part), self.edits())

    def play(self, scene: OwnScene) -> None:
        rules, kind, is_new = scene.house_rules, self.edits, self.part == NEW
        if is_new and len(parts_of(rules, kind)) >= kind.most:
            raise Refusal(f"A game can have at most {kind.most} {kind.kind}s.")
        settings = pickers.as_settings(self.settings) if kind is Trigger else self.settings
        key = free_key(kind, settings["name"], rules) if is_new else self.part
        part = replace(
            kind(key=key, **settings), house_rule=has_notes(rules) and kind is not Explanation
        )
        # A level that moves to another track takes its checks along.
        checks = (check for check in rules.program.written if isinstance(check, Check))
        following = {
            check.id: replace(check, track=part.track)
            for check in checks
            if isinstance(part, Level) and check.level == key and check.track != part.track
        }
        needed = pickers.states_needed(part, rules.program)
        rules = rewritten(rules, {part.id: part} | following | needed)
        scene.record(None, PartWritten(part, rules, is_new))
        if not is_new:
            record_edits(scene, None, _settings(scene, self), self.settings)
        adopt(scene, rules)


def free_key(kind: type[Part], name: str, rules: OwnRules) -> str:
    key, taken = key_of(kind, name), {part.key for part in parts_of(rules, kind)}
    numbered = (key_of(kind, f"{key[: LONGEST_NAME - 6]}_{number}") for number in count(2))
    return key if key not in taken else next(free for free in numbered if free not in taken)


class EditTrack(EditPart, id="edit_track", about=about_an_edit("Track")):
    only_kind = Track


class EditLevel(EditPart, id="edit_level", about=about_an_edit("Level")):
    only_kind = Level


class EditCheck(EditPart, id="edit_check", about=about_an_edit("Check")):
    only_kind = Check


class EditTreatment(EditPart, id="edit_treatment", about=about_an_edit("Treatment")):
    only_kind = Treatment


class EditDying(EditPart, id="edit_dying", about=about_an_edit("Dying")):
    only_kind = Dying


class EditTrigger(EditPart, id="edit_trigger", about=about_an_edit("Trigger")):
    only_kind = Trigger


class EditAnyPart(EditPart, _Kind, id="edit_part", about=about_an_edit("Rule")):
    @property
    def edits(self) -> type[Part]:
        return KINDS[self.kind]


OWN_FORMS = (EditTrack, EditLevel, EditCheck, EditTreatment, EditDying, EditTrigger)


def _house_rules(position: OwnPosition, _so_far: object) -> Iterator[AnyField]:
    rules = position.house_rules
    for option in rules.program.options.values():
        yield option.field().but(place="body").starting_at(option.value())
    for field in settings_of(rules.program.whole, {}, {}):
        if field.name in ("name", "penalties"):
            yield field.but(place="folded" if has_notes(rules) else "body")
        elif field.name == "round_length":
            yield field


class ChangeHouseRules(Action, id="house_rules", about=house_rules.ChangeHouseRules.about):
    settings: Values = entered_each(_house_rules)

    def play(self, scene: OwnScene) -> None:
        rules, rule_of = scene.house_rules, scene.rules.book.by_setting
        edits = record_edits(scene, None, _house_rules(scene, self), self.settings, rules=rule_of)
        changes: dict[str, Part] = {}
        for key in [key for key in edits if key in rules.program.options]:
            option, value = rules.program.options[key], edits.pop(key)
            chosen = "" if value == option.field().default else option.field().show(value)
            changes[option.id] = replace(option, chosen=chosen)
        if edits:
            edits |= {"house_rule": True} if "round_length" in edits and has_notes(rules) else {}
            changes["game"] = replace(rules.program.whole, **edits)
        adopt(scene, rewritten(rules, changes))


def _removable(position: OwnPosition, _so_far: object) -> Pick:
    parts = [part for part in position.house_rules.program.written if part.most > 1]
    choices = [Choice(part.id, words.sentence(part.place)) for part in parts]
    return Pick("Remove", choices, default=choices[-1].value, menu=True, place="top")


_REMOVE = about_an_edit("Remove a rule", "Remove")._replace(checked_early=True)


class RemoveRule(Action, id="remove_rule", about=_REMOVE):
    part: str = entered(_removable)

    def play(self, scene: OwnScene) -> None:
        rules = scene.house_rules
        parts, tracks = rules.program.written, rules.program.tracks
        first = next(part for part in parts if part.id == self.part)
        going = [first, *(part for part in parts if _goes_with(first, part))]
        mended = [_without(first, part) for part in parts if part not in going]
        changed = [part for part in mended if part not in parts]
        spills = {
            part.name: [tracks[key].name for key in part.spills]
            for part in changed
            if isinstance(part, Track)
        }
        new_rules = rewritten(
            rules, dict.fromkeys(part.id for part in going) | {part.id: part for part in changed}
        )
        scene.record(None, PartsRemoved(going, spills))
        adopt(scene, new_rules)


def _goes_with(removed: Part, part: Part) -> bool:
    """Whether a part has no meaning without one that is removed."""
    if isinstance(removed, Track):
        return isinstance(part, Level | Check | Treatment) and part.track == removed.key
    return isinstance(removed, Level) and isinstance(part, Check) and part.level == removed.key


def _without(removed: Part, part: Part) -> Part:
    """What spilled into a track that is removed goes on to wherever that did."""
    if isinstance(removed, Track) and isinstance(part, Track) and removed.key in part.spills:
        onward = [
            key for key in dict.fromkeys([*part.spills, *removed.spills]) if key != removed.key
        ]
        into = A_CHOICE if onward[1:] else next(iter(onward), NOTHING)
        return replace(part, spills_into=into, among=onward if onward[1:] else [])
    picks = ("against", "track", "shields", "raises", "ends_on_healing", "ends_on_damage")
    is_needed = isinstance(removed, Track) and removed.key in (
        vars(part).get(name) for name in picks
    )
    if is_needed:
        raise Refusal(f"{words.sentence(part.place)} goes by {removed.name}. Change that first.")
    return part


def _text(position: OwnPosition, so_far: "UseRules") -> Text | None:
    if so_far.starter != AS_TEXT:
        return None
    field = RulesText("The rules as text", prose=True, longest=LONGEST_TEXT)
    return field.starting_at(position.house_rules.text.rstrip())


class RulesText(Text):
    """Its first lines are kept even if they are blank, so that each line keeps its number."""

    has_line_numbers = True

    def parse(self, raw: object) -> str:
        super().parse(raw)
        return "\n".join(str(raw).rstrip().splitlines())

    def show(self, value: str) -> str:
        return words.plural(len(value.splitlines()), "line")


_SOURCES = (
    *(Choice(key, each.name) for key, each in STARTERS.items()),
    Choice(AS_TEXT, "The text below"),
)


class UseRules(Action, id="use_rules", about=about_an_edit("All the rules", "Use these rules")):
    starter: str = entered(Pick("Start from", _SOURCES, default=AS_TEXT, menu=True, place="top"))
    text: str | None = entered(_text)

    def play(self, scene: OwnScene) -> None:
        try:
            rules = starter(self.starter) if self.text is None else read_text(self.text)
            rules = _with_changes_marked(scene.house_rules, rules)
        except Refusal as refusal:
            raise Refusal(refusal.reason, "text") from None
        scene.record(None, RulesReplaced(rules, rules == scene.house_rules))
        if rules != scene.house_rules:
            adopt(scene, rules)


def _with_changes_marked(old: OwnRules, new: OwnRules) -> OwnRules:
    """A note must not go on standing for a part that has been changed under it."""
    before, lines = {part.id: part for part in old.program.written}, list(new.reading.lines)
    note = None
    for part in new.program.written:
        was, section = before.get(part.id), new.reading.sections[part.id]
        if isinstance(part, Explanation):
            note = part
        elif note and note == before.get(note.id) and was and part != was and section.first:
            is_marked = was.house_rule or "house_rule" in section.settings
            lines[section.first - 1] += "" if is_marked or isinstance(part, Option) else _MARK
    return read_text("\n".join(lines))
