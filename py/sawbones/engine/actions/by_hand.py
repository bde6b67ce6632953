"""Correcting a character's state by hand."""

from collections.abc import Iterator

from sawbones.engine import limits
from sawbones.engine.actions.edits import record_edits
from sawbones.engine.forms import AnyField, Choice, Duration, Several, Values
from sawbones.engine.play import (
    About,
    Action,
    AnyPosition,
    AnyScene,
    entered,
    entered_each,
    one_patient,
)
from sawbones.engine.table import AnyCharacter

_SCARS = "scars"


def _state(position: AnyPosition, so_far: "Correct") -> Iterator[AnyField]:
    character = position[so_far.who]
    yield from position.rules.sheet.fields(character, position.table, "in_play", "mark")
    for kind, left in character.timers.items():
        if label := position.rules.timers[kind].label:
            timer = Duration(
                label, 1, max(left, limits.YEAR), name=f"timer_{kind}", section="Timers"
            )
            yield timer.starting_at(left)
    if character.scars:
        scars = [Choice(str(n), scar.words) for n, scar in enumerate(character.scars)]
        about = "Unticking a scar gives back what it took."
        field = Several("Scars", scars, name=_SCARS, least=0, help=about, section="Lasting harm")
        yield field.starting_at([scar.value for scar in scars])


_CORRECT = About(
    "Correct by hand",
    "Save",
    "character_page",
    purpose="Set how they are right now. Nothing is rolled.",
    previewed=True,
    bookkeeping=True,
)


class Correct(Action, id="correct", about=_CORRECT):
    who: str = entered(one_patient)
    state: Values = entered_each(_state)

    def play(self, scene: AnyScene) -> None:
        character, sheet = scene.character(self.who), scene.rules.sheet
        stats = {stat.input_name: stat.key for stat in sheet.of_kind("in_play", "mark")}
        edits = record_edits(scene, character, _state(scene.before, self), self.state, stats)
        if (kept := edits.pop(_SCARS, None)) is not None:
            for scar in [scar for n, scar in enumerate(character.scars) if str(n) not in kept]:
                character.scars.remove(scar)
                sheet.give_back(character, scene.house_rules, scar)
        _write(scene, character, edits)
        scene.reconcile(character)
        _write(scene, character, edits)  # what the form says outright beats what would follow
        scene.settle(character)
        # A cap may overrule a correction, and the log must not claim one that didn't hold.
        for field in _state(scene, self):
            if field.name in edits and field.default != edits[field.name]:
                raise field.refuse(
                    f"as things stand, the rules make this {field.show(field.default)}."
                )


def _write(scene: AnyScene, character: AnyCharacter, edits: Values) -> None:
    scene.rules.sheet.write(character, scene.house_rules, edits, "in_play", "mark")
    for kind, left in character.timers.items():
        character.timers[kind] = edits.get(f"timer_{kind}", left)
