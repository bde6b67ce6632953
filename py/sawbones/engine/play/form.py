"""Reading an action's inputs, one field after another."""

import dataclasses
from collections.abc import Container, Iterator, Mapping
from typing import Any, Generic, NamedTuple, TypeVar, cast

from sawbones.engine.forms import AnyField, Field, Pick, Values
from sawbones.engine.play.action import Action
from sawbones.engine.play.scene import AnyPosition
from sawbones.engine.refusal import Refusal

A = TypeVar("A", bound=Action)


class Form(NamedTuple, Generic[A]):
    action: A  # filled in as far as the first input that is missing
    fields: list[AnyField]
    values: Values
    errors: dict[str, str]

    @property
    def chosen(self) -> Values:
        """The values to keep on record: all but those that merely follow the table."""
        return {
            field.name: self.values[field.name]
            for field in self.fields
            if field.kept and not (field.follows_table and self.values[field.name] == field.default)
        }

    @property
    def caption(self) -> str:
        parts = [
            f"{field.label}: {field.show(self.values[field.name])}"
            for field in self.fields
            if field.kept
            and not (field.section or field.follows_table or field.place in ("foot", "hidden"))
            and not (field.place == "folded" and self.values[field.name] == field.default)
        ]
        return " · ".join([self.action.about.title, *parts])

    def field(self, name: str) -> AnyField | None:
        return next((field for field in self.fields if field.name == name), None)

    def refuse_first_error(self) -> None:
        for name, reason in self.errors.items():
            raise Refusal(reason, name)

    def no_use_for(self, name: str) -> Refusal:
        return Refusal(f"{self.action.about.title} has no use for “{name}” here.", name)


def read_form(
    kind: type[A],
    position: AnyPosition,
    given: Mapping[str, object],
    remembered: Mapping[str, str] | None = None,
    by_name: Container[str] = (),
) -> Form[A]:
    """Parse what was given. Inputs in `by_name` came from a program, which uses names for ids.

    A form on screen passes `remembered`, to start from the last values played. It also drops a
    pick that is no longer allowed, since the table will see the default in its place.
    """
    form = Form(object.__new__(kind), [], {}, {})
    for field, holder in _fields(form.action, position):
        form.fields.append(field)
        name = field.name
        start = (remembered or {}).get(field.remember, field.default)
        if field.opens_at and remembered is not None:
            start = field.opens_at(start)
        raw = given.get(name, start)
        parse = field.parse_by_name if name in by_name else field.parse
        try:
            value = parse("" if raw is None else raw)
        except Refusal as refusal:
            value = field.default
            if value is None or remembered is None or not isinstance(field, Pick):
                form.errors[name] = refusal.reason
            if value is None:
                break  # later fields may depend on this one
        form.values[name] = holder[name] = value
    return form


def _fields(action: Action, position: AnyPosition) -> Iterator[tuple[AnyField, Values]]:
    """Yield each field, and where its value goes."""
    held = vars(action)
    for declared in dataclasses.fields(cast(Any, action)):
        source = declared.metadata["source"]
        if "each" in declared.metadata:
            held[declared.name] = {}
            yield from ((field, held[declared.name]) for field in source(position, action))
        elif field := source if isinstance(source, Field) else source(position, action):
            yield field.but(name=declared.name), held


def read_inputs(
    kind: type[A], position: AnyPosition, given: Mapping[str, object], by_name: bool = False
) -> Form[A]:
    """Parse what was given, and refuse it at the first fault."""
    form = read_form(kind, position, given, by_name=given if by_name else ())
    form.refuse_first_error()
    for name in sorted(given.keys() - form.values.keys()):
        raise form.no_use_for(name)
    return form


def filled_in(position: AnyPosition, action: A) -> A:
    """Give an action the defaults of the inputs that it lacks."""
    return read_inputs(type(action), position, action.inputs).action
