"""Turns the screen's state into the few pieces of HTML that differ from what is painted."""

from operator import is_not
from typing import NamedTuple

from htpy import Node, div, h1, header, main, nav, section
from markupsafe import Markup

from sawbones.ui import table
from sawbones.ui.commands import showing
from sawbones.ui.direction import drawn_in_reading_order
from sawbones.ui.notices import notices
from sawbones.ui.pages import draw_page
from sawbones.ui.players.view import empty_view, players_view
from sawbones.ui.players.way_out import way_out
from sawbones.ui.sheets.elsewhere import elsewhere_sheet
from sawbones.ui.sheets.form import form_sheet
from sawbones.ui.sheets.frame import sheet_dialog
from sawbones.ui.sheets.question import question_sheet
from sawbones.ui.sheets.working import log_sheet
from sawbones.ui.state import FormSheet, Screen


class Frame(NamedTuple):
    parts: dict[str, str]  # outer HTML, by the id of the element that it replaces
    game: str
    layout: str  # table, page (over or beside the table) or alone
    page: int  # changes when another page comes up; 0 for none
    sheet: int  # the same for sheets
    turn: int  # changes when what is under the finger may have
    layers: int  # how many presses of Back it takes to reach the table
    has_room: bool  # it was drawn for a wide screen
    keep: bool  # the table on screen is the saved one, to be painted at the next start
    announcement: str
    mood: str
    for_players: bool = False  # the phone is turned to them


class _Counter:
    """Numbers each new thing in a slot, so the page can tell a change from a repaint."""

    def __init__(self) -> None:
        self._held: tuple[object, ...] = ()
        self._count = 0

    def of(self, *things: object) -> int:
        if len(things) != len(self._held) or any(map(is_not, things, self._held)):
            self._held, self._count = things, self._count + 1
        return self._count


_OUTSIDE_TABLE = frozenset({"notices", "head", "page", "recent", "result", "dock", "sheet"})
_PAGE, _SHEET = section("#page", aria_labelledby="page-title"), div("#sheet")
_NO_PAGE = str(section("#page"))
_NO_TABLE = {
    "head": str(header("#head")[div[h1["Sawbones"]]]),
    "table": str(section("#table")),
    "recent": table.NO_RECENT_LOG,
    "result": str(section("#result")),
    "dock": str(nav("#dock")),
}


