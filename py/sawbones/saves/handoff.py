"""A character as a short code. It is a campaign of one, so it shares the save format's checks."""

import re
from dataclasses import replace

from sawbones.engine.campaign import Campaign
from sawbones.engine.refusal import Refusal
from sawbones.saves import messages, untrusted
from sawbones.saves.reading import read_campaign
from sawbones.saves.writing import Writer

FRAGMENT = "#patient="
PREFIX = "SAWBONES-"
_LAST_LETTER = "Z"  # chat apps leave a closing - or _ out of a link
_CODE = re.compile(PREFIX + r"([A-Za-z0-9_\s-]*)")
# Messages gain reply marks, unseen break points, and a dash for "--". The checksum proves the cure.
_UNDO_CHAT = str.maketrans(
    {"\u2013": "--", "\u2014": "--"} | dict.fromkeys(">\u00ad\u200b\u2060", "")
)
_TO_LINK, _FROM_LINK = str.maketrans("+/", "-_", "="), str.maketrans("-_", "+/")


def code_for(campaign: Campaign, who: str) -> str:
    table, game = campaign.table, campaign.game
    alone = replace(
        table,
        shared=game.rules.shared(),
        templates=[],
        turn_order=[],
        turn="",
        characters={who: table.characters[who]},
    )
    packed = untrusted.pack(Writer(Campaign(game, alone)).bundle())
    return PREFIX + packed.translate(_TO_LINK) + _LAST_LETTER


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
        bundle = untrusted.parse(untrusted.unpack(packed, untrusted.MEGABYTE))
        card = read_campaign(bundle).campaign
    except Refusal as refusal:
        raise Refusal(f"This hand-off can't be opened. {refusal.reason}") from None
    if len(card.table.characters) != 1:
        raise Refusal("This hand-off can't be opened. It should hold one character.")
    return card
