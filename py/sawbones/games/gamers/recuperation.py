"""One patient's day of rest. The Rest action and its forecast both play it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from sawbones.engine import words
from sawbones.engine.play import Happened, Weight
from sawbones.engine.table import Term, counting

from . import numbers
from . import rulebook as rules
from .care import check, skill_term
from .patient import GamersScene, Person
from .points import place_healing, place_injury

HEALED = Happened("{name} has healed that injury in full.", Weight.DETAIL)


class Carer(NamedTuple):
    who: str  # a character's id, or the outsider
    skill: int


def recuperate(
    scene: GamersScene, person: Person, kind: str, surroundings: int, care: Sequence[Term]
) -> None:
    track, prompt = person.patient.track(kind), f"{person.name}'s {kind} recovery"
    dms = dms_of(kind, tuple(track.full.values()), track.most_zeros, surroundings)
    recover(scene, person, kind, check(scene, "roll", prompt, person, dms + counting(*care)))
    if not track.is_hurt:
        scene.record(person, HEALED, rules.RECUPERATION)


def recover(scene: GamersScene, person: Person, kind: str, outcome: numbers.Outcome) -> None:
    if (points := numbers.RECOVERY[outcome]) > 0:
        place_healing(scene, person, kind, points, rules.RECUPERATION)
    elif points < 0:
        place_injury(scene, person, kind, -points, rules.PLACING)


def carers_check(scene: GamersScene, carer: Carer, kind: str) -> Term:
    person = scene.table.characters.get(carer.who)
    prompt = f"{person.name}'s check as carer" if person else "The carer's check"
    outcome = check(scene, "carer_roll", prompt, person, [skill_term(kind, carer.skill)])
    scene.cite(rules.CARER)
    return Term(f"carer's {outcome}", numbers.CARER_DM[outcome], rules.CARER)


@lru_cache(maxsize=256)
def dms_of(kind: str, fulls: tuple[int, ...], most_zeros: int, surroundings: int) -> list[Term]:
    attribute = numbers.QUICKIE[kind]
    full = fulls[numbers.ATTRIBUTES[kind].index(attribute)]
    return counting(
        Term("surroundings", surroundings, rules.SURROUNDINGS),
        Term("how badly they were hurt", numbers.SEVERITY_DM[most_zeros], rules.SEVERITY),
        Term(f"full {words.label(attribute)} {full}", numbers.bonus(full), rules.QUICKIE),
    )
