"""The table screen: the header, a row for each character, the last result and the dock."""

from collections.abc import Iterator
from functools import lru_cache

from htpy import Node, div, h1, h2, header, li, nav, p, section, span, ul
from markupsafe import Markup

from sawbones.engine import words
from sawbones.engine.actions.roster import is_defeated_mook
from sawbones.engine.campaign import Campaign
from sawbones.engine.odds import Note
from sawbones.engine.table import PARTY, AnyCharacter
from sawbones.ui.commands import moving, play
from sawbones.ui.commands.tap import Command
from sawbones.ui.parts.advice import note
from sawbones.ui.parts.controls import buttons, does, icon, name_of, offers, opens
from sawbones.ui.parts.entries import entry_list
from sawbones.ui.state import AT_A_TIME


def head(campaign: Campaign) -> str:
    table = campaign.table
    fights = [campaign.position.rules.fights[kind] for kind in table.fights]
    return _head(table.name, " · ".join([words.moment(table.clock), *fights]))


@lru_cache(maxsize=8)
def _head(name: str, when: str) -> str:
    return str(
        header("#head")[
            div[h1[name_of(name)], p[when]],
            does(moving.go, "log", "plain", aria_keyshortcuts="L")["Log"],
            does(moving.go, "campaign", "plain", aria_label="Menu", aria_keyshortcuts="M")[
                icon("menu")
            ],
        ]
    )


class Rows:
    """Keeps each row's HTML until its character changes, so a tap costs the same at any size."""

    def __init__(self) -> None:
        self._drawn: dict[str, tuple[AnyCharacter, object, str, bool]] = {}

    def update(self, campaign: Campaign) -> dict[str, str]:
        table, drawn = campaign.table, {}
        for who, character in table.characters.items():
            known = self._drawn.get(who)
            if not known or known[0] is not character or known[1] is not table.house_rules:
                defeated = is_defeated_mook(campaign.position, character)
                known = (character, table.house_rules, str(_row(campaign, character)), defeated)
            drawn[who] = known
        self._drawn = drawn
        return {f"row-{who}": known[2] for who, known in drawn.items()}

    def defeated_mooks(self) -> int:
        return sum(defeated for *_, defeated in self._drawn.values())


def _row(campaign: Campaign, character: AnyCharacter) -> Node:
    game, options = campaign.game, campaign.table.house_rules
    status = game.view.status(character, options)
    return li(
        id=f"row-{character.id}",
        class_=None if campaign.position.standing(character) == "up" else "down",
    )[
        does(play.hit, character.id, "row", data_character=character.name)[
            span(".name", dir="auto")[character.name],
            " ",
            span(".tracks")[game.view.tracks(character, options, False)],
            " ",
            span(class_=["status", status.tone])[status.words],
        ],
        [
            offers(offer, "button aside", aria_label=f"{offer.label} for {character.name}")[
                offer.label
            ]
            for offer in game.view.row_offers(character, options)
        ],
    ]


def groups(campaign: Campaign) -> dict[str, list[str]]:
    """Each group's row ids, the party first."""
    grouped: dict[str, list[str]] = {PARTY: []}
    for who, character in campaign.table.characters.items():
        grouped.setdefault(character.group, []).append(f"row-{who}")
    return {group: rows for group, rows in grouped.items() if rows}


def roster(grouped: dict[str, list[str]], rows: dict[str, str], foot: str) -> str:
    lists = [
        [h2(".group")[name_of(group)], ul(".rows")[[Markup(rows[row]) for row in members]]]
        for group, members in grouped.items()
    ]
    return str(section("#table", aria_label="Characters")[lists, Markup(foot)])


class Foot:
    """What stands under the rows. It seldom changes, so its HTML is kept too."""

    def __init__(self) -> None:
        self._shows: object = None
        self._html = ""

    def update(self, campaign: Campaign, defeated: int, needs_https: bool) -> str:
        notes = list(campaign.game.advisor.table_notes(campaign.position))
        shows = (not campaign.table.characters, defeated, notes, needs_https)
        if shows != self._shows:
            self._shows, self._html = shows, str(div("#table-foot")[list(_foot(*shows))])
        return self._html


def _foot(is_empty: bool, defeated: int, notes: list[Note], needs_https: bool) -> Iterator[Node]:
    if is_empty:
        yield p["Nobody is here yet. Add the party, then tap a row to record a hit."]
        yield buttons(opens("add", "button primary")["New character"], opens("add_mooks")["Mooks"])
    if defeated:
        label = f"Clear out {words.plural(defeated, 'defeated mook')}"
        yield does(play.play, ["clear_defeated", {}], "button whole")[label]
    yield from map(note, notes)
    if needs_https:
        yield p(".help")["This address is plain HTTP. Play is saved, but offline use needs HTTPS."]


NO_RECENT_LOG = str(section("#recent"))


class RecentLog:
    """The newest entries, which stand beside the table where there is room."""

    def __init__(self) -> None:
        self._table: object = None
        self._html = ""

    def update(self, campaign: Campaign) -> str:
        if campaign.table is not self._table:
            older = does(moving.go, "log", "button whole")["Open the whole log"]
            entries = entry_list(campaign, "", AT_A_TIME, older)
            self._table = campaign.table
            self._html = str(section("#recent", aria_label="Newest in the log")[h2["Log"], entries])
        return self._html


def result(campaign: Campaign) -> str:
    body: Node
    if campaign.undone:
        undone = campaign.undone[-1].summary
        body = [p[span[f"Undone: {undone}"]], does(play.redo, aria_keyshortcuts="R")["Redo"]]
    elif entry := campaign.last_entry:
        body = does(moving.working, ":0", "last")[span[entry.summary]]
    else:
        body = p[span["Tap a row to record a hit."]]
    return str(section("#result", aria_label="Last result")[body])


@lru_cache(maxsize=8)
def dock(can_undo: bool, fighting: bool) -> str:
    def item(key: str, picture: str, text: str, command: Command, arg: object = "") -> Node:
        disabled = "true" if command is play.undo and not can_undo else None
        control = does(command, arg, "plain", aria_keyshortcuts=key, aria_disabled=disabled)
        return control[icon(picture), text]

    return str(
        nav("#dock", aria_label="Actions")[
            item("U", "undo", "Undo", play.undo),
            item("S", "several", "Several", play.open_, ["hit", {}]),
            item("T", "time", "Time", play.open_, ["wait", {}]),
            item("E", "flag", "End fight", play.open_, ["end_fight", {}])
            if fighting
            else item("E", "cross", "Aftermath", moving.go, "aftermath"),
            item("A", "add", "Add", play.open_, ["add_mooks", {}]),
        ]
    )
