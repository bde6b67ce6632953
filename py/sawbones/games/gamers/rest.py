"""The Rest action: who rests, where, in whose care, and for how long."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import Literal

from sawbones.engine import words
from sawbones.engine.actions.waiting import CUT_SHORT
from sawbones.engine.forms import AnyField, Choice, Number, NumberPick, Pick, Several, Values
from sawbones.engine.limits import LONGEST_REST_DAYS
from sawbones.engine.play import OUTSIDER, About, Action, choices_among, entered, entered_each
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import shortcuts_among

from .care import outsiders_skill, skill_words
from .numbers import ATTRIBUTES, SKILLS, SURROUNDINGS
from .patient import GamersPosition, GamersScene, Person
from .recuperation import Carer, Stay, can_recuperate, rest_day

NOBODY = "none"


def input_name(name: str, place: int) -> str:
    """The first place has `surroundings`, the second `surroundings_2`, and so on."""
    return f"{name}_{place}" if place > 1 else name


def _hurt(position: GamersPosition) -> list[Person]:
    return [it for it in position.table.characters.values() if it.patient.hurt_tracks]


def _names(people: Sequence[Person]) -> list[Choice]:
    return [Choice(it.id, it.name, is_name=True) for it in people]


def _resting(position: GamersPosition, _so_far: object) -> Several:
    hurt = _hurt(position)
    everyone, party = [it.id for it in hurt], [it.id for it in hurt if it.in_party]
    field = Several(
        "Who rests", _names(hurt), least=0, place="top", shortcuts=shortcuts_among(hurt)
    )
    # A program that names nobody rests all the hurt, but the screen leaves enemies unticked.
    return field.starting_at(everyone).but(opens_at=lambda _: party)


def _elsewhere(position: GamersPosition, so_far: "Rest") -> Iterator[Several]:
    """Each further place takes some of those who would rest in the first."""
    for place in count(2):
        left = [position[who] for who in so_far.places[0]]
        if len(left) < 2:
            return
        label = "Who rests in a second place" if place == 2 else "Who rests in yet another place"
        name = input_name("resting", place)
        yield Several(label, _names(left), name=name, default=[], least=0, place="folded")
        if not so_far.elsewhere[name]:
            return


def _arrangements(position: GamersPosition, so_far: "Rest") -> Iterator[AnyField]:
    places = so_far.places
    place_of = {who: place for place, patients in enumerate(places, 1) for who in patients}
    for place, patients in enumerate(places, 1):
        here = [position[who] for who in patients]
        section = f"For {words.listed(it.name for it in here)}" if here and len(places) > 1 else ""
        yield _surroundings(place, is_split=len(places) > 1).but(section=section)
        for kind in ATTRIBUTES:
            if not any(it.patient.track(kind).is_hurt for it in _hurt(position)):
                continue
            carer = _carer(position, kind, place, place_of)
            is_wanted = any(it.patient.track(kind).is_hurt for it in here)
            shown = {"section": section, "place": "top" if is_wanted else "hidden"}
            yield carer.but(**shown)
            if (who := so_far.arrangements[carer.name]) == OUTSIDER:
                yield outsiders_skill(kind).but(name=input_name(f"{kind}_skill", place), **shown)
            elif who != NOBODY and is_wanted:
                place_of[who] = place


def _surroundings(place: int, is_split: bool) -> NumberPick:
    name = input_name("surroundings", place)
    choices = [
        Choice(str(dm), it.name, f"DM {words.signed(dm)}") for dm, it in SURROUNDINGS.items()
    ]
    field = NumberPick("Surroundings", choices, name=name, default=0, remember=name)
    return field.but(place="top" if is_split else "foot")


def _carer(position: GamersPosition, kind: str, place: int, place_of: dict[str, int]) -> Pick:
    # Anyone else who is out wakes before the day's check.
    able = [it for it in position.table.characters.values() if not it.patient.is_dead_or_crippled]
    able.sort(key=lambda it: (not it.in_party, -it.patient.skill(kind)))
    carers = [
        it._replace(refusal=f"{it.label} is in another place.")
        if place_of.get(it.value, place) != place
        else it
        for it in choices_among(able, lambda it: skill_words(kind, it.patient.skill(kind)))
    ]
    choices = [Choice(NOBODY, "Nobody"), *carers, Choice(OUTSIDER, "Someone else")]
    name, label = input_name(f"{kind}_carer", place), f"Carer ({words.label(SKILLS[kind])})"
    return Pick(label, choices, name=name, default=NOBODY, menu=True, remember=name)


def _until(_position: GamersPosition, so_far: "Rest") -> Pick:
    ends = [
        Choice("healed", "Until healed", "at most a year", minor=True),
        Choice("days", f"Rest {words.plural(so_far.days, 'day')}"),
    ]
    return Pick("How long", ends, default="days", place="buttons")


_WHO_ROLLS = [Choice("app", "The app rolls them"), Choice("asked", "Ask each day")]
_DAYS = Number("Days", 1, LONGEST_REST_DAYS, default=1, grid=(1, 3, 7, 14, 30), place="foot")
_REST = About("Rest", "Rest", "time", may_ask=("carer_roll", "roll", "place"))


class Rest(Action, id="rest", about=_REST):
    resting: list[str] = entered(_resting)
    elsewhere: Values = entered_each(_elsewhere)
    arrangements: Values = entered_each(_arrangements)
    daily: Literal["app", "asked"] = entered(
        Pick("Daily rolls", _WHO_ROLLS, default="app", remember="daily")
    )
    days: int = entered(_DAYS)
    until: Literal["days", "healed"] = entered(_until)

    @property
    def places(self) -> list[list[str]]:
        """Who rests in each place."""
        others = [patients for patients in self.elsewhere.values() if patients]
        return [[who for who in self.resting if not any(who in it for it in others)], *others]

    @property
    def stays(self) -> list[Stay]:
        given, stays = self.arrangements, []
        for place, patients in enumerate(self.places, 1):
            carers = {
                kind: Carer(who, given.get(input_name(f"{kind}_skill", place)))
                for kind in ATTRIBUTES
                if (who := given.get(input_name(f"{kind}_carer", place), NOBODY)) != NOBODY
            }
            stays.append(Stay(patients, given[input_name("surroundings", place)], carers))
        return stays

    def play(self, scene: GamersScene) -> None:
        def is_over() -> bool:
            return until_healed and not any(can_recuperate(scene[who]) for who in self.resting)

        until_healed, stays = self.until == "healed", self.stays
        if is_over():
            raise Refusal("Nobody who is resting can heal by it.")
        for _ in range(LONGEST_REST_DAYS if until_healed else self.days):
            rest_day(scene, stays, app_rolls=self.daily == "app")
            if is_over():
                break
        if until_healed and not is_over():
            scene.record(None, CUT_SHORT)
        scene.sum_up("rest")
