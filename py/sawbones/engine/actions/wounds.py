"""Giving a wound a name and a place, and changing it afterwards."""

from collections.abc import Iterator
from typing import Literal

from sawbones.engine.forms import AnyField, Choice, Pick, Text, Toggle, Values, first_allowed
from sawbones.engine.play import (
    About,
    Action,
    AnyPosition,
    AnyScene,
    Event,
    entered,
    entered_each,
    one_patient,
)
from sawbones.engine.refusal import NothingToChange, Refusal
from sawbones.engine.table import AnyCharacter, Wound
from sawbones.engine.table.wound_names import PLACES, names_for
from sawbones.engine.table.wounds import MOST_WOUNDS


class Place(Text):
    """A part of the body, which is tapped on an outline or typed."""

    def parse(self, raw: object) -> str:
        typed = super().parse(raw)
        plain = typed.casefold().removeprefix("the ").replace("_", " ")
        return plain if plain in PLACES else typed


_PLACE = Place("Where", default="", optional=True)
_SCAR = Toggle("It will leave a scar", default=False)


class WoundNamed(Event):
    sentence = "{name}'s wound: {wound}."
    wound: str


class WoundChanged(Event):
    wound: str
    is_scar: bool

    def words(self, name: str) -> str:
        return f"{name}'s {'scar' if self.is_scar else 'wound'} is now: {self.wound}."


class WoundForgotten(Event):
    sentence = "{name} no longer has: {wound}."
    wound: str


def _harm(position: AnyPosition, so_far: "NameWound") -> Pick | None:
    character = position[so_far.who]
    harms = position.harms(character)
    if not harms:
        return None
    choices = [Choice(key, harm.label) for key, harm in harms.items()]
    latest = character.latest_hurt.harm
    field = Pick("It goes with", choices, place="top" if len(choices) > 1 else "hidden")
    return field.starting_at(latest if latest in harms else choices[0].value)


def _name(position: AnyPosition, so_far: "NameWound") -> Text:
    latest, harm = position[so_far.who].latest_hurt, so_far.harm or ""
    suggestions = names_for(latest.cause if latest.harm == harm else "", harm)
    field = Text("What it is", default="", suggestions=suggestions, place="top")
    return field.but(opens_at=lambda _: suggestions[0])


NAMING = About("Name a wound", "Name it", "hit_sheet", tab="Wound", if_hurt=True, icon="crosshair")


class NameWound(Action, id="name_wound", about=NAMING):
    who: str = entered(one_patient)
    harm: str | None = entered(_harm)
    name: str = entered(_name)
    place: str = entered(_PLACE)
    scar: bool = entered(_SCAR.but(place="folded"))

    def play(self, scene: AnyScene) -> None:
        character = scene.character(self.who)
        wound = self.wound(scene, character)
        if not (wound.harm or wound.heals_in or wound.awaits or wound.penalty):
            raise Refusal(f"{character.name} isn't hurt. Record the hit first.")
        if any(other.title == wound.title for other in character.open_wounds):
            raise Refusal(f"{character.name} has that wound already.", "name")
        inflict(scene, character, wound)

    def wound(self, position: AnyPosition, character: AnyCharacter) -> Wound:
        latest, table = character.latest_hurt, position.table
        is_latest = self.harm and latest.harm == self.harm
        at = min(latest.at, table.clock) if is_latest else table.clock
        fight = latest.fight if is_latest else table.fights_begun if table.fights else 0
        return Wound(self.name, self.place, self.harm or "", at, fight, leaves_a_scar=self.scar)


def inflict(scene: AnyScene, character: AnyCharacter, wound: Wound) -> None:
    if len(character.wounds) >= MOST_WOUNDS:
        raise Refusal(f"{character.name} has {MOST_WOUNDS} wounds and scars. Remove some first.")
    character.wounds.append(wound)
    scene.record(character, WoundNamed(wound.title))


def wounds_by_key(character: AnyCharacter) -> dict[str, Wound]:
    """The key holds through a correction, as a place in the list would not."""
    keyed: dict[str, Wound] = {}
    for wound in character.wounds:
        key = wound.title
        while key in keyed:
            key += "+"
        keyed[key] = wound
    return keyed


def _which(position: AnyPosition, so_far: "ChangeWound") -> Pick:
    choices = [
        Choice(key, wound.title) for key, wound in wounds_by_key(position[so_far.who]).items()
    ]
    return Pick("Wound", choices, default=first_allowed(choices), place="hidden")


def _details(position: AnyPosition, so_far: "ChangeWound") -> Iterator[AnyField]:
    wound = wounds_by_key(position[so_far.who])[so_far.wound]
    yield Text("What it is", name="name", place="top").starting_at(wound.name)
    yield _PLACE.but(name="place").starting_at(wound.place)
    scar = _SCAR.but(label="Keep it as a scar") if wound.is_healed else _SCAR
    yield scar.but(name="scar").starting_at(wound.leaves_a_scar)


def _fate(position: AnyPosition, so_far: "ChangeWound") -> Pick:
    fates = [Choice("remove", "Remove", minor=True), Choice("save", "Save")]
    if not wounds_by_key(position[so_far.who])[so_far.wound].is_healed:
        fates.insert(1, Choice("heal", "It has healed", minor=True))
    return Pick("What to do with it", fates, default="save", place="buttons")


class ChangeWound(Action, id="change_wound", about=About("Wound", bookkeeping=True)):
    who: str = entered(one_patient)
    wound: str = entered(_which)
    details: Values = entered_each(_details)
    fate: Literal["save", "heal", "remove"] = entered(_fate)

    def play(self, scene: AnyScene) -> None:
        character, details = scene.character(self.who), self.details
        wound = wounds_by_key(character)[self.wound]
        if self.fate == "remove":
            character.wounds = [other for other in character.wounds if other is not wound]
            scene.record(character, WoundForgotten(wound.title))
            return
        was = wound.name, wound.place, wound.leaves_a_scar
        now = wound.name, wound.place, wound.leaves_a_scar = tuple(details.values())
        if self.fate == "heal":
            scene.heal_wound(character, wound)
        elif now == was:
            raise NothingToChange("Nothing was changed.")
        else:
            scene.record(character, WoundChanged(wound.title, wound.is_scar))
