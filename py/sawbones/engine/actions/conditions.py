"""Putting a named condition on characters, and taking it off. The clock runs it down."""

from sawbones.engine import limits, words
from sawbones.engine.actions.waiting import seconds_in
from sawbones.engine.forms import Choice, Number, Pick, Text, choices_of, first_allowed
from sawbones.engine.play import (
    About,
    Action,
    AnyPosition,
    AnyScene,
    Event,
    entered,
    one_patient,
    victims,
)
from sawbones.engine.play.events import ConditionEnded
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import AnyCharacter, Condition, time_left

_COMMON = ("Prone", "Stunned", "Grappled", "Blinded")
_HOW_ROUNDS_COUNT = "The round that you are in counts as the first."


class ConditionBegan(Event):
    condition: str
    how_long: str

    def words(self, name: str) -> str:
        return f"{name}: {self.condition} {self.how_long}."


def _unit(position: AnyPosition, _so_far: object) -> Pick:
    no_fight = "" if position.table.fights else "No fight is on."
    units = [
        *choices_of("rounds", "minutes", "hours", "days"),
        Choice("fight", "This fight", refusal=no_fight),
        Choice("removed", "No limit"),
        *(it._replace(unlisted=True) for it in choices_of("seconds", "weeks", "months")),
    ]
    return Pick("How long it lasts", units, default="rounds", help=_HOW_ROUNDS_COUNT)


def _amount(_position: AnyPosition, so_far: "PutCondition") -> Number | None:
    if so_far.unit in ("fight", "removed"):
        return None
    grid = (1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30)
    return Number(f"How many {so_far.unit}", 1, limits.LONGEST_WAIT, grid=grid, place="buttons")


_PUT = About("Condition", "Add the condition", "hit_sheet", purpose="It is only a reminder.")


class PutCondition(Action, id="condition", about=_PUT):
    who: list[str] = entered(victims)
    name: str = entered(Text("Condition", default="", suggestions=_COMMON))
    unit: str = entered(_unit)
    amount: int | None = entered(_amount)

    def play(self, scene: AnyScene) -> None:
        characters = [scene.living(who) for who in self.who]
        lacking = [it for it in characters if self._condition(scene) not in it.conditions]
        if not lacking:
            raise Refusal("They have that condition already, for just as long.")
        for character in lacking:
            self._put_on(scene, character)

    def _condition(self, position: AnyPosition) -> Condition:
        if self.amount is None:
            return Condition(self.name, "fight" if self.unit == "fight" else "removed")
        seconds = seconds_in(position, self.amount, self.unit)
        if seconds > limits.LONGEST_WAIT:
            years = limits.LONGEST_WAIT // limits.YEAR
            raise Refusal(f"A condition can be timed for at most {years} years.", "amount")
        return Condition(self.name, "rounds" if self.unit == "rounds" else "time", seconds)

    def _put_on(self, scene: AnyScene, character: AnyCharacter) -> None:
        others, condition = _other_than(self.name, character), self._condition(scene)
        if len(others) >= limits.MOST_CONDITIONS:
            raise Refusal(f"{character.name} has {len(others)} conditions. Remove one first.")
        character.conditions = [*others, condition]
        how_long = {"fight": "until the fight ends", "removed": "until it is removed"}.get(
            condition.lasts, f"for {time_left(condition, scene.house_rules)}"
        )
        scene.record(character, ConditionBegan(self.name, how_long), scene.rules.book.conditions)


def _other_than(name: str, character: AnyCharacter) -> list[Condition]:
    return [it for it in character.conditions if words.folded(it.name) != words.folded(name)]


def _theirs(position: AnyPosition, so_far: "EndCondition") -> Pick:
    choices = [Choice(it.name, it.name) for it in position[so_far.who].conditions]
    return Pick("Condition", choices, default=first_allowed(choices))


class EndCondition(Action, id="end_condition", about=About("Remove a condition")):
    who: str = entered(one_patient)
    name: str = entered(_theirs)

    def play(self, scene: AnyScene) -> None:
        character = scene.character(self.who)
        character.conditions = _other_than(self.name, character)
        scene.record(character, ConditionEnded(self.name), scene.rules.book.conditions)
