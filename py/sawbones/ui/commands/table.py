"""Import `NAMES` from `tap` instead."""

from sawbones.ui.commands.tap import NAMES

__all__ = ["NAMES"]
