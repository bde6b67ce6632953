"""A row for each character on stage, under the heading of their group."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from htpy import Element, Node, b, div, h2, li, section, small, span, ul
from markupsafe import Markup

from sawbones.engine.actions.roster import is_defeated_mook
from sawbones.engine.campaign import Campaign
from sawbones.engine.table import (
    PARTY,
    AnyCharacter,
    HouseRules,
    acting_now,
    by_group,
    condition_words,
)
from sawbones.ui.commands import fights, moving, play
from sawbones.ui.parts.controls import does, icon, name_of, offers
from sawbones.ui.parts.meters import meters_of

_THEIR_TURN = b(".turn")["Their turn"]
# With fewer groups there is nothing to gain by folding the party, and a plain heading saves room.
_GROUPS_TO_FOLD_THE_PARTY = 3
_DOZEN = 12


class _Drawn(NamedTuple):
    character: AnyCharacter
    house_rules: HouseRules
    is_acting: bool
    is_up: bool
    is_defeated_mook: bool
    html: str


class Rows:
    """Keeps each row's HTML until its character changes, so a tap costs the same at any size."""

    def __init__(self) -> None:
        self._drawn: dict[str, _Drawn] = {}

    def update(self, campaign: Campaign) -> dict[str, str]:
        """Return the HTML of each heading and row in view, by its id."""
        table, drawn = campaign.table, {}
        acting = {it.id for it in acting_now(table, campaign.position.rules.sheet)}
        for character in table.on_stage:
            known, is_acting = self._drawn.get(character.id), character.id in acting
            if not (
                known
                and known.character is character
                and known.house_rules is table.house_rules
                and known.is_acting == is_acting
            ):
                known = _draw(campaign, character, is_acting)
            drawn[character.id] = known
        self._drawn = drawn

        parts, grouped = {}, by_group(table.on_stage)
        for group, members in grouped.items():
            id, rows = _heading_id(members), [drawn[it.id] for it in members]
            if group in campaign.habits.folded_groups:
                standing = f"{sum(it.is_up for it in rows)} of {len(rows)} standing"
                parts[id] = _heading(id, group, standing, any(it.is_acting for it in rows))
                continue
            is_plain = group == PARTY and len(grouped) < _GROUPS_TO_FOLD_THE_PARTY
            parts[id] = _plain_heading(id) if is_plain else _heading(id, group)
            parts |= {f"row-{it.character.id}": it.html for it in rows}
        return parts

    def defeated_mooks(self) -> int:
        return sum(it.is_defeated_mook for it in self._drawn.values())


def _draw(campaign: Campaign, character: AnyCharacter, is_acting: bool) -> _Drawn:
    position, view = campaign.position, campaign.game.view
    house_rules, is_up = position.house_rules, position.standing(character) == "up"
    status = view.status(character, house_rules)
    conditions = [condition_words(it, house_rules) for it in character.conditions]
    asides = [
        offers(it, "button aside", aria_label=f"{it.label} for {character.name}")[it.label]
        for it in view.row_offers(character, house_rules)
    ]
    row = _item(character.id, is_up, is_acting)[
        does(play.hit, character.id, "row", data_character=character.name)[
            _name(character.stem, character.label),
            " ",
            meters_of(campaign, character),
            " ",
            _status(status.words, status.tone, is_acting, *conditions),
        ],
        *asides,
    ]
    is_defeated = is_defeated_mook(position, character)
    return _Drawn(character, house_rules, is_acting, is_up, is_defeated, str(row))


# A hit changes little of a row, so each part of it is kept.


@lru_cache(maxsize=512)
def _item(who: str, is_up: bool, is_acting: bool) -> Element:
    return li(id=f"row-{who}", class_={"down": not is_up, "acting": is_acting})


@lru_cache(maxsize=512)
def _name(stem: str, label: str) -> Markup:
    """A long name is cut short, but never the label that tells one miniature from the next."""
    end = span(".label")[f" {label}"] if label else None
    return Markup(span(".name", dir="auto")[span[stem], end])


@lru_cache(maxsize=512)
def _status(words: str, tone: str, is_acting: bool, *conditions: str) -> Markup:
    turn: Node = [_THEIR_TURN, " "] if is_acting else None
    tags = [_condition(it) for it in conditions]
    return Markup(span(class_=["status", tone])[turn, words, *tags])


@lru_cache(maxsize=128)
def _condition(words: str) -> Markup:
    return " " + Markup(span(".condition")[name_of(words)])


def _heading_id(members: list[AnyCharacter]) -> str:
    return f"group-of-{members[0].id}"


@lru_cache(maxsize=8)
def _plain_heading(id: str) -> str:
    return str(div(".group-head", id=id)[h2(".group")[PARTY]])


@lru_cache(maxsize=128)
def _heading(id: str, group: str, when_folded: str = "", is_acting: bool = False) -> str:
    fold = does(fights.fold, group, "plain", aria_expanded="false" if when_folded else "true")
    summary = small[[_THEIR_TURN, " "] if is_acting else None, when_folded]
    return str(
        div(id=id, class_=["group-head", {"acting": is_acting}])[
            h2(".group")[fold[icon("chevron-down"), name_of(group), " ", summary]],
            does(moving.go, f"group:{group}", "plain", aria_label=f"Options for {group}")[
                "Options"
            ],
        ]
    )


def groups(campaign: Campaign) -> dict[str, list[str]]:
    """Return the ids of the rows in view, by the id of their heading."""
    folded = campaign.habits.folded_groups
    return {
        _heading_id(members): [] if group in folded else [f"row-{it.id}" for it in members]
        for group, members in by_group(campaign.table.on_stage).items()
    }


def roster(grouped: dict[str, list[str]], parts: dict[str, str], foot: str) -> str:
    lists = [
        [Markup(parts[heading]), *_in_dozens([parts[row] for row in rows])]
        for heading, rows in grouped.items()
    ]
    return str(section("#table", aria_label="Characters")[lists, Markup(foot)])


def _in_dozens(rows: list[str]) -> Iterator[Node]:
    """A dozen fills two, three or four columns, and the browser can pass over it as one."""
    for first in range(0, len(rows), _DOZEN):
        some = rows[first : first + _DOZEN]
        yield ul(".rows.dozen" if len(some) == _DOZEN else ".rows")[Markup("".join(some))]
