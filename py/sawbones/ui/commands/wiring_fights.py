"""More commands."""

from sawbones.ui.commands.tap import Command

COMMANDS: dict[str, Command] = {}
