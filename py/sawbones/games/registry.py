"""Each game's title. The first screen needs no more, so a game is loaded only to be played."""

from sawbones.engine.game import Title

OWN_GAME = "custom"  # the one in which rules that were shared alone are played

_TITLES = (
    Title(
        "gamers",
        "GAMERS",
        "Injury comes off attributes. With three at 0, you are dead or crippled.",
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
    Title(
        OWN_GAME,
        "Your own game",
        "Pick a starter, such as hit points or stress, and change it to match your game.",
        "sawbones.games.custom",
    ),
)
REGISTRY = {title.id: title for title in _TITLES}
