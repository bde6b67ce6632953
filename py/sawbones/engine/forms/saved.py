"""A saved value that the table may enter. Its field is its label, its range and its default."""

import dataclasses
from copy import copy
from typing import Any, TypeVar, cast

from sawbones.engine.forms.fields import AnyField, Field

V = TypeVar("V")


def saved(field: Field[V], **more: object) -> V:
    """Declare an attribute of a dataclass, such as a house rule, by its field."""
    metadata = {"field": field, **more}
    return cast(
        V, dataclasses.field(default_factory=lambda: copy(field.default), metadata=metadata)
    )


def fields_of(record: Any) -> list[AnyField]:
    """Return the fields for changing a dataclass, each starting at its present value."""
    return [
        it.metadata["field"].but(name=it.name).starting_at(getattr(record, it.name))
        for it in dataclasses.fields(record)
        if "field" in it.metadata
    ]
