"""Rolling the enemies' initiative, in a game that has a rule for it."""

from sawbones.engine.forms import Toggle
from sawbones.engine.play import AnyPosition, AnyScene, Event
from sawbones.engine.table import AnyCharacter, AnyTable, Term, in_slot, slot_name


class InitiativeRolled(Event, private=True):
    whose: str
    total: int
    sentence = "Initiative for {whose}: {total:number}."


def rolling_field(position: AnyPosition) -> Toggle | None:
    if not position.rules.initiative:
        return None
    return Toggle(
        "Roll for the enemies",
        default=False,
        help="The app rolls once for each of yours, or each group, that you leave blank.",
        place="top",
        opens_at=lambda _: True,
    )


def roller_for(table: AnyTable, slot: str) -> AnyCharacter | None:
    """Return whose bonus counts, unless the slot is the players' or is off stage."""
    members = in_slot(table, slot)
    if any(member.in_party for member in members):
        return None
    on_stage = [member for member in members if member.on_stage]
    return min(on_stage, key=lambda member: not member.is_mook, default=None)


def roll_initiative(scene: AnyScene, slot: str, roller: AnyCharacter) -> int:
    assert scene.rules.initiative
    dice, bonus_of, rule = scene.rules.initiative
    bonus = bonus_of(roller)
    with scene.app_decides():
        terms = [Term("Bonus", bonus, rule)] if bonus else []
        rolled = scene.roll("initiative", "Initiative", dice, rule, about=roller, terms=terms)
    scene.record(None, InitiativeRolled(slot_name(scene.table, slot) or "", rolled + bonus), rule)
    return rolled + bonus
