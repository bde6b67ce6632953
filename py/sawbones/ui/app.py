"""The app's controller: every input comes in here, and a frame to paint goes out."""

import time
import traceback
from collections.abc import Callable

from sawbones.engine.odds import Note
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import AnyTable
from sawbones.saves import handoff, shared_rules, untrusted
from sawbones.saves.library import Library
from sawbones.saves.store import Store
from sawbones.ui.commands import campaigns, importing, moving, showing
from sawbones.ui.commands.tap import COMMANDS, Tap
from sawbones.ui.device import Device
from sawbones.ui.frames import Frame, Framer
from sawbones.ui.players.view import CANT_BE_SHOWN, empty_view, players_view
from sawbones.ui.state import FormData, FormSheet, Screen

_SLICE = 0.016  # seconds of odds before a form is painted, and then between chances to handle a tap
_SHOW_PROGRESS_EVERY = 0.25
# What these bring would be lost if they were ignored, so they take over as a new tab would.
_ARRIVALS = ("link", "paste", "file")
_WRITING_NOTHING = ("take_over", "export", "change")
_PAINTED_BEFORE_ITS_ODDS = ("hit",)  # A slow phone wouldn't finish the pad's in one slice anyway.
_WHILE_SHOWING = (showing.ask_to_leave, showing.step_out, moving.refresh)


class App:
    def __init__(self, store: Store, device: Device, in_memory: bool = False) -> None:
        self.screen = Screen(Library(store), device, in_memory)
        self._framer = Framer()
        self._last_frame_at = 0.0
        self._players_table: AnyTable | None = None
        self._players_view = ""

    def start(self, sample: str = "", fragment: str = "", was_showing: bool = False) -> Frame:
        screen = self.screen

        def open_first() -> None:
            screen.library.become_writer()
            campaigns.reopen_last(screen)
            if sample:
                campaigns.sample(screen, Tap(sample, {}))
            if fragment.startswith((handoff.FRAGMENT, shared_rules.FRAGMENT)):
                importing.receive(screen, fragment)

        def open_behind_the_players_view() -> None:
            try:
                open_first()
            finally:
                if screen.campaign:
                    screen.open(showing.ShowingPage(showing.PAGE))

        return self._attempt(open_behind_the_players_view if was_showing else open_first)

    def handle(self, name: str, arg: str = "", data: FormData | None = None) -> Frame:
        def obey() -> None:
            COMMANDS[name](self.screen, Tap(arg, data or {}))

        if showing.shown_page(self.screen):
            return self._attempt(obey if COMMANDS.get(name) in _WHILE_SHOWING else lambda: None)
        if name != "refresh":
            self.screen.message = None
        if (name, arg) == ("go", showing.PAGE) and self.screen.campaign:
            return self._attempt(obey)  # It writes nothing, so any tab may hide its secrets.
        return self._as_writer(obey, name)

    def players_view(self) -> str:
        """Return what a second window should show, or nothing if that is for another tab to say."""
        if self.screen.elsewhere or not self.screen.library.is_writer():
            return ""
        campaign = self.screen.campaign
        table = campaign.table if campaign else None
        # Most taps only open or fill in a sheet, which the players don't see.
        if not self._players_view or table is not self._players_table:
            self._players_table = table
            try:
                self._players_view = players_view(campaign)
            except Exception as error:
                self._note_crash(error)
                self._players_view = empty_view(CANT_BE_SHOWN)
        return self._players_view

    def open_file(self, size: int, content: bytes) -> Frame:
        def receive() -> None:
            untrusted.check_size(size)
            importing.receive(self.screen, content)

        return self._as_writer(receive, "file")

    @property
    def has_idle_work(self) -> bool:
        sheet, page = self.screen.sheet, self.screen.page
        has_odds_to_come = isinstance(sheet, FormSheet) and sheet.odds_to_come
        return bool(has_odds_to_come or (page and page.work))

    def do_idle_work(self) -> Frame | None:
        """Do a moment of the work that goes on between taps. Return a frame if there is news."""
        if (page := self.screen.page) and page.work:
            return self._attempt(lambda: page.work_for(_SHOW_PROGRESS_EVERY))
        return self._attempt(lambda: None) if self._work_on_odds(_SLICE) else None

    def _work_on_odds(self, seconds: float) -> bool:
        """Return whether the form has new advice to show."""
        sheet = self.screen.sheet
        if not isinstance(sheet, FormSheet) or sheet.odds_to_come is None:
            return False
        stop_at = time.monotonic() + seconds
        try:
            for item in sheet.odds_to_come:
                if item is not None:
                    sheet.found.append(item)
                if time.monotonic() > stop_at:
                    break
            else:
                sheet.odds_to_come = None
        except Refusal as refusal:
            sheet.found.append(Note(refusal.reason, "warn"))
            sheet.odds_to_come = None
        except Exception as error:
            self._note_crash(error)
            sheet.odds_to_come = None
        news = sheet.found and (sheet.advice_is_stale or len(sheet.found) > len(sheet.advice))
        overdue = time.monotonic() > self._last_frame_at + _SHOW_PROGRESS_EVERY
        if sheet.odds_to_come and not (news and overdue):
            return False
        sheet.advice, sheet.advice_is_stale = list(sheet.found), False
        return True

    def _as_writer(self, change: Callable[[], None], name: str = "") -> Frame:
        def if_allowed() -> None:
            screen = self.screen
            screen.elsewhere = screen.elsewhere or not screen.library.is_writer()
            if screen.elsewhere and name in _ARRIVALS:
                campaigns.take_over(screen, Tap("", {}))
            if not screen.elsewhere or name in _WRITING_NOTHING:
                change()
                if name not in _PAINTED_BEFORE_ITS_ODDS:
                    self._work_on_odds(_SLICE)

        return self._attempt(if_allowed)

    def _attempt(self, change: Callable[[], None]) -> Frame:
        screen = self.screen
        screen.announcement = ""
        try:
            change()
        except Refusal as refusal:
            screen.say(refusal.reason, "bad")
        except Exception as error:
            self._note_crash(error)
        try:
            frame = self._framer.frame(screen)
        except Exception as error:
            # Fall back to the screen that needs least, from which everything can be exported.
            self._note_crash(error)
            if page := showing.shown_page(screen):
                page.problems = [CANT_BE_SHOWN]
            else:
                screen.show(screen.campaign if screen.pages or screen.sheet else None)
            self._framer = Framer()
            frame = self._framer.frame(screen)
        self._last_frame_at = time.monotonic()
        return frame

    def _note_crash(self, error: Exception) -> None:
        traceback.print_exception(error)
        self.screen.crash = f"({type(error).__name__}: {str(error)[:200]})"
