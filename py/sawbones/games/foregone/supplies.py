"""What the party carries to treat people with."""

from collections.abc import Iterator
from dataclasses import replace

from sawbones.engine import words
from sawbones.engine.actions.edits import record_edits
from sawbones.engine.forms import Choice, Values, fields_of
from sawbones.engine.odds import Note, Offer
from sawbones.engine.play import About, Action, Event, Weight, entered_each

from . import rulebook as rules
from .patient import Trail, TrailScene

_UNITS = {"sutures": "set", "gunpowder": "charge"}


def amount(count: int, item: str) -> str:
    name, unit = words.label(item).lower(), _UNITS.get(item)
    return f"{words.plural(count, unit)} of {name}" if unit else words.plural(count, name)


class UsedUp(Event, weight=Weight.DETAIL):
    item: str
    left: int

    def words(self, name: str) -> str:
        return f"That uses {amount(1, self.item)}, and leaves {self.left}."


class Restock(Action, id="supplies", about=About("Supplies", "Save", bookkeeping=True)):
    counts: Values = entered_each(lambda trail, _: fields_of(trail.table.shared))

    def play(self, scene: TrailScene) -> None:
        edits = record_edits(scene, None, fields_of(scene.table.shared), self.counts)
        scene.table.shared = replace(scene.table.shared, **edits)


def left(trail: Trail, item: str) -> int | None:
    """Return how many are left, or None for what is not counted."""
    return vars(trail.table.shared).get(item) if trail.house_rules.count_supplies else None


def shortage(trail: Trail, item: str) -> str:
    return f"The party has no {words.label(item).lower()} left." if left(trail, item) == 0 else ""


def choice(trail: Trail, item: str, about: str = "") -> Choice:
    count = left(trail, item)
    hint = ", ".join(filter(None, [about, f"{count}\u00a0in\u00a0stock" if count else ""]))
    return Choice(item, words.label(item), hint, shortage(trail, item), why_not="none left")


def use_up(scene: TrailScene, item: str) -> None:
    if count := left(scene, item):
        setattr(scene.table.shared, item, count - 1)
        scene.record(None, UsedUp(item, count - 1), rules.SUPPLIES)


def held(trail: Trail) -> list[str]:
    return [amount(count, item) for item, count in vars(trail.table.shared).items() if count]


def notes(trail: Trail) -> Iterator[Note]:
    if trail.house_rules.count_supplies:
        items = held(trail)
        text = f"The party has {words.listed(items) or 'no supplies to treat anyone with'}."
        yield Note(text, "" if items else "warn", [Offer("Supplies", Restock())])
