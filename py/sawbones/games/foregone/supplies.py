"""The party's medical supplies."""

from collections.abc import Iterator
from dataclasses import replace

from sawbones.engine import words
from sawbones.engine.actions.edits import record_edits
from sawbones.engine.forms import Choice, Values, fields_of
from sawbones.engine.odds import Note, Offer
from sawbones.engine.play import About, Action, Event, Weight, entered_each

from . import rulebook as rules
from .patient import Trail, TrailScene

_COUNTED_IN = {"sutures": "set", "gunpowder": "charge"}


def amount(count: int, item: str) -> str:
    if item in _COUNTED_IN:
        return f"{words.plural(count, _COUNTED_IN[item])} of {item}"
    return words.plural(count, item.replace("_", " "))


class UsedUp(Event, weight=Weight.DETAIL):
    says = "That uses {one}, and leaves {left}."
    one: str
    left: int


def stock(trail: Trail, item: str) -> int | None:
    """Return how many are left, or None for what is not counted, such as the hot iron."""
    return vars(trail.table.shared).get(item) if trail.house_rules.count_supplies else None


def shortage(trail: Trail, item: str) -> str:
    return f"The party has no {words.label(item).lower()} left." if stock(trail, item) == 0 else ""


def choice(trail: Trail, item: str, about: str = "") -> Choice:
    left = stock(trail, item)
    hint = ", ".join(filter(None, [about, f"{left}\u00a0left" if left else ""]))
    return Choice(item, words.label(item), hint, shortage(trail, item), why_not="none left")


def use_up(scene: TrailScene, item: str) -> None:
    if left := stock(scene, item):
        setattr(scene.table.shared, item, left - 1)
        scene.record(None, UsedUp(amount(1, item), left - 1), rules.SUPPLIES)


class Restock(Action, id="supplies", about=About("Supplies", "Save", bookkeeping=True)):
    counts: Values = entered_each(lambda trail, _: fields_of(trail.table.shared))

    def play(self, scene: TrailScene) -> None:
        edits = record_edits(scene, None, fields_of(scene.table.shared), self.counts)
        scene.table.shared = replace(scene.table.shared, **edits)


def notes(trail: Trail) -> Iterator[Note]:
    if trail.house_rules.count_supplies:
        held = [amount(left, item) for item, left in vars(trail.table.shared).items() if left]
        text = f"The party has {words.listed(held) or 'no supplies, and first aid needs them'}."
        yield Note(text, "" if held else "warn", [Offer("Supplies", Restock())])
