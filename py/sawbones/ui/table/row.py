"""One character's row: a card for each of the cast, a line for a mook, and most for the dying."""

from functools import lru_cache

from htpy import Node, b, div, li, span
from markupsafe import Markup

from sawbones.engine.campaign import Campaign
from sawbones.engine.game import Bar, Dots, Status, Tag
from sawbones.engine.odds import Offer, Treatment
from sawbones.engine.table import AnyCharacter, Condition, HouseRules, time_left
from sawbones.ui.commands import play
from sawbones.ui.parts.changes import status_tags
from sawbones.ui.parts.controls import does, offers, two_lines
from sawbones.ui.parts.marks import face, icon, tags
from sawbones.ui.parts.meters import as_bar, meters


def dominates(character: AnyCharacter, status: Status) -> bool:
    return bool(status.dying) and not character.is_mook


def row(
    campaign: Campaign,
    character: AnyCharacter,
    status: Status,
    is_acting: bool,
    care: Treatment | None,
) -> str:
    view, house_rules = campaign.game.view, campaign.table.house_rules
    is_dying, is_up = dominates(character, status), campaign.position.standing(character) == "up"
    tracks = view.tracks(character, house_rules, False)
    if character.is_mook:
        tracks = [as_bar(meter) if isinstance(meter, Dots) else meter for meter in tracks]
    named = [Tag(wound.title) for wound in character.open_wounds]
    named += [_condition(condition, house_rules) for condition in character.conditions]
    shown = status.tags or (() if status.dying else status_tags(status))
    if status.dying and not is_dying:
        shown = (Tag(status.dying, "bad"), *shown)
    bars = [meter for meter in tracks if isinstance(meter, Bar)]
    has_one_bar = len(bars) == 1 and bars[0] is tracks[0] and not bars[0].fills
    asides = list(view.row_offers(character, house_rules))
    styles = {
        "compact": character.is_mook,
        "dying": is_dying,
        "down": not is_up,
        "acting": is_acting,
    }
    return str(
        li(id=f"row-{character.id}", class_=["card", styles])[
            does(
                play.hit,
                character.id,
                "row one-bar" if has_one_bar else "row",
                data_character=character.name,
            )[
                face(character),
                _name_line(character.stem, character.label, shown, tuple(named)),
                meters(tracks),
                span(".visually-hidden")[status.words, ". Their turn" if is_acting else None],
            ],
            _rescue(character, status, care, asides, is_acting)
            if is_dying
            else [_aside(character, offer, "button aside") for offer in asides],
        ]
    )


def _condition(condition: Condition, house_rules: HouseRules) -> Tag:
    left = time_left(condition, house_rules)
    return Tag(f"{condition.name} · {left}" if left else condition.name, icon="zap")


def _aside(character: AnyCharacter, offer: Offer, style: str) -> Node:
    return offers(offer, style, aria_label=f"{offer.label} for {character.name}")[offer.label]


def _rescue(
    character: AnyCharacter,
    status: Status,
    care: Treatment | None,
    asides: list[Offer],
    is_acting: bool,
) -> Node:
    """The best help is the filled button, but for when they have a roll of their own to make."""
    rolls_now = bool(asides) and is_acting
    label = two_lines(care.offer.label, care.brief) if care else two_lines("Help")
    whom = span(".visually-hidden")[f" for {character.name}"]
    return div(".rescue")[
        b[icon("heart-pulse"), span[status.dying]],
        does(play.treat, character.id, "button" if rolls_now else "button primary")[label, whom],
        [_aside(character, offer, "button primary" if rolls_now else "button") for offer in asides],
    ]


@lru_cache(maxsize=512)
def _name_line(stem: str, label: str, state: tuple[Tag, ...], named: tuple[Tag, ...]) -> Markup:
    """A long name is cut short, but never the label that tells one miniature from the next."""
    name = span(".name", dir="auto")[span[stem], span(".label")[f" {label}"] if label else None]
    # A screen reader gets their state in full, at the end of the row.
    brief = span(aria_hidden="true")[tags(state)] if state else None
    return Markup(span(".name-line")[name, " ", brief, tags(named) if named else None, " "])
