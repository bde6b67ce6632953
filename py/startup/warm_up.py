"""Does ahead of time what every start would do, just before a snapshot of memory is taken.

Nothing run here may hold a JavaScript object. So the modules that touch the page, which are
PyScript's and `sawbones.browser`, are left to each start.
"""

import gc
import random
from importlib import import_module

# What PyScript's own package imports.
FOR_PYSCRIPT = ("asyncio", "base64", "html", "inspect", "json")

_generators: list[random.Random] = []


def warm_up(game: str) -> None:
    """Import the app and the game about to be played. Any other game waits until it is opened."""
    gc.disable()
    for name in (*FOR_PYSCRIPT, "sawbones.ui.app"):
        import_module(name)
    # The name may come from a link, and the app itself will refuse one that it doesn't know.
    games = import_module("sawbones.games")
    if game in games.REGISTRY:
        games.find_game(game)
    _generators.extend(held for held in gc.get_objects() if issubclass(type(held), random.Random))
    gc.freeze()  # Modules live for ever, so no later collection need look through them.
    gc.enable()


def wake_up() -> None:
    """Called after a snapshot is restored, or every visit would roll the same dice."""
    for generator in _generators:
        generator.seed()
