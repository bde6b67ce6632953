"""Finding a backup inside a pasted message, and telling when the trip has changed it."""

import re
from typing import Any

from sawbones.engine.refusal import Refusal
from sawbones.saves import untrusted

_CURLY = "\u201c\u201d\u201e\u00ab\u00bb"
_OPENING = re.compile(
    rf'\{{[\s>]*+(?:["{_CURLY}]|&quot;)\s*+(?:app|campaigns|templates|unreadable)\b'
)
# Each change that chat and mail apps make, and what it leaves where the JSON stops making sense.
_CHANGES = {
    "made its quotation marks curly": f"[{_CURLY}]",
    "rewritten its quotation marks": "&quot;",
    "put invisible characters in it": "[\u00a0\u00ad\u200b\u2060]",
    "broken it into lines": r"[\w.-]*+(?:>|[\r\n].*[\r\n])",
}


def has_backup(text: str) -> bool:
    return text.startswith('{"') or _OPENING.search(text) is not None


def backup_in(text: str) -> Any:
    """Return the JSON of the one backup in a text, whatever words come before and after it."""
    opening = None if re.match(r'\{\s*"', text) else _OPENING.search(text)
    if opening:
        text = text[opening.start() :]
    elif not text.startswith(("{", "[")):
        raise Refusal("That is not a Sawbones backup, hand-off link or code.")
    try:
        backup, rest = untrusted.parse_start(text)
    except untrusted.BadJson as error:
        # It is not mended, since a line break may have replaced a space in a name or a note.
        for change, sign in _CHANGES.items():
            if re.match(sign, text[error.place :]):
                raise Refusal(
                    f"A chat or mail app seems to have {change}. Send the backup as a file instead."
                ) from None
        raise
    if _OPENING.search(rest):
        raise Refusal("That holds more than one backup. Import them one at a time.")
    return backup
