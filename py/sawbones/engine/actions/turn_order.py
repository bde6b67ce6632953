"""Setting the turn order, by tapping or by numbers."""

from collections.abc import Iterator

from sawbones.engine import words
from sawbones.engine.actions.initiative import roll_initiative, roller_for, rolling_field
from sawbones.engine.actions.rounds import (
    acts_by_turns,
    give_first_turn,
    give_turn,
    kind_of_fight,
    start_fight,
    turns_to_keep,
)
from sawbones.engine.forms import (
    AnyField,
    Choice,
    Number,
    Pick,
    Sequenced,
    Toggle,
    Values,
    choices_of,
)
from sawbones.engine.play import (
    About,
    Action,
    AnyPosition,
    AnyScene,
    Event,
    Happened,
    entered,
    entered_each,
)
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import (
    AnyCharacter,
    AnyTable,
    by_group,
    group_slot,
    in_slot,
    slot_name,
    slot_of,
)
from sawbones.engine.table.table import INITIATIVE

_NO_MORE_TURNS = Happened("There is no turn order now.")
BLANK = ""


class OrderSet(Event, private=True):
    names: list[str]

    def words(self, name: str) -> str:
        return f"The turn order is {words.listed(self.names, 'and then')}."


class Initiative(Number):
    """A number that is left blank for someone who takes no turn."""

    def parse(self, raw: object) -> int:
        return BLANK if str(raw).strip() == BLANK else super().parse(raw)  # type: ignore[return-value]

    def show(self, value: int | str) -> str:
        return super().show(value) if isinstance(value, int) else BLANK

    def nudge(self, value: int | str, by: int) -> int:
        return super().nudge(value if isinstance(value, int) else 0, by)


def join_turn_order(table: AnyTable, arrival: AnyCharacter) -> None:
    """Whoever arrives while turns are being taken acts last, unless they have a place already."""
    if table.turn and arrival.on_stage and slot_of(table, arrival) not in table.turn_order:
        slot = group_slot(arrival.group) if arrival.is_mook else arrival.id
        table.turn_order = [*filter(_still_counts(table).__contains__, table.turn_order), slot]


def _still_counts(table: AnyTable) -> set[str]:
    """An empty slot stays while Next is to go on from it, or a condition is to end on it."""
    awaited = {
        condition.ends_on
        for someone in table.characters.values()
        for condition in someone.conditions
    }
    return {table.turn, *awaited, *(slot for slot in table.turn_order if in_slot(table, slot))}


def _slots(table: AnyTable) -> Iterator[Choice]:
    """Mooks act as a group, unless one is picked out. A character's name wins over a group's."""
    for character in table.characters.values():
        hint = "" if character.on_stage else "off stage"
        yield Choice(
            character.id,
            character.name,
            hint,
            minor=character.is_mook or not character.on_stage,
            is_name=True,
        )
    for group, members in by_group(table.characters.values()).items():
        is_here, has_mooks = members[0].on_stage, any(member.is_mook for member in members)
        hint = f"group of {len(members)}" if is_here else "group, off stage"
        yield Choice(group_slot(group), group, hint, minor=not (is_here and has_mooks))


def _way(position: AnyPosition, _so_far: object) -> Pick:
    ways = [Choice("tapping", "Tap in order"), Choice("numbers", "Enter numbers")]
    last = "numbers" if position.table.initiative else "tapping"
    return Pick("How to set it", ways, default="tapping", place="top", opens_at=lambda _: last)


def _tapped(position: AnyPosition, so_far: "TurnOrder") -> Sequenced | None:
    if so_far.by != "tapping":
        return None
    table = position.table
    slots = list(_slots(table))
    known = {choice.value for choice in slots}
    field = Sequenced("Tap them in the order that they act", slots, least=0, place="top")
    field.help = "Anyone whom you don't tap takes no turn."
    return field.starting_at([slot for slot in table.turn_order if slot in known])


def _roll(position: AnyPosition, so_far: "TurnOrder") -> Toggle | None:
    return rolling_field(position) if so_far.by == "numbers" else None


