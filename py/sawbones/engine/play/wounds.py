"""How a named wound follows the harm that it describes."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from sawbones.engine.play.events import Event, Weight
from sawbones.engine.table import AnyCharacter, Wound

_HEALED_KEPT = 3  # so that one can still be kept as a scar afterwards


class Harm(NamedTuple):
    """One kind of harm that a character has, such as the points lost from a track."""

    label: str
    size: int  # more is worse
    words: str  # such as "Wound 3, untreated"


Harms = Mapping[str, Harm]  # by key, and only those that they have


class WoundHealed(Event, weight=Weight.GRAVE):
    wound: str
    leaves_a_scar: bool

    def words(self, name: str) -> str:
        scar = ", and leaves a scar" if self.leaves_a_scar else ""
        return f"“{self.wound}” has healed for {name}{scar}."


def healed_with_their_harm(character: AnyCharacter, harms: Harms) -> Iterator[Wound]:
    for wound in character.open_wounds:
        if wound.harm and wound.harm not in harms and not (wound.heals_in or wound.awaits):
            yield wound


def heal(character: AnyCharacter, wound: Wound) -> WoundHealed:
    wound.is_healed, wound.awaits, wound.heals_in = True, "", 0
    traceless = [wound for wound in character.wounds if wound.is_healed and not wound.leaves_a_scar]
    for forgotten in [other for other in traceless if other is not wound][: 1 - _HEALED_KEPT]:
        character.wounds.remove(forgotten)
    return WoundHealed(wound.title, wound.leaves_a_scar)


def worsened(was: Harms, now: Harms) -> str:
    """Return the first harm that has grown, if any has."""
    return next((key for key in now if key not in was or now[key].size > was[key].size), "")
