"""More commands."""

from sawbones.ui.commands import correcting, recapping
from sawbones.ui.commands.tap import Command

COMMANDS: dict[str, Command] = {
    "recap": recapping.open_,
    "recap_span": recapping.choose_span,
    "recap_readers": recapping.choose_readers,
    "send_recap": recapping.send,
    "correct_part": correcting.change_part,
    "correct_answer": correcting.change_answer,
    "move_entry": correcting.move,
    "strike_entry": correcting.strike,
    "confirm_correction": correcting.confirm,
    "cancel_correction": correcting.cancel,
}
