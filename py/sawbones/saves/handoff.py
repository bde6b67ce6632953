"""Characters as a short code. It is a small campaign, so it shares the save format's checks."""

from sawbones.engine.campaign import Campaign
from sawbones.engine.campaign.handing_off import card_of
from sawbones.engine.refusal import Refusal
from sawbones.saves import codes, messages, untrusted
from sawbones.saves.reading import read_campaign
from sawbones.saves.writing import Writer

FRAGMENT = "#patient="
PREFIX = "SAWBONES-"


def code_for(campaign: Campaign, *ids: str) -> str:
    return code_of(card_of(campaign, *ids))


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
