"""What a game is made of."""

from sawbones.engine.game.editor import Editor, Item, Section
from sawbones.engine.game.game import Advisor, AnyGame, Game, Samples, Status, Title, View
from sawbones.engine.game.gauge import gauge

__all__ = [
    "Advisor",
    "AnyGame",
    "Editor",
    "Game",
    "Item",
    "Samples",
    "Section",
    "Status",
    "Title",
    "View",
    "gauge",
]
