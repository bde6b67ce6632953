"""A wound that has been given a name, and the scar that it may leave."""

from dataclasses import dataclass
from typing import Annotated

from sawbones.engine import limits
from sawbones.engine.limits import Between, Count, Moment, Name
from sawbones.engine.table.wound_names import title_of

MOST_WOUNDS = 100  # on one character, scars included
MOST_PENALTY = 99

Words = Annotated[str, Between(0, limits.LONGEST_NAME)]


@dataclass
class Wound:
    name: Name
    place: Words
    harm: Words  # the key of the game's harm that it follows, if it follows one
    at: Moment
    fight: Count  # which of the campaign's fights it came from; 0 if none
    healer: Words = ""  # the name of whoever treated it last
    healer_id: Words = ""
    leaves_a_scar: bool = False
    is_healed: bool = False
    # Only games that are data give a wound these.
    penalty: Annotated[int, Between(0, MOST_PENALTY)] = 0
    awaits: Words = ""  # the treatment without which it won't heal
    heals_in: Annotated[int, Between(0, limits.LONGEST_WAIT)] = 0  # if not with its harm

    @property
    def title(self) -> str:
        return title_of(self.name, self.place)

    @property
    def is_scar(self) -> bool:
        return self.is_healed and self.leaves_a_scar

    @property
    def is_on_the_clock(self) -> bool:
        return bool(self.heals_in) and not (self.awaits or self.is_healed)
