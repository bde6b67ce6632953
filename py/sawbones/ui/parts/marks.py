"""The small things that every screen draws alike: icons, faces, tags, dice and cards."""

from collections.abc import Iterable
from functools import cache, lru_cache

from htpy import Node, bdi, span, svg, use
from markupsafe import Markup

from sawbones.engine.campaign.audience import Sighting
from sawbones.engine.game import Tag
from sawbones.engine.table import AnyCharacter

_HUES = 8


@cache
def icon(name: str) -> Markup:
    """A Lucide icon. The build ships those whose names it finds written out in the source."""
    return Markup(svg(".icon", aria_hidden="true")[use(href=f"#icon-{name}")])


def logo() -> Node:
    return span(".logo")[icon("bone")]


def face(character: AnyCharacter | Sighting) -> Markup:
    """Their colour and initial. Mooks are grey and square, and go by their labels."""
    if character.is_mook:
        label = character.label
        return mook_face(label if 0 < len(label) <= 2 else (label or character.name)[0])
    # Ids end in a count, so those who were added together differ in colour.
    count = int("0" + "".join(filter(str.isdecimal, character.id))[-6:])
    return face_of(character.name, count)


@lru_cache(maxsize=256)
def face_of(name: str, hue: int) -> Markup:
    return _face(f"hue-{hue % _HUES}", name[:1].upper()[:1])


@lru_cache(maxsize=256)
def mook_face(initial: str) -> Markup:
    return _face("mook", initial.upper())


def _face(style: str, initial: str) -> Markup:
    return Markup(span(class_=["face", style], data_initial=initial, aria_hidden="true"))


@lru_cache(maxsize=512)
def tag(shown: Tag) -> Markup:
    picture = icon(shown.icon) if shown.icon else None
    return Markup(span(class_=["tag", shown.tone])[picture, bdi[shown.text]])


def tags(shown: Iterable[Tag]) -> Node:
    return span(".tags")[Markup(" ").join(map(tag, shown))]


def dice(faces: Iterable[str]) -> Node:
    return span(".dice")[[[span(".die")[number], " "] for number in faces]]


def hand(cards: Iterable[str], face_down: int = 0) -> Node:
    return span(".hand")[
        [[span(".playing-card")[card], " "] for card in cards],
        [span(".playing-card.face-down")] * face_down,
    ]
