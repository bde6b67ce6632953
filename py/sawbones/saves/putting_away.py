"""Taking the old evenings out of a log. The table, and all that Undo can reach, stay."""

import json
from collections.abc import Iterator
from itertools import islice

from sawbones.engine import words
from sawbones.engine.campaign import Campaign
from sawbones.engine.table import Entry, Log
from sawbones.saves.codec import to_json
from sawbones.saves.pages import StoredPage, UnreadablePage, large_page, remark

ENTRIES_KEPT = 300  # at least; about three evenings


def has_old_evenings(campaign: Campaign) -> bool:
    return len(campaign.log) > _least_kept(campaign) + 2 * ENTRIES_KEPT


def old_entries(campaign: Campaign) -> int:
    """Return how many of the first entries can go, without cutting an evening in two."""
    if not has_old_evenings(campaign):
        return 0
    kept = _least_kept(campaign)
    evenings = _evenings_backwards(campaign.log)
    oldest_kept = next(islice(evenings, kept - 1, None))
    for evening in islice(evenings, ENTRIES_KEPT if oldest_kept else 0):
        if evening != oldest_kept:
            break
        kept += 1
    return len(campaign.log) - kept


def entries_held(campaign: Campaign, copy: Campaign) -> int:
    """Return how many of a campaign's first entries a copy holds, letter for letter."""
    count = 0
    for ours, theirs in zip(campaign.log.pages, copy.log.pages, strict=False):
        if not isinstance(ours, StoredPage) or ours != theirs:
            break
        count += ours.size
    return count


def take_out(campaign: Campaign, count: int) -> int:
    """Replace the first entries with one that says where they are. Return how many went."""
    log, length, left = campaign.log, len(campaign.log), count
    while log.pages and log.pages[0].size <= left:
        left -= log.pages.pop(0).size
    if not log.pages:
        log.recent[:left] = [_signpost(count, log.recent[left])]
    elif isinstance(log.pages[0], UnreadablePage):  # it can't be divided, so all of it stays
        count -= left
        log.pages.insert(0, _page_of([_signpost(count, log.pages[0].entries()[0])]))
    else:
        rest = log.pages[0].entries()[left:]
        log.pages[:1] = [_page_of([_signpost(count, rest[0])]), _page_of(rest)]
    campaign.corrections = [
        corrected._replace(log_length=corrected.log_length - (length - len(log)))
        for corrected in campaign.corrections
    ]
    return count


def _least_kept(campaign: Campaign) -> int:
    return max(ENTRIES_KEPT, len(campaign.earlier) + 1)


def _evenings_backwards(log: Log) -> Iterator[int]:
    yield from (entry.evening for entry in reversed(log.recent))
    for page in reversed(log.pages):
        if isinstance(page, UnreadablePage):
            yield from [0] * page.size
        else:
            yield from (entry.evening for entry in reversed(page.entries()))


def _signpost(count: int, following: Entry) -> Entry:
    entries = words.plural(count, "earlier entry", "earlier entries")
    text = f"A backup file holds {entries}. To read them, choose it under Restore or import."
    return remark(text, following.at)


def _page_of(entries: list[Entry]) -> StoredPage:
    return large_page(json.loads(to_json(entries)))
