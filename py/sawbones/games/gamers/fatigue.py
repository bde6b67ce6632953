"""The end of a conflict, and the fatigue that it brings."""

from collections.abc import Iterator

from sawbones.engine import words
from sawbones.engine.forms import Choice, Pick, Values
from sawbones.engine.odds import Note
from sawbones.engine.play import About, Action, entered_each

from . import rulebook as rules
from .numbers import FATIGUE
from .patient import GamersPosition, GamersScene, Person
from .points import injure, state_after

LEFT_OUT = "none"


def _participants(position: GamersPosition) -> Iterator[tuple[str, str, Person]]:
    """Yield the name of a field, and the track and the character that it is for."""
    for kind in position.table.fights:
        for person in position.table.on_stage:
            yield f"{kind}_{person.id}", kind, person


def _fatigue(position: GamersPosition, _so_far: object) -> Iterator[Pick]:
    floor = FATIGUE if position.house_rules.fatigue_floor else 0
    for name, kind, person in _participants(position):
        now = person.patient.track(kind).now
        if allowed := [attribute for attribute, level in now.items() if level > floor]:
            choices = [
                Choice(it, it[:3].upper(), f"{now[it]} → {now[it] - FATIGUE}") for it in allowed
            ]
            section = f"Where does each take {FATIGUE} {kind} injury from fatigue?"
            field = Pick(
                person.name,
                [*choices, Choice(LEFT_OUT, "Left out")],
                name=name,
                section=section,
            )
            yield field.starting_at(max(allowed, key=now.__getitem__))


class EndConflict(Action, id="end_fight", about=About("End the conflict")):
    fatigue: Values = entered_each(_fatigue)

    def fatigued(self, position: GamersPosition) -> Iterator[tuple[Person, str, str]]:
        """Yield each character who takes fatigue, with the track and the attribute."""
        for name, kind, person in _participants(position):
            if (attribute := self.fatigue.get(name, LEFT_OUT)) != LEFT_OUT:
                yield person, kind, attribute

    def play(self, scene: GamersScene) -> None:
        scene.end_fights(rules.CONFLICT)
        scene.cite(rules.FATIGUE_FLOOR)
        for person, kind, attribute in self.fatigued(scene.before):
            victim, shares = scene.character(person.id), {attribute: FATIGUE}
            injure(scene, victim, kind, FATIGUE, shares, rules.FATIGUE)


def before_ending(position: GamersPosition, ending: EndConflict) -> Iterator[Note]:
    falls = [
        f"Fatigue takes {person.name}'s {words.label(attribute)} to 0, leaving them {state}."
        for person, kind, attribute in ending.fatigued(position)
        if (state := state_after(person.patient.track(kind), kind, {attribute: FATIGUE}))
    ]
    if falls:
        text = " ".join([*falls, "To spare someone, pick Left out."])
        yield Note(text, "bad", rules_used=frozenset({rules.FATIGUE_FLOOR}))
