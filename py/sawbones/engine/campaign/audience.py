"""The one gate between the game master's table and the players.

Their view, their recap, print and hand-offs are drawn only from what these functions return.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal, NamedTuple

from sawbones.engine.actions.arrivals import ADMIT
from sawbones.engine.actions.catalogue import actions_of
from sawbones.engine.actions.names import names_in_brief
from sawbones.engine.game import AnyGame
from sawbones.engine.play import AnyPosition
from sawbones.engine.table import (
    PARTY,
    AnyCharacter,
    AnyTable,
    Entry,
    Line,
    Standing,
    Table,
    Wound,
    joining_number,
    slot_of,
    without_turns,
)

Known = Literal["numbers", "looks", "nothing"]
_STRANGERS = "Others"  # in place of the game master's own name for a group


class Sighting(NamedTuple):
    """Someone outside the party, as an onlooker sees them."""

    id: str
    name: str
    label: str
    is_mook: bool
    looks: str  # it follows "Kit is", and has no number in it
    standing: Standing


class Shown(NamedTuple):
    table: AnyTable  # with only the party who are on stage
    others: list[Sighting]
    acting: set[str]  # the ids of those who are taking their turn
    turn: str  # whose it is, if they are in sight


def shown_to_players(game: AnyGame, position: AnyPosition) -> Shown:
    table = position.table
    others = [
        Sighting(
            *(character.id, character.name, character.label, character.is_mook),
            game.view.status(character, table.house_rules).plain,
            position.standing(character),
        )
        for character in table.on_stage
        if not character.in_party
    ]
    # A group goes by its members, since its name is the game master's own.
    in_turn = [
        character
        for character in table.on_stage
        if table.turn and slot_of(table, character) == table.turn
    ]
    acting = {character.id for character in in_turn if position.takes_turns(character)}
    party = shared_table(game, table, party_in_sight(table))
    return Shown(party, others, acting, names_in_brief(in_turn) if in_turn else "")


def party_in_sight(table: AnyTable) -> list[str]:
    return [character.id for character in table.on_stage if character.in_party]


def shared_table(game: AnyGame, table: AnyTable, ids: Iterable[str]) -> AnyTable:
    """Return a table with only these at it. What is not named here stays behind."""
    characters = {who: _shared(table.characters[who], table) for who in ids}
    return Table(
        table.name,
        table.house_rules,
        game.rules.shared(),
        templates=[],
        clock=table.clock,
        start_date=table.start_date,
        fights=table.fights,
        fights_begun=table.fights_begun,
        round=table.round,
        fight_is_borrowed=table.fight_is_borrowed,
        characters_added=max(map(joining_number, characters), default=0),
        characters=characters,
    )


def _shared(character: AnyCharacter, table: AnyTable) -> AnyCharacter:
    return replace(
        character,
        notes="",
        group=PARTY if character.in_party else _STRANGERS,
        on_stage=True,
        wounds=[_with_its_healer_veiled(wound, table) for wound in character.wounds],
        conditions=[
            without_turns(condition, table.house_rules) for condition in character.conditions
        ],
    )


def _with_its_healer_veiled(wound: Wound, table: AnyTable) -> Wound:
    """An id means nothing at another table, so it stays behind too."""
    is_secret = known_of(table, wound.healer_id) == "nothing"
    return replace(wound, healer="someone" if is_secret else wound.healer, healer_id="")


def known_of(table: AnyTable, who: str) -> Known:
    """Return the most that the players may read of someone, who may have left the table."""
    if character := table.characters.get(who):
        return "nothing" if not character.on_stage else "numbers" if character.in_party else "looks"
    hidden = table.hidden.get(who)
    return "nothing" if hidden == "everything" else "looks" if hidden else "numbers"


def players_lines(game: AnyGame, table: AnyTable, entry: Entry) -> list[Line]:
    """Return an entry's result as the players may read it, which may be nothing.

    Never fall back on its caption, which holds the game master's inputs.
    """
    if is_bookkeeping(game, entry):
        return []
    return [_veiled(table, line) for line in entry.lines if line.headline and _is_open(table, line)]


def _is_open(table: AnyTable, line: Line) -> bool:
    known = known_of(table, line.who)
    if line.audience == "unknown":
        # A line about nobody in particular, or about someone who has left, might say anything.
        return line.who in table.characters and known == "numbers"
    if line.audience == "players":
        return known != "nothing"
    return line.audience == "all" and known == "numbers"


def _veiled(table: AnyTable, line: Line) -> Line:
    names_a_secret = any(known_of(table, who) == "nothing" for who in line.people)
    return line._replace(text=line.unnamed) if names_a_secret else line


def is_shown(entry: Entry) -> bool:
    """A turn or a round is worth a line only if something came of it."""
    return not entry.minor or entry.corrected or any(line.headline for line in entry.lines)


def is_bookkeeping(game: AnyGame, entry: Entry) -> bool:
    """A hand-off may bring what a player recorded, so it is told. So is a gap, which has no id."""
    action = actions_of(game).get(entry.action)
    return action.about.bookkeeping if action else entry.action not in ("", ADMIT)
