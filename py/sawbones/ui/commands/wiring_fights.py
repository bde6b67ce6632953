"""More commands."""

from sawbones.ui.commands import fights
from sawbones.ui.commands.tap import Command

COMMANDS: dict[str, Command] = {
    "fold": fights.fold,
    "play_on_group": fights.play_on_group,
    "borrow_template": fights.borrow_template,
}
