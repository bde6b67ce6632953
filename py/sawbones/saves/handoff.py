"""Characters as a short code. It is a small campaign, so it shares the save format's checks."""

from dataclasses import replace

from sawbones.engine.actions.arrivals import identity_of
from sawbones.engine.campaign import Campaign
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import AnyTable, Table
from sawbones.saves import codes, messages, untrusted
from sawbones.saves.reading import read_campaign
from sawbones.saves.writing import Writer

FRAGMENT = "#patient="
PREFIX = "SAWBONES-"


def code_for(campaign: Campaign, *ids: str) -> str:
    """Only what is named here travels, so nothing else of the game master's can."""
    table, game = campaign.table, campaign.game
    card: AnyTable = Table(
        table.name,
        table.house_rules,
        game.rules.shared(),
        templates=[],
        clock=table.clock,
        start_date=table.start_date,
        fights=table.fights,
        fights_begun=table.fights_begun,
        round=table.round,
        characters_added=table.characters_added,
    )
    for who in ids:
        character = table.characters[who]
        identity = identity_of(character, campaign.identity)
        card.characters[who] = replace(character, notes="", identity=identity)
    return code_of(Campaign(game, card))


def code_of(card: Campaign) -> str:
    """Pack a card whole, such as one that `read_code` gave."""
    text = Writer(card).bundle()
    if len(text) > codes.LARGEST:
        raise Refusal("That is too much for one hand-off. Hand them off one at a time.")
    return PREFIX + codes.pack(text)


def is_code(text: str) -> bool:
    return PREFIX in text and not messages.has_backup(text)


def read_code(text: str) -> Campaign:
    """Read a code, alone or inside a link or message, even if its lines were wrapped."""
    try:
        bundle = untrusted.parse(codes.unpack_after(PREFIX, text))
        card = read_campaign(bundle).campaign
    except Refusal as refusal:
        raise Refusal(f"This hand-off can't be opened. {refusal.reason}") from None
    if not card.table.characters:
        raise Refusal("This hand-off can't be opened. It has no character in it.")
    return card
