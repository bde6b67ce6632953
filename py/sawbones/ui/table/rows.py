"""The rows of those on stage, under the headings of their groups."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from htpy import Node, div, h2, section, span, ul
from markupsafe import Markup

from sawbones.engine.actions.roster import is_defeated_mook
from sawbones.engine.campaign import Campaign
from sawbones.engine.table import PARTY, AnyCharacter, HouseRules, by_group, in_slot
from sawbones.ui.care import best_care
from sawbones.ui.commands import fights, moving
from sawbones.ui.parts.controls import does, icon_button, name_of
from sawbones.ui.parts.marks import icon
from sawbones.ui.table.row import dominates, row

# With fewer groups there is nothing to gain by folding the party, and no heading saves room.
_GROUPS_TO_FOLD_THE_PARTY = 3
_DOZEN = 12
_MOST_ADVISED = 6  # of the dying; the best help for any more is worked out when it is tapped


class _Drawn(NamedTuple):
    character: AnyCharacter
    house_rules: HouseRules
    is_acting: bool
    is_up: bool
    is_dying: bool
    is_defeated_mook: bool
    html: str


class Rows:
    """Keeps each row's HTML until its character changes, so a tap costs the same at any size."""

    def __init__(self) -> None:
        self._drawn: dict[str, _Drawn] = {}
        self._help_at_hand: object = None

    def update(self, campaign: Campaign) -> dict[str, str]:
        """Return the HTML of each heading and row in view, by its id."""
        self._redraw(campaign)
        parts, grouped = {}, by_group(campaign.table.on_stage)
        for group, members in grouped.items():
            id, rows = _heading_id(members), [self._drawn[member.id] for member in members]
            is_folded = group in campaign.habits.folded_groups
            if group == PARTY and len(grouped) < _GROUPS_TO_FOLD_THE_PARTY and not is_folded:
                parts[id] = str(h2(".visually-hidden", id=id)[PARTY])
            else:
                standing = f"{sum(drawn.is_up for drawn in rows)} of {len(rows)} standing"
                dying = sum(drawn.is_dying for drawn in rows) if is_folded else 0
                is_acting = is_folded and any(drawn.is_acting for drawn in rows)
                parts[id] = _heading(id, group, standing, dying, is_folded, is_acting)
            if not is_folded:
                parts |= {f"row-{drawn.character.id}": drawn.html for drawn in rows}
        return parts

    def _redraw(self, campaign: Campaign) -> None:
        table, drawn, advised = campaign.table, {}, 0
        in_turn = in_slot(table, table.turn) if table.turn else []
        acting = {actor.id for actor in in_turn if campaign.position.takes_turns(actor)}
        # The best help for the dying depends on the others too.
        cast = [character for character in table.on_stage if not character.is_mook]
        help_at_hand = cast, table.shared, table.fights, dict(campaign.habits.remembered)
        help_is_new, self._help_at_hand = help_at_hand != self._help_at_hand, help_at_hand
        for character in table.on_stage:
            known, is_acting = self._drawn.get(character.id), character.id in acting
            if not (
                known
                and known.character is character
                and known.house_rules is table.house_rules
                and known.is_acting == is_acting
                and not (known.is_dying and help_is_new)
            ):
                known = _draw(campaign, character, is_acting, advised < _MOST_ADVISED)
            drawn[character.id] = known
            advised += known.is_dying
        self._drawn = drawn

    def defeated_mooks(self) -> int:
        return sum(drawn.is_defeated_mook for drawn in self._drawn.values())


def _draw(campaign: Campaign, character: AnyCharacter, is_acting: bool, advise: bool) -> _Drawn:
    position = campaign.position
    status = campaign.game.view.status(character, position.house_rules)
    is_dying = dominates(character, status)
    care = best_care(campaign, character) if is_dying and advise else None
    return _Drawn(
        character,
        position.house_rules,
        is_acting,
        position.standing(character) == "up",
        is_dying,
        is_defeated_mook(position, character),
        row(campaign, character, status, is_acting, care),
    )


def _heading_id(members: list[AnyCharacter]) -> str:
    return f"group-of-{members[0].id}"


@lru_cache(maxsize=128)
def _heading(
    id: str, group: str, standing: str, dying: int, is_folded: bool, is_acting: bool
) -> str:
    summary = span[
        f" · {standing}",
        span(".bad")[f" · {dying} dying"] if dying else None,
        span(".turn")[" · Their turn"] if is_acting else None,
    ]
    fold = does(fights.fold, group, "plain", aria_expanded="false" if is_folded else "true")
    return str(
        div(id=id, class_=["group-head", {"acting": is_acting}])[
            h2(".group")[fold[span[name_of(group), summary], icon("chevron-down")]],
            icon_button(icon("ellipsis"), f"Options for {group}", moving.go, f"group:{group}"),
        ]
    )


def groups(campaign: Campaign) -> dict[str, list[str]]:
    """Return the ids of the rows in view, by the id of their heading."""
    folded = campaign.habits.folded_groups
    return {
        _heading_id(members): [] if group in folded else [f"row-{member.id}" for member in members]
        for group, members in by_group(campaign.table.on_stage).items()
    }


def roster(grouped: dict[str, list[str]], parts: dict[str, str], foot: str) -> str:
    lists = [
        [Markup(parts[heading]), *_in_dozens([parts[id] for id in rows])]
        for heading, rows in grouped.items()
    ]
    return str(section("#table", aria_label="Characters")[lists, Markup(foot)])


def _in_dozens(rows: list[str]) -> Iterator[Node]:
    """A dozen fills two, three or four columns, and the browser can pass over it as one."""
    for first in range(0, len(rows), _DOZEN):
        some = rows[first : first + _DOZEN]
        yield ul(".rows.dozen" if len(some) == _DOZEN else ".rows")[Markup("".join(some))]
