"""Resting day by day, for a game whose healing depends on the place and the carer.

The party may split: each place has its own patients, surroundings and carers.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import count, product
from typing import Any, ClassVar, Literal, NamedTuple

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
    Action,
    AnyPosition,
    AnyScene,
    choices_among,
    entered,
    entered_each,
    pass_time,
)
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import AnyCharacter, Rule, Term, shortcuts_among

NOBODY = "none"


class Carer(NamedTuple):
    who: str  # a character's id, or the outsider
    skill: int


class Stay(NamedTuple):
    """Those who rest in one place."""

    patients: Sequence[str]
    surroundings: int
    carers: Mapping[str, Carer]  # by track

    def carer_of(self, who: str, track: str) -> Carer | None:
        """Nobody attends themselves."""
        carer = self.carers.get(track)
        return carer if carer and carer.who != who else None


class Outlook(NamedTuple):
    """One track's chance to be healed on day 0, 1 and so on, without end."""

    by_day: Iterator[Fraction]
    rules_used: frozenset[Rule]


class Recovery(NamedTuple):
    """All that a game says of resting. Its tracks must heal independently of each other."""

    surroundings: Sequence[Choice]  # each value is a whole number, and 0 is the usual one
    skills: Mapping[str, Number]  # for each track, the field for an outside carer's skill
    skill_of: Callable[[Any, str], int]  # takes a character and a track
    hurt_tracks: Callable[[Any], Sequence[str]]
    # Why someone can neither heal by resting nor give care, if so. It follows "Kit is".
    beyond_rest: Callable[[Any], str]
    rules: Sequence[Rule]  # those that bear on every day of rest
    # A carer's one check of the day. It takes the scene, the carer and a track.
    attend: Callable[[Any, Carer, str], Term]
    # A patient's day. It takes the scene, a character, a track, the surroundings and any care.
    recuperate: Callable[[Any, Any, str, int, Sequence[Term]], None]
    # Takes the position, a character, a track, the surroundings, and any carer's skill.
    outlook: Callable[[Any, Any, str, int, int | None], Outlook]
    describe: Callable[[Any], str]  # what a patient has to heal

    def can_heal(self, character: AnyCharacter) -> bool:
        return bool(self.hurt_tracks(character)) and not self.beyond_rest(character)

    def spend_a_day(self, scene: AnyScene, stays: Sequence[Stay], app_rolls: bool) -> None:
        """The day passes first, so that whoever was out has woken for their roll."""
        pass_time(scene, DAY)
        scene.cite(*self.rules)
        with scene.app_decides(app_rolls):
            for stay, track in product(stays, self.skills):
                self._tend(scene, stay, track)

    def _tend(self, scene: AnyScene, stay: Stay, track: str) -> None:
        patients = [scene.character(who) for who in stay.patients]
        hurt = [it for it in patients if track in self.hurt_tracks(it) and not self.beyond_rest(it)]
        attended = [it.id for it in hurt if stay.carer_of(it.id, track)]
        care = [self.attend(scene, stay.carers[track], track)] if attended else []
        for it in hurt:
            self.recuperate(scene, it, track, stay.surroundings, care if it.id in attended else ())


def input_name(name: str, place: int) -> str:
    """The first place has `surroundings`, the second `surroundings_2`, and so on."""
    return f"{name}_{place}" if place > 1 else name


def _who_rests(label: str, among: Sequence[AnyCharacter]) -> Several:
    names = [Choice(it.id, it.name, is_name=True) for it in among]
    return Several(label, names, default=[], least=0, place="top")


def _resting(position: AnyPosition, rest: "Rest") -> Several:
    hurt = [it for it in position.table.characters.values() if rest.recovery.hurt_tracks(it)]
    field = _who_rests("Who rests" if hurt else "Nobody is hurt", hurt)
    field = field.but(shortcuts=shortcuts_among(hurt) if len(hurt) > 1 else None)
    # A program that names nobody rests all the hurt, but the screen leaves enemies unticked.
    party = [it.id for it in hurt if it.in_party]
    return field.starting_at([it.id for it in hurt]).but(opens_at=lambda _: party)


def _split(_position: AnyPosition, rest: "Rest") -> Toggle:
    field = Toggle("They rest in different places", default=False, follows_table=True)
    return field.but(place="top" if len(rest.resting) > 1 else "hidden")


