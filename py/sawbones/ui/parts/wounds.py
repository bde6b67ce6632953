"""A character's named wounds and scars, beside the outline that they are marked on."""

from collections.abc import Iterator

from htpy import Node, b, div, li, ol, small, span

from sawbones.engine import words
from sawbones.engine.actions.wounds import ChangeWound, wounds_by_key
from sawbones.engine.play import AnyPosition
from sawbones.engine.table import AnyCharacter, Wound
from sawbones.ui.parts.body import marked, tone_of
from sawbones.ui.parts.controls import name_of, opens


def wounds_of(position: AnyPosition, character: AnyCharacter, can_change: bool = False) -> Node:
    """A wound that healed without a scar is listed only where it can still be kept as one."""
    listed = sorted(wounds_by_key(character).items(), key=lambda pair: pair[1].is_healed)
    listed = [
        (key, wound) for key, wound in listed if can_change or wound.is_scar or not wound.is_healed
    ]
    if not listed:
        return None

    def line(number: int, key: str, wound: Wound) -> Node:
        said = words.sentence(", ".join(_about(position, character, wound)))
        content: Node = [
            span(".number", aria_hidden="true")[number],
            span[b[name_of(wound.title)], " ", small[said]],
        ]
        change = opens(ChangeWound.id, "wound", who=character.id, wound=key)
        return li(class_=tone_of(wound))[(change if can_change else div(".wound"))[content]]

    return div(".card.wounds")[
        marked([wound for _, wound in listed]),
        ol(aria_label="Wounds")[[line(n, *pair) for n, pair in enumerate(listed, 1)]],
    ]


def _about(position: AnyPosition, character: AnyCharacter, wound: Wound) -> Iterator[str]:
    if wound.is_scar:
        day = words.day(wound.at, position.table.start_date)
        yield f"a scar from fight {wound.fight} on {day}" if wound.fight else f"a scar from {day}"
        return
    if wound.is_healed:
        yield "healed"
        return
    if wound.penalty:
        yield f"{words.signed(-wound.penalty)} to rolls"
    if wound.awaits:
        yield f"needs {words.label(wound.awaits).lower()}"
    elif wound.heals_in:
        yield f"heals in {words.duration(wound.heals_in)}"
    elif harm := position.harms(character).get(wound.harm):
        yield harm.words
    if wound.healer:
        yield f"treated by {wound.healer}"
