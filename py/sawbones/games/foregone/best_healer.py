"""Choosing who should give care, where healers differ in skill and in what it costs them.

A `Skill` has a rank below 0 if giving the care would fell them.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from sawbones.engine.odds import Treatment
from sawbones.engine.play import OUTSIDER, AnyPosition, Skill
from sawbones.engine.table import AnyCharacter

SkillOf = Callable[[Any, Any], Skill]  # takes the position and a character
Weigh = Callable[[str], Treatment]


@lru_cache(maxsize=4)
def _alike(position: AnyPosition, skill_of: SkillOf) -> list[tuple[Skill, list[AnyCharacter]]]:
    """Group those who would do equally well. It is kept, or triage would be quadratic."""
    groups: dict[tuple[Skill, str, str], list[AnyCharacter]] = {}
    for character in position.table.on_stage:
        groups.setdefault(
            (skill_of(position, character), character.role, position.standing(character)), []
        ).append(character)
    return [(skill, members) for (skill, *_), members in groups.items()]


def _candidates(
    position: AnyPosition, patient: AnyCharacter, skill_of: SkillOf, standing: str
) -> list[tuple[Skill, AnyCharacter]]:
    """One of each kind, and not the patient if another will do. Mooks tend only their own."""
    return [
        (skill, next((member for member in members if member.id != patient.id), members[0]))
        for skill, members in _alike(position, skill_of)
        if position.standing(members[0]) == standing and (patient.is_mook or not members[0].is_mook)
    ]


def by_best_healer(
    position: AnyPosition, patient: AnyCharacter, skill_of: SkillOf, weigh: Weigh, last: str = ""
) -> Treatment:
    """Return the care as the `last` healer would give it if they safely can, or else the best."""
    weighed = [
        (weigh(character.id), skill, character)
        for skill, character in _candidates(position, patient, skill_of, "up")
    ]
    if not weighed:
        return weigh(OUTSIDER)

    def merit(care: Treatment, skill: Skill, healer: AnyCharacter) -> tuple[float, ...]:
        is_friend = healer.in_party == patient.in_party
        return not care.refusal, skill.rank >= 0, is_friend, care.worth, skill.rank

    best, best_skill, best_healer = max(weighed, key=lambda pair: merit(*pair))
    usual = position.table.characters.get(last)
    if not (usual and usual.on_stage and position.standing(usual) == "up"):
        return best
    if skill_of(position, usual).rank < 0 or (care := weigh(usual.id)).refusal:
        return best
    if best.worth > care.worth:
        return care._replace(
            risk=f"{care.risk} {best_healer.name} ({best_skill.words}) would do better."
        )
    return care


def better_once_awake(
    position: AnyPosition, patient: AnyCharacter, skill_of: SkillOf, weigh: Weigh, now: Treatment
) -> list[tuple[AnyCharacter, Treatment]]:
    """Return each friend who is out, but whose care would beat that on offer `now`, best first."""
    sleepers = (character for _, character in _candidates(position, patient, skill_of, "out"))
    friends = (
        sleeper
        for sleeper in sleepers
        if sleeper.in_party == patient.in_party and sleeper.id != patient.id
    )
    later = [(friend, care) for friend in friends if not (care := weigh(friend.id)).refusal]
    better = (pair for pair in later if now.refusal or pair[1].worth > now.worth)
    return sorted(better, key=lambda pair: -pair[1].worth)
