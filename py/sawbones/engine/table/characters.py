"""A character: all that every game knows of them. The rest is their game's `patient`."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Annotated, Any, Generic, Literal, NamedTuple, TypeVar

from sawbones.engine import limits
from sawbones.engine.limits import Between, Count, Countdown, Moment, Name
from sawbones.engine.table.wounds import MOST_WOUNDS, Words, Wound

P = TypeVar("P")  # a game's patient
T = TypeVar("T")

PARTY = "Party"

Role = Literal["player", "game_master", "mook"]
ROLES: dict[Role, str] = {"player": "A player", "game_master": "The game master", "mook": "A mook"}

Amount = Annotated[str, Between(0, 40)]
Notes = Annotated[str, Between(0, limits.LONGEST_NOTES)]


@dataclass
class Scar:
    what: Name
    loss: Annotated[int, Between(0, 99)]
    at: Moment

    @property
    def words(self) -> str:
        return f"{self.what} −{self.loss}" if self.loss else self.what


@dataclass
class Condition:
    """Something that the table has named."""

    name: Name
    lasts: Literal["rounds", "time", "fight", "removed"]
    left: Annotated[int, Between(0, limits.LONGEST_WAIT)] = 0  # seconds, if it is on the clock
    # Once its rounds have run out, it lasts until this slot of the turn order comes round.
    ends_on: str = ""
    outlasts_the_turn: bool = False  # it ends as that turn ends, and not as it starts
    # For each round, as a number or dice. Only a game that is data acts on these.
    damage: Amount = ""
    healing: Amount = ""

    @property
    def awaits_a_turn(self) -> bool:
        return bool(self.ends_on) and not self.left


class Hurt(NamedTuple):
    """What last hurt someone, which a wound that is named afterwards is taken to describe."""

    harm: Words = ""
    cause: Words = ""  # the kind of hit
    at: Moment = 0
    fight: Count = 0


@dataclass
class Character(Generic[P]):
    id: Name
    name: Name
    patient: P
    group: Name = PARTY
    role: Role = "player"
    on_stage: bool = True
    label: Annotated[str, Between(0, limits.LONGEST_NAME)] = ""  # the end of a mook's name
    notes: Notes = ""  # the game master's own
    shared_notes: Notes = ""
    scars: Annotated[list[Scar], Between(0, limits.MOST_SCARS)] = field(default_factory=list)
    # Seconds left rather than due times, so that a character can move to another table's clock.
    timers: dict[str, Countdown] = field(default_factory=dict)
    conditions: Annotated[list[Condition], Between(0, limits.MOST_CONDITIONS)] = field(
        default_factory=list
    )
    wounds: Annotated[list[Wound], Between(0, MOST_WOUNDS)] = field(default_factory=list)
    latest_hurt: Hurt = field(default=Hurt(), compare=False)
    # These relate the copies of a character on different phones. No rule reads them.
    identity: Annotated[str, Between(0, 80)] = field(default="", compare=False)
    changed_at: Count = field(default=0, compare=False)  # in seconds since 1970
    as_received: bool = field(default=False, compare=False)  # unchanged since a hand-off
    knows_until: Count = field(default=0, compare=False)  # just after the last hand-off's date

    @property
    def stem(self) -> str:
        """The name without its label."""
        return self.name.removesuffix(f" {self.label}") if self.label else self.name

    @property
    def in_party(self) -> bool:
        return self.role == "player"

    @property
    def is_mook(self) -> bool:
        return self.role == "mook"

    @property
    def countdowns(self) -> list[int]:
        """The seconds left on everything of theirs that the clock runs down."""
        return self.countdowns_with(self.timers)

    def countdowns_with(self, running: Iterable[str]) -> list[int]:
        """The same, when only these of their timers are running."""
        timers = [self.timers[kind] for kind in running]
        timed = [condition.left for condition in self.conditions if condition.left]
        healing = [wound.heals_in for wound in self.wounds if wound.is_on_the_clock]
        return timers + timed + healing

    @property
    def open_wounds(self) -> list[Wound]:
        return [wound for wound in self.wounds if not wound.is_healed]

    def keep_timer(self, kind: str, seconds: int) -> None:
        """Run a repeating timer of this period, keeping any part served; 0 stops it."""
        if seconds:
            self.timers[kind] = min(self.timers.get(kind, seconds), seconds)
        else:
            self.timers.pop(kind, None)

    def set_timer(self, kind: str, seconds: int) -> None:
        """Start a timer afresh; 0 stops it."""
        self.timers.pop(kind, None)
        self.keep_timer(kind, seconds)


AnyCharacter = Character[Any]


def joining_number(who: str) -> int:
    return int(who.removeprefix("c"))


_PLAIN = frozenset({int, str, bool, tuple, Hurt, type(None)})


def clone(value: T) -> T:
    """Deep-copy dataclasses, lists and dicts; `copy.deepcopy` is too slow for walking odds."""
    source: Any = value
    kind = type(source)
    if kind in _PLAIN:
        return value
    copy: Any
    if kind is list:
        copy = [clone(item) for item in source]
    elif kind is dict:
        copy = _cloned_items(source)
    else:
        copy = object.__new__(kind)
        copy.__dict__ = _cloned_items(source.__dict__)
    return copy  # type: ignore[no-any-return]


def _cloned_items(source: dict[Any, Any]) -> dict[Any, Any]:
    copy = source.copy()
    for key, item in source.items():
        if type(item) not in _PLAIN:
            copy[key] = clone(item) if item else item.copy()  # Most lists and dicts are empty.
    return copy
