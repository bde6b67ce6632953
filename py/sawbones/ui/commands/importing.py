"""Checking a backup or a hand-off, and adding a backup's campaigns to this phone."""

import time
from collections.abc import Iterator

from sawbones.engine import words
from sawbones.engine.campaign import Campaign
from sawbones.engine.refusal import Refusal
from sawbones.saves import backup, handoff
from sawbones.ui.commands.backups import note_backed_up
from sawbones.ui.commands.tap import Tap
from sawbones.ui.naming import quoted
from sawbones.ui.state import Page, Screen


def receive(screen: Screen, data: str | bytes) -> None:
    """Check a file, a paste or a link whole, and show what it holds. Nothing is kept yet."""
    others = [page for page in screen.pages if page.name not in ("import", "card")]
    page = Page("import")
    screen.sheet, screen.pages = None, [*others, page]
    page.checking = _checking(screen, page, data)
    screen.announcement = "Checking the backup."
    check_further(page)


def check_further(page: Page, seconds: float = 0) -> None:
    """Years of logs take many seconds to check, so that is done between taps."""
    stop_at = time.monotonic() + seconds
    for share in page.checking or ():
        page.checked = share
        if time.monotonic() >= stop_at:
            return
    page.checking = None


def _checking(screen: Screen, page: Page, data: str | bytes) -> Iterator[float]:
    try:
        text = backup.as_text(data)
        if handoff.is_code(text):
            page.campaigns = [handoff.read_code(text)]
            page.name, page.text = "card", text
        else:
            campaigns, problems = yield from backup.reading_backup(text)
            for campaign in campaigns:
                campaign.habits.sample = False
                note_backed_up(screen, campaign)
            page.problems = [*_warnings_of_room(screen, campaigns), *problems]
            page.campaigns = campaigns
        screen.announcement = "Ready to add. Check the preview."
    except Refusal as refusal:
        page.problems = [f"Nothing was imported. {refusal}"]
        screen.announcement = page.problems[0]


def _warnings_of_room(screen: Screen, campaigns: list[Campaign]) -> Iterator[str]:
    if screen.in_memory:
        return
    unsaved, shed = screen.library.shortfall(campaigns)
    if unsaved:
        yield (
            f"There is no room to save {quoted(unsaved)}. What isn't saved is lost when you close "
            "Sawbones. To make room, erase a campaign first."
        )
    if shed:
        yield f"Storage is nearly full. Adding this drops saved undo steps from {quoted(shed)}."


def paste(screen: Screen, tap: Tap) -> None:
    receive(screen, tap.data["text"][0])


def link(screen: Screen, tap: Tap) -> None:
    receive(screen, tap.arg)


def import_(screen: Screen, _tap: Tap) -> None:
    """Every import is a new campaign, so nothing is ever replaced."""
    campaigns = screen.pages[-1].campaigns
    for campaign in campaigns:
        screen.library.save(campaign)
    screen.device.ask_to_persist()
    screen.show(campaigns[0] if len(campaigns) == 1 else None)
    if left_over := sum(campaign.id in screen.library.unsaved for campaign in campaigns):
        too_many = words.plural(left_over, "campaign")
        screen.say(f"There is no room to save {too_many}, so keep your backup file.", "warn")
    else:
        screen.say(f"Added {words.plural(len(campaigns), 'campaign')}.", "good")
