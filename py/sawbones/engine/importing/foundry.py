"""What a Foundry actor's file leaves for Foundry to work out."""

import re
from collections.abc import Iterator
from typing import Any

_PHYSICAL = ("bludgeoning", "piercing", "slashing")
_MOST_DEXTERITY = {"light": 99, "medium": 2, "heavy": 0}
_UNARMORED = {"default": 10, "mage": 13, "draconic": 13}


def as_number(value: Any) -> Any:
    """A number that was typed into a tool's form may have been saved as text."""
    return int(value) if isinstance(value, str) and re.fullmatch(r"[-+]?\d{1,9}", value) else value


def _part(record: Any, *path: str) -> dict[str, Any]:
    for step in path:
        record = record.get(step) if isinstance(record, dict) else None
    found = record if isinstance(record, dict) else {}
    return {key: as_number(value) for key, value in found.items()}


def _items(actor: dict[str, Any]) -> list[dict[str, Any]]:
    items = actor.get("items")
    return [item for item in items if isinstance(item, dict)] if isinstance(items, list) else []


def armor_class(actor: dict[str, Any]) -> object:
    """Return None where it rests on a formula that only Foundry can work out."""
    stated = _part(actor, "system", "attributes", "ac")
    way = str(stated.get("calc", "flat"))
    score = _part(actor, "system", "abilities", "dex").get("value")
    if way == "flat" or (way == "natural" and type(stated.get("flat")) is not int):
        return stated.get("flat") or stated.get("value")
    if way not in (*_UNARMORED, "natural") or type(score) is not int:
        return None
    dexterity, shield = (score - 10) // 2, 0
    body = stated["flat"] if way == "natural" else _UNARMORED[way] + dexterity
    for item in _items(actor):
        gear = _part(item, "system") or _part(item, "data")
        armor = _part(gear, "armor")
        kind, value = str(_part(gear, "type").get("value") or armor.get("type")), armor.get("value")
        if not gear.get("equipped") or type(value) is not int:
            continue
        value += magic if type(magic := armor.get("magicalBonus")) is int else 0
        if kind == "shield":
            shield = value
        elif kind in _MOST_DEXTERITY and way == "default":
            most = armor["dex"] if type(armor.get("dex")) is int else _MOST_DEXTERITY[kind]
            body = value + (0 if kind == "heavy" else min(dexterity, most))
    return body + shield


def damage_list(trait: dict[str, Any]) -> str:
    listed = trait.get("value")
    kinds = [str(kind) for kind in listed] if isinstance(listed, list) else []
    limited = [kind for kind in kinds if kind in _PHYSICAL and trait.get("bypasses")]
    clauses = [
        ", ".join(kind for kind in kinds if kind not in limited),
        f"{', '.join(limited)} from ordinary weapons" if limited else "",
        str(trait.get("custom") or ""),
    ]
    return "; ".join(filter(None, clauses))


def abilities(actor: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """Yield the name and the HTML of each attack and trait. A player's would fill a book."""
    for kind in ("weapon", "feat") if actor.get("type") == "npc" else ():
        for item in _items(actor):
            if item.get("type") == kind:
                text = _part(item, "system", "description") or _part(item, "data", "description")
                yield str(item.get("name", "")), str(text.get("value") or "")
