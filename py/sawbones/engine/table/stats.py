"""A stat is declared once. Forms, `state`, checks on saves, and accounts of change come from it."""

import dataclasses
from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from operator import attrgetter
from typing import Any, Generic, Literal, TypeVar

from sawbones.engine import words
from sawbones.engine.forms import AnyField, Field, saved
from sawbones.engine.table.characters import AnyCharacter, Character, P
from sawbones.engine.table.rulebook import Rule
from sawbones.engine.table.table import H, Table

V = TypeVar("V")

#   sheet     lasts: it is entered with the character, and kept in a template
#   in_play   changes in play, and can be corrected by hand
#   mark      the same, but only the rules' bookkeeping: no account tells it, and `state` omits it
#   reading   worked out from the others, and told only if it has `sayings`
Kind = Literal["sheet", "in_play", "mark", "reading"]
Sayings = Mapping[Any, str]


@dataclass(frozen=True, eq=False)
class Stat(Generic[P, H]):
    key: str  # its name in `state` and in events; its field's too, unless that has its own
    kind: Kind
    read: Callable[[Character[P], H], Any]
    write: Callable[[Character[P], H, Any], None] | None = None
    field: AnyField | None = None
    _: KW_ONLY
    label: str = ""  # what an account calls it, if not what its field does
    # Fits the field to one character, such as its highest value.
    fit: Callable[[AnyField, Character[P], Table[P, H, Any]], AnyField] | None = None
    # What to say on reaching each value, as "{name} dies." The scene watches such a stat, and
    # tells of it at the moment that it changes, citing `rule`.
    sayings: Sayings | None = None
    rule: Rule | None = None

    @property
    def is_reported(self) -> bool:
        return self.kind in ("sheet", "in_play") or self.sayings is not None

    @property
    def input_name(self) -> str:
        return (self.field and self.field.name) or self.key

    @property
    def title(self) -> str:
        return self.label or (self.field.label if self.field else words.label(self.key))

    def show(self, value: object) -> str:
        return self.field.show(value) if self.field else str(value)


def reading(
    key: str,
    read: Callable[[Character[P], H], object],
    sayings: Sayings | None = None,
    rule: Rule | None = None,
) -> Stat[P, H]:
    return Stat(key, "reading", read, sayings=sayings, rule=rule)


# These three declare an attribute of a patient as a stat.


def on_sheet(field: Field[V]) -> V:
    return saved(field, kind="sheet")


def in_play(field: Field[V], sayings: Sayings | None = None, rule: Rule | None = None) -> V:
    return saved(field, kind="in_play", sayings=sayings, rule=rule)


def mark(field: Field[V]) -> V:
    return saved(field, kind="mark")


def declared_stats(holder: Any, part: str = "") -> list[Stat[Any, Any]]:
    """Return the stats that a patient's class declares, or that the class of its `part` does.

    A part's name goes before each key, and in place of `{part}` in each label.
    """
    return [_stat(field, part) for field in dataclasses.fields(holder) if "kind" in field.metadata]


def _stat(declared: dataclasses.Field[Any], part: str) -> Stat[Any, Any]:
    name, about = declared.name, declared.metadata
    holder, field = attrgetter(f"patient.{part}".rstrip(".")), about["field"]
    if part:
        label = words.sentence(field.label.format(part=part))
        field = field.but(label=label, section=words.label(part))

    def read(character: AnyCharacter, _house_rules: object) -> object:
        return getattr(holder(character), name)

    def write(character: AnyCharacter, _house_rules: object, value: object) -> None:
        setattr(holder(character), name, value)

    key = f"{part}_{name}" if part else name
    return Stat(
        key, about["kind"], read, write, field, sayings=about.get("sayings"), rule=about.get("rule")
    )
