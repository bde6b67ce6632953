"""Names to suggest for a wound, and the places where one can be."""

import re

PLACES = (
    *("head", "neck", "chest", "belly", "back"),
    *(
        f"{side} {limb}"
        for limb in ("shoulder", "arm", "hand", "thigh", "shin", "foot")
        for side in ("left", "right")
    ),
)

# By the kind of hit or of harm. Each ends in the word that joins it to a place, if it has a place.
_BLOWS = ("Bruise on", "Gash on", "Cracked bone in", "Sprain in")
_SHOTS = ("Bullet in", "Graze on", "Clean shot through", "Shot in")
_CUTS = ("Cut on", "Gash on", "Stab in", "Slash across")
_BURNS = ("Burn on", "Scorch on", "Blisters on")
_SHOCKS = ("Shaken nerves", "Nightmares", "Dread", "Shame")
_SICKNESS = ("Fever", "Chills", "Cough", "Infection in")
_BY_KIND = {
    **dict.fromkeys(("melee", "bashing", "bludgeoning", "injury", "force", "thunder"), _BLOWS),
    **dict.fromkeys(("shooting", "wound"), _SHOTS),
    **dict.fromkeys(("slashing", "muscle"), _CUTS),
    **dict.fromkeys(("fire", "lightning", "acid", "radiant"), _BURNS),
    **dict.fromkeys(("mental", "psychic", "stress", "willpower"), _SHOCKS),
    **dict.fromkeys(("illness", "poison", "necrotic"), _SICKNESS),
    "ranged": ("Bullet in", "Arrow in", "Graze on", "Shot in"),
    "piercing": ("Stab in", "Arrow in", "Bite on", "Puncture in"),
    "fatal": ("Shot in", "Stab in", "Burn on", "Shrapnel in"),
    "head": ("Concussion", "Split brow", "Broken nose"),
    "cold": ("Frostbite in", "Numbness in"),
}
_ANY = ("Cut on", "Stab in", "Bruise on", "Burn on", "Bite on")
_JOINING_WORDS = ("in", "on", "through", "across")


def _parted(phrase: str) -> tuple[str, str]:
    name, _, last = phrase.rpartition(" ")
    return (name, last) if last in _JOINING_WORDS else (phrase, "")


_JOINED_BY = dict(_parted(phrase) for kind in (*_BY_KIND.values(), _ANY) for phrase in kind)


def names_for(*kinds: str) -> list[str]:
    """Suggest names for the first of these kinds that has any."""
    phrases = next((_BY_KIND[kind] for kind in kinds if kind in _BY_KIND), _ANY)
    return [_parted(phrase)[0] for phrase in phrases]


def title_of(name: str, place: str) -> str:
    """Return "Bullet in the left thigh", without saying the place twice."""
    if not place or re.search(rf"(?<!\w){re.escape(place)}(?!\w)", name, re.IGNORECASE):
        return name
    joining_word = _JOINED_BY.get(name) if place in PLACES else None
    return f"{name} {joining_word} the {place}" if joining_word else f"{name} ({place})"
