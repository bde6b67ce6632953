"""Checks, first aid and trauma care."""

from collections.abc import Sequence
from typing import ClassVar, cast

from sawbones.engine import play, words
from sawbones.engine.forms import Number, Pick, choices_of
from sawbones.engine.odds.advice import Toned
from sawbones.engine.play import About, Action, Event, Happened, Named, Skill, Weight, entered
from sawbones.engine.play.people import by_whom, named
from sawbones.engine.refusal import refuse_for
from sawbones.engine.table import Term, total

from . import numbers
from . import rulebook as rules
from .numbers import ATTRIBUTES, CHECK_DICE, NATURALS, SKILLS, UNCONSCIOUS, Outcome
from .patient import GamersPosition, GamersScene, Person, state_words
from .points import place_healing, place_injury
from .zeros import wake_scarred

OUTSIDERS_SKILL = {
    kind: Number(words.label(skill), 0, numbers.HIGHEST, default=1)
    for kind, skill in SKILLS.items()
}
NATURAL = Happened("That natural roll decides it, whatever is added.", Weight.DETAIL)
ANOTHER_TRY = Happened("The house rule allows another try on {name}.")
_TONED: dict[str, Toned] = {
    outcome: outcome
    for outcome in (
        Toned("triumph", "good"),
        Toned("success", "good"),
        Toned("failure", "warn"),
        Toned("balls-up", "bad"),
    )
}


class Treated(Event):
    care: str  # the action's id
    healer: Named | None
    outcome: Outcome

    def words(self, name: str) -> str:
        return (
            f"{words.label(self.care)} on {name}{by_whom(self.healer, name)} is a {self.outcome}."
        )


def check(
    scene: GamersScene, key: str, prompt: str, roller: Person | None, terms: Sequence[Term]
) -> Outcome:
    added = total(terms)

    def read(rolled: int) -> Toned:
        passes = rolled + added >= numbers.TARGET
        return _TONED[NATURALS.get(rolled, "success" if passes else "failure")]

    scene.cite(rules.NATURALS)
    result = scene.check(key, prompt, CHECK_DICE, rules.CHECKS, read, about=roller, terms=terms)
    outcome = cast(Outcome, str(result))
    if outcome in NATURALS.values():
        scene.record(roller, NATURAL, rules.NATURALS)
    return outcome


def skill_term(kind: str, level: int) -> Term:
    return Term(words.label(SKILLS[kind]), level, rules.CHECKS)


def _track(position: GamersPosition, care: "Care") -> Pick:
    """Start on a track that this care can help or, failing that, one that calls for it."""
    person = position[care.who]

    def unfitness(kind: str) -> tuple[bool, ...]:
        refused, wrong = care.refusal(position, kind), care.not_called_for(person, kind)
        return bool(refused), bool(wrong), not person.patient.track(kind).is_hurt

    return Pick("Injury to treat", choices_of(*ATTRIBUTES), default=min(ATTRIBUTES, key=unfitness))


def _healer(position: GamersPosition, care: "Care") -> Pick:
    def skill_of(person: Person) -> Skill:
        level = person.patient.skill(care.track)
        return Skill(level, f"{words.label(SKILLS[care.track])} {level}", person.patient.out_as)

    return play.healer_field(position, care.who, skill_of, remember=SKILLS[care.track])


def _skill(_position: GamersPosition, care: "Care") -> Number | None:
    return OUTSIDERS_SKILL[care.track] if care.healer == play.OUTSIDER else None


class Care(Action):
    """What first aid and trauma care share: a healer, a check, and perhaps only one try."""

    tried: ClassVar[str]  # the mark on the track

    who: str = entered(play.one_patient)
    track: str = entered(_track)
    healer: str = entered(_healer)
    skill: int | None = entered(_skill)

    def not_called_for(self, person: Person, kind: str) -> str:
        """Say why this is the wrong care for a track, if it is."""
        raise NotImplementedError

    def refusal(self, position: GamersPosition, kind: str) -> str:
        person = position[self.who]
        if reason := self.not_called_for(person, kind):
            return reason
        if getattr(person.patient.track(kind), self.tried) and position.house_rules.has_one_try:
            care = self.about.title.lower()
            return f"{person.name} has had the one try at {care} since the last {kind} hit."
        return ""

    def healers_skill(self, position: GamersPosition) -> Term:
        if self.skill is not None:
            return skill_term(self.track, self.skill)
        return skill_term(self.track, position[self.healer].patient.skill(self.track))

    def attempt(self, scene: GamersScene, *dms: Term) -> Treated:
        refuse_for(self.refusal(scene, self.track))
        person, healer = scene.character(self.who), scene.table.characters.get(self.healer)
        track = person.patient.track(self.track)
        if getattr(track, self.tried):
            scene.record(person, ANOTHER_TRY, rules.CARE_ATTEMPTS)
        setattr(track, self.tried, True)
        terms = [self.healers_skill(scene), *dms]
        prompt = f"{healer.name if healer else 'The healer'}'s roll for {self.about.title.lower()}"
        outcome = check(scene, "roll", prompt, healer, terms)
        if outcome in ("success", "triumph"):
            scene.treated(person, healer, self.track)
        return Treated(self.id, named(scene, self.healer), outcome)


def _about(title: str, choice: str) -> About:
    button = f"Give {title.lower()}"
    return About(title, button, may_ask=("roll", choice), rolls=True, checked_early=True)


class FirstAid(Care, id="first_aid", about=_about("First aid", "place")):
    tried = "first_aid_tried"

    def not_called_for(self, person: Person, kind: str) -> str:
        track = person.patient.track(kind)
        if track.zeros > UNCONSCIOUS:
            return f"{person.name} is {state_words(track.zeros, kind)}, which is past first aid."
        return "" if track.is_hurt else f"{person.name} has no {kind} injury."

    def play(self, scene: GamersScene) -> None:
        treated, person = self.attempt(scene), scene.character(self.who)
        healing = self._healing(scene, treated.outcome)
        scene.record(person, treated, rules.FIRST_AID, healing)
        if treated.outcome == "balls-up":
            place_injury(scene, person, self.track, numbers.BALLS_UP_INJURY, rules.PLACING)
        elif points := total(healing):
            by = rules.FIRST_AID_TRIUMPH if treated.outcome == "triumph" else rules.PLACING
            place_healing(scene, person, self.track, points, by)

    def _healing(self, scene: GamersScene, outcome: Outcome) -> list[Term]:
        skill = self.healers_skill(scene).value
        success = [Term("skill level" if skill else "at least 1", max(1, skill), rules.FIRST_AID)]
        if outcome == "triumph":
            triumph = [Term("triumph", numbers.TRIUMPH_HEALING, rules.FIRST_AID_TRIUMPH)]
            return success + triumph if scene.house_rules.first_aid_triumph == "adds" else triumph
        return success if outcome == "success" else []


class TraumaCare(Care, id="trauma_care", about=_about("Trauma care", "scar")):
    tried = "trauma_care_tried"

    def not_called_for(self, person: Person, kind: str) -> str:
        is_severe = person.patient.track(kind).zeros > UNCONSCIOUS
        return "" if is_severe else f"Trauma care is only for two or three {kind} attributes at 0."

    def play(self, scene: GamersScene) -> None:
        treated = self.attempt(scene, Term("trauma care", numbers.TRAUMA_DM, rules.TRAUMA_CARE))
        scene.record(scene[self.who], treated, rules.TRAUMA_RESULT)
        if treated.outcome in ("success", "triumph"):
            wake_scarred(scene, scene.character(self.who), self.track, rules.TRAUMA_RESULT)
