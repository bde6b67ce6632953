"""Choosing a recap, and sending it."""

import json

from sawbones.engine.refusal import Refusal
from sawbones.ui.commands.tap import Tap
from sawbones.ui.naming import file_stem
from sawbones.ui.recap import Recap, Span, latest_evening
from sawbones.ui.state import Page, Screen

_AT_ONCE = 0.2  # seconds of work before a progress bar is worth painting


def open_(screen: Screen, tap: Tap) -> None:
    """Open the recap of a span, or else of tonight, about whoever the log beneath is showing."""
    log = screen.page
    span = Span(*json.loads(tap.arg)) if tap.arg else latest_evening(screen.in_view)
    reading, about = (log.reading, log.subject) if log else (None, "")
    name = "old_recap" if reading else "recap"
    screen.sheet = None
    screen.pages.append(Page(name, reading=reading, recap=Recap(span, about=about)))


def recap_on(screen: Screen, page: Page) -> Recap:
    """Return a page's recap, begun afresh if it is new or the table has changed under it."""
    campaign = screen.in_view
    recap = page.recap = page.recap or Recap(latest_evening(campaign))
    if recap.table is not campaign.table:
        page.checking = recap.writing(campaign)
        page.work_for(_AT_ONCE)
    return recap


def _recap(screen: Screen) -> Recap:
    if not (screen.page and screen.page.recap):
        raise Refusal("That recap has closed.")
    return screen.page.recap


def choose_span(screen: Screen, tap: Tap) -> None:
    recap = _recap(screen)
    recap.span, recap.table = Span(*json.loads(tap.arg)), None


def choose_readers(screen: Screen, tap: Tap) -> None:
    recap = _recap(screen)
    recap.for_players, recap.table = tap.arg == "players", None


def send(screen: Screen, tap: Tap) -> None:
    """The way is copy or share for the text itself, or file."""
    recap, way, filename = _recap(screen), tap.arg, ""
    if not recap.text:
        raise Refusal("The recap is still being written.")
    if way == "file":
        abilities = screen.device.abilities()
        way = "share" if abilities.can_share and not abilities.can_download else "download"
        readers = "players recap" if recap.for_players else "recap"
        parts = (screen.in_view.table.name, readers, recap.span.title)
        filename = f"{'-'.join(filter(None, map(file_stem, parts)))}.txt"
    screen.device.send(way, recap.text, filename, way)
