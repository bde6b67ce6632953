"""Campaigns' names, in a sentence and in a file's name."""

import time
from collections import defaultdict
from collections.abc import Callable

from sawbones.engine import words
from sawbones.engine.campaign import Campaign
from sawbones.saves.library import Library

_NAMES_LISTED = 5
_LONGEST_STEM = 40


def distinct_names(library: Library) -> dict[str, str]:
    """Return each campaign's name by its id, with whatever tells it from others of that name."""
    names, namesakes = {}, defaultdict(list)
    for shelved in library.shelf():
        name = _name(shelved.campaign)
        names[shelved.id] = name
        namesakes[words.folded(name)].append(shelved)
    for group in namesakes.values():
        if len(group) > 1:
            marks = _marks([shelved.campaign for shelved in group], library)
            for shelved, mark in zip(group, marks, strict=True):
                names[shelved.id] += f" ({mark})"
    return names


def _name(campaign: Campaign | None) -> str:
    if not campaign:
        return "An unreadable campaign"
    if campaign.habits.is_card and campaign.names:
        return f"{words.listed(campaign.names)}'s card"
    return campaign.table.name


def _marks(namesakes: list[Campaign | None], library: Library) -> list[str]:
    facts: list[Callable[[Campaign], str]] = [
        lambda campaign: campaign.game.title.name,
        lambda campaign: "not saved" if campaign.id in library.unsaved else "saved",
        lambda campaign: _last_played(campaign, "%Y-%m-%d"),
        lambda campaign: words.plural(len(campaign.log), "log entry", "log entries"),
        lambda campaign: _last_played(campaign, "%Y-%m-%d at %H:%M"),
    ]
    for fact in facts:
        marks = [fact(campaign) for campaign in namesakes if campaign]
        if len(set(marks)) == len(namesakes):
            return marks
    return [f"copy {number}" for number in range(1, len(namesakes) + 1)]


def _last_played(campaign: Campaign, form: str) -> str:
    at = campaign.habits.last_played_at
    return time.strftime(f"played {form}", time.localtime(at)) if at else "not played yet"


def quoted(names: list[str]) -> str:
    listed = [f"“{name}”" for name in names[:_NAMES_LISTED]]
    if len(names) > len(listed):
        listed.append(f"{len(names) - len(listed):,} more")
    return words.listed(listed)


def file_stem(name: str) -> str:
    """Return a name's words, in any script, joined by hyphens."""
    # Unlike \w, the test for identifiers counts vowel signs and accents as parts of a word.
    kept = (
        sign if f"_{sign}".isidentifier() and sign.isprintable() else " " for sign in name.lower()
    )
    return "-".join("".join(kept).split())[:_LONGEST_STEM].rstrip("-")
