"""Text from outside the app: a file's bytes, or a paste."""

import json
import re
from collections.abc import Iterator
from itertools import accumulate

from sawbones.engine.refusal import Refusal

DEEPEST_NESTING = 32

_ALL_BUT_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++', re.DOTALL)
_STEP = {"[": 1, "{": 1, "]": -1, "}": -1}


def as_text(data: str | bytes) -> str:
    """Return it decoded, and without the byte-order mark that a paste can bring along too."""
    try:
        text = data if isinstance(data, str) else data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise Refusal(
            "That file isn't text in UTF-8. If it is a text file, save it as UTF-8 and try again."
        ) from None
    return text.lstrip("\ufeff")


def is_too_deep(json_text: str) -> bool:
    """Ask before parsing: deep nesting can overflow the browser's stack, and stop Python."""
    return max(_depths(json_text), default=0) > DEEPEST_NESTING


def is_cut_off(json_text: str) -> bool:
    return [0, *_depths(json_text)][-1] > 0


def _depths(json_text: str) -> Iterator[int]:
    return accumulate(map(_STEP.__getitem__, _ALL_BUT_BRACKETS.sub("", json_text)))
