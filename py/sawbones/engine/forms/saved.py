"""A saved value that the table may enter. Its field is its label, its range and its default."""

import dataclasses
from collections.abc import Sequence
from typing import Any, TypeVar, cast

from sawbones.engine.forms.fields import AnyField, Field
from sawbones.engine.forms.picks import Choice, NumberPick, Pick

V = TypeVar("V")


def saved(field: Field[V], **more: object) -> V:
    """Declare an attribute of a dataclass, such as a house rule, by its field."""
    metadata = {"field": field, **more}
    if isinstance(field.default, list):
        return cast(V, dataclasses.field(default_factory=field.default.copy, metadata=metadata))
    return cast(V, dataclasses.field(default=field.default, metadata=metadata))


def one_of(label: str, help: str, **ways: str | tuple[str, str]) -> Any:
    """Declare a saved pick. Each way has a label, and perhaps a hint. The first is the usual."""
    choices = [
        Choice(value, said) if isinstance(said, str) else Choice(value, *said)
        for value, said in ways.items()
    ]
    return saved(Pick(label, choices, default=choices[0].value, help=help))


def one_of_numbers(label: str, help: str, ways: Sequence[int]) -> Any:
    choices = [Choice(str(way), str(way)) for way in ways]
    return saved(NumberPick(label, choices, default=ways[0], help=help))


def fields_of(record: Any) -> list[AnyField]:
    """Return the fields for changing a dataclass, each starting at its present value."""
    return [
        field.metadata["field"].but(name=field.name).starting_at(getattr(record, field.name))
        for field in dataclasses.fields(record)
        if "field" in field.metadata
    ]
