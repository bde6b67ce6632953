"""Recuperation, a day at a time."""

from collections.abc import Iterator

from sawbones.engine import words
from sawbones.engine.action import Values
from sawbones.engine.clock import pass_time
from sawbones.engine.fields import Field, Number, NumberPick, Option, Pick, Several
from sawbones.engine.healers import OUTSIDER
from sawbones.engine.limits import DAY, LONGEST_REST_DAYS
from sawbones.engine.log import Term
from sawbones.engine.refusal import Refusal
from sawbones.engine.time_passing import sum_up
from sawbones.games.gamers.care import (
    BALLS_UP,
    FAILURE,
    OUTSIDERS_SKILL,
    SUCCESS,
    TRIUMPH,
    check,
    place_healing,
    skill_term,
)
from sawbones.games.gamers.harm import place_injury
from sawbones.games.gamers.patient import (
    ATTRIBUTES,
    HIGHEST,
    SKILLS,
    GamersScene,
    GamersTable,
    Person,
    bonus,
)

SURROUNDINGS = {2: "Clinic", 0: "Home", -2: "Rough", -4: "Wilds"}
SEVERITY_DM = (0, 0, -1, -3)
CARER_DM = {TRIUMPH: 2, SUCCESS: 1, FAILURE: 0, BALLS_UP: -1}
RECOVERY = {TRIUMPH: 3, SUCCESS: 1, FAILURE: 0, BALLS_UP: -1}
QUICKIE = {"physical": "endurance", "mental": "grit"}
NOBODY = "none"


def can_recuperate(person: Person) -> bool:
    return bool(person.patient.hurt_tracks) and person.patient.zeros < 3


def rest_fields(table: GamersTable, values: Values) -> Iterator[Field]:
    hurt = [person for person in table.characters.values() if person.patient.hurt_tracks]
    resting = [Option(person.id, person.name) for person in hurt]
    everyone = [person.id for person in hurt]
    yield Several("resting", "Resting", resting, default=everyone, least=0)
    for kind in ATTRIBUTES:
        if any(person.patient.track(kind).is_hurt for person in hurt):
            yield _carer_field(table, kind)
            if values[f"{kind}_carer"] == OUTSIDER:
                skill = words.label(SKILLS[kind])
                yield Number(
                    f"{kind}_skill", skill, 0, HIGHEST, default=OUTSIDERS_SKILL, leads=True
                )
    ways = [Option("app", "The app plays them"), Option("asked", "Ask each day")]
    yield Pick("daily", "Daily rolls", ways, default="app", remember="daily")
    places = [Option(str(dm), name, f"DM {words.signed(dm)}") for dm, name in SURROUNDINGS.items()]
    yield NumberPick(
        "surroundings", "Surroundings", places, default=0, remember="surroundings", at_hand=True
    )
    yield Number(
        "days", "Days", 1, LONGEST_REST_DAYS, default=1, grid=(1, 3, 7, 14, 30), at_hand=True
    )
    ends = [
        Option("healed", "Until healed", "at most a year", minor=True),
        Option("days", f"Rest {words.plural(values['days'], 'day')}"),
    ]
    yield Pick("until", "How long", ends, default="days", fires=True)


def _carer_field(table: GamersTable, kind: str) -> Pick:
    skill = words.label(SKILLS[kind])
    able = [person for person in table.characters.values() if person.patient.zeros < 3]
    able.sort(key=lambda person: -person.patient.skill(kind))
    carers = [Option(it.id, it.name, f"{skill} {it.patient.skill(kind)}") for it in able]
    options = [Option(NOBODY, "Nobody"), *carers, Option(OUTSIDER, "Someone else")]
    name, label = f"{kind}_carer", f"Carer ({skill})"
    return Pick(name, label, options, default=NOBODY, menu=True, remember=name, leads=True)


def rest(scene: GamersScene, **values: object) -> None:
    plan: Values = values
    start = scene.table.clock
    patients = [scene.character(who) for who in plan["resting"]]
    until_healed = plan["until"] == "healed"
    if until_healed and not any(map(can_recuperate, patients)):
        raise Refusal("Nobody who is resting can heal by it.")
    for _ in range(LONGEST_REST_DAYS if until_healed else plan["days"]):
        pass_time(scene, DAY)
        with scene.hands_off(plan["daily"] == "app"):
            for kind in ATTRIBUTES:
                _recuperate(scene, patients, kind, plan)
        if until_healed and not any(map(can_recuperate, patients)):
            break
    cut_short = until_healed and any(map(can_recuperate, patients))
    sum_up(scene, f"{words.duration(scene.table.clock - start)} of rest.", cut_short)


def _recuperate(scene: GamersScene, patients: list[Person], kind: str, plan: Values) -> None:
    hurt = [it for it in patients if it.patient.track(kind).is_hurt and can_recuperate(it)]
    carer = plan.get(f"{kind}_carer", NOBODY)
    care = None
    if carer != NOBODY and any(person.id != carer for person in hurt):
        helper = scene.table.characters.get(carer)
        care = carers_check(scene, helper, skill_term(helper, kind, plan.get(f"{kind}_skill", 0)))
    for person in hurt:
        cared = None if person.id == carer else care
        recover(scene, person, kind, quickie(scene, person, kind, plan["surroundings"], cared))


def carers_check(scene: GamersScene, carer: Person | None, skill: Term) -> Term:
    prompt = f"{carer.name}'s care" if carer else "The carer's check"
    outcome = check(scene, "carer_roll", prompt, carer, [skill])
    return Term(f"carer's {outcome}", CARER_DM[outcome], "carer")


def quickie(
    scene: GamersScene, person: Person, kind: str, surroundings: int, care: Term | None
) -> str:
    track, attribute = person.patient.track(kind), QUICKIE[kind]
    level = track.full[attribute]
    terms = [
        Term("surroundings", surroundings, "surroundings"),
        Term("worst state", SEVERITY_DM[track.most_zeros], "severity"),
        Term(f"full {words.label(attribute)} {level}", bonus(level), "quickie"),
        *([care] if care else []),
    ]
    scene.cited.add("quickie")
    prompt = f"{person.name}'s {kind} recovery"
    return check(scene, "roll", prompt, person, [term for term in terms if term.value])


def recover(scene: GamersScene, person: Person, kind: str, outcome: str) -> None:
    points, track = RECOVERY[outcome], person.patient.track(kind)
    if points > 0:
        place_healing(scene, person, kind, points)
    elif points < 0:
        place_injury(scene, person, kind, -points, "placing")
    if not track.is_hurt:
        scene.tell(person, f"{person.name}'s {kind} injury has healed.", "recuperation")
