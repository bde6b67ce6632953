"""More commands."""

from sawbones.ui.commands import hand_offs, showing
from sawbones.ui.commands.tap import Command

COMMANDS: dict[str, Command] = {
    "ask_to_leave": showing.ask_to_leave,
    "step_out": showing.step_out,
    "update_from_card": hand_offs.update_from_card,
}
