"""What differs between two tables, for a preview."""

from collections.abc import Iterator
from typing import NamedTuple

from sawbones.engine import words
from sawbones.engine.forms import fields_of
from sawbones.engine.game import AnyGame
from sawbones.engine.play import AnyPosition, Position
from sawbones.engine.table import (
    ROLES,
    AnyCharacter,
    AnyTable,
    condition_words,
    slot_name,
    whose_turn,
)


class Difference(NamedTuple):
    name: str  # blank for the table as a whole
    changes: list[str]  # each such as "Strength 7 → 3"
    now: str = ""  # their state in words; blank if they are not at the table
    would_be: str = ""


def differences(game: AnyGame, now: AnyTable, then: AnyTable) -> Iterator[Difference]:
    sides = Position(game.rules, now), Position(game.rules, then)
    for who in now.characters | then.characters:
        one, other = now.characters.get(who), then.characters.get(who)
        statuses = [
            game.view.status(character, side.house_rules).words if character else ""
            for character, side in zip((one, other), sides, strict=True)
        ]
        changes = _compared(_facts(sides[0], one), _facts(sides[1], other)) if one and other else []
        if changes or statuses[0] != statuses[1]:
            yield Difference((now.characters | then.characters)[who].name, changes, *statuses)
    if changes := _compared(_table_facts(sides[0]), _table_facts(sides[1])):
        yield Difference("", changes)


def _compared(was: dict[str, str], now: dict[str, str]) -> list[str]:
    return [
        f"{label} {was[label]} → {now[label]}"
        for label in was
        if now.get(label, was[label]) != was[label]
    ]


def _facts(position: AnyPosition, character: AnyCharacter) -> dict[str, str]:
    values = position.reported_values(character)
    stats = (
        stat for stat in position.rules.sheet.reported if not stat.sayings
    )  # the state shows those
    conditions = (
        condition_words(condition, position.house_rules) for condition in character.conditions
    )
    return {stat.title: stat.show(values[stat.key]) for stat in stats} | {
        "Name": character.name,
        "Group": character.group,
        "Played by": ROLES[character.role].lower(),
        "On stage": "yes" if character.on_stage else "no",
        "Scars": words.listed(scar.words for scar in character.scars) or "none",
        "Conditions": words.listed(conditions) or "none",
        "Wounds": words.listed(wound.title for wound in character.open_wounds) or "none",
        "Old wounds": words.listed(wound.title for wound in character.wounds if wound.is_scar)
        or "none",
        "Private notes": _quoted(character.notes),
        "Shared notes": _quoted(character.shared_notes),
    }


def _quoted(notes: str) -> str:
    return f"“{notes}”" if notes else "none"


def _table_facts(position: AnyPosition) -> dict[str, str]:
    table = position.table
    fields = (*fields_of(table.shared), *fields_of(table.house_rules))
    order = filter(None, (slot_name(table, slot) for slot in table.turn_order))
    return {field.label: field.show(field.default) for field in fields} | {
        "Campaign name": table.name,
        "Turn order:": words.listed(order) or "none",
        "The clock": words.moment(table.clock, table.start_date),
        "Round": str(table.round or "no fight"),
        "Whose turn it is:": whose_turn(table) or "nobody",
    }
