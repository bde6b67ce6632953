"""Characters as a short code. It is a small campaign, so it shares the save format's checks."""

import re
from dataclasses import replace

from sawbones.engine.actions.arrivals import identity_of
from sawbones.engine.campaign import Campaign
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import AnyTable, Table
from sawbones.saves import messages, untrusted
from sawbones.saves.reading import read_campaign
from sawbones.saves.writing import Writer

FRAGMENT = "#patient="
PREFIX = "SAWBONES-"
_LARGEST = untrusted.MEGABYTE  # unpacked
_LAST_LETTER = "Z"  # chat apps leave a closing - or _ out of a link
_CODE = re.compile(PREFIX + r"([A-Za-z0-9_\s-]*)")
# Messages gain reply marks, unseen break points, and a dash for "--". The checksum proves the cure.
_UNDO_CHAT = str.maketrans(
    {"\u2013": "--", "\u2014": "--"} | dict.fromkeys(">\u00ad\u200b\u2060", "")
)
_TO_LINK, _FROM_LINK = str.maketrans("+/", "-_", "="), str.maketrans("-_", "+/")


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
    if len(text) > _LARGEST:
        raise Refusal("That is too much for one hand-off. Hand them off one at a time.")
    return PREFIX + untrusted.pack(text).translate(_TO_LINK) + _LAST_LETTER


def is_code(text: str) -> bool:
    return PREFIX in text and not messages.has_backup(text)


def read_code(text: str) -> Campaign:
    """Read a code, alone or inside a link or message, even if its lines were wrapped."""
    found = _CODE.search(text.translate(_UNDO_CHAT))
    try:
        if not found:
            raise Refusal("It has no code in it.")
        letters = "".join(found[1].split()).translate(_FROM_LINK)
        # Words after the code are harmless: unpacking stops where the packed text ends.
        packed = letters + "A" * (-len(letters) % 4)
        bundle = untrusted.parse(untrusted.unpack(packed, _LARGEST))
        card = read_campaign(bundle).campaign
    except Refusal as refusal:
        raise Refusal(f"This hand-off can't be opened. {refusal.reason}") from None
    if not card.table.characters:
        raise Refusal("This hand-off can't be opened. It has no character in it.")
    return card
