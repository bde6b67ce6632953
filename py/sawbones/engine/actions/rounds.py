"""Rounds, which move the clock, and the turns within them."""

from collections.abc import Iterator

from sawbones.engine import words
from sawbones.engine.forms import AnyField, Choice, Number, Pick, Sequenced, Values, choices_of
from sawbones.engine.play import (
    About,
    Action,
    AnyPosition,
    AnyScene,
    Event,
    Happened,
    Weight,
    entered,
    entered_each,
    pass_time,
)
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import (
    AnyCharacter,
    AnyTable,
    by_group,
    first_to_act,
    group_slot,
    in_slot,
    slot_name,
    slot_of,
)

_NO_MORE_TURNS = Happened("There is no turn order now.")


class RoundBegan(Event, weight=Weight.DETAIL):
    round: int

    def words(self, name: str) -> str:
        return f"Round {self.round} begins."


class TurnBegan(Event, weight=Weight.DETAIL, private=True):
    whose: str | None

    def words(self, name: str) -> str:
        return f"{self.whose} to act." if self.whose else "Nobody in the turn order can act."


class OrderSet(Event, private=True):
    names: list[str]

    def words(self, name: str) -> str:
        return f"The turn order is {words.listed(self.names, 'and then')}."


def count_rounds(scene: AnyScene, rounds: int) -> None:
    """Begin a later round of the fight, once the clock has moved."""
    if scene.table.fights and rounds:
        scene.table.round += rounds
        scene.record(None, RoundBegan(scene.table.round), scene.rules.book.rounds)
        if scene.table.turn:
            _give_turn(scene, first_to_act(scene.table, scene.rules.sheet))


def join_turn_order(table: AnyTable, arrival: AnyCharacter) -> None:
    """Whoever arrives while turns are being taken acts last, unless they have a place already."""
    if table.turn and arrival.on_stage and slot_of(table, arrival) not in table.turn_order:
        # The present slot stays even if it is empty, since Next goes on from there.
        order = [it for it in table.turn_order if it == table.turn or in_slot(table, it)]
        table.turn_order = [*order, group_slot(arrival.group) if arrival.is_mook else arrival.id]


def _give_turn(scene: AnyScene, slot: str | None) -> None:
    table = scene.table
    table.turn = slot or table.turn or table.turn_order[0]
    scene.record(None, TurnBegan(slot and slot_name(table, slot)))


def _start_fight(scene: AnyScene, kind: str | None = None) -> None:
    scene.start_fight(kind or next(iter(scene.rules.fights)))
    scene.record(None, RoundBegan(scene.table.round), scene.rules.book.rounds)


def _end_round(scene: AnyScene) -> None:
    if pass_time(scene, scene.house_rules.round_length):
        count_rounds(scene, 1)


def _kind_of_fight(position: AnyPosition, _so_far: object) -> Pick | None:
    """It is asked only when this starts a fight, in a game that has more than one kind."""
    kinds = [Choice(kind, words.sentence(name)) for kind, name in position.rules.fights.items()]
    if len(kinds) < 2:
        return None
    field = Pick(
        "The kind of fight that this starts", kinds, default=kinds[0].value, follows_table=True
    )
    return field.but(place="hidden") if position.table.fights else field


class NextRound(
    Action,
    id="next_round",
    about=About("Next round", "Begin the round", may_ask=("warning",), minor=True),
):
    fight: str | None = entered(_kind_of_fight)

    def play(self, scene: AnyScene) -> None:
        if scene.table.fights:
            _end_round(scene)
        else:
            _start_fight(scene, self.fight)


class NextTurn(Action, id="next_turn", about=About("Next turn", may_ask=("warning",), minor=True)):
    def play(self, scene: AnyScene) -> None:
        table = scene.table
        following = first_to_act(table, scene.rules.sheet, after=table.turn)
        if not table.fights:
            _start_fight(scene)
        elif not following:
            _end_round(scene)
        if following:
            _give_turn(scene, following)


def _slots(table: AnyTable) -> Iterator[Choice]:
    """Mooks act as a group, unless one is picked out. A character's name wins over a group's."""
    for it in table.characters.values():
        hint = "" if it.on_stage else "off stage"
        yield Choice(it.id, it.name, hint, minor=it.is_mook or not it.on_stage, is_name=True)
    for group, members in by_group(table.characters.values()).items():
        is_here, has_mooks = members[0].on_stage, any(it.is_mook for it in members)
        hint = f"group of {len(members)}" if is_here else "group, off stage"
        yield Choice(group_slot(group), group, hint, minor=not (is_here and has_mooks))


def _tapped(position: AnyPosition, so_far: "TurnOrder") -> Sequenced | None:
    if so_far.by != "tapping":
        return None
    table = position.table
    slots = list(_slots(table))
    known = {it.value for it in slots}
    field = Sequenced("Tap them in the order that they act", slots, least=0, place="top")
    field.help = "Anyone whom you don't tap takes no turn."
    return field.starting_at([slot for slot in table.turn_order if slot in known])


def _initiative(position: AnyPosition, so_far: "TurnOrder") -> Iterator[AnyField]:
    if so_far.by == "numbers":
        ends = choices_of("highest", "lowest")
        yield Pick(
            "Which number acts first",
            ends,
            name="first",
            default="highest",
            help="Anyone left at 0 takes no turn.",
            remember="first_to_act",
            place="top",
        )
        for slot in _slots(position.table):
            if not slot.minor:
                yield Number(slot.label, 0, 999, name=slot.value).starting_at(0)


_WAYS = [Choice("tapping", "Tap in order"), Choice("numbers", "Enter numbers")]
_ORDER = About("Turn order", "Use this order", bookkeeping=True)


class TurnOrder(Action, id="turn_order", about=_ORDER):
    by: str = entered(Pick("How to set it", _WAYS, default="tapping", place="top"))
    who: list[str] | None = entered(_tapped)
    initiative: Values = entered_each(_initiative)
    fight: str | None = entered(_kind_of_fight)

    def play(self, scene: AnyScene) -> None:
        table, sheet = scene.table, scene.rules.sheet
        was, is_under_way = table.turn_order, table.turn not in ("", first_to_act(table, sheet))
        table.turn_order = self._by_initiative() if self.who is None else self.who
        table.turn_order = order = [slot for slot in table.turn_order if in_slot(table, slot)]
        if not order:
            if not was:
                raise Refusal("Put at least one character or group in the order.", "who")
            table.turn = ""
            scene.record(None, _NO_MORE_TURNS)
            return
        if table.turn and order == was:
            raise Refusal("That is the turn order already.")
        scene.record(None, OrderSet([slot_name(table, slot) or "" for slot in order]))
        if not table.fights:
            _start_fight(scene, self.fight)
        if not (is_under_way and table.turn in order):
            table.turn = ""
            _give_turn(scene, first_to_act(table, sheet))

    def _by_initiative(self) -> list[str]:
        numbers = dict(self.initiative)
        highest_first = numbers.pop("first") == "highest"
        taking_part = (slot for slot, number in numbers.items() if number)
        return sorted(taking_part, key=numbers.__getitem__, reverse=highest_first)
