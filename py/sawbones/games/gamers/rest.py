"""Resting day by day. The party may split: each place has its patients, surroundings and carers."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count, product
from typing import Literal, NamedTuple

from sawbones.engine import words
from sawbones.engine.actions.waiting import CUT_SHORT
from sawbones.engine.forms import (
    AnyField,
    Choice,
    Number,
    NumberPick,
    Pick,
    Several,
    Toggle,
    Values,
)
from sawbones.engine.limits import DAY, LONGEST_REST_DAYS
from sawbones.engine.play import (
    OUTSIDER,
    About,
    Action,
    Event,
    Named,
    Weight,
    choices_among,
    entered,
    entered_each,
    name_choices,
    pass_time,
)
from sawbones.engine.play.people import named
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import shortcuts_among

from . import rulebook as rules
from .care import OUTSIDERS_SKILL
from .numbers import ATTRIBUTES, SURROUNDINGS
from .patient import LEFT_OUT, GamersPosition, GamersScene, Person, on_track
from .recuperation import Carer, carers_check, recuperate

NOBODY = "none"
PLACES = [Choice(str(dm), name, f"DM {words.signed(dm)}") for dm, name in SURROUNDINGS.items()]


class Rested(Event, weight=Weight.GRAVE):
    surroundings: int
    attended: Sequence[str]  # the tracks that had a carer
    physical: Named | None = None  # each track's carer, unless they are not at the table
    mental: Named | None = None

    def words(self, name: str) -> str:
        carers = (
            on_track(str(getattr(self, kind) or "an outsider"), kind) for kind in self.attended
        )
        care = f"in the care of {words.listed(carers)}" if self.attended else "with no carer"
        return f"{name} rests ({SURROUNDINGS[self.surroundings]}), {care}."


class Stay(NamedTuple):
    """Those who rest in one place."""

    patients: Sequence[str]
    surroundings: int
    carers: Mapping[str, Carer]  # by track

    def carer_of(self, who: str, kind: str) -> Carer | None:
        """Nobody attends themselves."""
        carer = self.carers.get(kind)
        return carer if carer and carer.who != who else None

    def tend(self, scene: GamersScene, kind: str) -> None:
        patients = [person for person in map(scene.character, self.patients) if can_heal(person)]
        hurt = [person for person in patients if person.patient.track(kind).is_hurt]
        attended = [person.id for person in hurt if self.carer_of(person.id, kind)]
        care = [carers_check(scene, self.carers[kind], kind)] if attended else []
        for person in hurt:
            recuperate(
                scene, person, kind, self.surroundings, care if person.id in attended else ()
            )

    def settle_in(self, scene: GamersScene, place: int) -> None:
        for person in filter(can_heal, map(scene.character, self.patients)):
            patient = person.patient
            patient.rested_at, patient.surroundings = place, self.surroundings
            attended = [kind for kind in patient.hurt_tracks if self.carer_of(person.id, kind)]
            carers = {kind: named(scene, self.carers[kind].who) for kind in attended}
            scene.record(person, Rested(self.surroundings, attended, **carers), rules.SURROUNDINGS)


def can_heal(person: Person) -> bool:
    """Anyone else who is out wakes before the day's rolls."""
    return bool(person.patient.hurt_tracks) and not person.patient.is_dead_or_crippled


def input_name(name: str, place: int) -> str:
    """The first place has `surroundings`, the second `surroundings_2`, and so on."""
    return f"{name}_{place}" if place > 1 else name


def _as_last_time(people: Sequence[Person]) -> list[list[str]]:
    """Group people by where they last rested. Anyone newly hurt joins the first place."""
    places: dict[int, list[str]] = {}
    for person in people:
        places.setdefault(max(1, person.patient.rested_at), []).append(person.id)
    return [places[place] for place in sorted(places)]


def _who_rests(label: str, among: Sequence[Person]) -> Several:
    return Several(label, name_choices(among), default=[], least=0, place="top")


def _resting(position: GamersPosition, _rest: object) -> Several:
    hurt = [person for person in position.table.characters.values() if person.patient.hurt_tracks]
    field = _who_rests("Who rests" if hurt else "Nobody is hurt", hurt)
    field = field.but(shortcuts=shortcuts_among(hurt) if len(hurt) > 1 else None)
    # A program that names nobody rests all the hurt. The screen starts where the last rest left
    # off, or else with the party.
    ticked = [
        person.id
        for person in hurt
        if person.patient.rested_at > 0 or (person.in_party and not person.patient.rested_at)
    ]
    return field.starting_at([person.id for person in hurt]).but(opens_at=lambda _: ticked)


def _split(position: GamersPosition, rest: "Rest") -> Toggle:
    was_split = len(_as_last_time([position[who] for who in rest.resting])) > 1
    return Toggle(
        "They rest in different places",
        default=False,
        follows_table=True,
        opens_at=lambda _: was_split,
        place="top" if len(rest.resting) > 1 else "hidden",
    )


def _elsewhere(position: GamersPosition, rest: "Rest") -> Iterator[Several]:
    """Each further place takes some of those who would rest in the first."""
    for place in count(2):
        left = [position[who] for who in rest.places[0]]
        if not rest.split or len(left) < 2:
            return
        name, groups = input_name("resting", place), shortcuts_among(left)
        groups = {group: ids for group, ids in groups.items() if 0 < len(ids) < len(left)}
        were_there = [*_as_last_time(left), []][1]
        field = _who_rests(f"Who goes to place {place}", left).starting_at([])
        yield field.but(name=name, shortcuts=groups, opens_at=lambda _, ids=were_there: ids)
        if not rest.elsewhere[name]:
            return


