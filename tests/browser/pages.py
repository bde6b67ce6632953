"""The ways to the pages that take more than a tap, in a browser or on a fake phone."""

from sawbones.games.registry import OWN_GAME, REGISTRY


def open_game(gm, game):
    """From the first screen."""
    if game == OWN_GAME:
        gm.tap("Your own rules")
    else:
        gm.command("find_game", REGISTRY[game].name)
        gm.tap_card(REGISTRY[game].name)


def settings(gm, title):
    gm.menu("Settings")
    gm.tap_card(title)


def house_rule(gm, label):
    gm.menu("Rules")
    gm.tap_card(label)


def rewrite_the_rules(gm):
    gm.menu("Rules")
    gm.tap("Rewrite")
