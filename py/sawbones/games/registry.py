"""Each game's title. The first screen needs no more, so a game is loaded only to be played."""

from sawbones.engine.game import Title

OWN_GAME = "custom"  # the one in which rules that were shared alone are played

_TITLES = (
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
    Title(
        OWN_GAME,
        "Your own game",
        "Any game, in your own terms",
        "sawbones.games.custom",
        mood="dusk",
        icon="pencil-ruler",
    ),
)
REGISTRY = {title.id: title for title in _TITLES}
