"""Checking a backup or a hand-off, and adding a backup's campaigns to this phone."""

from collections.abc import Iterator

from sawbones.engine import words
from sawbones.engine.campaign import Campaign
from sawbones.engine.refusal import Refusal
from sawbones.saves import backup, handoff, shared_rules
from sawbones.saves.putting_away import has_old_evenings, old_entries, take_out
from sawbones.ui.commands import putting_away
from sawbones.ui.commands.backups import note_backed_up
from sawbones.ui.commands.tap import Tap
from sawbones.ui.naming import quoted
from sawbones.ui.state import Page, Screen

TOO_LARGE = "too_large"  # the subject of a preview that should offer to leave out the old log


def receive(screen: Screen, data: str | bytes) -> None:
    """Take a chosen file, or the link that the app was opened with."""
    if (page := screen.page) and page.name == putting_away.PAGE:
        putting_away.check_file(screen, page, data)
    else:
        _preview(screen, data)


def _preview(screen: Screen, data: str | bytes) -> None:
    """Check a file, a paste or a link whole, and show what it holds. Nothing is kept yet."""
    replaced = ("import", "card", "rules_arriving", "reading")
    others = [page for page in screen.pages if page.name not in replaced]
    page = Page("import")
    screen.sheet, screen.pages = None, [*others, page]
    page.checking = _checking(screen, page, data)
    screen.announcement = "Checking the backup."
    page.work_for(0)


def _checking(screen: Screen, page: Page, data: str | bytes) -> Iterator[float]:
    try:
        text = backup.as_text(data)
        if shared_rules.holds_rules(text):  # first, since a rule's name may look like a code
            page.name, page.campaigns = "rules_arriving", [shared_rules.read_rules(text)]
        elif handoff.is_code(text):
            page.campaigns = [handoff.read_code(text)]
            page.name, page.text = "card", text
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


def _warnings_of_room(screen: Screen, page: Page, campaigns: list[Campaign]) -> Iterator[str]:
    if screen.in_memory:
        return
    unsaved, shed = screen.library.shortfall(campaigns)
    if unsaved:
        page.subject = TOO_LARGE if any(map(has_old_evenings, campaigns)) else ""
        cure = "Add it without its old log, or erase" if page.subject else "To make room, erase"
        yield (
            f"There is no room to save {quoted(unsaved)}. What isn't saved is lost when you close "
            f"Sawbones. {cure} a campaign first."
        )
    if shed:
        yield f"Storage is nearly full. Adding this drops saved undo steps from {quoted(shed)}."


def paste(screen: Screen, tap: Tap) -> None:
    _preview(screen, tap.data["text"][0])


def link(screen: Screen, tap: Tap) -> None:
    _preview(screen, tap.arg)


def read_log(screen: Screen, tap: Tap) -> None:
    """Show the log of one of a backup's campaigns, storing nothing."""
    screen.pages.append(Page("reading", reading=screen.pages[-1].campaigns[int(tap.arg)]))


def import_without_old_log(screen: Screen, tap: Tap) -> None:
    for campaign in filter(has_old_evenings, screen.pages[-1].campaigns):
        take_out(campaign, old_entries(campaign))
    import_(screen, tap)
    assert screen.message
    said, tone = screen.message.text, screen.message.tone
    screen.say(f"{said} The old evenings are only in your backup, so keep it safe.", tone)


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
