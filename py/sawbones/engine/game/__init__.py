"""What a game is made of."""

from sawbones.engine.game.editor import Editor, Item, Section
from sawbones.engine.game.game import (
    Advisor,
    AnyGame,
    Game,
    Mood,
    Samples,
    Status,
    Tag,
    Title,
    View,
)
from sawbones.engine.game.meters import Bar, Boxes, Clock, Colour, Counter, Dots, Meter, Slots

__all__ = [
    "Advisor",
    "AnyGame",
    "Bar",
    "Boxes",
    "Clock",
    "Colour",
    "Counter",
    "Dots",
    "Editor",
    "Game",
    "Item",
    "Meter",
    "Mood",
    "Samples",
    "Section",
    "Slots",
    "Status",
    "Tag",
    "Title",
    "View",
]
