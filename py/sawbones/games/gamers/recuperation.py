"""One day of rest. The Rest action and its forecast both play it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sawbones.engine import words
from sawbones.engine.limits import DAY
from sawbones.engine.play import Happened, Weight, pass_time
from sawbones.engine.table import Term

from . import rulebook as rules
from .care import check, skill_term
from .numbers import (
    ATTRIBUTES,
    CARER_DM,
    QUICKIE,
    RECOVERY,
    SEVERITY_DM,
    bonus,
)
from .patient import GamersScene, Person, Track
from .points import place_healing, place_injury

HEALED = {
    kind: Happened(f"{{name}}'s {kind} injury has healed.", Weight.DETAIL) for kind in ATTRIBUTES
}


class Carer(NamedTuple):
    who: str  # a character's id, or the outsider
    outsiders_skill: int | None = None


class Stay(NamedTuple):
    """Those who rest in one place."""

    patients: Sequence[str]
    surroundings: int
    carers: Mapping[str, Carer]  # by track


def can_recuperate(person: Person) -> bool:
    return bool(person.patient.hurt_tracks) and not person.patient.is_dead_or_crippled


def rest_day(scene: GamersScene, stays: Sequence[Stay], app_rolls: bool = False) -> None:
    pass_time(scene, DAY)
    scene.cite(rules.REST_DAY)
    with scene.app_decides(app_rolls):
        for stay in stays:
            for kind in ATTRIBUTES:
                _recuperate(scene, stay, kind)


def _recuperate(scene: GamersScene, stay: Stay, kind: str) -> None:
    patients = map(scene.character, stay.patients)
    hurt = [it for it in patients if it.patient.track(kind).is_hurt]
    hurt = [it for it in hurt if not it.patient.is_dead_or_crippled]
    carer = stay.carers.get(kind)
    attended = [person.id for person in hurt if carer and person.id != carer.who]
    care = [_carers_check(scene, carer, kind)] if carer and attended else []
    surroundings = Term("surroundings", stay.surroundings, rules.SURROUNDINGS)
    for person in hurt:
        terms = [surroundings, *own_dms(person.patient.track(kind), kind)]
        _quickie(scene, person, kind, terms + care if person.id in attended else terms)


def _carers_check(scene: GamersScene, carer: Carer, kind: str) -> Term:
    person = scene.table.characters.get(carer.who)
    prompt = f"{person.name}'s check as carer" if person else "The carer's check"
    skill = skill_term(person, kind, carer.outsiders_skill)
    outcome = check(scene, "carer_roll", prompt, person, [skill])
    scene.cite(rules.CARER)
    return Term(f"carer's {outcome}", CARER_DM[outcome], rules.CARER)


def own_dms(track: Track, kind: str) -> list[Term]:
    """What a patient brings to the day's roll, wherever they rest."""
    full = track.full[QUICKIE[kind]]
    return [
        Term("how badly they were hurt", SEVERITY_DM[track.most_zeros], rules.SEVERITY),
        Term(f"full {words.label(QUICKIE[kind])} {full}", bonus(full), rules.QUICKIE),
    ]


def _quickie(scene: GamersScene, person: Person, kind: str, terms: Sequence[Term]) -> None:
    scene.cite(rules.QUICKIE)
    prompt = f"{person.name}'s {kind} recovery"
    points = RECOVERY[check(scene, "roll", prompt, person, [it for it in terms if it.value])]
    if points > 0:
        place_healing(scene, person, kind, points, rules.RECUPERATION)
    elif points < 0:
        place_injury(scene, person, kind, -points, rules.PLACING)
    if not person.patient.track(kind).is_hurt:
        scene.record(person, HEALED[kind], rules.RECUPERATION)
