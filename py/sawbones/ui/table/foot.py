"""What stands under the rows: groups that wait off stage, notes, and ways to run the fight."""

from collections.abc import Iterator
from typing import NamedTuple

from htpy import Node, div, h2, p

from sawbones.engine import words
from sawbones.engine.campaign import Campaign
from sawbones.engine.odds import Note
from sawbones.engine.table import by_group
from sawbones.games.registry import OWN_GAME
from sawbones.ui.commands import moving, play
from sawbones.ui.parts.advice import note
from sawbones.ui.parts.controls import buttons, does, opens
from sawbones.ui.parts.groups import group_line
from sawbones.ui.parts.marks import icon


class _Shows(NamedTuple):
    anyone_on_stage: bool
    off_stage: dict[str, int]  # the size of each group
    defeated: int
    is_fighting: bool
    kinds_of_fight: int
    takes_turns: bool
    needs_https: bool
    is_own_game: bool


class Foot:
    """It seldom changes, so its HTML is kept."""

    def __init__(self) -> None:
        self._drawn_from: object = None
        self._html = ""

    def update(self, campaign: Campaign, defeated: int, needs_https: bool) -> str:
        table, position = campaign.table, campaign.position
        waiting = [character for character in table.characters.values() if not character.on_stage]
        shows = _Shows(
            len(waiting) < len(table.characters),
            {group: len(members) for group, members in by_group(waiting).items()},
            defeated,
            bool(table.fights),
            len(position.rules.fights),
            bool(table.turn),
            needs_https,
            campaign.game.id == OWN_GAME,
        )
        notes = [] if table.fights else list(campaign.game.advisor.table_notes(position))
        if (drawn_from := (shows, [_comparable(note) for note in notes])) != self._drawn_from:
            self._drawn_from = drawn_from
            self._html = str(div("#table-foot")[list(_foot(shows, notes))])
        return self._html


def _comparable(note: Note) -> object:
    """Two actions are never equal, so a note's offers are compared by what they hold."""
    return (
        note.text,
        note.tone,
        [(offer.label, offer.action.id, offer.action.inputs) for offer in note.offers],
    )


def _ways_on(shows: _Shows) -> Node:
    set_order = [icon("list-ordered"), "Set a turn order"]
    if shows.is_fighting:
        return opens("turn_order", "button quiet")[set_order]
    start = play.open_ if shows.kinds_of_fight > 1 else play.play
    begin = does(start, ["next_round", {}], "tool", aria_keyshortcuts="N")
    return div(".tools.raised")[
        begin[icon("swords"), "Start round 1"],
        opens("turn_order", "tool")[set_order],
        does(moving.go, "camp", "tool")[icon("tent"), "Make camp"],
    ]


def _foot(shows: _Shows, notes: list[Note]) -> Iterator[Node]:
    if not (shows.anyone_on_stage or shows.off_stage):
        yield div(".empty")[
            icon("users"),
            h2["Nobody is here yet"],
            p["Add the party, then tap a name to record a hit."],
        ]
        yield buttons(
            opens("add", "button primary")["New character"],
            opens("add_many")["Paste a party"],
            opens("add_mooks")["Add mooks"],
        )
        if shows.is_own_game:
            rewrite = does(moving.go, "own_rules", "button quiet")
            yield rewrite[icon("pencil"), "Change the rules to match your game"]
    if shows.defeated:
        label = f"Remove {words.plural(shows.defeated, 'defeated mook')}"
        yield does(play.play, ["clear_defeated", {}], "button quiet")[icon("brush-cleaning"), label]
    if shows.off_stage:
        yield h2(".group")["Waiting off stage"]
        yield [group_line(group, size, on_stage=False) for group, size in shows.off_stage.items()]
    if shows.anyone_on_stage and not shows.takes_turns:
        yield _ways_on(shows)
    yield from map(note, notes)
    if shows.needs_https and not shows.is_fighting:
        yield p(".help")[
            "Your play is saved, but Sawbones won't open offline from this address. "
            "That needs one that starts with https."
        ]
