"""A pool of points is two stats: its full value on the sheet, and what is left in play."""

from collections.abc import Callable
from typing import Any

from sawbones.engine.forms import AnyField, Number
from sawbones.engine.table.characters import Character, P
from sawbones.engine.table.stats import Stat


def pool_stats(
    field: Number,
    read: Callable[[P], tuple[int, int]],
    write: Callable[[P, int], None],
    resize: Callable[[P, int], None],
    lowest: Callable[[int], int] = lambda _full: 0,
) -> list[Stat[P, Any]]:
    """Return the stats `full_NAME` and `NAME`, both entered in this field.

    `read` gets the points left and the full value. `write` sets the first, and `resize` sets the
    second with whatever follows from it.
    """

    def write_full(character: Character[P], _house_rules: object, full: int) -> None:
        resize(character.patient, full)

    def write_left(character: Character[P], _house_rules: object, left: int) -> None:
        write(character.patient, left)

    def fit(to_fit: AnyField, character: Character[P], _table: object) -> AnyField:
        _, full = read(character.patient)
        return to_fit.but(low=lowest(full), high=full)

    name, label = field.name, f"full {field.label}"
    return [
        Stat(
            f"full_{name}",
            "sheet",
            lambda character, _: read(character.patient)[1],
            write_full,
            field,
            label=label,
        ),
        Stat(
            name,
            "in_play",
            lambda character, _: read(character.patient)[0],
            write_left,
            field,
            fit=fit,
        ),
    ]
