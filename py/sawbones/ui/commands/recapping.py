"""Choosing a recap, and sending it."""

import json
from dataclasses import dataclass

from sawbones.engine.refusal import Refusal
from sawbones.ui.commands.tap import Tap, command
from sawbones.ui.naming import file_stem
from sawbones.ui.recap import Recap, Span, latest_evening
from sawbones.ui.state import LogPage, Screen

_AT_ONCE = 0.2  # seconds of work before a progress bar is worth painting


@dataclass(eq=False)
class RecapPage(LogPage):
    recap: Recap | None = None


@command("recap")
def open_(screen: Screen, tap: Tap) -> None:
    """Open the recap of a span, or else of tonight, about whoever the log beneath is showing."""
    log = screen.page
    span = Span(*json.loads(tap.arg)) if tap.arg else latest_evening(screen.in_view)
    reading, about = (log.reading, log.subject) if isinstance(log, LogPage) else (None, "")
    name = "old_recap" if reading else "recap"
    screen.open(RecapPage(name, reading=reading, recap=Recap(span, about=about)))


def recap_on(screen: Screen, page: RecapPage) -> Recap:
    """Return a page's recap, begun afresh if it is new or the table has changed under it."""
    campaign = screen.in_view
    recap = page.recap = page.recap or Recap(latest_evening(campaign))
    if recap.table is not campaign.table:
        page.work = recap.writing(campaign)
        page.work_for(_AT_ONCE)
    return recap


def _recap(screen: Screen) -> Recap:
    return recap_on(screen, screen.top(RecapPage))


@command("recap_span")
def choose_span(screen: Screen, tap: Tap) -> None:
    recap = _recap(screen)
    recap.span, recap.table = Span(*json.loads(tap.arg)), None


@command("recap_readers")
def choose_readers(screen: Screen, tap: Tap) -> None:
    recap = _recap(screen)
    recap.for_players, recap.table = tap.arg == "players", None


@command("send_recap")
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
