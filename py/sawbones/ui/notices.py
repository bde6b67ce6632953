"""Warnings and messages that stay above whatever else is on screen."""

from collections.abc import Iterator

from htpy import Node, div, p, section

from sawbones.engine import words
from sawbones.engine.advice import Tone
from sawbones.ui.commands import campaigns, moving, transfer
from sawbones.ui.device import Abilities
from sawbones.ui.parts.controls import does
from sawbones.ui.state import Screen

AN_EVENING = 25  # actions


def notices(screen: Screen, abilities: Abilities) -> str:
    shown = list(_notices(screen, abilities))
    return str(section("#notices", aria_label="Notices" if shown else None)[shown])


def _notice(text: str, tone: Tone, *actions: Node) -> Node:
    return div(class_=["notice", tone], role="alert" if tone == "bad" else None)[p[text], actions]


def _notices(screen: Screen, abilities: Abilities) -> Iterator[Node]:
    library, campaign = screen.library, screen.campaign
    export = (
        does(transfer.export, "download:")["Export"]
        if screen.in_memory or library.unsaved
        else None
    )
    if screen.in_memory:
        text = "Not saved: this browser blocks storage. Export before you close the tab."
        yield _notice(text, "bad", export)
    elif library.unsaved:
        text = "Not saved: storage is full. The last save is safe. Export, or erase a campaign."
        yield _notice(text, "bad", export)
    elif library.undo_steps_shed:
        text = "Storage is nearly full, so older undo steps won't survive a reload."
        yield _notice(text, "warn", does(moving.go, "backup")["Storage"])
    if screen.crash:
        text = f"Something went wrong in Sawbones. Nothing saved is lost. {screen.crash}"
        yield _notice(text, "bad", does(moving.dismiss)["Dismiss"])
    if message := screen.message:
        undo = (
            does(campaigns.bring_back, message.bring_back)["Undo"] if message.bring_back else None
        )
        yield _notice(message.text, message.tone, undo)
    if abilities.update_waiting and not (screen.in_memory or library.unsaved):
        yield _notice(
            "A new release is ready. Your fight will keep.", "", does(moving.update)["Update"]
        )
    if campaign and _backup_is_due(screen):
        since = words.plural(campaign.habits.actions_since_backup, "action")
        back_up = does(transfer.export, f"download:{campaign.id}")["Back up"]
        yield _notice(
            f"{since} with no backup.", "warn", back_up, does(transfer.put_off_backup)["Later"]
        )


def _backup_is_due(screen: Screen) -> bool:
    """After an evening's play, and never in the middle of a fight."""
    campaign = screen.playing
    busy = campaign.table.fights or screen.backup_put_off or screen.in_memory
    return not busy and campaign.habits.actions_since_backup >= AN_EVENING
