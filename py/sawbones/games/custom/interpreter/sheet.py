"""The fields of a character's sheet, and the creatures that rules fill them in for."""

import re
from collections.abc import Iterator
from contextlib import suppress

from sawbones.engine import words
from sawbones.engine.forms import AnyField, Choice, Number, Pick, Several, Values
from sawbones.engine.refusal import Refusal

from ..model.amounts import MOST_POINTS, SumField
from ..model.nouns import Creature, entries
from ..model.settings import as_word, items_in, key_for, spaced
from ..model.text import Mistake, picked
from .patient import ARMOR, TRAITS
from .program import Program

DICE = "_dice"  # ends the name of the field that holds a number's dice
_WITH_DICE = re.compile(r"(\d+)\s*\((.*)\)")


def sheet_fields(program: Program) -> dict[str, AnyField]:
    """Return them by name. They have no defaults but those of the numbers."""
    fields: dict[str, AnyField] = {}
    sized = [track for track in program.tracks.values() if not track.sized_by]
    for track in sized:
        fields[track.key] = Number(f"{track.name} (maximum)", track.smallest, MOST_POINTS, leap=5)
    for key, number in program.numbers.items():
        with suppress(Refusal):  # the compiler tells of it
            fields[key] = number.field()
    fields |= {key: tags.field() for key, tags in program.lists.items()}
    if traits := [Choice(each.key, each.name) for each in program.own_states if each.for_good]:
        fields[TRAITS] = Several("Has for good", traits, least=0, place="folded")
    rolled = {
        track.key: SumField(f"{track.name} as dice, for mooks", highest=2000) for track in sized[:1]
    }
    if any(track.armor for track in program.tracks.values()):
        rolled[ARMOR] = SumField("Armor as dice, rolled at each hit")
    taken = {part.key for part in program.parts}
    fields |= {
        key + DICE: field.but(place="folded")
        for key, field in rolled.items()
        if key + DICE not in taken
    }
    return {name: field.but(name=name) for name, field in fields.items()}


def read_creatures(program: Program) -> Iterator[Mistake]:
    fields = sheet_fields(program)
    for creature in (part for part in program.written if isinstance(part, Creature)):
        sheet = program.creatures[creature.id] = {}
        for nth, (left, right) in enumerate(entries(creature.lines)):
            try:
                sheet.update(_read_line(fields, left, right))
            except Refusal as refusal:
                yield Mistake(creature.id, "lines", refusal.reason.removeprefix(": "), nth)


def _read_line(fields: dict[str, AnyField], left: str, right: str) -> Values:
    field = fields.get(as_word(left)) or fields.get(key_for(left))
    if not field:
        known = words.listed((f"“{spaced(name)}”" for name in fields), "or")
        raise Refusal(f"the sheet has no such thing. Use {known}.")
    field = field.but(label="")
    if (found := _WITH_DICE.fullmatch(right)) and field.name + DICE in fields:
        return _read_line(fields, left, found[1]) | _read_line(fields, field.name + DICE, found[2])
    if isinstance(field, Several):
        return {field.name: field.parse([picked(field, item) for item in items_in(right)])}
    return {field.name: field.parse(picked(field, right) if isinstance(field, Pick) else right)}
