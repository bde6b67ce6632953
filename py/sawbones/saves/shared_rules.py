"""A table's own rules, travelling alone as their text or as a link that holds it."""

import json

from sawbones.engine.campaign import Campaign
from sawbones.engine.refusal import Refusal
from sawbones.games import find_game
from sawbones.games.registry import INTERPRETER, OWN_GAME, REGISTRY
from sawbones.saves import codes, messages, untrusted

FRAGMENT = "#rules="
NEW_NAME = "Our campaign"


def fragment_for(campaign: Campaign) -> str:
    return FRAGMENT + codes.pack(json.dumps(campaign.rules_text))


def holds_rules(text: str) -> bool:
    if messages.has_backup(text):
        return False
    editor = find_game(OWN_GAME).editor
    return FRAGMENT in text or bool(editor and editor.is_text(text))


def read_rules(text: str) -> Campaign:
    """Return an empty campaign under the rules in a text or a link."""
    game = find_game(OWN_GAME)
    assert game.editor
    try:
        rules = game.editor.read(text if game.editor.is_text(text) else _text_in_link(text))
    except Refusal as refusal:
        raise Refusal(f"These rules can't be used. {refusal.reason}") from None
    game = find_game(_game_of(game.editor.text(rules)))
    return Campaign(game, game.new_table(NEW_NAME, rules))


def _game_of(text: str) -> str:
    """Rules that began as a game on the shelf stay that game, with its monsters and its credit."""
    titles = (title for title in REGISTRY.values() if title.module == INTERPRETER)
    return next(
        (title.id for title in titles if f"\ntagline = {title.tagline}\n" in text), OWN_GAME
    )


def _text_in_link(link: str) -> str:
    text = untrusted.parse(codes.unpack_after(FRAGMENT, link))
    if not isinstance(text, str):
        raise Refusal("The link holds something else.")
    return text
