"""The outline of a body, facing the viewer: with wounds marked on it, or to tap a place on."""

from collections.abc import Sequence

from htpy import Node, circle, div, fieldset, g, legend, path, span, svg, text

from sawbones.engine.table import Wound
from sawbones.engine.table.wound_names import PLACES
from sawbones.ui.commands import play
from sawbones.ui.parts.controls import does

_MIDDLE = 70
_ALONG_THE_MIDDLE = {"head": 22, "neck": 47, "chest": 76, "belly": 116, "back": 144}
# How far each limb's spot is from the middle, and how far down.
_LIMBS = {
    "shoulder": (31, 64),
    "arm": (44, 110),
    "hand": (54, 158),
    "thigh": (15, 194),
    "shin": (17, 248),
    "foot": (20, 292),
}
_SPOTS = {place: (_MIDDLE, y) for place, y in _ALONG_THE_MIDDLE.items()} | {
    f"{side} {limb}": (_MIDDLE + way * x, y)
    for limb, (x, y) in _LIMBS.items()
    for side, way in (("left", 1), ("right", -1))
}
_APART = 15  # between marks on one spot

_FIGURE = g(".figure")[
    circle(cx=_MIDDLE, cy=22, r=19),
    path(d="M63 38h14v14l22 5q6 2 5 10l-9 55 3 40H42l3-40-9-55q-1-8 5-10l22-5z"),
    path(".arms", d="M39 65 26 110 16 158M101 65l13 45 10 48"),
    path(".legs", d="M55 160v60l-2 68-5 6M85 160v60l2 68 5 6"),
]


def _outline(*marks: Node) -> Node:
    return svg(".body", viewBox="0 0 140 308", aria_hidden="true")[_FIGURE, marks]


def marked(wounds: Sequence[Wound]) -> Node:
    """Each mark has its wound's number in the list beside it."""
    marks: list[Node] = []
    for number, wound in enumerate(wounds, 1):
        if wound.place in _SPOTS:
            x, y = _SPOTS[wound.place]
            y += _APART * sum(other.place == wound.place for other in wounds[: number - 1])
            mark = g(class_=["spot", tone_of(wound)])
            marks.append(mark[circle(cx=x, cy=y, r=14), text(x=x, y=y + 6)[number]])
    return _outline(marks)


def tone_of(wound: Wound) -> str:
    return "old" if wound.is_healed else "treated" if wound.healer else "open"


def place_picker(name: str, label: str, chosen: str) -> Node:
    """Each button reaches from its label to its part of the figure."""

    def button(place: str) -> Node:
        is_chosen = place == chosen
        style = " ".join(["place", *(f"at-{word}" for word in place.split())])
        put = [name, "" if is_chosen else place]
        return does(play.put, put, style, aria_pressed=str(is_chosen).lower())[span[place]]

    x, y = _SPOTS.get(chosen, (0, 0))
    mark = g(".spot.open")[circle(cx=x, cy=y, r=12)] if chosen in _SPOTS else None
    return fieldset[
        legend(".visually-hidden")[label],
        div(".place-picker")[_outline(mark), [button(place) for place in PLACES]],
    ]
