"""All that can be done with the campaigns on this device."""

from sawbones.saves.bin import Bin
from sawbones.saves.campaigns import Shelved
from sawbones.saves.exporting import Exporting
from sawbones.saves.room import Room
from sawbones.saves.writer_tab import WriterTab

__all__ = ["Library", "Shelved"]


class Library(WriterTab, Room, Bin, Exporting):
    """Each job is in a file of its own, on top of `StoredCampaigns`."""
