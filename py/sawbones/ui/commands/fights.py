"""Folding and moving groups."""

import json

from sawbones.engine.table import by_group
from sawbones.ui.commands import play
from sawbones.ui.commands.tap import Tap, command
from sawbones.ui.state import Screen


@command("fold")
def fold(screen: Screen, tap: Tap) -> None:
    campaign = screen.playing
    folded = set(campaign.habits.folded_groups) ^ {tap.arg}
    groups = by_group(campaign.table.characters.values())
    campaign.habits.folded_groups = [group for group in groups if group in folded]
    screen.save()


@command("play_on_group")
def play_on_group(screen: Screen, tap: Tap) -> None:
    """Bring a group on, send it off or dismiss it, and leave its page."""
    screen.refuse_while_asking()
    action, group = json.loads(tap.arg)
    play.commit(screen, lambda: screen.playing.begin(action, {"group": group}))
    # Those who come on are wanted at once, so the table comes into view.
    screen.pages = [page for page in screen.pages if page.name != "group" and action != "bring_on"]
