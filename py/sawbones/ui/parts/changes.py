"""What has changed about a character, as tags."""

from collections.abc import Iterator
from typing import Any

from sawbones.engine import words
from sawbones.engine.game import Bar, Dots, Status, Tag, View
from sawbones.engine.play import AnyPosition
from sawbones.engine.table import AnyCharacter


def status_tags(status: Status) -> tuple[Tag, ...]:
    if status.tags is not None:
        return tuple(tag for tag in status.tags if not tag.is_stat)
    return (Tag(status.words, status.tone),) if status.severity else ()


def changes(before: AnyPosition, after: AnyPosition, view: View[Any, Any], who: str) -> list[Tag]:
    if before[who] == after[who]:
        return []
    return [*new_states(before, after, view, who), *map(Tag, moves(before, after, view, who))]


def moves(before: AnyPosition, after: AnyPosition, view: View[Any, Any], who: str) -> list[str]:
    """Say from what to what each of their tracks has gone."""
    had = dict(_points(before, view, before[who]))
    return [
        f"{label} {words.number(had[label])} › {words.number(points)}"
        for label, points in _points(after, view, after[who])
        if had.get(label, points) != points
    ]


def new_states(
    before: AnyPosition, after: AnyPosition, view: View[Any, Any], who: str
) -> list[Tag]:
    was, now = before[who], after[who]
    then, status = view.status(was, before.house_rules), view.status(now, after.house_rules)
    found = [tag for tag in status_tags(status) if tag not in status_tags(then)]
    if status.dying and not then.dying:
        found.insert(0, Tag(status.dying, "bad"))
    had, has = ([condition.name for condition in one.conditions] for one in (was, now))
    found += [Tag(name, icon="zap") for name in has if name not in had]
    return found + [Tag(f"{name} ends") for name in had if name not in has]


def _points(
    position: AnyPosition, view: View[Any, Any], character: AnyCharacter
) -> Iterator[tuple[str, int]]:
    for meter in view.tracks(character, position.house_rules, True):
        if isinstance(meter, Bar):
            yield meter.label, meter.now + meter.extra
        elif isinstance(meter, Dots):
            yield meter.label, meter.left
