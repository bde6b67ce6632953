"""Resting, and the end of a fight: the two times that heal what waiting doesn't."""

from typing import Literal

from sawbones.engine import words
from sawbones.engine.actions import house_rules, waiting
from sawbones.engine.forms import Choice, Number, Pick, Several
from sawbones.engine.limits import LONGEST_REST_DAYS
from sawbones.engine.odds import is_healing
from sawbones.engine.play import About, Action, entered, pass_time
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import shortcuts_among

from .model.parts import Track
from .model.rules import OwnRules
from .patient import OwnPosition, OwnScene, Patient, Person
from .upkeep import can_mend, heal_by_itself

_UNITS = [unit for unit in waiting.UNITS if unit.value in ("minutes", "hours", "days", "weeks")]


def _resters(position: OwnPosition, _so_far: object) -> Several:
    living = [it for it in position.table.characters.values() if not it.patient.dead]
    choices = [Choice(it.id, it.name, is_name=True) for it in living]
    field = Several("Who rests", choices, place="folded", shortcuts=shortcuts_among(living))
    # A program that names nobody rests everyone, but the screen leaves enemies unticked.
    party = [it.id for it in living if it.in_party]
    return field.starting_at([it.id for it in living]).but(opens_at=lambda all_: party or all_)


def _amount(_position: OwnPosition, so_far: "Rest") -> Number:
    grid, remember = (1, 2, 3, 4, 6, 7, 8, 10, 14, 21, 30), f"rest_of_{so_far.unit}"
    return Number("How many", 1, 999, default=1, grid=grid, remember=remember, place="foot")


def _until(position: OwnPosition, so_far: "Rest") -> Pick:
    length = words.duration(waiting.seconds_in(position, so_far.amount, so_far.unit))
    ends = [Choice("healed", "Until healed", minor=True), Choice("time", f"Rest {length}")]
    return Pick("How long", ends, default="time", place="buttons")


_REST = About("Rest", "Rest", "time", may_ask=("warning", "healing"))


class Rest(Action, id="rest", about=_REST):
    resters: list[str] = entered(_resters)
    unit: str = entered(Pick("Unit", _UNITS, default="days", remember="rest_unit", place="foot"))
    amount: int = entered(_amount)
    until: Literal["time", "healed"] = entered(_until)

    def play(self, scene: OwnScene) -> None:
        rules = scene.house_rules
        people = [scene.character(who) for who in self.resters if scene[who].patient.damage]
        for person in people:
            _lie_down(person, rules)
        if self.until == "healed":
            _rest_until_healed(scene, people)
        else:
            pass_time(scene, self._seconds(scene))
        for person in people:
            _get_up(person, rules)
        scene.sum_up("rest")

    def _seconds(self, position: OwnPosition) -> int:
        seconds = waiting.seconds_in(position, self.amount, self.unit)
        if seconds > waiting.UNTIL_HEALED_AT_MOST:
            raise Refusal(f"One rest can last at most {LONGEST_REST_DAYS} days.", "amount")
        return seconds


def rest_until_it_heals(patient: Patient, track: Track) -> int:
    return min(patient.rest_needed.get(track.key, track.heals_every), track.heals_every)


def _lie_down(person: Person, rules: OwnRules) -> None:
    state = person.patient.state(rules)
    for track in rules.tracks:
        if track.heals_when == "at_rest" and can_mend(person.patient, track, state):
            person.set_timer(track.timer, rest_until_it_heals(person.patient, track))


def _get_up(person: Person, rules: OwnRules) -> None:
    for track in rules.tracks:
        if track.heals_when == "at_rest" and track.timer in person.timers:
            person.patient.rest_needed[track.key] = person.timers.pop(track.timer)


def _rest_until_healed(scene: OwnScene, people: list[Person]) -> None:
    def all_done() -> bool:
        return not any(is_healing(scene, person) for person in people)

    if all_done():
        raise Refusal("Rest would heal nobody who is resting.")
    if pass_time(scene, waiting.UNTIL_HEALED_AT_MOST, all_done) and not all_done():
        scene.record(None, waiting.CUT_SHORT)


def healed_by_ending(patient: Patient, rules: OwnRules) -> list[Track]:
    hurt = [] if patient.dead else patient.hurt_tracks(rules)
    return [track for track in hurt if track.heals_when == "fight_ends"]


class EndFight(Action, id="end_fight", about=About("End the fight", may_ask=("healing",))):
    def play(self, scene: OwnScene) -> None:
        scene.end_fights()
        _heal_after_the_fight(scene)


_EDIT_CAMPAIGN = house_rules.EditCampaign.about._replace(may_ask=EndFight.about.may_ask)


class EditCampaign(house_rules.EditCampaign, id="edit_campaign", about=_EDIT_CAMPAIGN):
    """Its form can end the fight too."""

    def play(self, scene: OwnScene) -> None:
        super().play(scene)
        if scene.before.table.fights and not scene.table.fights:
            _heal_after_the_fight(scene)


def _heal_after_the_fight(scene: OwnScene) -> None:
    for person in scene.everyone():
        for track in healed_by_ending(person.patient, scene.house_rules):
            heal_by_itself(scene, person, track)
        scene.settle(person)
