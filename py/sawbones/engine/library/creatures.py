"""A creature: a name, and the numbers for its sheet."""

from collections.abc import Iterable, Mapping
from itertools import count
from typing import Annotated, NamedTuple

from sawbones.engine import limits, words
from sawbones.engine.limits import Between
from sawbones.engine.table import Inputs


class Creature(NamedTuple):
    name: Annotated[str, Between(1, limits.LONGEST_NAME)]
    # By input name. They are checked when they are used, since a table's own rules can change.
    numbers: Inputs
    note: Annotated[str, Between(0, limits.LONGEST_NOTES)] = ""  # the game master's


Creatures = Mapping[str, Creature]  # by folded name


def index_of(creatures: Iterable[Creature]) -> dict[str, Creature]:
    return {words.folded(creature.name): creature for creature in creatures}


def free_name(creature: Creature, taken: Creatures) -> str:
    """Return its name, or `Ogre (2)` and so on while that belongs to a different creature."""
    stem = creature.name[: limits.LONGEST_NAME - len(" (9999)")].strip()
    names = (f"{stem} ({number})" if number > 1 else creature.name for number in count(1))
    return next(
        name for name in names if taken.get(words.folded(name), creature)[1:] == creature[1:]
    )
