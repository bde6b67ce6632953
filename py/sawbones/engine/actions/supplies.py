"""Counted supplies, for a game whose `shared` is a dataclass with a `stock` for each thing."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from sawbones.engine import words
from sawbones.engine.actions.edits import record_edits
from sawbones.engine.forms import Choice, Number, Values, fields_of, saved
from sawbones.engine.odds import Note, Offer
from sawbones.engine.play import About, Action, AnyPosition, AnyScene, Event, Weight, entered_each
from sawbones.engine.table import Rule

MOST_SUPPLIES = 999


def stock(label: str) -> int:
    return saved(Number(label, 0, MOST_SUPPLIES, default=0, section="What the party carries"))


class UsedUp(Event, weight=Weight.DETAIL):
    says = "That uses {one}, and leaves {left}."
    one: str
    left: int


class Restock(Action, id="supplies", about=About("Supplies", "Save", bookkeeping=True)):
    counts: Values = entered_each(lambda position, _: fields_of(position.table.shared))

    def play(self, scene: AnyScene) -> None:
        edits = record_edits(scene, None, fields_of(scene.table.shared), self.counts)
        scene.table.shared = replace(scene.table.shared, **edits)


class Pack(NamedTuple):
    """How a game counts its supplies."""

    rule: Rule
    is_counted: Callable[[Any], bool]  # takes the house rules
    units: Mapping[str, str]  # for things such as gunpowder, which have no plural

    def amount(self, count: int, item: str) -> str:
        name = words.label(item).lower()
        unit = self.units.get(item)
        return f"{words.plural(count, unit)} of {name}" if unit else words.plural(count, name)

    def left(self, position: AnyPosition, item: str) -> int | None:
        """Return how many are left, or None for what is not counted."""
        counted = vars(position.table.shared) if self.is_counted(position.house_rules) else {}
        return counted.get(item)

    def shortage(self, position: AnyPosition, item: str) -> str:
        is_out = self.left(position, item) == 0
        return f"The party has no {words.label(item).lower()} left." if is_out else ""

    def choice(self, position: AnyPosition, item: str, about: str = "") -> Choice:
        left, shortage = self.left(position, item), self.shortage(position, item)
        hint = ", ".join(filter(None, [about, f"{left}\u00a0in\u00a0stock" if left else ""]))
        return Choice(item, words.label(item), hint, shortage, why_not="none left")

    def use_up(self, scene: AnyScene, item: str) -> None:
        if left := self.left(scene, item):
            setattr(scene.table.shared, item, left - 1)
            scene.record(None, UsedUp(self.amount(1, item), left - 1), self.rule)

    def notes(self, position: AnyPosition) -> Iterator[Note]:
        if self.is_counted(position.house_rules):
            held = [self.amount(n, item) for item, n in vars(position.table.shared).items() if n]
            text = f"The party has {words.listed(held) or 'no supplies to treat anyone with'}."
            yield Note(text, "" if held else "warn", [Offer("Supplies", Restock())])
