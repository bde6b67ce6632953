"""The pages that get campaigns and characters off this phone, and onto it."""

from sawbones.ui.pages.transfer.backups import backup
from sawbones.ui.pages.transfer.card import card
from sawbones.ui.pages.transfer.hand_offs import hand_off
from sawbones.ui.pages.transfer.importing import import_

__all__ = ["backup", "card", "hand_off", "import_"]
