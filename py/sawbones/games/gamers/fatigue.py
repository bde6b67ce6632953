"""The end of a conflict, and the fatigue that it brings."""

from collections.abc import Iterator

from sawbones.engine.forms import Choice, Pick, Values
from sawbones.engine.odds import Note, try_out
from sawbones.engine.play import About, Action, entered_each
from sawbones.engine.play.events import Became

from . import rulebook as rules
from .numbers import FATIGUE
from .patient import GamersPosition, GamersScene
from .points import injure

LEFT_OUT = Choice("none", "Left out")


def _fatigue(position: GamersPosition, _so_far: object) -> Iterator[Pick]:
    floor = FATIGUE if position.house_rules.fatigue_floor else 0
    for kind in position.table.fights:
        asks = f"Where does each take {FATIGUE} {kind} injury from fatigue?"
        for person in position.table.on_stage:
            now = {it: n for it, n in person.patient.track(kind).now.items() if n > floor}
            choices = [Choice(it, it[:3].upper(), f"{n} → {n - FATIGUE}") for it, n in now.items()]
            field = Pick(person.name, [*choices, LEFT_OUT], name=f"{kind}_{person.id}")
            if now:
                yield field.but(section=asks).starting_at(max(now, key=now.__getitem__))


class EndConflict(Action, id="end_fight", about=About("End the conflict")):
    fatigue: Values = entered_each(_fatigue)

    def play(self, scene: GamersScene) -> None:
        scene.end_fights(rules.CONFLICT)
        scene.cite(rules.FATIGUE_FLOOR)
        for name, attribute in self.fatigue.items():
            if attribute != LEFT_OUT.value:
                kind, who = name.split("_")
                injure(scene, scene.character(who), kind, {attribute: FATIGUE}, rules.FATIGUE)


def before_ending(position: GamersPosition, ending: EndConflict) -> Iterator[Note]:
    records = try_out(position, ending).records
    if falls := [it.words for it in records if isinstance(it.event, Became)]:
        text = f"After this fatigue: {' '.join(falls)} To spare someone, pick {LEFT_OUT.label}."
        yield Note(text, "bad", rules_used=frozenset({rules.FATIGUE_FLOOR}))
