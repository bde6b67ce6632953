"""Making room in storage: old evenings leave it once a saved file is seen to hold them."""

from collections.abc import Iterator
from dataclasses import dataclass

from sawbones.engine import words
from sawbones.engine.refusal import Refusal
from sawbones.saves import backup
from sawbones.ui.commands.backups import send_backup
from sawbones.ui.commands.tap import Tap, command
from sawbones.ui.page import Page
from sawbones.ui.state import Screen

PAGE = "put_away"


@dataclass(eq=False)
class PutAwayPage(Page):
    problem: str = ""


@command("save_old_evenings")
def save_file(screen: Screen, tap: Tap) -> None:
    """The file is a whole backup, so it can be read, or restored, like any other."""
    send_backup(screen, "save", tap.arg, counted=False)


def check_file(screen: Screen, page: PutAwayPage, data: str | bytes) -> None:
    """No browser reports that a download was saved, so reading the file back is the only proof."""
    page.problem, page.work = "", _checking(screen, page, data)
    screen.announcement = "Checking the file."
    page.work_for(0)


def _checking(screen: Screen, page: PutAwayPage, data: str | bytes) -> Iterator[float]:
    library = screen.library
    try:
        copies, _ = yield from backup.reading_backup(data)
        # This runs between taps, where nothing else has asked.
        if not library.is_writer():
            raise Refusal("Sawbones is open in another tab.")
        count = library.put_away(library.load(page.subject), copies)
    except Refusal as refusal:
        screen.announcement = page.problem = f"Nothing was removed. {refusal}"
        return
    screen.pages.remove(page)
    screen.sheet = None
    entries = words.plural(count, "old log entry", "old log entries")
    screen.say(f"{entries} are now only in that file, so keep it safe.", "good")


@command("put_off_making_room")
def put_off(screen: Screen, _tap: Tap) -> None:
    screen.library.room_can_wait = True
