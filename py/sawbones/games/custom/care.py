"""The table's treatments, and healing by hand."""

from sawbones.engine import words
from sawbones.engine.forms import Choice, Pick
from sawbones.engine.play import (
    OUTSIDER,
    About,
    Action,
    Event,
    Skill,
    entered,
    healer_field,
    one_patient,
)
from sawbones.engine.refusal import Refusal

from .harm import points_field, track_field
from .model.amounts import NOTHING
from .model.parts import ANY, STATES, Track, Treatment
from .model.rules import OwnRules
from .patient import OwnPosition, OwnScene, Patient, Person
from .prose import STATE_WORDS
from .rolls import attempt, passes, points_healed
from .rulebook import STABLE, rule_for
from .upkeep import heal


class Heal(Action, id="heal", about=About("Give points back")):
    who: str = entered(one_patient)
    track: str = entered(track_field)
    points: int = entered(points_field("Points healed"))

    def play(self, scene: OwnScene) -> None:
        person, track = scene.living(self.who), scene.house_rules.track(self.track)
        if not person.patient.taken(track):
            raise Refusal(f"{person.name} has no damage on {track.name}.", "track")
        heal(scene, person, track, self.points, rule_for(scene, track))


class Treated(Event):
    treatment: str
    works: bool

    def words(self, name: str) -> str:
        return f"{self.treatment} {'works' if self.works else 'fails'} for {name}."


class StartedHealing(Event):
    track: str
    says = "{name}'s {track} will now heal with time."


def awaits_treatment(patient: Patient, track: Track) -> bool:
    is_untreated = track.heals_when == "once_treated" and track.key not in patient.treated
    return is_untreated and track.key in patient.damage


def tracks_helped(treatment: Treatment, patient: Patient, rules: OwnRules) -> list[Track]:
    """The tracks that it would do something for, the most urgent first."""
    helped = [
        track
        for track in patient.hurt_tracks(rules)
        if treatment.treats(track)
        and (treatment.heals != NOTHING or awaits_treatment(patient, track))
    ]
    return by_urgency(helped, patient, rules)


def by_urgency(tracks: list[Track], patient: Patient, rules: OwnRules) -> list[Track]:
    def urgency(track: Track) -> tuple[int, int, float]:
        state, share = patient.state_on(rules, track), patient.taken(track) / patient.size(track)
        return STATES.index(state), -patient.penalty(rules, track), share

    return sorted(tracks, key=urgency, reverse=True)


def stabilizes(treatment: Treatment, patient: Patient, rules: OwnRules) -> bool:
    return treatment.stabilizes and patient.state(rules) == "dying"


def why_not(treatment: Treatment, person: Person, rules: OwnRules) -> str:
    """Return why a treatment can't be given to someone living, or nothing if it can."""
    patient = person.patient
    if not (stabilizes(treatment, patient, rules) or tracks_helped(treatment, patient, rules)):
        lacks = ["isn't dying"] if treatment.stabilizes else []
        if treatment.track != NOTHING:
            damage = "damage" if treatment.heals != NOTHING else "damage that awaits treatment"
            where = "" if treatment.track == ANY else f" on {rules.track(treatment.track).name}"
            lacks.append(f"has no {damage}{where}")
        return f"{person.name} {words.listed(lacks)}."
    if treatment.key in patient.tried:
        return f"This was already tried on {person.name}. It can be tried again after a new hit."
    return ""


def needs_a_healer(treatment: Treatment) -> bool:
    return treatment.dice != NOTHING and treatment.rolled_by == "healer"


def healers(position: OwnPosition, who: str, treatment: Treatment) -> Pick:
    rules = position.house_rules

    def skill(person: Person) -> Skill:
        chance, state = (
            attempt(treatment, person.patient, rules).chance,
            person.patient.state(rules),
        )
        hindrance = "" if state == "up" else STATE_WORDS[state]
        return Skill(float(chance), f"{words.percent(chance)} to succeed", hindrance)

    return healer_field(position, who, skill, remember="healer")


def _treatment(position: OwnPosition, so_far: "Treat") -> Pick:
    rules, person = position.house_rules, position[so_far.who]
    by_use = sorted(rules.treatments, key=lambda it: bool(why_not(it, person, rules)))
    choices = [Choice(treatment.key, treatment.name) for treatment in rules.treatments]
    return Pick("Treatment", choices, default=by_use[0].key if by_use else None, place="top")


def _track_treated(position: OwnPosition, so_far: "Treat") -> Pick | None:
    rules = position.house_rules
    tracks = tracks_helped(rules.treatment(so_far.treatment), position[so_far.who].patient, rules)
    if not tracks:
        return None
    choices = [Choice(track.key, track.name) for track in tracks]
    return Pick("Track", choices, default=tracks[0].key, place="top" if tracks[1:] else "hidden")


def _healer(position: OwnPosition, so_far: "Treat") -> Pick | None:
    treatment = position.house_rules.treatment(so_far.treatment)
    if not needs_a_healer(treatment):
        return None
    return healers(position, so_far.who, treatment).but(place="top")


_TREAT = About("Treat", may_ask=("roll", "healing"), rolls=True, checked_early=True)


class Treat(Action, id="treat", about=_TREAT):
    who: str = entered(one_patient)
    treatment: str = entered(_treatment)
    track: str | None = entered(_track_treated)
    healer: str | None = entered(_healer)

    def play(self, scene: OwnScene) -> None:
        person, rules = scene.living(self.who), scene.house_rules
        treatment = rules.treatment(self.treatment)
        if reason := why_not(treatment, person, rules):
            raise Refusal(reason, "treatment")
        if not treatment.repeats:
            person.patient.tried.append(treatment.key)
        roller = None if self.healer == OUTSIDER else scene[self.healer or self.who]
        works = treatment.dice == NOTHING or passes(scene, "roll", treatment, roller)
        scene.record(person, Treated(treatment.name, works), rule_for(scene, treatment))
        if works and stabilizes(treatment, person.patient, rules):
            person.patient.stable = True
            scene.cite(STABLE)
        if works and self.track:
            _treat_track(scene, person, treatment, rules.track(self.track))


def _treat_track(scene: OwnScene, person: Person, treatment: Treatment, track: Track) -> None:
    if treatment.heals != NOTHING:
        points = points_healed(scene, person, treatment.heals, treatment, own=True)
        heal(scene, person, track, points, rule_for(scene, treatment))
    if awaits_treatment(person.patient, track):
        person.patient.treated.append(track.key)
        scene.record(person, StartedHealing(track.name), rule_for(scene, track))
