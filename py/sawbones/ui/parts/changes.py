"""What has changed about a character, as tags."""

from collections.abc import Iterator
from typing import Any

from sawbones.engine import words
from sawbones.engine.game import Bar, Dots, Status, Tag, View
from sawbones.engine.play import AnyPosition
from sawbones.engine.table import AnyCharacter


def status_tags(status: Status) -> tuple[Tag, ...]:
    if status.tags is not None:
        return status.tags
    return (Tag(status.words, status.tone),) if status.severity else ()


def changes(before: AnyPosition, after: AnyPosition, view: View[Any, Any], who: str) -> list[Tag]:
    was, now = before[who], after[who]
    if was == now:
        return []
    then, status = view.status(was, before.house_rules), view.status(now, after.house_rules)
    found = [tag for tag in status_tags(status) if tag not in status_tags(then)]
    if status.dying and not then.dying:
        found.insert(0, Tag(status.dying, "bad"))
    had = dict(_points(before, view, was))
    found += [
        Tag(f"{label} {words.number(had[label])} › {words.number(points)}")
        for label, points in _points(after, view, now)
        if had.get(label, points) != points
    ]
    kept = {condition.name for condition in now.conditions}
    return found + [Tag(f"{old.name} ends") for old in was.conditions if old.name not in kept]


def _points(
    position: AnyPosition, view: View[Any, Any], character: AnyCharacter
) -> Iterator[tuple[str, int]]:
    for meter in view.tracks(character, position.house_rules, True):
        if isinstance(meter, Bar):
            yield meter.label, meter.now
        elif isinstance(meter, Dots):
            yield meter.label, meter.left
