"""Getting campaigns and characters off this phone, and onto it."""

import re
import time
from collections.abc import Iterator

from sawbones.engine import words
from sawbones.engine.campaign import Campaign
from sawbones.engine.refusal import Refusal
from sawbones.saves import backup, handoff
from sawbones.ui.commands.campaigns import keep_and_show
from sawbones.ui.commands.tap import Tap
from sawbones.ui.recap import recap
from sawbones.ui.state import Page, Screen

_DONE = {"download": "Downloaded.", "share": "Shared.", "copy": "Copied."}


def export(screen: Screen, tap: Tap) -> None:
    way, _, which = tap.arg.partition(":")
    library = screen.library
    ids = [which] if which else _all_ids(screen)
    named = screen.campaign.table.name if screen.campaign and screen.campaign.id == which else ""
    stem = "-".join(re.findall(r"\w+", named.lower()))[:40] or "backup"
    date = time.strftime("%Y-%m-%d", time.localtime(screen.device.now()))
    # Share sheets refuse .json files.
    filename = f"sawbones-{stem}-{date}.{'txt' if way == 'share' else 'json'}"
    screen.device.send(way, library.export(ids), filename, " ".join([way, *ids]))


def _all_ids(screen: Screen) -> list[str]:
    # The open campaign counts even if storage has been wiped from under it.
    ids = dict.fromkeys([*screen.library.ids(), *([screen.campaign.id] if screen.campaign else [])])
    kept = [it for it in ids if not screen.library.is_deleted(it)]
    if not kept:
        raise Refusal("There is no campaign to export. Bring one back from the bin, or start one.")
    return kept


def sent(screen: Screen, tap: Tap) -> None:
    """The page reports that a text got out. Only now does a backup count as made."""
    way, *ids = tap.arg.split()
    for shelved in screen.library.shelf() if ids else ():
        if shelved.campaign and shelved.id in ids:
            habits = shelved.campaign.habits
            habits.backed_up_at, habits.actions_since_backup = screen.device.now(), 0
            screen.library.save(shelved.campaign)
    screen.say(_DONE[way], "good")


def put_off_backup(screen: Screen, _tap: Tap) -> None:
    screen.backup_put_off = True


def copy_recap(screen: Screen, tap: Tap) -> None:
    screen.device.send("copy", recap(screen.playing, tap.arg), "", "copy")


def send_text(screen: Screen, tap: Tap) -> None:
    way, _, text = tap.arg.partition(":")
    screen.device.send(way, text, "", way)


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
            page.campaigns, page.problems = yield from backup.reading_backup(text)
        screen.announcement = "Ready to add. Check the preview."
    except Refusal as refusal:
        page.problems = [f"Nothing was imported. {refusal}"]
        screen.announcement = page.problems[0]


def paste(screen: Screen, tap: Tap) -> None:
    receive(screen, tap.data["text"][0])


def link(screen: Screen, tap: Tap) -> None:
    receive(screen, tap.arg)


def import_(screen: Screen, _tap: Tap) -> None:
    """Every import is a new campaign, so nothing is ever replaced."""
    campaigns = screen.pages[-1].campaigns
    for campaign in campaigns:
        campaign.habits.sample = False
        campaign.habits.backed_up_at = screen.device.now()
        campaign.habits.actions_since_backup = 0
        screen.library.save(campaign)
    screen.device.ask_to_persist()
    screen.show(campaigns[0] if len(campaigns) == 1 else None)
    if left_over := sum(campaign.id in screen.library.unsaved for campaign in campaigns):
        too_many = words.plural(left_over, "campaign")
        screen.say(f"No room to keep {too_many} beyond this visit. Hold on to the backup.", "warn")
    else:
        screen.say(f"Added {words.plural(len(campaigns), 'campaign')}.", "good")


def admit(screen: Screen, tap: Tap) -> None:
    """Add the patient on the card to a campaign, or to a new one with the card's house rules."""
    card = screen.pages[-1].campaigns[0]
    (guest,) = card.table.characters.values()
    if tap.arg:
        campaign = screen.library.load(tap.arg)
    else:
        table = card.game.new_table(card.table.name)
        table.options, table.clock = card.table.options, card.table.clock
        table.fights = card.table.fights
        campaign = Campaign(card.game, table)
    campaign.admit(guest)
    keep_and_show(screen, campaign)
