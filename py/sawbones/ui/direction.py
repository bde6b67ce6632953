"""Keeps stored text from reversing the words around it. Older releases let any name be saved."""

import re

_REORDERING = re.compile(r"[\u202a-\u202e\u2066-\u2069]")
_BETWEEN_TAGS = re.compile(r">[^<]+")


def in_reading_order(text: str) -> str:
    return _REORDERING.sub("", text)


def drawn_in_reading_order(html: str) -> str:
    """Attributes stay as they are, since a command must name a group just as it is stored."""
    if not _REORDERING.search(html):
        return html
    return _BETWEEN_TAGS.sub(lambda found: in_reading_order(found[0]), html)
