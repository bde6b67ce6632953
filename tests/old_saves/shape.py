"""The shape of a game's save as lines of text, so that a change shows as a small diff."""

import json
from dataclasses import fields, is_dataclass
from types import UnionType
from typing import Annotated, Literal, TypeVar, get_args, get_origin

import sawbones
from sawbones.engine.campaign import Habits, Plan, Unfinished
from sawbones.engine.table import Entry, Table
from sawbones.saves.reading import PageListing
from sawbones.saves.undo_packs import Pack


def shape_of(game):
    campaign, rules = sawbones.sample_campaign(game.id), game.rules
    (bundle,) = json.loads(sawbones.dumps(campaign))["campaigns"]
    parts = {
        "table": Table[rules.sheet.patient, rules.house_rules, rules.shared],
        "habits": Habits,
        "unfinished": Unfinished,
        "correction": Plan,
        "older_undo": list[Pack],
        "pages": list[PageListing],
        "log": list[Entry],
    }
    return [
        f"bundle: {', '.join(bundle)}",
        f"save: {', '.join(bundle['save'])}",
        f"timers: {', '.join(sorted(rules.timers))}",
        f"fights: {', '.join(sorted(rules.fights))}",
        *(line for name, shape in parts.items() for line in describe(name, shape, {})),
    ]


def _accepted(path, field):
    """A value that has a field is held to what that field accepts."""
    if field.limits:
        yield f"{path}: from {field.limits.low} to {field.limits.high}"
    elif choices := getattr(field, "choices", None):
        yield f"{path}: one of {json.dumps(sorted(it.value for it in choices))}"


def describe(path, shape, bound):
    """Yield a line for each value. `bound` says what each type variable stands for."""
    if isinstance(shape, TypeVar):
        shape = bound[shape]
    kind, args = get_origin(shape) or shape, get_args(shape)
    if kind is Annotated:
        yield from describe(path, args[0], bound)
        yield f"{path}: from {args[1].low} to {args[1].high}"
    elif kind is Literal:
        yield f"{path}: one of {json.dumps(sorted(args))}"
    elif kind is UnionType:
        yield f"{path}: {shape}"
    elif kind in (list, tuple):
        yield from describe(f"{path}[]", args[0], bound)
    elif kind is dict:
        yield from describe(f"{path}.*", args[1], bound)
    elif is_dataclass(kind):
        given = [bound.get(arg, arg) for arg in args]
        inner = dict(zip(getattr(kind, "__parameters__", ()), given, strict=True))
        for field in sorted(fields(kind), key=lambda field: field.name):
            yield from describe(f"{path}.{field.name}", field.type, inner)
            if entered := field.metadata.get("field"):
                yield from _accepted(f"{path}.{field.name}", entered)
    elif issubclass(kind, tuple):
        for place, (name, part) in enumerate(kind.__annotations__.items()):
            yield from describe(f"{path}[{place} {name}]", part, bound)
    else:
        yield f"{path}: {kind.__name__}"
