"""Each game's title. The first screen needs no more, so a game is loaded only to be played."""

import re
from typing import Any

from sawbones.engine.game import Title
from sawbones.games.shelf import FILES

OWN_GAME = "custom"  # the one in which rules that were shared alone are played
INTERPRETER = "sawbones.games.custom"

_FIRST_ON_THE_SHELF = ("fifth_edition", "cairn", "blades")
_OF_A_TITLE = re.compile(r"^(name|tagline|mood|icon|also called|small print) = (.*)$", re.MULTILINE)


def _title_in(file: str) -> Title:
    """Read only the lines of its first heading that a title needs."""
    lines = _OF_A_TITLE.findall(FILES[file].partition("[game]")[2].partition("\n[")[0])
    found: dict[str, Any] = {setting.replace(" ", "_"): value for setting, value in lines}
    also_called = tuple(filter(None, map(str.strip, found.pop("also_called", "").split(","))))
    return Title(file.removesuffix(".ini"), module=INTERPRETER, also_called=also_called, **found)


def _shelf() -> list[Title]:
    titles = {
        title.id: title for title in (_title_in(file) for file in FILES if file.endswith(".ini"))
    }
    return [*(titles.pop(key) for key in _FIRST_ON_THE_SHELF if key in titles), *titles.values()]


_PRINTED = (
    Title("gamers", "GAMERS", "Hurt attributes", "sawbones.games.gamers", icon="dices"),
    Title(
        "foregone",
        "The Foregone Trail",
        "Blood, Sweat, Tears",
        "sawbones.games.foregone",
        mood="frontier",
        icon="spade",
    ),
    Title(
        "sirius",
        "The Sirius Galaxy",
        "Bashing and Fatal",
        "sawbones.games.sirius",
        mood="starlight",
        icon="orbit",
    ),
)
_OWN = Title(
    OWN_GAME,
    "Your own game",
    "Any game, in your own terms",
    INTERPRETER,
    "dusk",
    icon="pencil-ruler",
)
PRINTED = tuple(title.id for title in _PRINTED)
REGISTRY = {title.id: title for title in (*_PRINTED, *_shelf(), _OWN)}
SHELF = tuple(key for key in REGISTRY if f"{key}.ini" in FILES)
