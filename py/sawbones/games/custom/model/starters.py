"""Four sets of rules to start from, and the templates that come with any rules."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from math import ceil
from typing import Any, NamedTuple, TypeVar

from sawbones.engine.forms import Choice, Values
from sawbones.engine.limits import DAY, HOUR, MINUTE

from .amounts import ALL, MOST_POINTS, NOTHING
from .parts import Check, Dying, Level, Track, Treatment
from .rules import OwnRules
from .settings import Part, key_for

T = TypeVar("T", bound=Part)


def _part(kind: type[T], name: str, **settings: Any) -> T:
    return kind(key=key_for(name), name=name, **settings)


def _boxes(name: str, size: int, **settings: Any) -> Track:
    return _part(Track, name, size=size, counts="damage_taken", **settings)


def _from_damage(name: str, track: str, damage: str, **settings: Any) -> Level:
    return _part(Level, name, track=track, goes_by="damage_taken", starts_at=damage, **settings)


def _health_levels() -> OwnRules:
    return OwnRules(
        name="Health levels",
        tracks=(
            _boxes("Light", 6, armor=True, spills_into="grave", heals_every=HOUR),
            _boxes("Grave", 8, armor=True, heals_when="at_rest", heals_every=2 * DAY),
        ),
        levels=(
            _from_damage("Bruised", "light", "1/2", penalty=-1),
            _from_damage("Reeling", "light", ALL, penalty=-2),
            _from_damage("Wounded", "grave", "1", penalty=-1),
            _from_damage("Mauled", "grave", "3/8", penalty=-3),
            _from_damage("Bleeding out", "grave", "5/8", penalty=-4, state="dying"),
            _from_damage("Killed", "grave", ALL, state="dead"),
        ),
        dying=Dying(dies="by_losing_points", track="grave", every=15 * MINUTE),
        treatments=(
            _part(Treatment, "First aid", dice="2d6", number=7, track=NOTHING, stabilizes=True),
            _part(
                Treatment, "Surgery", dice="2d6", number=8, track="grave", heals="2", repeats=False
            ),
        ),
    )


def _attributes() -> OwnRules:
    slowly: Values = {"size": 8, "heals_when": "at_rest", "heals": "1d4", "heals_every": DAY}
    first: Values = {"size": 8, "armor": True, "heals": "1d6", "heals_every": HOUR}
    save: Values = {"dice": "1d10", "must_roll": "at_most", "penalty_counts": False}
    aid: Values = {"dice": "2d6", "number": 7}
    return OwnRules(
        name="Attributes",
        penalties="add_up",
        tracks=(
            _part(Track, "Stamina", spills_into="agility", **first),
            _part(Track, "Agility", spills_into="strength", **slowly),
            _part(Track, "Strength", **slowly),
        ),
        levels=(
            _part(Level, "Winded", track="stamina", starts_at="0", penalty=-1),
            _part(Level, "Staggering", track="agility", starts_at="0", penalty=-2),
            _part(Level, "Killed", track="strength", starts_at="0", state="dead"),
        ),
        checks=(
            _part(
                Check,
                "Strength save",
                against="strength",
                track="strength",
                failing="dying",
                **save,
            ),
        ),
        dying=Dying(after=HOUR),
        treatments=(
            _part(Treatment, "First aid", track=NOTHING, stabilizes=True, **aid),
            _part(Treatment, "Medicine", heals="1d6", repeats=False, **aid),
        ),
    )


def _stress() -> OwnRules:
    return OwnRules(
        name="Stress",
        tracks=(
            _boxes("Stress", 4, spills_into="harm", heals_when="fight_ends", heals=ALL),
            _boxes("Harm", 6, heals_when="once_treated", heals_every=2 * DAY),
        ),
        levels=(
            _from_damage("Shaken", "harm", "1", penalty=-1),
            _from_damage("Battered", "harm", "2/3", penalty=-2),
            _from_damage("Beaten", "harm", ALL, state="out"),
        ),
        treatments=(_part(Treatment, "Care", dice="2d6", number=7, track="harm"),),
    )


class _Starter(NamedTuple):
    name: str
    about: str
    rules: Callable[[], OwnRules]


_STARTERS = {
    "hit_points": _Starter("Hit points", "One track. At 0, a character is dying.", OwnRules),
    "health_levels": _Starter(
        "Health levels",
        "Light boxes spill into grave ones, and both bring penalties.",
        _health_levels,
    ),
    "attributes": _Starter(
        "Attributes", "Damage runs through three attributes in turn.", _attributes
    ),
    "stress": _Starter(
        "Stress", "It clears after the fight, but can spill into lasting harm.", _stress
    ),
}
STARTERS = [Choice(key, it.name, it.about) for key, it in _STARTERS.items()]


@cache
def starter(key: str) -> OwnRules:
    return _STARTERS[key].rules()


# Each is so many times the usual size on every track, with so much armor.
_MOOKS = {
    "Minion": (Fraction(1, 2), 0),
    "Guard": (Fraction(1), 1),
    "Veteran": (Fraction(3, 2), 2),
    "Monster": (Fraction(3), 1),
}


def ready_made_mooks(rules: OwnRules) -> dict[str, Values]:
    return {
        name: {it.key: min(MOST_POINTS, ceil(it.size * times)) for it in rules.tracks}
        | {"armor": armor}
        for name, (times, armor) in _MOOKS.items()
    }
