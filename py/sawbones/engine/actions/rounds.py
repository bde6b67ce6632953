"""Rounds, which move the clock, and the turns within them."""

from collections.abc import Callable, Sequence
from typing import Literal

from sawbones.engine import words
from sawbones.engine.forms import Choice, Pick
from sawbones.engine.play import (
    About,
    Action,
    AnyPosition,
    AnyScene,
    Event,
    Weight,
    entered,
    pass_time,
)
from sawbones.engine.play.precedent import Precedent
from sawbones.engine.table import AnyCharacter, in_slot, slot_name, slot_of

Edge = Literal["start", "end"]


class RoundBegan(Event, weight=Weight.DETAIL):
    sentence = "Round {round} begins."
    round: int


class TurnBegan(Event, weight=Weight.DETAIL, private=True):
    whose: str | None

    def words(self, name: str) -> str:
        return f"{self.whose} to act." if self.whose else "Nobody in the turn order can act."


def start_fight(scene: AnyScene, kind: str | None = None) -> None:
    scene.start_fight(kind or next(iter(scene.rules.fights)))
    scene.record(None, RoundBegan(scene.table.round), scene.rules.book.rounds)


def pass_rounds(scene: AnyScene, rounds: int) -> None:
    """Go on to the first turn of a later round, unless the table stops the clock first."""
    table, length = scene.table, scene.house_rules.round_length
    while (
        rounds
        and table.turn
        and any(acts_by_turns(scene, character) for character in table.on_stage)
    ):
        if not _next_round(scene):
            return
        rounds -= 1
    start = table.clock
    pass_time(scene, rounds * length, taking_turns=() if table.turn else None)
    if table.fights and (passed := (table.clock - start) // length):
        _begin_round(scene, passed)


def give_first_turn(scene: AnyScene) -> None:
    order = scene.table.turn_order
    precedent = turns_to_keep(scene)
    kept = precedent.after.turn if precedent else ""
    first = kept if kept in order else scene.first_to_act() or order[0]
    _go_through(scene, order, lambda slot: slot == first)


def give_turn(scene: AnyScene, slot: str) -> None:
    _go_through(scene, [slot], lambda _: True)


def turns_to_keep(scene: AnyScene) -> Precedent | None:
    """Return how this entry first went, if a correction is holding it to the same turns."""
    precedent = scene.precedent
    return precedent if precedent and precedent.keeps_turns else None


def _next_round(scene: AnyScene, this_turn_is_over: bool = False) -> bool:
    table = scene.table
    if table.turn and not this_turn_is_over:
        _finish_turns(scene, lambda _: False)
    in_order = {
        character.id
        for character in table.on_stage
        if slot_of(table, character) in table.turn_order
    }
    taking_turns = in_order if table.turn else None
    if not pass_time(scene, scene.house_rules.round_length, taking_turns=taking_turns):
        return False
    _begin_round(scene, 1)
    return True


def _begin_round(scene: AnyScene, later_by: int) -> None:
    scene.table.round += later_by
    scene.record(None, RoundBegan(scene.table.round), scene.rules.book.rounds)
    if scene.table.turn:
        give_first_turn(scene)


def _finish_turns(scene: AnyScene, stops_at: Callable[[str], bool]) -> bool:
    """End this turn, and go on through the round. Return whether it came to a stop."""
    order, turn = scene.table.turn_order, scene.table.turn
    if turn in order:
        _reach(scene, turn, "end")
        order = order[order.index(turn) + 1 :]
    return _go_through(scene, order, stops_at)


def _go_through(scene: AnyScene, slots: Sequence[str], stops_at: Callable[[str], bool]) -> bool:
    """A turn that is missed still starts and ends, for whatever was waiting on it."""
    for slot in slots:
        stops, anyone_acts = stops_at(slot), scene.gets_a_turn(slot)
        _reach(scene, slot, "start")
        if stops or stops_at(slot):  # Its start may have woken them.
            scene.table.turn = slot
            whose = slot_name(scene.table, slot) if anyone_acts or scene.gets_a_turn(slot) else None
            scene.record(None, TurnBegan(whose))
            return True
        _reach(scene, slot, "end")
    return False


def _reach(scene: AnyScene, slot: str, edge: Edge) -> None:
    table = scene.table
    for member in in_slot(table, slot):
        if member.on_stage and acts_by_turns(scene, member):
            _run_timers(scene, scene.character(member.id), edge)
    for who in [character.id for character in table.characters.values() if character.conditions]:
        for condition in list(scene[who].conditions):
            is_due = condition.awaits_a_turn and condition.ends_on == slot
            if is_due and condition.outlasts_the_turn == (edge == "end"):
                scene.end_condition(scene.character(who), condition)


def acts_by_turns(position: AnyPosition, character: AnyCharacter) -> bool:
    return any(position.rules.timers[kind].turn for kind in character.timers)


def _run_timers(scene: AnyScene, character: AnyCharacter, edge: Edge) -> None:
    for kind, timer in scene.rules.timers.items():
        if timer.turn == edge and kind in character.timers:
            del character.timers[kind]
            if scene.standing(character) != "dead":
                timer.due(scene, character)
    scene.settle(character)


def kind_of_fight(position: AnyPosition, _so_far: object) -> Pick | None:
    """It is asked only when this starts a fight, in a game that has more than one kind."""
    kinds = [Choice(kind, words.sentence(name)) for kind, name in position.rules.fights.items()]
    if len(kinds) < 2:
        return None
    field = Pick(
        "The kind of fight that this starts", kinds, default=kinds[0].value, follows_table=True
    )
    return field.but(place="hidden") if position.table.fights else field


def _went_nowhere(scene: AnyScene) -> bool:
    """Whether this entry, as first played, stayed in its round and on its turn."""
    if not (precedent := turns_to_keep(scene)):
        return False
    before, after = precedent.before, precedent.after
    return (before.round, before.turn) == (after.round, after.turn)


class NextRound(
    Action,
    id="next_round",
    about=About("Next round", "Begin the round", may_ask=("warning",), minor=True),
):
    fight: str | None = entered(kind_of_fight)

    def play(self, scene: AnyScene) -> None:
        if not scene.table.fights:
            start_fight(scene, self.fight)
        elif not _went_nowhere(scene):
            _next_round(scene)


class NextTurn(Action, id="next_turn", about=About("Next turn", may_ask=("warning",), minor=True)):
    def play(self, scene: AnyScene) -> None:
        def stops_at(slot: str) -> bool:
            if precedent:
                return slot == precedent.after.turn and not precedent.seconds
            return scene.gets_a_turn(slot)

        precedent = turns_to_keep(scene)
        if not scene.table.fights:
            start_fight(scene)
            _finish_turns(scene, stops_at)
        elif not (_went_nowhere(scene) or _finish_turns(scene, stops_at)):
            _next_round(scene, this_turn_is_over=True)
