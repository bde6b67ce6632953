"""Lists of resistances and the like, as stat blocks word them."""

import re

from sawbones.engine import words
from sawbones.engine.forms import Several

_PHYSICAL = ("bludgeoning", "piercing", "slashing")


def sort_out(text: str, field: Several) -> tuple[list[str], str]:
    """Return the choices that always hold, and the words for the rest.

    In "cold, piercing and slashing from nonmagical attacks", only cold always holds.
    """
    known = {words.folded(choice.label): choice.value for choice in field.choices}
    known |= {choice.value: choice.value for choice in field.choices}
    sure: list[str] = []
    unsure: list[str] = []
    for clause in text.split(";"):
        items = [item for item in map(str.strip, re.split(r",|/|\band\b", clause)) if item]
        kinds = [words.folded(item).rstrip(".").removesuffix(" damage") for item in items]
        limited = {place for place, kind in enumerate(kinds) if kind not in known}
        for place in sorted(limited):
            # The condition on the last kind of weapon covers those listed just before it.
            if kinds[place].startswith(_PHYSICAL):
                before = place - 1
                while before >= 0 and kinds[before] in _PHYSICAL:
                    limited.add(before)
                    before -= 1
        sure += [known[kind] for place, kind in enumerate(kinds) if place not in limited]
        if limited:
            unsure.append(", ".join(items[place] for place in sorted(limited)))
    return list(dict.fromkeys(sure)), "; ".join(unsure)
