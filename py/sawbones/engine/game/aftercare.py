"""What a game adds to the Aftermath's plan and to camp. All of it is optional."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from sawbones.engine.forms import AnyField, Choice, Pick, Values
from sawbones.engine.limits import DAY
from sawbones.engine.odds import Note, danger
from sawbones.engine.play import Action, AnyPosition, AnyScene, Position, pass_time
from sawbones.engine.table import PARTY, AnyCharacter, AnyTable, Rule

AS_THE_OTHERS, NO_REST = "as_the_others", "no_rest"
_MOST_TRIES = 20


class Way(NamedTuple):
    """One way to meet one need of a patient's. A plan takes the best for each need."""

    need: str  # such as "wound"
    name: str  # as a line of the plan says it, such as "Sutures"
    action: Action
    gain: str = ""
    risk: str = ""
    worth: float = 0  # among all patients, so that the neediest has the last bandage
    refusal: str = ""  # they need it, but can't have it
    held: bool = False  # it waits for the game master's tick, and `risk` says why
    tops_up: bool = False  # it may be given over and over, so it is no part of a camp's routine
    tries: int = 1  # at most, while the need lasts
    assumes: Mapping[str, object] | None = None  # what only the table can answer, for a forecast
    rules_used: frozenset[Rule] = frozenset()


class Night(NamedTuple):
    """One of a camp's nights, with the day that leads up to it."""

    routine: Values
    campers: Sequence[str]  # the ids of the living
    number: int  # from 0


def _passes_a_day(scene: AnyScene, _night: Night) -> bool:
    return pass_time(scene, DAY)


@dataclass(frozen=True, eq=False, kw_only=True)
class Aftercare:
    # Takes the position, a patient and those who may treat them. Without it, the plan picks
    # among the advisor's treatments.
    ways: Callable[[Any, Any, Sequence[Any]], Iterable[Way]] | None = None
    # Takes the position before and after a plan, and says what the party would have left.
    supplies: Callable[[Any, Any], Iterable[Note]] = lambda _before, _after: ()
    # The routine's own fields. Takes the position, and the values of the fields so far.
    routine: Callable[[Any, Values], Iterable[AnyField]] = lambda _position, _so_far: ()
    # The house rules for recovery that the game leaves to the table, which the routine shows.
    recovery: Sequence[str] = ()
    # Passes one day, and returns False if the table stopped the clock.
    night: Callable[[Any, Night], bool] = _passes_a_day
    may_ask: tuple[str, ...] = ()  # the keys of a night's questions
    rolls: bool = True  # False if neither care nor a night has dice that the app could roll
    camp_notes: Callable[[Any], Iterable[Note]] = lambda _position: ()


def companions(table: AnyTable) -> list[AnyCharacter]:
    """The party, and any ally who has been put in its group."""
    everyone = table.characters.values()
    return [member for member in everyone if member.in_party or member.group == PARTY]


def with_only(position: AnyPosition, characters: Iterable[AnyCharacter]) -> AnyPosition:
    """A care's form ranks everyone as a healer, so it is far quicker at a table of a few."""
    present = {character.id: character for character in characters}
    return Position(position.rules, replace(position.table, characters=present))


def tries_to_save(position: AnyPosition, patient: AnyCharacter) -> int:
    """Return 0 if they aren't dying. One try is all that is sure to fit if rounds count."""
    if not (outlook := danger(position, patient)):
        return 0
    has_time = (outlook.likely_in or 0) > _MOST_TRIES * position.house_rules.round_length
    return _MOST_TRIES if has_time else 1


def rest_fields(position: AnyPosition, usual: Pick) -> Iterator[Pick]:
    """Yield how everyone rests, and then a field for each who may do otherwise."""
    yield usual.but(name="rest")
    choices = [Choice(AS_THE_OTHERS, "As the others"), *usual.choices, Choice(NO_REST, "No rest")]
    own = Pick("", choices, default=AS_THE_OTHERS, menu=True, place="folded")
    for camper in companions(position.table):
        yield own.but(name=f"rest_{camper.id}", label=camper.name, section="Who rests otherwise")


def by_rest(routine: Values, campers: Iterable[str]) -> dict[str, list[str]]:
    """Group those who rest by what `rest_fields` has them do."""
    groups: dict[str, list[str]] = {}
    for who in campers:
        own = routine[f"rest_{who}"]
        if own != NO_REST:
            groups.setdefault(routine["rest"] if own == AS_THE_OTHERS else own, []).append(who)
    return groups
