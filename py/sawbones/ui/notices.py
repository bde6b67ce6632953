"""Warnings and messages that stay above whatever else is on screen."""

from collections.abc import Iterable, Iterator

from htpy import Node, div, p, section

from sawbones.engine import words
from sawbones.engine.odds import Tone
from sawbones.ui.commands import backups, campaigns, moving, putting_away
from sawbones.ui.device import Abilities
from sawbones.ui.naming import distinct_names, quoted
from sawbones.ui.parts.controls import does
from sawbones.ui.state import Message, Screen

AN_EVENING = 25  # actions
_NONE = str(section("#notices"))


def notices(screen: Screen, abilities: Abilities) -> str:
    """What the last tap has to say, under the most pressing of the warnings that last."""
    shown = [next(_warnings(screen, abilities), None)]
    if screen.crash:
        text = f"Something went wrong. What was saved is still there. {screen.crash}"
        shown.append(_notice(text, "bad", does(moving.dismiss)["Dismiss"]))
    if message := screen.message:
        shown.append(_notice(message.text, message.tone, _reply_to(message)))
    return str(section("#notices", aria_label="Notices")[shown]) if any(shown) else _NONE


def _notice(text: str, tone: Tone, *actions: Node) -> Node:
    return div(class_=["notice", tone], role="alert" if tone == "bad" else None)[p[text], actions]


def _warnings(screen: Screen, abilities: Abilities) -> Iterator[Node]:
    """Yield the worst first."""
    library, campaign = screen.library, screen.campaign
    if screen.in_memory:
        text = "Not saved: this browser blocks storage. Export a backup before you close the tab."
        yield _notice(text, "bad", does(backups.export, "save:")["Export"])
    if library.unsaved:
        names = _named(screen, library.unsaved)
        has_saves = all(map(library.has_save, library.unsaved))
        lost = f"the latest changes to {names}" if has_saves else names
        text = f"Not saved: storage is full. Closing Sawbones will lose {lost}."
        export = does(backups.export, "save:")["Export"]
        yield _notice(text, "bad", export, does(moving.go, "backup")["Make room"])
    if library.undo_steps_shed:
        names = _named(screen, library.undo_steps_shed)
        text = f"Storage is nearly full, so older undo steps of {names} are no longer saved."
        dismiss = does(campaigns.dismiss_shedding)["Dismiss"]
        yield _notice(text, "warn", does(moving.go, "backup")["Make room"], dismiss)
    if abilities.is_private and not screen.knows_it_is_private:
        text = "This looks like a private window, which forgets your campaigns when it closes."
        yield _notice(text, "warn", does(backups.dismiss_private_window)["Dismiss"])
    if abilities.update_waiting:
        text = "A new version is ready. Your campaigns and your fight are kept."
        yield _notice(text, "", does(moving.update)["Update"])
    if not campaign or campaign.table.fights or campaign.habits.is_card:
        return
    if not screen.pages and library.is_filling_up(campaign):
        start = does(moving.go, f"{putting_away.PAGE}:{campaign.id}")["Make room"]
        later = does(putting_away.put_off)["Later"]
        yield _notice("Storage is over half full.", "warn", start, later)
    if _backup_is_due(screen):
        since = words.plural(campaign.habits.actions_since_backup, "action")
        back_up = does(backups.export, f"save:{campaign.id}")["Back up"]
        later = does(backups.put_off)["Later"]
        yield _notice(f"Your last {since} are not in a backup.", "warn", back_up, later)


def _named(screen: Screen, campaign_ids: Iterable[str]) -> str:
    names = distinct_names(screen.library)
    return quoted([names.get(campaign_id, "a campaign") for campaign_id in campaign_ids])


def _reply_to(message: Message) -> Node:
    if message.bring_back:
        return does(campaigns.bring_back, message.bring_back)["Undo"]
    if message.unconfirmed:
        return does(backups.confirm, message.unconfirmed)["I have saved it"]
    return None


def _backup_is_due(screen: Screen) -> bool:
    is_making_one = isinstance(screen.page, putting_away.PutAwayPage) or (
        screen.message and screen.message.unconfirmed
    )
    if screen.backup_put_off or is_making_one:
        return False
    return screen.playing.habits.actions_since_backup >= AN_EVENING
