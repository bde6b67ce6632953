"""The Aftermath's plan in GAMERS, where each care has one try, and a camp's days of rest."""

from collections.abc import Iterator, Sequence
from itertools import product

from sawbones.engine import words
from sawbones.engine.forms import AnyField, Choice, Pick, Values
from sawbones.engine.game.aftercare import Aftercare, Night, Way, by_rest, companions, rest_fields
from sawbones.engine.limits import DAY
from sawbones.engine.play import OUTSIDER, name_choices, pass_time

from . import rulebook as rules
from .care import OUTSIDERS_SKILL, Care, FirstAid, TraumaCare
from .numbers import ATTRIBUTES, SURROUNDINGS
from .patient import GamersPosition, GamersScene, Person, on_track
from .recuperation import Carer
from .rest import NOBODY, PLACES, Stay, can_heal
from .triage import care_odds, waking_early, will_wake
from .zeros import loss_words

_BEST = "best"
_TRAUMA, _EACH_LEVEL = 100, 10  # Trauma care comes first, and then waking a better healer.


def _ways(position: GamersPosition, person: Person, healers: Sequence[Person]) -> Iterator[Way]:
    for kind in person.patient.hurt_tracks:
        healer = max(healers, key=lambda one: (one.patient.skill(kind), one.id != person.id))
        for kind_of_care in (TraumaCare, FirstAid):
            care = kind_of_care(who=person.id, track=kind, healer=healer.id)
            if not care.refusal(position, kind):
                yield _weighed(position, care)


def _weighed(position: GamersPosition, care: Care) -> Way:
    person, results = position[care.who], care_odds(position, care)
    helps = words.percent(results.of(lambda end: end.gained > 0))
    if isinstance(care, TraumaCare):
        gain, worth = f"{helps} to bring them round", float(_TRAUMA)
        risk = f"If it works, {loss_words(person, care.track)}"
    else:
        least = min(end.gained for end in results.chances if end.gained > 0)
        gain = f"{helps} to heal {words.plural(least, 'point')}"
        worth, risk = (
            float(results.mean(lambda end: end.gained)),
            waking_early(position, care, results),
        )
    if position.standing(person) != "up":
        worth += _EACH_LEVEL * max(map(person.patient.skill, ATTRIBUTES))
    if sleeper := _better_healer_asleep(position, care):
        risk = f"There is one try, and {sleeper.name} will do better on waking"
    name, need = on_track(care.about.title, care.track), f"{care.id} {care.track}"
    return Way(
        need, name, care, gain, risk, worth, held=bool(sleeper), rules_used=results.rules_used
    )


def _better_healer_asleep(position: GamersPosition, care: Care) -> Person | None:
    """Someone who is out is never kept waiting for another, or two might wait for each other."""
    patient, to_beat = position[care.who].patient, care.healers_skill(position).value
    if not position.house_rules.has_one_try:
        return None
    to_beat = max(to_beat, patient.skill(care.track) if position[care.who].timers else 0)
    waking = filter(will_wake, companions(position.table))
    return next((one for one in waking if one.patient.skill(care.track) > to_beat), None)


def _routine(position: GamersPosition, so_far: Values) -> Iterator[AnyField]:
    yield from rest_fields(position, Pick("Where they rest", PLACES, default="0"))
    party = companions(position.table)
    places = by_rest(so_far, [person.id for person in party])
    resting = {who for ids in places.values() for who in ids}
    for place, ids in places.items():
        where = f", {SURROUNDINGS[int(place)]}" if len(places) > 1 else ""
        there = [person for person in party if person.id in ids or person.id not in resting]
        for kind, skill in OUTSIDERS_SKILL.items():
            carers = [
                Choice(_BEST, "Whoever is best"),
                Choice(NOBODY, "Nobody"),
                *name_choices(there),
                Choice(OUTSIDER, "Someone else"),
            ]
            name, label = _name(f"{kind}_carer", place, so_far), f"Carer ({skill.label}){where}"
            yield Pick(label, carers, name=name, default=_BEST, menu=True)
            if so_far[name] == OUTSIDER:
                yield skill.but(name=_name(f"{kind}_skill", place, so_far))


def _name(setting: str, place: str, routine: Values) -> str:
    """The main camp keeps its carers when it moves to other surroundings."""
    return setting if place == routine["rest"] else f"{setting}_{SURROUNDINGS[int(place)].lower()}"


def _stays(position: GamersPosition, night: Night) -> Iterator[Stay]:
    routine, places = night.routine, by_rest(night.routine, night.campers)
    resting = {who for ids in places.values() for who in ids}
    busy: dict[str, str] = {}  # Someone who doesn't rest may go to any one place.
    for place, ids in places.items():
        free = [
            who for who in night.campers if who not in resting and busy.get(who, place) == place
        ]
        able = [position[who] for who in (*ids, *free)]
        able = [person for person in able if not person.patient.is_dead_or_crippled]
        carers = {}
        for kind in ATTRIBUTES:
            wanted = routine[_name(f"{kind}_carer", place, routine)]
            hurt = {who for who in ids if position[who].patient.track(kind).is_hurt}
            if wanted == OUTSIDER:
                carers[kind] = Carer(OUTSIDER, routine[_name(f"{kind}_skill", place, routine)])
            elif hurt and wanted != NOBODY and (carer := _carer(able, hurt, kind, wanted)):
                carers[kind], busy[carer.id] = Carer(carer.id, carer.patient.skill(kind)), place
        yield Stay(ids, int(place), carers)


def _carer(able: Sequence[Person], hurt: set[str], kind: str, wanted: str) -> Person | None:
    """Return the one who is named or, failing them, the most skilled who has anyone to tend."""
    fit = [one for one in able if one.id == wanted or (one.patient.skill(kind) and hurt - {one.id})]
    return max(fit, key=lambda one: (one.id == wanted, one.patient.skill(kind)), default=None)


def _night(scene: GamersScene, night: Night) -> bool:
    stays = [
        stay for stay in _stays(scene, night) if any(can_heal(scene[who]) for who in stay.patients)
    ]
    if not night.number:
        for place, stay in enumerate(stays, 1):
            stay.settle_in(scene, place)
    pass_time(scene, DAY)
    for stay, kind in product(stays, ATTRIBUTES):
        scene.cite(rules.REST_DAY, rules.QUICKIE)
        stay.tend(scene, kind)
    return True


AFTERCARE = Aftercare(ways=_ways, routine=_routine, night=_night)
