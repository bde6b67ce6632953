"""A text packed into letters that survive a link, a chat app and a mail."""

import re

from sawbones.engine.refusal import Refusal
from sawbones.saves import untrusted

LARGEST = untrusted.MEGABYTE  # unpacked
_LAST_LETTER = "Z"  # chat apps leave a closing - or _ out of a link
# Messages gain reply marks, unseen break points, and a dash for "--". Taking these out is safe,
# since a code that comes out wrong fails its checksum.
_UNDO_CHAT = str.maketrans(
    {"\u2013": "--", "\u2014": "--"} | dict.fromkeys(">\u00ad\u200b\u2060", "")
)


def pack(text: str) -> str:
    return untrusted.pack(text, for_a_link=True).rstrip("=") + _LAST_LETTER


def unpack_after(prefix: str, message: str) -> str:
    """Read the code that follows a prefix, even if its lines were wrapped."""
    found = re.search(re.escape(prefix) + r"([A-Za-z0-9_\s-]*)", message.translate(_UNDO_CHAT))
    if not found:
        raise Refusal("It has no code in it.")
    letters = "".join(found[1].split())
    # Words after the code are harmless: unpacking stops where the packed text ends.
    return untrusted.unpack(letters + "A" * (-len(letters) % 4), LARGEST)
