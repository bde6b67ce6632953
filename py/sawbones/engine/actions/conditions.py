"""Putting a named condition on characters, and taking it off. Turns and the clock run it down."""

from sawbones.engine import limits, words
from sawbones.engine.actions.waiting import seconds_in
from sawbones.engine.forms import Choice, Number, Pick, Text, choices_of, first_allowed
from sawbones.engine.play import (
    About,
    Action,
    AnyPosition,
    AnyScene,
    Event,
    Named,
    choices_among,
    entered,
    one_patient,
    victims,
)
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import AnyCharacter, Condition, slot_of

_COMMON = ("Prone", "Stunned", "Grappled", "Blinded")
_TIMED = ("rounds", "minutes", "hours", "days")
_RARELY_TIMED = ("seconds", "weeks", "months")
_TURN_EDGES = {"turn_start": "start", "turn_end": "end"}
_UNTIL = {"round": "this round ends", "fight": "the fight ends", "removed": "it is removed"}


class ConditionBegan(Event):
    condition: str
    unit: str
    amount: int | None  # rounds or seconds
    whose_turn: Named | None

    def words(self, name: str) -> str:
        if self.whose_turn:
            how_long = f"until the {_TURN_EDGES[self.unit]} of {self.whose_turn}'s next turn"
        elif self.amount is None:
            how_long = f"until {_UNTIL[self.unit]}"
        elif self.unit == "rounds":
            how_long = f"for {words.plural(self.amount, 'round')}"
        else:
            how_long = f"for {words.duration(self.amount)}"
        return f"{name}: {self.condition} {how_long}."


def _unit(position: AnyPosition, _so_far: object) -> Pick:
    no_fight = "" if position.table.fights else "No fight is on."
    no_turns = "" if position.table.turn else "Nobody is taking turns."
    units = [
        *choices_of(*_TIMED),
        Choice("fight", "This fight", refusal=no_fight),
        Choice("removed", "No limit"),
        Choice("round", "This round", refusal=no_fight, minor=True),
        Choice("turn_start", "Until a turn starts", refusal=no_turns, minor=True),
        Choice("turn_end", "Until a turn ends", refusal=no_turns, minor=True),
        *(choice._replace(unlisted=True) for choice in choices_of(*_RARELY_TIMED)),
    ]
    return Pick("How long it lasts", units, default="rounds")


def _whose(position: AnyPosition, so_far: "PutCondition") -> Pick | None:
    if so_far.unit not in _TURN_EDGES:
        return None
    table = position.table
    choices = choices_among(
        character for character in table.on_stage if slot_of(table, character) in table.turn_order
    )
    own = [choice for choice in choices if choice.value in so_far.who]
    return Pick("Whose next turn", choices, default=first_allowed(own or choices), menu=True)


def _amount(_position: AnyPosition, so_far: "PutCondition") -> Number | None:
    if so_far.unit not in (*_TIMED, *_RARELY_TIMED):
        return None
    grid = (1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30)
    return Number(f"For how many {so_far.unit}", 1, limits.LONGEST_WAIT, grid=grid, place="buttons")


_PUT = About("Condition", "Add the condition", "hit_sheet", icon="zap", shows="conditions")


class PutCondition(Action, id="condition", about=_PUT):
    who: list[str] = entered(victims)
    name: str = entered(Text("Condition", default="", suggestions=_COMMON))
    unit: str = entered(_unit)
    whose: str | None = entered(_whose)
    amount: int | None = entered(_amount)

    def play(self, scene: AnyScene) -> None:
        characters = [scene.living(who) for who in self.who]
        lacking = [
            person for person in characters if self.condition(scene) not in person.conditions
        ]
        if not lacking:
            raise Refusal("They have that condition already, for just as long.")
        for character in lacking:
            self._put_on(scene, character)

    def condition(self, position: AnyPosition) -> Condition:
        table, one_round = position.table, position.house_rules.round_length
        if self.whose:
            slot, place = slot_of(table, position[self.whose]), table.turn_order.index
            left = 0 if place(slot) > place(table.turn) else one_round
            return Condition(self.name, "rounds", left, slot, self.unit == "turn_end")
        if self.unit == "round":
            return Condition(self.name, "rounds", one_round)
        if self.amount is None:
            return Condition(self.name, "fight" if self.unit == "fight" else "removed")
        seconds = seconds_in(position, self.amount, self.unit)
        if seconds > limits.LONGEST_WAIT:
            years = limits.LONGEST_WAIT // limits.YEAR
            raise Refusal(f"A condition can be timed for at most {years} years.", "amount")
        if self.unit == "rounds":
            return Condition(self.name, "rounds", seconds, table.turn)
        return Condition(self.name, "time", seconds)

    def _put_on(self, scene: AnyScene, character: AnyCharacter) -> None:
        others = [
            condition for condition in character.conditions if not _is_called(condition, self.name)
        ]
        if len(others) >= limits.MOST_CONDITIONS:
            raise Refusal(f"{character.name} has {len(others)} conditions. Remove one first.")
        character.conditions = [*others, condition := self.condition(scene)]
        amount = condition.left if condition.lasts == "time" else self.amount
        whose = Named.of(scene[self.whose]) if self.whose else None
        began = ConditionBegan(self.name, self.unit, amount, whose)
        scene.record(character, began, scene.rules.book.conditions)


def _is_called(condition: Condition, name: str) -> bool:
    return words.folded(condition.name) == words.folded(name)


def _theirs(position: AnyPosition, so_far: "EndCondition") -> Pick:
    choices = [
        Choice(condition.name, condition.name) for condition in position[so_far.who].conditions
    ]
    return Pick("Condition", choices, default=first_allowed(choices))


class EndCondition(Action, id="end_condition", about=About("Remove a condition")):
    who: str = entered(one_patient)
    name: str = entered(_theirs)

    def play(self, scene: AnyScene) -> None:
        character = scene.character(self.who)
        for condition in [
            condition for condition in character.conditions if _is_called(condition, self.name)
        ]:
            scene.end_condition(character, condition)
