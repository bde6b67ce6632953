"""What frames the rows: the header, the dock and, on a wide screen, the newest of the log."""

from functools import lru_cache

from htpy import Node, b, div, h1, h2, header, nav, p, section
from markupsafe import Markup

from sawbones.engine import words
from sawbones.engine.campaign import Campaign
from sawbones.engine.play.action import HIT
from sawbones.ui.commands import moving, play
from sawbones.ui.commands.tap import Command
from sawbones.ui.page import AT_A_TIME
from sawbones.ui.parts.controls import does, icon_button, name_of
from sawbones.ui.parts.entries import entry_list
from sawbones.ui.parts.marks import icon
from sawbones.ui.table.turns import turn_strip


def head(campaign: Campaign) -> str:
    table, kinds = campaign.table, campaign.position.rules.fights
    fights = [kinds[kind] for kind in table.fights] if len(kinds) > 1 else []
    when = " · ".join([words.moment(table.clock, table.start_date), *fights])
    return _head(table.name, table.round, when, turn_strip(campaign))


@lru_cache(maxsize=8)
def _head(name: str, round: int, when: str, turns: Markup | None) -> str:
    return str(
        header("#head")[
            div[
                h1[name_of(name)],
                p[[b(".round")[f"Round {round}"], " · "] if round else None, when],
            ],
            icon_button(icon("scroll-text"), "Log", moving.go, "log", aria_keyshortcuts="L"),
            icon_button(icon("menu"), "Menu", moving.go, "campaign", aria_keyshortcuts="M"),
            turns,
        ]
    )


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


@lru_cache(maxsize=8)
def dock(can_undo: bool, fighting: bool) -> str:
    def item(key: str, picture: Node, text: str, command: Command, arg: object = "") -> Node:
        disabled = "true" if command is play.undo and not can_undo else None
        control = does(command, arg, "tool", aria_keyshortcuts=key, aria_disabled=disabled)
        return control[picture, text]

    return str(
        nav("#dock", aria_label="Actions")[
            item("U", icon("undo-2"), "Undo", play.undo),
            item("S", icon("users"), "Hit several", play.open_, [HIT, {}]),
            item("T", icon("clock"), "Time", play.open_, ["wait", {}]),
            item("E", icon("flag"), "End fight", play.open_, ["end_fight", {}])
            if fighting
            else item("E", icon("heart-pulse"), "Aftermath", moving.go, "aftermath"),
            item("A", icon("plus"), "Add", play.open_, ["add_mooks", {}]),
        ]
    )
