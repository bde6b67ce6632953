"""One day of rest. The Rest action and its forecast both play it."""

from collections.abc import Sequence

from sawbones.engine import words
from sawbones.engine.actions.resting import Carer, Stay
from sawbones.engine.limits import DAY
from sawbones.engine.play import Happened, Weight, pass_time
from sawbones.engine.table import Term

from . import numbers
from . import rulebook as rules
from .care import check, skill_term
from .patient import GamersScene, Person, Track
from .points import place_healing, place_injury

HEALED = Happened("{name} has healed that injury in full.", Weight.DETAIL)


def rest_day(scene: GamersScene, stays: Sequence[Stay], app_rolls: bool = False) -> None:
    pass_time(scene, DAY)
    scene.cite(rules.REST_DAY, rules.QUICKIE)
    with scene.app_decides(app_rolls):
        for stay in stays:
            patients = [scene.character(who) for who in stay.patients]
            patients = [it for it in patients if not it.patient.is_dead_or_crippled]
            for kind in numbers.ATTRIBUTES:
                hurt = [it for it in patients if it.patient.track(kind).is_hurt]
                _recuperate(scene, hurt, kind, stay)


def _recuperate(scene: GamersScene, hurt: list[Person], kind: str, stay: Stay) -> None:
    carer = stay.carers.get(kind)
    attended = [person.id for person in hurt if carer and person.id != carer.who]
    care = [carers_check(scene, carer, kind)] if carer and attended else []
    for person in hurt:
        track, prompt = person.patient.track(kind), f"{person.name}'s {kind} recovery"
        dms = dms_of(track, kind, stay.surroundings, *(care if person.id in attended else ()))
        recover(scene, person, kind, check(scene, "roll", prompt, person, dms))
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


def dms_of(track: Track, kind: str, surroundings: int, *care: Term) -> list[Term]:
    attribute = numbers.QUICKIE[kind]
    full = track.full[attribute]
    dms = [
        Term("surroundings", surroundings, rules.SURROUNDINGS),
        Term("how badly they were hurt", numbers.SEVERITY_DM[track.most_zeros], rules.SEVERITY),
        Term(f"full {words.label(attribute)} {full}", numbers.bonus(full), rules.QUICKIE),
    ]
    return [dm for dm in (*dms, *care) if dm.value]
