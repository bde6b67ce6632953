"""The strip that shows the whole turn order. Tapping it changes the order."""

from functools import lru_cache
from typing import NamedTuple

from htpy import Node, span
from markupsafe import Markup

from sawbones.engine.campaign import Campaign
from sawbones.engine.table import in_slot, slot_name
from sawbones.ui.commands import play
from sawbones.ui.parts.controls import does, name_of
from sawbones.ui.parts.marks import face, mook_face

_ROOMY = 5  # places that fit on a phone's line at full size
_MOST_SHOWN = 30


class _Place(NamedTuple):
    face: Markup
    name: str
    is_current: bool
    is_spent: bool  # they have acted in this round, or can't


def turn_strip(campaign: Campaign) -> Markup | None:
    table, position = campaign.table, campaign.position
    if table.turn not in table.turn_order:
        return None
    current = table.turn_order.index(table.turn)
    first = max(0, min(current - 2, len(table.turn_order) - _MOST_SHOWN))
    places = []
    for n, slot in enumerate(table.turn_order[first : first + _MOST_SHOWN], first):
        if here := [character for character in in_slot(table, slot) if character.on_stage]:
            name = slot_name(table, slot) or ""
            token = face(here[0]) if slot in table.characters else mook_face(name[:1])
            is_spent = n < current or not any(map(position.takes_turns, here))
            places.append(_Place(token, name, n == current, is_spent))
    return _strip(tuple(places), max(0, len(table.turn_order) - _MOST_SHOWN))


@lru_cache(maxsize=16)
def _strip(places: tuple[_Place, ...], unshown: int) -> Markup:
    style = "turns" if len(places) <= _ROOMY else "turns crowded"
    return Markup(
        does(play.open_, ["turn_order", {}], style)[
            span(".visually-hidden")["Change the turn order: "],
            map(_place, places),
            span(".tag")[f"+{unshown}"] if unshown else None,
        ]
    )


def _place(place: _Place) -> Node:
    if place.is_current:
        now = span(".visually-hidden")[" (now) "]
        return span(".current")[place.face, name_of(place.name), now]
    said = span(".visually-hidden")[f"{place.name} "]
    return span(class_=place.is_spent and "spent", title=place.name)[place.face, said]
