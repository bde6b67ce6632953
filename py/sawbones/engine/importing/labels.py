"""What a heading or a label means on this game's sheet."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from sawbones.engine import limits, words
from sawbones.engine.forms import AnyField, Number, Text

NAME = Text("Name", name="name")
GROUP = Text("Group", name="group")
NOTES = Text("Notes", name="notes", prose=True, longest=limits.LONGEST_NOTES)
ABILITIES = ("Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma")

LONGEST_LABEL = 100
_SHORTEST_ABBREVIATION = 3
_POINTS = ("hit_points", "hit_protection", "health")
_DAMAGE_LISTS = {
    "resists": ("resistance", "resistances", "resistant", "resist"),
    "immune": ("immunity", "immunities"),
    "vulnerable": ("vulnerability", "vulnerabilities"),
}
# What other books and tools call things, by the input name that a sheet would give them.
_ALSO_CALLED = {
    "name": ("names", "character", "characters", "charactername", "pc", "avatar"),
    "notes": ("note", "attack", "attacks", "actions"),
    "hit_points": ("hp", "hitpoints", "hitprotection", "health"),
    "dice": ("hd", "hitdice", "hpdice", "hpformula", "hitpointsroll"),
    "temporary": ("temp", "temphp", "temporaryhp", "temphitpoints", "temporaryhitpoints"),
    "armor_class": ("ac", "armorclass"),
    "initiative": ("init", "initiativebonus", "initiativemodifier"),
    "willpower": ("wil",),
    **{ability.lower(): (ability[:3].lower(),) for ability in ABILITIES},
    **{
        name: (*others, *(f"damage{other}" for other in others))
        for name, others in _DAMAGE_LISTS.items()
    },
}
_MEANINGS = {key: name for name, keys in _ALSO_CALLED.items() for key in (name, *keys)}
_MEANINGS |= dict.fromkeys(("monster", "creature", "enemy"), "name")
_FULL_OR_LEFT = re.compile(r"(?:(max|maximum|full|total)|(cur|curr|current|now|left|remaining))")


class Target(NamedTuple):
    field: AnyField
    # A pool has a full value and points left. A label that says neither is "plain".
    part: Literal["plain", "full", "left", "dice"] = "plain"


@lru_cache(maxsize=256)  # A long file has the same few labels on every creature.
def key_of(label: str) -> str:
    plain = re.sub(r"\([^()]*\)|[\W_]", "", words.folded(label[:LONGEST_LABEL]))
    return plain.replace("armour", "armor")


def meaning_of(label: str) -> str:
    """Return what a label means in any game, such as `armor_class` for "AC"."""
    key = key_of(label)
    return _MEANINGS.get(key, key)


class Labels:
    def __init__(self, sheet: Sequence[AnyField]) -> None:
        self.sheet = {field.name: field for field in sheet}
        self.points = next((self.sheet[name] for name in _POINTS if name in self.sheet), None)
        self.dice = self.points and self.sheet.get(f"{self.points.name}_dice")
        self.in_order = [field for field in sheet if field.place == "body"]
        self._fields = [NAME, *sheet, GROUP, NOTES]
        self._known: dict[tuple[str, bool], Target | None] = {}

    def target(self, label: str, by_initials: bool = True) -> Target | None:
        if len(label) > LONGEST_LABEL:
            return None
        if (label, by_initials) not in self._known:
            self._known[label, by_initials] = self._target(label, by_initials)
        return self._known[label, by_initials]

    def _target(self, label: str, by_initials: bool) -> Target | None:
        named_in_full = any(key_of(field.label) == key_of(label) for field in self._fields)
        if meaning_of(label) == "dice" and self.points and not named_in_full:
            return Target(self.points, "dice")
        if meaning_of(label) == "temporary" and self.points:
            return Target(Number("Temporary points", 0, 999, name="temporary"), "left")
        spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", label).casefold()
        label_words = re.findall(r"[^\W_]+", spaced)
        for word in label_words[:1] + label_words[-1:]:
            if which := _FULL_OR_LEFT.fullmatch(word):
                rest = " ".join(other for other in label_words if other != word)
                field = self._field(rest, by_initials) if rest else self.points
                if isinstance(field, Number) and (rest or by_initials):
                    return Target(field, "full" if which[1] else "left")
        field = self._field(label, by_initials)
        return Target(field) if field else None

    def _field(self, label: str, by_initials: bool) -> AnyField | None:
        key, meaning, fields = key_of(label), meaning_of(label), self._fields
        if not key:
            return None
        found = [field for field in fields if key in (key_of(field.name), key_of(field.label))]
        if not found and meaning == "hit_points" and self.points:
            return self.points
        found = found or [field for field in fields if field.name == meaning]
        if not found and len(key) >= _SHORTEST_ABBREVIATION:
            found = [field for field in fields if key_of(field.label).startswith(key)]
        if not found and by_initials and meaning != "armor_class":
            numbers = (field for field in fields if isinstance(field, Number))
            found = [field for field in numbers if _initials(field.label) == key]
        return found[0] if len(found) == 1 else None


def _initials(label: str) -> str:
    return key_of("".join(word[0] for word in label.split()))
