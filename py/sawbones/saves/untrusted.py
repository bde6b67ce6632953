"""Opening text and packed text from outside, within limits that keep a phone responsive."""

import base64
import json
import zlib
from typing import Any

from sawbones.engine import texts
from sawbones.engine.refusal import Refusal

MEGABYTE = 1_000_000
LARGEST_FILE = 50 * MEGABYTE


class TooLarge(Refusal):
    def __init__(self, limit: int) -> None:
        super().__init__(f"It holds over {limit // MEGABYTE} MB, which is more than any save does.")


class BadJson(Refusal):
    def __init__(self, reason: str, error: json.JSONDecodeError) -> None:
        super().__init__(reason)
        self.place = error.pos  # at which the text stops making sense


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
    if texts.is_too_deep(text):
        raise Refusal(damage(f"it is nested more than {texts.DEEPEST_NESTING} deep"))
    try:
        value, end = json.JSONDecoder().raw_decode(text)
    except json.JSONDecodeError as error:
        if texts.is_cut_off(text):
            raise BadJson(
                "It is cut off: its end, or some other part, is missing.", error
            ) from None
        place = f"line {error.lineno:,}, letter {error.colno:,}"
        raise BadJson(damage(f"it is garbled at {place}"), error) from None
    except ValueError:
        raise Refusal(damage("it has a number far longer than any in a save")) from None
    return value, text[end:]


def pack(text: str, for_a_link: bool = False) -> str:
    encode = base64.urlsafe_b64encode if for_a_link else base64.b64encode
    return encode(zlib.compress(text.encode("ascii"))).decode("ascii")


def unpack(packed: str, largest: int) -> str:
    """Read what `pack` wrote, or the same in the letters that a link allows."""
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(base64.urlsafe_b64decode(packed), largest).decode("ascii")
    except (ValueError, zlib.error):
        raise Refusal("Some of its letters are wrong or missing.") from None
    if inflater.unconsumed_tail:
        raise TooLarge(largest)
    if not inflater.eof:
        raise Refusal("It is cut off: its end is missing.")
    return text