def _initiative(position: AnyPosition, so_far: "TurnOrder") -> Iterator[AnyField]:
    if so_far.by != "numbers":
        return
    table = position.table
    numbers = [table.initiative[slot] for slot in table.turn_order if slot in table.initiative]
    is_rising = numbers != sorted(numbers, reverse=True)
    yield Pick(
        "Which number acts first",
        choices_of("highest", "lowest"),
        name="first",
        default="lowest" if is_rising else "highest",
        remember="first_to_act",
        place="top",
    )
    for slot in _slots(table):
        if not slot.minor or slot.value in table.initiative:
            field: AnyField = Initiative(slot.label, *INITIATIVE, name=slot.value)
            # A new fight has new rolls.
            is_stale = so_far.roll and not table.turn and roller_for(table, slot.value)
            yield field.starting_at(BLANK if is_stale else table.initiative.get(slot.value, BLANK))


_ORDER = About("Turn order", "Use this order", bookkeeping=True)


class TurnOrder(Action, id="turn_order", about=_ORDER):
    by: str = entered(_way)
    who: list[str] | None = entered(_tapped)
    roll: bool | None = entered(_roll)
    initiative: Values = entered_each(_initiative)
    fight: str | None = entered(kind_of_fight)

    def play(self, scene: AnyScene) -> None:
        table = scene.table
        was, numbers_were = table.turn_order, table.initiative
        is_under_way = self._is_under_way(scene)
        table.initiative = self._numbers(scene)
        table.turn_order = order = self._order(scene)
        if not order:
            if not was:
                raise Refusal("Put at least one character or group in the order.", "who")
            scene.stop_taking_turns()
            scene.record(None, _NO_MORE_TURNS)
            return
        if table.turn and (order, table.initiative) == (was, numbers_were):
            raise Refusal("That is the turn order already.")
        names = (slot_name(table, slot) for slot in order if in_slot(table, slot))
        scene.record(None, OrderSet([name for name in names if name]))
        if not table.fights:
            start_fight(scene, self.fight)
        if not is_under_way:
            give_first_turn(scene)
        elif table.turn not in order:
            _keep_the_place(scene, was)

    def _is_under_way(self, scene: AnyScene) -> bool:
        """At the top of a round, a new order starts from its own top."""
        turn = scene.table.turn
        if precedent := turns_to_keep(scene):
            return bool(turn) and precedent.after.turn == precedent.before.turn
        has_acted = any(acts_by_turns(scene, character) for character in in_slot(scene.table, turn))
        return turn in scene.table.turn_order[1:] or has_acted

    def _numbers(self, scene: AnyScene) -> dict[str, int]:
        numbers = {}
        for slot, number in self.initiative.items():
            if isinstance(number, int):
                numbers[slot] = number
            elif self.roll and number == BLANK and (roller := roller_for(scene.table, slot)):
                numbers[slot] = roll_initiative(scene, slot, roller)
        if self.roll and (precedent := turns_to_keep(scene)):
            return precedent.after.initiative
        return numbers

    def _order(self, scene: AnyScene) -> list[str]:
        table = scene.table
        if precedent := turns_to_keep(scene):
            return precedent.after.turn_order
        table.turn_order = self._by_number(scene) if self.who is None else self.who
        return [slot for slot in table.turn_order if in_slot(table, slot)]

    def _by_number(self, scene: AnyScene) -> list[str]:
        """Ties stay in the order that they had."""
        numbers, was = scene.table.initiative, scene.before.table
        slots = [slot for slot in dict.fromkeys([*was.turn_order, *numbers]) if slot in numbers]
        order = sorted(
            slots, key=numbers.__getitem__, reverse=self.initiative["first"] == "highest"
        )
        # Someone who was tapped in, or who joined later, isn't dropped for a newcomer's number.
        adds_to_it = was.turn and (was.initiative or len(numbers) == 1)
        numbered = numbers.keys() | was.initiative.keys()
        return order + [slot for slot in was.turn_order if adds_to_it and slot not in numbered]


def _keep_the_place(scene: AnyScene, was: list[str]) -> None:
    """Whoever's turn it was has left the order, so play goes on with the one who followed them."""
    table, order = scene.table, scene.table.turn_order
    later = was[was.index(table.turn) + 1 :] if table.turn in was else []
    following = next((slot for slot in later if slot in order), None)
    if not in_slot(table, table.turn):
        place = order.index(following) if following else len(order)
        table.turn_order = [*order[:place], table.turn, *order[place:]]
    elif following:
        give_turn(scene, following)
    else:
        table.turn = order[-1]
