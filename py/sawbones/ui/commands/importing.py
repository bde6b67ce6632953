"""Checking a backup or a hand-off, and adding a backup's campaigns to this phone."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from sawbones.engine import words
from sawbones.engine.campaign import Campaign
from sawbones.engine.refusal import Refusal
from sawbones.saves import backup, handoff, shared_rules
from sawbones.saves.putting_away import has_old_evenings, old_entries, take_out
from sawbones.ui import pasting
from sawbones.ui.commands import hand_offs, putting_away
from sawbones.ui.commands.backups import note_backed_up
from sawbones.ui.commands.campaigns import Arrived
from sawbones.ui.commands.tap import Tap, command
from sawbones.ui.naming import quoted
from sawbones.ui.page import Page
from sawbones.ui.state import LogPage, Screen


@dataclass(eq=False)
class ImportPage(Page):
    typed: str = ""
    problems: list[str] = field(default_factory=list)
    campaigns: list[Campaign] = field(default_factory=list)  # checked, and waiting to be added
    can_leave_out_old_log: bool = False  # which would make room for them


def receive(screen: Screen, data: str | bytes) -> None:
    """Take a chosen file, or the link that the app was opened with."""
    if pasting.take_file(screen, data):
        return
    if isinstance(page := screen.page, putting_away.PutAwayPage):
        putting_away.check_file(screen, page, data)
    else:
        _preview(screen, data)


def _preview(screen: Screen, data: str | bytes) -> ImportPage:
    """Check a file, a paste or a link whole, and show what it holds. Nothing is kept yet."""
    # Staying on the same page keeps whatever is in its box.
    page = screen.page if isinstance(screen.page, ImportPage) else ImportPage("import")
    screen.pages = [under for under in screen.pages if not under.kind.arrival]
    screen.open(page)
    page.problems, page.campaigns, page.can_leave_out_old_log = [], [], False
    page.work = _checking(screen, page, data)
    screen.announcement = "Checking the backup."
    page.work_for(0)
    return page


def _checking(screen: Screen, page: ImportPage, data: str | bytes) -> Iterator[float]:
    try:
        text = backup.as_text(data)
        if shared_rules.holds_rules(text):  # first, since a rule's name may look like a code
            screen.pages[-1] = Arrived("rules_arriving", campaign=shared_rules.read_rules(text))
        elif handoff.is_code(text):
            hand_offs.receive(screen, handoff.read_code(text))
            return
        else:
            campaigns, problems = yield from backup.reading_backup(text)
            for campaign in campaigns:
                campaign.habits.sample = False
                note_backed_up(screen, campaign)
            page.problems = [*_warnings_of_room(screen, page, campaigns), *problems]
            page.campaigns = campaigns
        screen.announcement = "Ready to add. Check the preview."
    except Refusal as refusal:
        page.problems = [f"Nothing was imported. {refusal}"]
        screen.announcement = page.problems[0]


def _warnings_of_room(screen: Screen, page: ImportPage, campaigns: list[Campaign]) -> Iterator[str]:
    if screen.in_memory:
        return
    unsaved, shed = screen.library.shortfall(campaigns)
    if unsaved:
        page.can_leave_out_old_log = can = any(map(has_old_evenings, campaigns))
        cure = "Add it without its old log, or erase" if can else "To make room, erase"
        yield (
            f"There is no room to save {quoted(unsaved)}. What isn't saved is lost when you close "
            f"Sawbones. {cure} a campaign first."
        )
    if shed:
        yield f"Storage is nearly full. Adding this drops saved undo steps from {quoted(shed)}."


@command("paste")
def paste(screen: Screen, tap: Tap) -> None:
    (text,) = tap.data["text"]
    _preview(screen, text).typed = text


@command("link")
def link(screen: Screen, tap: Tap) -> None:
    _preview(screen, tap.arg)


@command("read_log")
def read_log(screen: Screen, tap: Tap) -> None:
    """Show the log of one of a backup's campaigns, storing nothing."""
    screen.open(LogPage("reading", reading=screen.top(ImportPage).campaigns[int(tap.arg)]))


@command("import_without_old_log")
def import_without_old_log(screen: Screen, tap: Tap) -> None:
    for campaign in filter(has_old_evenings, screen.top(ImportPage).campaigns):
        take_out(campaign, old_entries(campaign))
    import_(screen, tap)
    assert screen.message
    said, tone = screen.message.text, screen.message.tone
    screen.say(f"{said} The old evenings are only in your backup, so keep it safe.", tone)


@command("import")
def import_(screen: Screen, _tap: Tap) -> None:
    """Every import is a new campaign, so nothing is ever replaced."""
    campaigns = screen.top(ImportPage).campaigns
    for campaign in campaigns:
        screen.library.save(campaign)
    screen.device.ask_to_persist()
    screen.show(campaigns[0] if len(campaigns) == 1 else None)
    if left_over := sum(campaign.id in screen.library.unsaved for campaign in campaigns):
        too_many = words.plural(left_over, "campaign")
        screen.say(f"There is no room to save {too_many}, so keep your backup file.", "warn")
    else:
        screen.say(f"Added {words.plural(len(campaigns), 'campaign')}.", "good")
