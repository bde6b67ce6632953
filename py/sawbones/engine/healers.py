"""Choosing who gives care. Each game says how good a healer is, and who can't act."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from sawbones.engine.fields import Option, Pick, first_allowed
from sawbones.engine.table import AnyCharacter, AnyTable

OUTSIDER = "other"


class Skill(NamedTuple):
    rank: float
    words: str
    hindrance: str = ""  # why they can't give care just now


def healer_field(
    table: AnyTable, patient: str, skill_of: Callable[[AnyCharacter], Skill], remember: str
) -> Pick:
    """List everyone best first, the party before mooks, and then someone not on the table."""
    skills = [(character, skill_of(character)) for character in table.characters.values()]
    skills.sort(key=lambda pair: (pair[0].mook, -pair[1].rank, pair[0].id == patient))
    options = [
        Option(it.id, it.name, skill.words, skill.hindrance and f"{it.name} is {skill.hindrance}.")
        for it, skill in skills
    ]
    options.append(Option(OUTSIDER, "Someone else"))
    best = first_allowed(options)
    return Pick("healer", "Healer", options, default=best, menu=True, remember=remember)


def usual_healer(field: Pick, remembered: Mapping[str, str], outsider: str) -> tuple[str, str]:
    """Return who would treat (the last healer, if still able, else the best), and say who.

    `outsider` is the skill that the odds assume, in words, if nobody at the table is able.
    """
    if field.default == OUTSIDER:
        return OUTSIDER, f"an outsider ({outsider}), as nobody here can"
    able = {option.value: option for option in field.options if not option.refusal}
    best = able[field.default]
    last = able.get(remembered.get(field.remember, ""))
    if last is None or last.value == OUTSIDER or last.hint == best.hint:
        chosen = last if last and last.value != OUTSIDER else best
        return chosen.value, _named(chosen)
    return last.value, f"{_named(last)}; best is {_named(best)}"


def _named(option: Option) -> str:
    return f"{option.label} ({option.hint})"
