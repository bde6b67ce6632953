"""The templates that a game's campaigns share. They are no part of any table."""

from sawbones.engine.library.changes import LIBRARY_ACTIONS, Change, TemplateLibrary
from sawbones.engine.library.creatures import Creature, Creatures, free_name, index_of

__all__ = [
    "LIBRARY_ACTIONS",
    "Change",
    "Creature",
    "Creatures",
    "TemplateLibrary",
    "free_name",
    "index_of",
]
