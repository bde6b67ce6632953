"""Checks, first aid and trauma care."""

from collections.abc import Sequence
from typing import ClassVar

from sawbones.engine import words
from sawbones.engine.forms import Number, Pick, choices_of
from sawbones.engine.play import (
    OUTSIDER,
    About,
    Action,
    Event,
    Happened,
    Skill,
    Weight,
    entered,
    healer_field,
    one_patient,
)
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import Term

from . import numbers
from . import rulebook as rules
from .numbers import ATTRIBUTES, NATURALS, SKILLS, UNCONSCIOUS, Outcome
from .patient import GamersPosition, GamersScene, Person, state_words
from .points import place_healing, place_injury
from .zeros import wake_scarred

OUTSIDERS_SKILL = 1  # until the table enters theirs

_NATURAL = {
    outcome: Happened(f"A natural {roll} is a {outcome}, whatever is added.", Weight.DETAIL)
    for roll, outcome in NATURALS.items()
}
ANOTHER_TRY = Happened("The house rule allows another try on {name}.")


class Treated(Event):
    care: str
    healer: str
    outcome: Outcome
    injury: int = 0

    def words(self, name: str) -> str:
        whose = f"{self.healer}'s {self.care.lower()}" if self.healer else self.care
        harm = f", and does {self.injury} injury" if self.injury else ""
        return f"{whose} on {name} is a {self.outcome}{harm}."


def check(
    scene: GamersScene, key: str, prompt: str, roller: Person | None, terms: Sequence[Term]
) -> Outcome:
    added = sum(term.value for term in terms)

    def read(rolled: int) -> Outcome:
        return NATURALS.get(rolled, "success" if rolled + added >= numbers.TARGET else "failure")

    scene.cite(rules.NATURALS)
    outcome = scene.check(
        key, prompt, numbers.CHECK_DICE, rules.CHECKS, read, about=roller, terms=terms
    )
    if outcome in _NATURAL:
        scene.record(roller, _NATURAL[outcome], rules.NATURALS)
    return outcome


def skill_words(kind: str, level: int) -> str:
    return f"{words.label(SKILLS[kind])} {level}"


def skill_term(healer: Person | None, kind: str, outsiders: int | None) -> Term:
    level = healer.patient.skill(kind) if healer else outsiders or 0
    return Term(words.label(SKILLS[kind]), level, rules.CHECKS)


def outsiders_skill(kind: str) -> Number:
    label = f"Their {words.label(SKILLS[kind])} skill"
    return Number(label, 0, numbers.HIGHEST, default=OUTSIDERS_SKILL)


def _track(position: GamersPosition, so_far: "Care") -> Pick:
    """Start on a track that this care can help or, failing that, one that calls for it."""
    person = position[so_far.who]

    def unfitness(kind: str) -> tuple[bool, ...]:
        refused, wrong = so_far.refusal(position, kind), so_far.not_called_for(person, kind)
        return bool(refused), bool(wrong), not person.patient.track(kind).is_hurt

    return Pick("Injury to treat", choices_of(*ATTRIBUTES), default=min(ATTRIBUTES, key=unfitness))


def healers(position: GamersPosition, so_far: "Care") -> Pick:
    def skill_of(person: Person) -> Skill:
        level = person.patient.skill(so_far.track)
        return Skill(level, skill_words(so_far.track, level), person.patient.out_as)

    return healer_field(position, so_far.who, skill_of, remember=SKILLS[so_far.track])


def _skill(_position: GamersPosition, so_far: "Care") -> Number | None:
    return outsiders_skill(so_far.track) if so_far.healer == OUTSIDER else None


