"""The end of a conflict, and the fatigue that it brings."""

from collections.abc import Iterator

from sawbones.engine.forms import Choice, Pick, Several, Values
from sawbones.engine.odds import Note, try_out
from sawbones.engine.play import About, Action, entered, entered_each, name_choices
from sawbones.engine.play.events import Became
from sawbones.engine.table import shortcuts_among

from . import rulebook as rules
from .numbers import FATIGUE
from .patient import GamersPosition, GamersScene
from .points import injure

_SPARED = Choice("none", "Left out", unlisted=True)  # on one track alone


def _left_out(position: GamersPosition, _so_far: object) -> Several:
    present = position.table.on_stage
    field = Several("Leave out", name_choices(present), least=0, shortcuts=shortcuts_among(present))
    return field.starting_at([])


def _fatigue(position: GamersPosition, ending: "EndConflict") -> Iterator[Pick]:
    floor = FATIGUE if position.house_rules.fatigue_floor else 0
    tired = [person for person in position.table.on_stage if person.id not in ending.left_out]
    for kind in position.table.fights:
        asks = f"Where does each take {FATIGUE} {kind} injury from fatigue?"
        for person in tired:
            now = {
                attribute: n for attribute, n in person.patient.track(kind).now.items() if n > floor
            }
            choices = [
                Choice(attribute, attribute[:3].upper(), f"{n} → {n - FATIGUE}")
                for attribute, n in now.items()
            ]
            field = Pick(person.name, [*choices, _SPARED], name=f"{kind}_{person.id}")
            if now:
                yield field.but(section=asks).starting_at(max(now, key=now.__getitem__))


class EndConflict(Action, id="end_fight", about=About("End the conflict", shows="changes")):
    left_out: list[str] = entered(_left_out)
    fatigue: Values = entered_each(_fatigue)

    def play(self, scene: GamersScene) -> None:
        scene.end_fights(rules.CONFLICT)
        scene.cite(rules.FATIGUE_FLOOR)
        for name, attribute in self.fatigue.items():
            if attribute != _SPARED.value:
                kind, _, who = name.partition("_")
                injure(scene, scene.character(who), kind, {attribute: FATIGUE}, rules.FATIGUE)


def before_ending(position: GamersPosition, ending: EndConflict) -> Iterator[Note]:
    records = try_out(position, ending).records
    if falls := [record.words for record in records if isinstance(record.event, Became)]:
        text = f"After this fatigue: {' '.join(falls)} You can leave them out."
        yield Note(text, "bad", rules_used=frozenset({rules.FATIGUE_FLOOR}))
