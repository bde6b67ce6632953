"""Each game's title. The first screen needs no more, so a game is loaded only to be played."""

from sawbones.engine.game import Title

_TITLES = (
    Title(
        "gamers",
        "GAMERS",
        "Injury comes off your attributes, and three zeros is the end.",
        "sawbones.games.gamers",
    ),
    Title(
        "foregone",
        "The Foregone Trail",
        "Blood, Sweat and Tears, with wounds that wait for the smoke to clear.",
        "sawbones.games.foregone",
    ),
    Title(
        "sirius",
        "The Sirius Galaxy",
        "Bashing and Fatal dots, one-blow criticals, and bleeding against the clock.",
        "sawbones.games.sirius",
    ),
)
REGISTRY = {title.id: title for title in _TITLES}
