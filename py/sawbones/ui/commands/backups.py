"""Making a backup, and knowing whether it was made."""

import time

from sawbones.engine import words
from sawbones.engine.campaign import Campaign
from sawbones.engine.refusal import Refusal
from sawbones.ui.commands.tap import Tap, command
from sawbones.ui.naming import file_stem
from sawbones.ui.state import Message, Screen

_EVERY_CAMPAIGN = "all"  # in a receipt, before the ids
_TEXT_SENT = {
    "download": "Look for the file in your downloads.",
    "share": "Shared.",
    "copy": "Copied.",
}
_BACKUP_SENT = {
    "download": "Look for the backup in your downloads. Sawbones can't tell whether it was saved.",
    "copy": "Copied. Now paste the backup somewhere safe, such as a note.",
    "share": "The backup was shared.",
}


@command("export")
def export(screen: Screen, tap: Tap) -> None:
    """Send one campaign, or all. The way is download, share, copy, or save for whichever suits."""
    way, _, which = tap.arg.partition(":")
    send_backup(screen, way, which)


def send_backup(screen: Screen, way: str, which: str, counted: bool = True) -> None:
    """A `counted` backup resets the reminder, once it is known to have been saved."""
    if way == "save":
        abilities = screen.device.abilities()
        way = "share" if abilities.installed and abilities.can_share else "download"
    ids = [which] if which else _all_ids(screen)
    date = time.strftime("%Y-%m-%d", time.localtime(screen.device.now()))
    # Share sheets refuse .json files.
    filename = f"sawbones-{_stem(screen, which)}-{date}.{'txt' if way == 'share' else 'json'}"
    receipt = [way, *ids] if which else [way, _EVERY_CAMPAIGN, *ids]
    screen.device.send(
        way, screen.library.export(ids), filename, " ".join(receipt) if counted else way
    )


def _stem(screen: Screen, campaign_id: str) -> str:
    try:
        return file_stem(screen.library.load(campaign_id).table.name) or "backup"
    except Refusal:  # every campaign, or one whose name can't be read
        return "backup"


def _all_ids(screen: Screen) -> list[str]:
    library = screen.library
    # The open campaign counts even if storage has been wiped from under it.
    ids = dict.fromkeys([*library.ids(), *([screen.campaign.id] if screen.campaign else [])])
    kept = [campaign_id for campaign_id in ids if not library.is_deleted(campaign_id)]
    if not kept:
        raise Refusal("There is no campaign to export. Bring one back from the bin, or start one.")
    return kept


def bin_left_out(screen: Screen) -> str:
    """Say what a backup of all campaigns lacks, if anything."""
    binned = sum(map(screen.library.is_deleted, screen.library.ids()))
    return f"This leaves out {words.plural(binned, 'campaign')} in the bin." if binned else ""


@command("sent")
def sent(screen: Screen, tap: Tap) -> None:
    """The page reports that it handed a text over.

    Only a share sheet says that a backup arrived. For the other ways, the user is the one to know.
    """
    way, *ids = tap.arg.split()
    if not ids:
        screen.say(_TEXT_SENT[way], "good")
        return
    text = f"{_BACKUP_SENT[way]} {bin_left_out(screen) if _EVERY_CAMPAIGN in ids else ''}".strip()
    if way == "share":
        _count_as_made(screen, ids)
        screen.say(text, "good")
    else:
        screen.message, screen.announcement = Message(text, unconfirmed=" ".join(ids)), text


@command("confirm_backup")
def confirm(screen: Screen, tap: Tap) -> None:
    _count_as_made(screen, tap.arg.split())
    screen.say("Marked as backed up.", "good")


def _count_as_made(screen: Screen, ids: list[str]) -> None:
    for shelved in screen.library.shelf():
        if shelved.campaign and shelved.id in ids:
            note_backed_up(screen, shelved.campaign)
            screen.library.save(shelved.campaign)


def note_backed_up(screen: Screen, campaign: Campaign) -> None:
    campaign.habits.backed_up_at, campaign.habits.actions_since_backup = screen.device.now(), 0


@command("dismiss_private_window")
def dismiss_private_window(screen: Screen, _tap: Tap) -> None:
    screen.knows_it_is_private = True


@command("put_off_backup")
def put_off(screen: Screen, _tap: Tap) -> None:
    screen.backup_put_off = True