class Care(Action):
    """What first aid and trauma care share: a healer, a check, and perhaps only one try."""

    tried: ClassVar[str]  # the mark on the track

    who: str = entered(one_patient)
    track: str = entered(_track)
    healer: str = entered(healers)
    skill: int | None = entered(_skill)

    def not_called_for(self, person: Person, kind: str) -> str:
        """Say why this is the wrong care for a track, if it is."""
        raise NotImplementedError

    def refusal(self, position: GamersPosition, kind: str) -> str:
        person = position[self.who]
        if reason := self.not_called_for(person, kind):
            return reason
        if getattr(person.patient.track(kind), self.tried) and has_one_try(position):
            care = self.about.title.lower()
            return f"{person.name} has had the one try at {care} since the last {kind} hit."
        return ""

    def attempt(self, scene: GamersScene, *dms: Term) -> tuple[Person, str, int, Outcome]:
        """Use up the try. Return the patient, the healer's name and skill, and the outcome."""
        if refusal := self.refusal(scene, self.track):
            raise Refusal(refusal)
        person, healer = scene.character(self.who), scene.table.characters.get(self.healer)
        track = person.patient.track(self.track)
        if getattr(track, self.tried):
            scene.record(person, ANOTHER_TRY, rules.CARE_ATTEMPTS)
        setattr(track, self.tried, True)
        skill = skill_term(healer, self.track, self.skill)
        prompt = f"{self.about.title} on {person.name}"
        outcome = check(scene, "roll", prompt, healer, [skill, *dms])
        return person, healer.name if healer else "", skill.value, outcome


def has_one_try(position: GamersPosition) -> bool:
    return position.house_rules.care_attempts == "one"


def _about(title: str, choice: str) -> About:
    return About(
        title, f"Give {title.lower()}", may_ask=("roll", choice), rolls=True, checked_early=True
    )


class FirstAid(Care, id="first_aid", about=_about("First aid", "place")):
    tried = "first_aid_tried"

    def not_called_for(self, person: Person, kind: str) -> str:
        track = person.patient.track(kind)
        if track.zeros > UNCONSCIOUS:
            return f"{person.name} is {state_words(track.zeros, kind)}, and needs trauma care."
        return "" if track.is_hurt else f"{person.name} has no {kind} injury."

    def play(self, scene: GamersScene) -> None:
        person, healer, skill, outcome = self.attempt(scene)
        injury = numbers.BALLS_UP_INJURY if outcome == "balls-up" else 0
        healing = _healing(scene, outcome, skill)
        treated = Treated(self.about.title, healer, outcome, injury)
        scene.record(person, treated, rules.FIRST_AID, healing)
        if injury:
            place_injury(scene, person, self.track, injury, rules.PLACING)
        elif points := sum(term.value for term in healing):
            by = rules.FIRST_AID_TRIUMPH if outcome == "triumph" else rules.PLACING
            place_healing(scene, person, self.track, points, by)


def _healing(position: GamersPosition, outcome: Outcome, skill: int) -> list[Term]:
    success = [Term("skill level" if skill else "at least 1", max(1, skill), rules.FIRST_AID)]
    if outcome == "triumph":
        triumph = [Term("triumph", numbers.TRIUMPH_HEALING, rules.FIRST_AID_TRIUMPH)]
        return success + triumph if position.house_rules.first_aid_triumph == "adds" else triumph
    return success if outcome == "success" else []


class TraumaCare(Care, id="trauma_care", about=_about("Trauma care", "scar")):
    tried = "trauma_care_tried"

    def not_called_for(self, person: Person, kind: str) -> str:
        if person.patient.track(kind).zeros > UNCONSCIOUS:
            return ""
        return f"Trauma care is only for two or three {kind} attributes at 0."

    def play(self, scene: GamersScene) -> None:
        difficulty = Term("trauma care", numbers.TRAUMA_DM, rules.TRAUMA_CARE)
        person, healer, _, outcome = self.attempt(scene, difficulty)
        scene.record(person, Treated(self.about.title, healer, outcome), rules.TRAUMA_RESULT)
        if outcome in ("success", "triumph"):
            wake_scarred(scene, person, self.track, rules.TRAUMA_RESULT)