def _arrangements(position: GamersPosition, rest: "Rest") -> Iterator[AnyField]:
    places = rest.places
    place_of = {who: place for place, patients in enumerate(places, 1) for who in patients}
    for place, ids in enumerate(places, 1):
        patients = [position[who].patient for who in ids]
        names = words.listed(position[who].name for who in ids) or "nobody"
        section = f"Place {place}: {names}" if len(places) > 1 else ""
        settled = next((patient for patient in patients if patient.rested_at > 0), None)
        name = input_name("surroundings", place)
        label = "Place, and likely time for the slowest to heal"
        field = NumberPick(label, PLACES, name=name, default=0, remember=name)
        if settled:
            field = field.but(opens_at=lambda _, dm=settled.surroundings: dm)
        yield field.but(section=section, place="top" if section else "foot")
        for kind, skill in OUTSIDERS_SKILL.items():
            is_wanted = any(patient.track(kind).is_hurt for patient in patients)
            shown = {"section": section, "place": "top" if is_wanted else "hidden"}
            elsewhere = {who for who, there in place_of.items() if there != place}
            name = input_name(f"{kind}_carer", place)
            # A carer stays with their patients, even if the places are numbered anew.
            remember = input_name(f"{kind}_carer", settled.rested_at if settled else place)
            yield _carer(position, kind, elsewhere).but(
                name=name, remember=remember * is_wanted, follows_table=not is_wanted, **shown
            )
            if (who := rest.arrangements[name]) == OUTSIDER:
                yield skill.but(name=input_name(f"{kind}_skill", place), **shown)
            elif who != NOBODY and is_wanted:
                place_of[who] = place


def _carer(position: GamersPosition, kind: str, elsewhere: set[str]) -> Pick:
    skill, everyone = OUTSIDERS_SKILL[kind].label, position.table.characters.values()
    able = [person for person in everyone if not person.patient.is_dead_or_crippled]
    able.sort(key=lambda person: (not person.in_party, -person.patient.skill(kind)))
    carers = [
        carer._replace(refusal=f"{carer.label} is in another place.")
        if carer.value in elsewhere
        else carer
        for carer in choices_among(able, lambda person: f"{skill} {person.patient.skill(kind)}")
    ]
    choices = [Choice(NOBODY, "Nobody"), *carers, Choice(OUTSIDER, "Someone else")]
    return Pick(f"Carer ({skill})", choices, default=NOBODY, menu=True)


def _until(_position: GamersPosition, rest: "Rest") -> Pick:
    healed = Choice("healed", "Until healed", "stops after a year", minor=True)
    days = Choice("days", f"Rest {words.plural(rest.days, 'day')}")
    return Pick("How long", [healed, days], default="days", place="buttons")


_WHO_ROLLS = [Choice("app", "The app rolls"), Choice("asked", "Ask each day")]
_DAILY = Pick("Daily rolls", _WHO_ROLLS, default="app", remember="daily", menu=True)
_DAYS = Number("Days", 1, LONGEST_REST_DAYS, default=1, grid=(1, 3, 7, 14, 30), place="foot")
_REST = About("Rest", "Rest", "time", may_ask=("carer_roll", "roll", "place"))


class Rest(Action, id="rest", about=_REST):
    resting: list[str] = entered(_resting)
    split: bool = entered(_split)
    elsewhere: Values = entered_each(_elsewhere)
    arrangements: Values = entered_each(_arrangements)
    daily: Literal["app", "asked"] = entered(_DAILY)
    days: int = entered(_DAYS)
    until: Literal["days", "healed"] = entered(_until)

    @property
    def places(self) -> list[list[str]]:
        """Who rests in each place."""
        others = [patients for patients in self.elsewhere.values() if patients]
        away = {who for patients in others for who in patients}
        return [[who for who in self.resting if who not in away], *others]

    def stays(self, position: GamersPosition) -> list[Stay]:
        given, stays = self.arrangements, []
        for place, patients in enumerate(self.places, 1):
            carers = {}
            for kind in ATTRIBUTES:
                if (who := given[input_name(f"{kind}_carer", place)]) == OUTSIDER:
                    carers[kind] = Carer(who, given[input_name(f"{kind}_skill", place)])
                elif who != NOBODY:
                    carers[kind] = Carer(who, position[who].patient.skill(kind))
            stays.append(Stay(patients, given[input_name("surroundings", place)], carers))
        return stays

    def play(self, scene: GamersScene) -> None:
        def is_over() -> bool:
            return until_healed and not any(can_heal(scene[who]) for who in self.resting)

        until_healed, stays = self.until == "healed" and not scene.precedent, self.stays(scene)
        days = LONGEST_REST_DAYS if until_healed else self.days
        if is_over():
            raise Refusal("Nobody who is resting can heal by it.")
        for person in list(filter(can_heal, scene.table.characters.values())):
            if person.in_party or person.patient.rested_at:
                scene.character(person.id).patient.rested_at = LEFT_OUT
        for place, stay in enumerate(stays, 1):
            stay.settle_in(scene, place)
        scene.cite(rules.REST_DAY, rules.QUICKIE)
        for _ in range(scene.precedent.seconds // DAY if scene.precedent else days):
            pass_time(scene, DAY)
            with scene.app_decides(self.daily == "app"):
                for stay, kind in product(stays, ATTRIBUTES):
                    stay.tend(scene, kind)
            if is_over():
                break
        if until_healed and not is_over():
            scene.record(None, CUT_SHORT)
        scene.sum_up("rest" if self.resting else "")
