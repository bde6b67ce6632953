"""All that is kept of a character under rules that are data."""

from dataclasses import dataclass, field
from typing import Annotated

from sawbones.engine.limits import Between, Countdown, Name
from sawbones.engine.table import Character

from ..model.amounts import MOST_POINTS

LARGEST = 3 * MOST_POINTS  # a raised maximum, and as far again as a track can fall below 0
MOST_IN_A_SLOT = 12
ARMOR, STATES, TRAITS = "armor", "states", "traits"

Points = Annotated[int, Between(1, LARGEST)]


@dataclass
class Patient:
    """The dicts go by a part's key, and all but `sheet` leave out whatever is at 0 or empty."""

    sheet: dict[str, Annotated[int, Between(-MOST_POINTS, MOST_POINTS)]] = field(
        default_factory=dict
    )
    own: list[str] = field(default_factory=list)  # on the sheet, and not to follow a usual value
    dice: dict[str, str] = field(default_factory=dict)  # for armor, or for a mook's points
    lists: dict[str, list[str]] = field(default_factory=dict)
    # Damage past a lowered size is kept, so that raising the size again heals nobody.
    damage: dict[str, Points] = field(default_factory=dict)
    counts: dict[str, Points] = field(default_factory=dict)
    slots: dict[str, Annotated[list[Name], Between(1, MOST_IN_A_SLOT)]] = field(
        default_factory=dict
    )
    states: dict[str, Points] = field(default_factory=dict)  # those put on, with their levels
    stable: bool = False
    dead: bool = False
    resting: bool = False  # only while a rest is being played
    rest_needed: dict[str, Countdown] = field(default_factory=dict)  # to finish a period begun


Person = Character[Patient]
