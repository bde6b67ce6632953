"""A hand-off that a correction plays again. It brings its news, and leaves the correction be."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from sawbones.engine import limits
from sawbones.engine.actions import arrivals
from sawbones.engine.forms import Duration, Number
from sawbones.engine.play import AnyPosition, AnyScene, Position, Scene, propose
from sawbones.engine.play.precedent import Precedent
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import AnyCharacter
from sawbones.engine.table.wounds import MOST_WOUNDS

T = TypeVar("T")


def arrive_again(scene: AnyScene, precedent: Precedent) -> None:
    before, after = precedent.before, precedent.after
    was, became = Position(scene.rules, before), Position(scene.rules, after)
    changed = {
        who: character
        for who, character in after.characters.items()
        if character != before.characters.get(who)
    }
    gone = changed.keys() & before.characters.keys() - scene.table.characters.keys()
    if changed and gone == changed.keys():
        raise Refusal("Those whom it updated are not at the table.")
    if after.house_rules != before.house_rules:
        scene.change_house_rules(after.house_rules)
    if after.clock != before.clock:
        scene.table.clock = after.clock
    if (after.fights, after.round) != (before.fights, before.round):
        arrivals.take_fight_of(scene, after)
        scene.table.fight_is_borrowed = after.fight_is_borrowed
    updated = [who for who in changed if who in before.characters and who not in gone]
    for who in updated:
        _take_the_news(scene, scene.character(who), was, became)
    for who in updated:
        arrivals.keep_name_apart(scene.table, scene[who])
        scene.record(scene[who], arrivals.UPDATED)
    for who, guest in changed.items():
        if who not in before.characters:
            arrivals.join(scene, guest, became)
    scene.finish()


def _take_the_news(
    scene: AnyScene, character: AnyCharacter, was: AnyPosition, became: AnyPosition
) -> None:
    is_corrected = scene.before[character.id] != was[character.id]
    then = arrivals.under_these_rules(scene, was[character.id], was)
    now = arrivals.under_these_rules(scene, became[character.id], became)
    if not is_corrected:
        for part in arrivals.TRAVELS:
            setattr(character, part, getattr(now, part))
        return
    for part in ("name", "label", "shared_notes"):
        if getattr(now, part) != getattr(then, part):
            setattr(character, part, getattr(now, part))
    character.scars = _merged(character.scars, then.scars, now.scars)[: limits.MOST_SCARS]
    character.wounds = _merged(character.wounds, then.wounds, now.wounds)[:MOST_WOUNDS]
    conditions = _merged(character.conditions, then.conditions, now.conditions)
    character.conditions = list({condition.name: condition for condition in conditions}.values())[
        : limits.MOST_CONDITIONS
    ]
    _move_stats(scene, character, then, now)
    for kind in then.timers.keys() - now.timers.keys():
        character.timers.pop(kind, None)
    for kind, left in now.timers.items():
        if kind not in then.timers or (kind in character.timers and left != then.timers[kind]):
            character.timers[kind] = left
    scene.reconcile(character)
    _outgrow_the_news(scene, character, now)


def _outgrow_the_news(scene: AnyScene, character: AnyCharacter, sent: AnyCharacter) -> None:
    """What came of a level, such as bleeding, goes if the correction keeps them from that level."""
    rules = scene.house_rules
    readings = (stat for stat in scene.rules.sheet.stats if not stat.write)
    if any(stat.read(character, rules) != stat.read(sent, rules) for stat in readings):
        as_sent = Position(scene.rules, replace(scene.table, characters={character.id: sent}))
        Scene(as_sent, propose, quiet=True).reconcile(character)


def _merged(mine: Sequence[T], then: Sequence[T], now: Sequence[T]) -> list[T]:
    kept = [item for item in mine if item in now or item not in then]
    return kept + [item for item in now if item not in then and item not in kept]


def _move_stats(
    scene: AnyScene, character: AnyCharacter, then: AnyCharacter, now: AnyCharacter
) -> None:
    """A number moves as far as it did then. Anything else that changed takes its new value."""
    sheet, rules = scene.rules.sheet, scene.house_rules
    stats = [stat for stat in sheet.of_kind("sheet", "in_play", "mark") if stat.write]
    values = [[stat.read(person, rules) for person in (character, then, now)] for stat in stats]
    moves = sorted(zip(stats, values, strict=True), key=lambda move: move[0].kind != "sheet")
    for stat, (mine, old, new) in moves:
        if old == new or not stat.field:
            continue
        field = stat.fit(stat.field, character, scene.table) if stat.fit else stat.field
        is_a_count = isinstance(field, Number) and not isinstance(field, Duration)
        value = field.nudge(mine, new - old) if is_a_count else new  # type: ignore[attr-defined]
        sheet.write(character, rules, {stat.input_name: value}, stat.kind)
