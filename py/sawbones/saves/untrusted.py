"""Opening text and packed text from outside, within limits that keep a phone responsive."""

import binascii
import json
import re
import zlib
from itertools import accumulate
from typing import Any

from sawbones.engine.refusal import Refusal

MEGABYTE = 1_000_000
LARGEST_FILE = 50 * MEGABYTE
DEEPEST_NESTING = 32

_ALL_BUT_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++', re.DOTALL)
_STEP = {"[": 1, "{": 1, "]": -1, "}": -1}


class TooLarge(Refusal):
    def __init__(self, limit: int) -> None:
        super().__init__(f"It holds over {limit // MEGABYTE} MB, which is more than any save does.")


def damage(detail: str) -> str:
    """Plain words first. The detail is for whoever tries to mend the file."""
    return f"Part of the save is damaged. (Technical detail: {detail}.)"


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise Refusal(f"That is over {LARGEST_FILE // MEGABYTE} MB, larger than any backup.")


def parse(text: str) -> Any:
    value, rest = parse_start(text.strip())
    if rest:
        raise Refusal(damage("more text follows its end"))
    return value


def parse_start(text: str) -> tuple[Any, str]:
    """Return the JSON value that a text starts with, and the text that follows it."""
    # Checked first, since deep nesting can overflow the browser's stack and take Python with it.
    brackets = _ALL_BUT_BRACKETS.sub("", text)
    if any(map(DEEPEST_NESTING.__lt__, accumulate(map(_STEP.__getitem__, brackets)))):
        raise Refusal(damage(f"it is nested more than {DEEPEST_NESTING} deep"))
    try:
        value, end = json.JSONDecoder().raw_decode(text)
    except json.JSONDecodeError as error:
        if sum(map(_STEP.__getitem__, brackets)) > 0:  # some bracket is never closed
            raise Refusal("It is cut off: its end, or some other part, is missing.") from None
        place = f"line {error.lineno:,}, letter {error.colno:,}"
        raise Refusal(damage(f"it is garbled at {place}")) from None
    except ValueError:
        raise Refusal(damage("it has a number far longer than any in a save")) from None
    return value, text[end:]


def pack(text: str) -> str:
    return binascii.b2a_base64(zlib.compress(text.encode("ascii")), newline=False).decode("ascii")


def unpack(packed: str, largest: int) -> str:
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(binascii.a2b_base64(packed), largest).decode("ascii")
    except (ValueError, zlib.error):
        raise Refusal("Some of its letters are wrong or missing.") from None
    if inflater.unconsumed_tail:
        raise TooLarge(largest)
    if not inflater.eof:
        raise Refusal("It is cut off: its end is missing.")
    return text