def _elsewhere(position: AnyPosition, rest: "Rest") -> Iterator[Several]:
    """Each further place takes some of those who would rest in the first."""
    for place in count(2):
        left = [position[who] for who in rest.places[0]]
        if not rest.split or len(left) < 2:
            return
        name, groups = input_name("resting", place), shortcuts_among(left)
        groups = {group: ids for group, ids in groups.items() if 0 < len(ids) < len(left)}
        yield _who_rests(f"Who goes to place {place}", left).but(name=name, shortcuts=groups)
        if not rest.elsewhere[name]:
            return


def _arrangements(position: AnyPosition, rest: "Rest") -> Iterator[AnyField]:
    recovery, places = rest.recovery, rest.places
    place_of = {who: place for place, patients in enumerate(places, 1) for who in patients}
    for place, patients in enumerate(places, 1):
        names = words.listed(position[who].name for who in patients) or "nobody"
        section = f"Place {place}: {names}" if len(places) > 1 else ""
        name = input_name("surroundings", place)
        label = "Place, and likely time for the slowest to heal"
        field = NumberPick(label, recovery.surroundings, name=name, default=0, remember=name)
        yield field.but(section=section, place="top" if section else "foot")
        for track, skill in recovery.skills.items():
            is_wanted = any(track in recovery.hurt_tracks(position[who]) for who in patients)
            shown = {"section": section, "place": "top" if is_wanted else "hidden"}
            elsewhere = {who for who, there in place_of.items() if there != place}
            name = input_name(f"{track}_carer", place)
            yield _carer(position, recovery, track, elsewhere).but(
                name=name, remember=name if is_wanted else "", follows_table=not is_wanted, **shown
            )
            if (who := rest.arrangements[name]) == OUTSIDER:
                yield skill.but(name=input_name(f"{track}_skill", place), **shown)
            elif who != NOBODY and is_wanted:
                place_of[who] = place


def _carer(position: AnyPosition, recovery: Recovery, track: str, elsewhere: set[str]) -> Pick:
    skill = recovery.skills[track].label
    able = [it for it in position.table.characters.values() if not recovery.beyond_rest(it)]
    able.sort(key=lambda it: (not it.in_party, -recovery.skill_of(it, track)))
    carers = [
        it._replace(refusal=f"{it.label} is in another place.") if it.value in elsewhere else it
        for it in choices_among(able, lambda it: f"{skill} {recovery.skill_of(it, track)}")
    ]
    choices = [Choice(NOBODY, "Nobody"), *carers, Choice(OUTSIDER, "Someone else")]
    return Pick(f"Carer ({skill})", choices, default=NOBODY, menu=True)


def _until(_position: AnyPosition, rest: "Rest") -> Pick:
    healed = Choice("healed", "Until healed", "stops after a year", minor=True)
    days = Choice("days", f"Rest {words.plural(rest.days, 'day')}")
    return Pick("How long", [healed, days], default="days", place="buttons")


_WHO_ROLLS = [Choice("app", "The app rolls"), Choice("asked", "Ask each day")]
_DAILY = Pick("Daily rolls", _WHO_ROLLS, default="app", remember="daily", menu=True)
_DAYS = Number("Days", 1, LONGEST_REST_DAYS, default=1, grid=(1, 3, 7, 14, 30), place="foot")


class Rest(Action):
    """A game's subclass gives it an id, and its `recovery`."""

    recovery: ClassVar[Recovery]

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
        return [[who for who in self.resting if not any(who in it for it in others)], *others]

    def stays(self, position: AnyPosition) -> list[Stay]:
        given, stays = self.arrangements, []
        for place, patients in enumerate(self.places, 1):
            carers = {}
            for track in self.recovery.skills:
                if (who := given[input_name(f"{track}_carer", place)]) == OUTSIDER:
                    carers[track] = Carer(who, given[input_name(f"{track}_skill", place)])
                elif who != NOBODY:
                    carers[track] = Carer(who, self.recovery.skill_of(position[who], track))
            stays.append(Stay(patients, given[input_name("surroundings", place)], carers))
        return stays

    def play(self, scene: AnyScene) -> None:
        def is_over() -> bool:
            healing = (self.recovery.can_heal(scene[who]) for who in self.resting)
            return until_healed and not any(healing)

        until_healed, stays = self.until == "healed", self.stays(scene)
        if is_over():
            raise Refusal("Nobody who is resting can heal by it.")
        for _ in range(LONGEST_REST_DAYS if until_healed else self.days):
            self.recovery.spend_a_day(scene, stays, self.daily == "app")
            if is_over():
                break
        if until_healed and not is_over():
            scene.record(None, CUT_SHORT)
        scene.sum_up("rest" if self.resting else "")
