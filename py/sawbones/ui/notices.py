"""Warnings and messages that stay above whatever else is on screen."""

from collections.abc import Iterator

from htpy import Node, div, p, section

from sawbones.engine import words
from sawbones.engine.odds import Tone
from sawbones.ui.commands import backups, campaigns, moving, putting_away
from sawbones.ui.device import Abilities
from sawbones.ui.naming import quoted
from sawbones.ui.parts.controls import does
from sawbones.ui.state import Message, Screen

AN_EVENING = 25  # actions
_NONE = str(section("#notices"))


def notices(screen: Screen, abilities: Abilities) -> str:
    shown = list(_notices(screen, abilities))
    return str(section("#notices", aria_label="Notices")[shown]) if shown else _NONE


def _notice(text: str, tone: Tone, *actions: Node) -> Node:
    return div(class_=["notice", tone], role="alert" if tone == "bad" else None)[p[text], actions]


def _notices(screen: Screen, abilities: Abilities) -> Iterator[Node]:
    library, campaign = screen.library, screen.campaign
    yield from _about_storage(screen)
    if screen.crash:
        text = f"Something went wrong in Sawbones. What was saved is still there. {screen.crash}"
        yield _notice(text, "bad", does(moving.dismiss)["Dismiss"])
    if message := screen.message:
        yield _notice(message.text, message.tone, _reply_to(message))
    if abilities.update_waiting and not (screen.in_memory or library.unsaved):
        text = "A new version of Sawbones is ready. Updating keeps your campaigns and your fight."
        yield _notice(text, "", does(moving.update)["Update"])
    if campaign and _room_is_due(screen):
        text = "Storage is over half full. You can make room by moving old evenings to a file."
        start = does(moving.go, f"{putting_away.PAGE}:{campaign.id}")["Make room"]
        yield _notice(text, "warn", start, does(putting_away.put_off)["Later"])
    elif campaign and _backup_is_due(screen) and not (message and message.unconfirmed):
        since = words.plural(campaign.habits.actions_since_backup, "action")
        back_up = does(backups.export, f"save:{campaign.id}")["Back up"]
        later = does(backups.put_off)["Later"]
        yield _notice(f"Your last {since} are not in a backup.", "warn", back_up, later)


def _about_storage(screen: Screen) -> Iterator[Node]:
    library = screen.library
    if screen.in_memory:
        text = "Not saved: this browser blocks storage. Export a backup before you close the tab."
        yield _notice(text, "bad", does(backups.export, "save:")["Export"])
    elif library.unsaved:
        names = quoted([it.table.name for it in library.unsaved.values()])
        has_saves = all(map(library.has_save, library.unsaved))
        lost = f"the latest changes to {names}" if has_saves else names
        text = (
            f"Not saved: storage is full. Closing Sawbones will lose {lost}. "
            "Export a backup, then make room."
        )
        export = does(backups.export, "save:")["Export"]
        yield _notice(text, "bad", export, does(moving.go, "backup")["See storage"])
    if library.undo_steps_shed:
        names = quoted(list(library.undo_steps_shed.values()))
        text = f"Storage is nearly full, so older undo steps of {names} are no longer saved."
        dismiss = does(campaigns.dismiss_shedding)["Dismiss"]
        yield _notice(text, "warn", does(moving.go, "backup")["See storage"], dismiss)


def _reply_to(message: Message) -> Node:
    if message.bring_back:
        return does(campaigns.bring_back, message.bring_back)["Undo"]
    if message.unconfirmed:
        return does(backups.confirm, message.unconfirmed)["I have saved it"]
    return None


def _room_is_due(screen: Screen) -> bool:
    """Only at the table, and never in the middle of a fight."""
    campaign = screen.playing
    busy = campaign.table.fights or screen.pages or screen.in_memory
    return not busy and screen.library.is_filling_up(campaign)


def _backup_is_due(screen: Screen) -> bool:
    """After an evening's play, and never in the middle of a fight."""
    campaign = screen.playing
    busy = campaign.table.fights or screen.backup_put_off or screen.in_memory
    if screen.page and screen.page.name == putting_away.PAGE:  # which makes a backup of its own
        return False
    return not busy and campaign.habits.actions_since_backup >= AN_EVENING
