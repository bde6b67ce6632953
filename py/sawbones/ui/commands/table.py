"""Commands that don't yet name themselves with `@command`."""

from sawbones.ui.commands import fights, hand_offs, play
from sawbones.ui.commands.tap import COMMANDS, NAMES, command

__all__ = ["COMMANDS", "NAMES"]

for _name, (_module, _function) in {
    "fold": (fights, "fold"),
    "play_on_group": (fights, "play_on_group"),
    "borrow_template": (fights, "borrow_template"),
    "admit": (hand_offs, "admit"),
    "update_from_card": (hand_offs, "update_from_card"),
    "open": (play, "open_"),
    "hit": (play, "hit"),
    "treat": (play, "treat"),
    "play": (play, "play"),
    "change": (play, "change"),
    "nudge": (play, "nudge"),
    "put": (play, "put"),
    "unfold": (play, "unfold"),
    "submit": (play, "submit"),
    "roll": (play, "roll"),
    "undo": (play, "undo"),
    "redo": (play, "redo"),
    "dice": (play, "dice"),
}.items():
    if _name not in COMMANDS and hasattr(_module, _function):
        command(_name)(getattr(_module, _function))
