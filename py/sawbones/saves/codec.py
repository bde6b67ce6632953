"""Dataclasses to ASCII JSON, and back with every type and range checked against its annotation."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import fields, is_dataclass
from functools import cache, partial
from operator import call
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from sawbones.engine.forms import AnyField, Text
from sawbones.engine.limits import Between, Name
from sawbones.engine.refusal import Refusal
from sawbones.saves.untrusted import damage

Reader = Callable[[Any], Any]
Bindings = tuple[tuple[Any, Any], ...]  # what each type variable stands for

_KINDS = {
    int: "a whole number",
    str: "text",
    bool: "true or false",
    list: "a list",
    dict: "a record",
}
_ENCODER = json.JSONEncoder(default=vars, separators=(",", ":"))


class Damaged(Refusal):
    def __init__(self, problem: str, *path: object) -> None:
        self.problem, self.path = problem, path
        where = " › ".join(str(step)[:40] for step in path)
        super().__init__(damage(f"{where}: {problem}" if where else problem))

    def inside(self, step: object) -> "Damaged":
        return Damaged(self.problem, step, *self.path)


def to_json(value: object) -> str:
    """ASCII, because WebKit halves the storage quota for anything else."""
    return _ENCODER.encode(value)


def at(step: object, read: Reader, raw: object) -> Any:
    """Read one part, adding its name to any complaint."""
    try:
        return read(raw)
    except Damaged as found:
        raise found.inside(step) from None


def expect(kind: type, raw: object) -> Any:
    if type(raw) is not kind:
        raise Damaged(f"it should be {_KINDS[kind]}")
    return raw


@cache
def reader(shape: Any, bindings: Bindings = ()) -> Reader:
    origin, args = get_origin(shape) or shape, get_args(shape)
    if isinstance(shape, TypeVar):
        return reader(dict(bindings)[shape])
    if shape == Name:
        as_if_typed = Text("Name", as_stored=True)
        return _parsed(_bounded(reader(str), args[1]), as_if_typed)
    if origin is Annotated:
        return _bounded(reader(args[0], bindings), args[1])
    if origin is Literal:
        return _one_of(args)
    if origin in (Union, UnionType):
        return _any_of([(get_origin(arg), reader(arg, bindings)) for arg in args])
    if origin is tuple:
        read_items = _collection(list, reader(args[0], bindings))
        return lambda raw: tuple(read_items(raw))
    if origin in (list, dict):
        return _collection(origin, reader(args[-1], bindings))
    if origin in _KINDS:
        return lambda raw: raw if type(raw) is origin else expect(origin, raw)
    return _record(origin, part_readers(shape, bindings))


def part_readers(shape: Any, bindings: Bindings = ()) -> dict[str, Reader]:
    """Return a reader for each field of a dataclass or named tuple."""
    origin = get_origin(shape) or shape
    args = [dict(bindings).get(arg, arg) for arg in get_args(shape)]
    bound = tuple(zip(getattr(origin, "__parameters__", ()), args, strict=True))
    if not is_dataclass(origin):
        return {name: reader(part, bound) for name, part in origin.__annotations__.items()}
    declared: tuple[Any, ...] = fields(origin)
    return {
        declared_field.name: _entered(
            reader(declared_field.type, bound), declared_field.metadata.get("field")
        )
        for declared_field in declared
    }


def _entered(read: Reader, field: AnyField | None) -> Reader:
    """Hold a value to whatever its field would accept."""
    if field is None:
        return read
    if field.limits:
        return _bounded(read, field.limits)
    return _parsed(read, field)


def _parsed(read: Reader, field: AnyField) -> Reader:
    def read_entered(raw: object) -> object:
        try:
            return field.parse(read(raw))
        except Damaged:
            raise
        except Refusal as refusal:
            raise Damaged(refusal.reason.rstrip(".")) from None

    return read_entered


def check_keys(raw: object, required: Mapping[str, object], optional: bool = False) -> None:
    record = expect(dict, raw)
    if record.keys() != required.keys():
        for key in sorted(record.keys() - required.keys()):
            raise Damaged("this doesn't belong here", key)
        for key in () if optional else sorted(required.keys() - record.keys()):
            raise Damaged("it is missing", key)


def _bounded(read: Reader, bounds: Between) -> Reader:
    low, high = bounds

    def read_bounded(raw: Any) -> Any:
        size = len(raw) if type(raw) in (str, list, dict) else raw
        if type(size) is int and not low <= size <= high:
            what = "it" if size is raw else "its length"
            raise Damaged(f"{what} should be from {low:,} to {high:,}")
        return read(raw)

    return read_bounded


def _one_of(values: tuple[object, ...]) -> Reader:
    kind = type(values[0])

    def read_literal(raw: object) -> object:
        if type(raw) is not kind or raw not in values:
            raise Damaged(f"it should be one of {', '.join(map(json.dumps, values))}")
        return raw

    return read_literal


def _any_of(readers: list[tuple[Any, Reader]]) -> Reader:
    def read_union(raw: object) -> object:
        if type(raw) in (int, str, bool):
            return raw  # the only union is an input's value, which may be any of these
        for kind, read in readers:
            if type(raw) is kind:
                with suppress(Damaged):
                    return read(raw)
        raise Damaged("it is not a value that an action can take")

    return read_union


def _collection(kind: type, read: Reader) -> Reader:
    if kind is list:
        return partial(_read_list, read)
    return lambda raw: {key: at(key, read, item) for key, item in expect(dict, raw).items()}


def _read_list(read: Reader, raw: object) -> list[Any]:
    items: list[Any] = []
    for item in expect(list, raw):
        try:
            items.append(read(item))
        except Damaged as found:
            raise found.inside(len(items)) from None
    return items


def _record(kind: Any, parts: dict[str, Reader]) -> Reader:
    def read_dataclass(raw: Any) -> object:
        check_keys(raw, parts)
        values = {}
        for name, read in parts.items():
            try:
                values[name] = read(raw[name])
            except Damaged as found:
                raise found.inside(name) from None
        return kind(**values)

    def read_tuple(raw: Any) -> object:
        if len(expect(list, raw)) != len(parts):
            raise Damaged(f"it should have {len(parts)} parts")
        try:
            return kind(*map(call, parts.values(), raw))
        except Damaged:  # the slower way names the place
            return kind(*map(at, parts, parts.values(), raw))

    return read_dataclass if is_dataclass(kind) else read_tuple
