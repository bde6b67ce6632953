"""Fields that pick characters: a patient, victims, an attacker, and who gives care."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from typing import NamedTuple

from sawbones.engine.forms import Choice, Pick, Several, first_allowed
from sawbones.engine.play.events import Named
from sawbones.engine.play.scene import AnyPosition
from sawbones.engine.table import AnyCharacter, in_slot, shortcuts_among

OUTSIDER = "other"
_UNABLE = {"up": "", "out": "unconscious", "dead": "dead"}


def named(position: AnyPosition, who: str | None) -> Named | None:
    """Return an attacker or a healer for an event, unless they are not at the table."""
    character = position.table.characters.get(who or "")
    return Named.of(character) if character else None


def by_whom(healer: Named | None, patient: str) -> str:
    """The words that follow some care, such as " by Juno"."""
    if not healer:
        return ""
    return " by their own hand" if healer.name == patient else f" by {healer}"


def choices_among(
    characters: Iterable[AnyCharacter], hint: Callable[[AnyCharacter], str] = lambda _: ""
) -> list[Choice]:
    """Anyone off stage stays out of sight, but a program that names them is told why."""
    return [
        Choice(character.id, character.name, hint(character), is_name=True)
        if character.on_stage
        else Choice(
            character.id,
            character.name,
            "",
            f"{character.name} is off stage.",
            minor=True,
            is_name=True,
        )
        for character in characters
    ]


def name_choices(characters: Iterable[AnyCharacter]) -> list[Choice]:
    """Anyone may be picked, on stage or off."""
    return [Choice(character.id, character.name, is_name=True) for character in characters]


def one_patient(position: AnyPosition, _so_far: object) -> Pick:
    return Pick("Who", name_choices(position.table.characters.values()), menu=True)


def victims(position: AnyPosition, _so_far: object) -> Several:
    choices = choices_among(position.table.characters.values())
    return Several("Who", choices, default=[], shortcuts=shortcuts_among(position.table.on_stage))


def attacker_field(position: AnyPosition, hit: Container[str], others: Sequence[Choice]) -> Pick:
    """On screen it starts on whoever's turn it is, and otherwise on the first of the `others`."""

    def whose_turn_it_is(nobody: str) -> str:
        acting = in_slot(position.table, position.table.turn) if position.table.turn else []
        able = (one for one in acting if one.on_stage and position.standing(one) == "up")
        return next((one.id for one in able if one.id not in hit), nobody)

    choices = [*others, *choices_among(position.table.characters.values())]
    return Pick("Attacker", choices, default=others[0].value, menu=True, opens_at=whose_turn_it_is)


class Skill(NamedTuple):
    rank: float  # higher is better; equal ranks are equally good healers
    words: str
    hindrance: str = ""  # the game's own word for why they can't give care just now


def healer_field(
    position: AnyPosition, patient: str, skill_of: Callable[[AnyCharacter], Skill], remember: str
) -> Pick:
    """List everyone best first, the party before the rest, and then someone not at the table."""
    skills = {character.id: skill_of(character) for character in position.table.characters.values()}
    ranked = sorted(
        position.table.characters.values(),
        key=lambda character: (
            not character.in_party,
            character.is_mook,
            -skills[character.id].rank,
            character.id == patient,
        ),
    )
    choices = [
        choice._replace(refusal=f"{choice.label} is {hindrance}.")
        if (
            hindrance := skills[choice.value].hindrance
            or _UNABLE[position.standing(position[choice.value])]
        )
        else choice
        for choice in choices_among(ranked, lambda character: skills[character.id].words)
    ]
    choices.append(Choice(OUTSIDER, "Someone else"))
    field = Pick("Healer", choices, default=first_allowed(choices), menu=True, remember=remember)

    def proposed(last: str) -> str:
        """The table's own pick if they still can, or else the best."""
        if last not in (OUTSIDER, field.default) and last in able:
            return last
        # With the whole party out, the best who is left may be the one who felled them.
        best = position.table.characters.get(str(field.default))
        is_stranger = best and position[patient].in_party and not best.in_party
        return OUTSIDER if is_stranger else str(field.default)

    able = {choice.value for choice in choices if not choice.refusal}
    # Someone who was only the best at hand must give way when a better healer wakes.
    return field.but(forgets_default=True, opens_at=proposed)


def usual_healer(field: Pick, remembered: Mapping[str, str]) -> Choice:
    """Return the healer whom the field's form would start on."""
    assert field.opens_at
    proposed = field.opens_at(remembered.get(field.remember, OUTSIDER))
    return next(choice for choice in field.choices if choice.value == proposed)