class Framer:
    def __init__(self) -> None:
        self._painted: dict[str, str] = {}
        self._groups: list[tuple[str, list[str]]] | None = None
        self._rows, self._foot = table.Rows(), table.Foot()
        self._recent = table.RecentLog()
        self._pages, self._sheets, self._turns, self._under = (_Counter() for _ in range(4))
        self._page_drawn_at = 0
        self._result_is_for: object = None

    def frame(self, screen: Screen) -> Frame:
        if players_page := showing.shown_page(screen):
            return self._for_the_players(screen, players_page)
        frame = self._for_the_game_master(screen)
        parts = {part: drawn_in_reading_order(html) for part, html in frame.parts.items()}
        return frame._replace(parts=parts)

    def _for_the_players(self, screen: Screen, page: showing.ShowingPage) -> Frame:
        """The game master's screen is taken out of the page, and not only covered."""
        campaign = screen.playing
        view = empty_view(*page.problems) if page.problems else players_view(campaign)
        parts = {"players": view, "way-out": way_out(page)}
        changed = {part: html for part, html in parts.items() if html != self._painted.get(part)}
        if "players" not in self._painted:
            changed = {"shell": str(div("#shell")[map(Markup, parts.values())])}
        self._painted, self._groups = parts, None
        return Frame(
            changed,
            game="",  # So the page drops the table that it keeps for the next start.
            layout="alone",
            page=0,
            sheet=0,
            turn=self._turns.of(page, page.subject),
            layers=1,
            has_room=screen.has_room,
            keep=True,
            announcement="",
            mood=campaign.game.mood(campaign.table.house_rules),
            for_players=True,
        )

    def _for_the_game_master(self, screen: Screen) -> Frame:
        if "players" in self._painted:
            self._painted, self._page_drawn_at = {}, 0
        page, campaign = screen.page, screen.campaign
        is_card = campaign is not None and campaign.habits.is_card
        alone = page is not None and (page.kind.alone or campaign is None or is_card)
        abilities = screen.device.abilities()
        parts = {"notices": notices(screen, abilities)}
        if alone:
            parts |= _NO_TABLE
            self._groups = self._result_is_for = None
        else:
            parts |= self._table(screen, abilities.offline == "needs-https")

        on_top = _on_top(screen)
        # While a sheet is up, little else can change a page, and the Aftermath is costly.
        under = self._under.of(
            *((page, page.subject, page.shown) if page else ()),
            *((campaign.table, campaign.habits.dice) if campaign else ()),
        )
        if not on_top or under != self._page_drawn_at:
            parts["page"] = str(_PAGE[draw_page(screen, page)]) if page else _NO_PAGE
            self._page_drawn_at = under
        parts["sheet"] = str(_SHEET[_sheet(screen)])

        changed = {part: html for part, html in parts.items() if html != self._painted.get(part)}
        if "table" in changed:
            changed = {
                part: changed[part] for part in changed if part in _OUTSIDE_TABLE or part == "table"
            }
        first = not self._painted
        self._painted |= parts
        return Frame(
            {"shell": _shell(parts)} if first else changed,
            campaign.game.id if campaign and not alone else "",
            "alone" if alone else "page" if page else "table",
            self._pages.of(page) if page else 0,
            self._sheets.of(on_top) if on_top else 0,
            self._turns.of(page, on_top, campaign and campaign.table),
            0 if screen.elsewhere else len(screen.pages) + bool(on_top),
            screen.has_room,
            not (
                screen.elsewhere or screen.library.unsaved or (alone and campaign and not is_card)
            ),
            screen.announcement,
            campaign.game.mood(campaign.table.house_rules)
            if campaign and (is_card or not alone)
            else "lantern",
        )

    def _table(self, screen: Screen, needs_https: bool) -> dict[str, str]:
        campaign = screen.playing
        parts = self._rows.update(campaign)
        parts["table-foot"] = self._foot.update(campaign, self._rows.defeated_mooks(), needs_https)
        groups = table.groups(campaign)
        if list(groups.items()) != self._groups:
            self._groups = list(groups.items())
            # Rows are repainted one by one, so the last whole table says nothing of the page.
            self._painted = {
                part: html for part, html in self._painted.items() if part in _OUTSIDE_TABLE
            }
            parts["table"] = table.roster(groups, parts, parts["table-foot"])
        shows_log = screen.has_room and not screen.page
        parts["recent"] = self._recent.update(campaign) if shows_log else table.NO_RECENT_LOG
        if campaign.table is not self._result_is_for or "result" not in self._painted:
            parts["head"], parts["result"] = table.head(campaign), table.result(campaign)
            self._result_is_for = campaign.table
        parts["dock"] = table.dock(campaign.can_undo, bool(campaign.table.fights))
        return parts


def _on_top(screen: Screen) -> object:
    if screen.elsewhere:
        return "elsewhere"
    return screen.question or screen.correction or screen.sheet


def _sheet(screen: Screen) -> Node:
    if screen.elsewhere:
        return elsewhere_sheet()
    if screen.question:
        return question_sheet(screen.playing, screen.question, screen.answer)
    if isinstance(screen.sheet, FormSheet) and not screen.correction:
        return form_sheet(screen.playing, screen.sheet)
    return log_sheet(screen)


def _shell(parts: dict[str, str]) -> str:
    def place(*ids: str) -> Node:
        return [Markup(parts[part]) for part in ids]

    return str(
        div("#shell")[
            place("notices", "head"),
            main("#main")[place("table", "page", "recent")],
            place("result", "dock"),
            sheet_dialog(place("sheet")),
        ]
    )
