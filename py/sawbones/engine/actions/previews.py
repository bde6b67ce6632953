"""Showing what would follow from an edit, before it is saved."""

from collections.abc import Iterator

from sawbones.engine.actions.edits import Edited
from sawbones.engine.odds import Note, try_out
from sawbones.engine.play import Action, AnyPosition
from sawbones.engine.refusal import Refusal


def preview(position: AnyPosition, action: Action) -> Iterator[Note]:
    """Say what the result would, beyond the edits themselves, on a line for each character."""
    try:
        scene = try_out(position, action)
    except Refusal:
        return  # saving says why
    follows: dict[str, list[str]] = {}
    for record in scene.records:
        if record.about and scene.is_headline(record) and not isinstance(record.event, Edited):
            follows.setdefault(record.about.id, []).append(record.words)
    if follows:
        text = "\n".join(["What will follow:", *map(" ".join, follows.values())])
        yield Note(text, "warn", rules_used=frozenset(scene.rules_used))
