"""The state of play. A committed table is never changed, so undo steps can share its parts."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Generic, Literal, TypeVar

from sawbones.engine import limits
from sawbones.engine.forms import Duration, saved
from sawbones.engine.limits import Between, Count, Moment, Name
from sawbones.engine.table.characters import Character, P


def round_length(seconds: int) -> int:
    about = "How far the clock moves when a round ends."
    return saved(
        Duration("Length of a round", 1, limits.LONGEST_ROUND, default=seconds, help=about)
    )


@dataclass(frozen=True, kw_only=True)
class HouseRules:
    """What every game's house rules begin with."""

    round_length: int = round_length(6)


@dataclass
class NothingShared:
    """For a game whose characters have nothing in common to track."""


H = TypeVar("H", bound=HouseRules)  # a game's house rules
S = TypeVar("S")  # what its whole table shares, such as supplies


Setting = bool | int | str | list[str]
INITIATIVE = Between(-99, 999)


@dataclass
class Template(Generic[P]):
    name: Name
    patient: P


@dataclass
class Table(Generic[P, H, S]):
    name: Name
    house_rules: H
    shared: S
    templates: Annotated[list[Template[P]], Between(0, limits.MOST_TEMPLATES)]
    clock: Moment = 8 * limits.HOUR
    start_date: Annotated[str, Between(0, 10)] = ""  # of day 1, as 1880-05-17, if there is one
    fights: list[str] = field(default_factory=list)  # the kinds that are on
    fights_begun: Count = 0
    round: Count = 0  # 0 with no fight
    turn_order: Annotated[list[str], Between(0, limits.MOST_CHARACTERS)] = field(
        default_factory=list
    )
    turn: str = ""  # the slot of `turn_order` that is acting
    initiative: dict[str, Annotated[int, INITIATIVE]] = field(default_factory=dict)  # by slot
    fight_is_borrowed: bool = False  # it came with a hand-off, and is being run at another table
    # What stays hidden of someone from the players, even once they have left the table.
    hidden: dict[str, Literal["numbers", "everything"]] = field(default_factory=dict)
    # The camp routine: each setting that departs from the usual, by its field's name.
    camp: Annotated[dict[str, Setting], Between(0, 2 * limits.MOST_CHARACTERS)] = field(
        default_factory=dict
    )
    characters_added: Count = 0
    characters: dict[str, Character[P]] = field(default_factory=dict)

    @property
    def on_stage(self) -> list[Character[P]]:
        return [character for character in self.characters.values() if character.on_stage]

    @property
    def party(self) -> list[Character[P]]:
        return [character for character in self.characters.values() if character.in_party]


AnyTable = Table[Any, Any, Any]
