"""Playing the Aftermath's plan as one action."""

from collections.abc import Collection
from math import inf
from typing import ClassVar, Self, cast

from sawbones.engine.actions.care_plan import (
    Ward,
    Wishes,
    allowed_now,
    lines_to_play,
    plan_care,
    ward_at,
)
from sawbones.engine.actions.care_record import (
    CHANGES,
    PLAYED,
    Given,
    read_changes,
    read_played,
    write_played,
)
from sawbones.engine.forms import Several
from sawbones.engine.game import AnyGame
from sawbones.engine.game.aftercare import companions
from sawbones.engine.play import (
    About,
    Action,
    AnyPosition,
    AnyScene,
    Event,
    Named,
    Position,
    Weight,
    choices_among,
    entered,
)
from sawbones.engine.play.people import by_whom, named
from sawbones.engine.refusal import NothingToChange, Refusal
from sawbones.engine.table import AnyCharacter, clone


class CareBegan(Event, weight=Weight.DETAIL):
    care: str
    healer: Named | None

    def words(self, name: str) -> str:
        return f"{self.care} for {name}{by_whom(self.healer, name)}."


class CareInCamp(CareBegan, weight=Weight.GRAVE):
    """A camp's result has only what is grave, but it should say how each care went."""

    result: str

    def words(self, name: str) -> str:
        return f"{super().words(name)} {self.result}".strip()


class CareLeftOut(Event, weight=Weight.GRAVE, private=True):
    sentence = "{care} for {name} is left out. {reason}"
    care: str
    reason: str


class PlaysOthers(Action):
    """An action that is made of a game's own, and so must know its game."""

    game: ClassVar[AnyGame]

    @classmethod
    def of(cls, game: AnyGame) -> type[Self]:
        keys = (key for action in game.actions for key in action.about.may_ask)
        may_ask = tuple(dict.fromkeys([*cls.about.may_ask, *keys, *game.aftercare.may_ask]))
        own = {"game": game, "about": cls.about._replace(may_ask=may_ask)}
        return cast(type[Self], type(cls.__name__, (cls,), own))


class Nursing:
    """Gives care in a scene: as planned or, for an entry that is played again, as `played`."""

    def __init__(self, game: AnyGame, scene: AnyScene, played: str, in_camp: bool = False) -> None:
        self._game, self._scene, self._in_camp = game, scene, in_camp
        self._on_record = read_played(played) if played else None
        self._given: list[Given] = []
        self._ward, self._seen = ward_at(game, scene.before), 0
        self.left_out: list[str] = []  # the reasons
        self._treated: list[str] = []

    def treat(self, wishes: Wishes, night: int = 0) -> list[str]:
        """Return the ids of those who were given care."""
        self._treated = []
        if self._on_record is None:
            self._treat_as_planned(wishes, night)
        else:
            self._treat_again(self._on_record, night, wishes.left_out)
        return self._treated

    def _treat_as_planned(self, wishes: Wishes, night: int) -> None:
        # In a fight, another try takes another turn.
        for line in lines_to_play(self._now, wishes, retries=not self._scene.table.fights):
            care = line.way.action
            self._given.append(Given(night, line.need.who, line.way.name, care.id, care.inputs))
            self._give(len(self._given) - 1, self._given[-1], care)

    def put_on_record(self) -> None:
        if self._on_record is None:
            self._scene.inputs_as_played["played"] = write_played(self._given)

    def _now(self) -> Ward:
        answers = self._scene.answers
        if len(answers) > self._seen:
            since = repr((self._given[-1:], answers[self._seen :]))
            self._ward, self._seen = (
                self._ward.after(since, lambda: self._scene.table),
                len(answers),
            )
        return self._ward

    def _treat_again(self, on_record: list[Given], night: int, left_out: Collection[str]) -> None:
        scene, kinds = self._scene, {action.id: action for action in self._game.actions}
        for number, line in enumerate(on_record):
            is_there = line.who in scene.table.characters and line.action in kinds
            if line.night != night or line.who in left_out or not is_there:
                continue
            try:
                care = allowed_now(
                    Position(scene.rules, scene.table), kinds[line.action], line.inputs
                )
            except Refusal as refusal:
                self.left_out.append(refusal.reason)
                scene.record(scene[line.who], CareLeftOut(line.name, refusal.reason))
            else:
                self._give(number, line, care)

    def _give(self, number: int, line: Given, care: Action) -> None:
        scene = self._scene
        self._treated.append(line.who)
        scene.begin_part(f"care {number}")
        healer = named(scene, str(line.inputs.get("healer")))
        was = clone(scene[line.who])
        scene.record(scene[line.who], CareBegan(line.name, healer))
        care.play(scene)
        for who in dict.fromkeys([line.who, line.inputs.get("healer")]):
            if who in scene.table.characters:
                scene.settle(scene.character(str(who)))
        if self._in_camp:
            result = self._result(was, scene[line.who])
            scene.record(scene[line.who], CareInCamp(line.name, healer, result))

    def _result(self, was: AnyCharacter, now: AnyCharacter) -> str:
        """Care that only starts a cure, such as by marking a clock, is not called a failure."""
        if self._trouble(now) < self._trouble(was):
            return "It helps."
        is_same = self._scene.state(now) == self._scene.state(was)
        is_worse = self._trouble(now) > self._trouble(was)
        return "It doesn't help." if is_same or is_worse else ""

    def _trouble(self, patient: AnyCharacter) -> tuple[float, int]:
        """Less is better."""
        scene = self._scene
        severity = self._game.view.status(patient, scene.house_rules).severity
        is_dead = scene.standing(patient) == "dead"
        harm = sum(harm.size for harm in scene.harms(patient).values())
        return inf if is_dead else severity, harm


def _left_out(position: AnyPosition, _so_far: object) -> Several:
    return Several("Leave out", choices_among(companions(position.table)), least=0).starting_at([])


class TreatEveryone(PlaysOthers, id="treat_everyone", about=About("Treat everyone", rolls=True)):
    left_out: list[str] = entered(_left_out)
    changes: str = entered(CHANGES)
    played: str = entered(PLAYED)

    def play(self, scene: AnyScene) -> None:
        nursing = Nursing(self.game, scene, self.played)
        wishes = Wishes(read_changes(self.changes), left_out=self.left_out)
        if not nursing.treat(wishes):
            raise NothingToChange(next(iter(nursing.left_out), "") or self._why_not(scene, wishes))
        nursing.put_on_record()

    def _why_not(self, scene: AnyScene, wishes: Wishes) -> str:
        for line in plan_care(self.game, scene.before, wishes).lines:
            if reason := line.way.refusal or line.shortage or (line.way.held and line.way.risk):
                return f"Nobody can be treated just now. {reason}"
        return "Nobody in the party is waiting for care."
