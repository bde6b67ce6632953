"""A campaign from JSON, checked whole: its table, history, log and open question."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Annotated, Any, NamedTuple

from sawbones.engine.campaign import Campaign, Habits, Plan, Unfinished
from sawbones.engine.limits import Between
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import Entry, Log
from sawbones.games import find_game
from sawbones.saves.codec import Damaged, at, check_keys, expect, reader
from sawbones.saves.history import HistoryReader
from sawbones.saves.migrations import migrate
from sawbones.saves.pages import (
    PAGE_ENTRIES,
    PackedPage,
    UnreadablePage,
    cant_be_read,
    gap,
    name_of,
)
from sawbones.saves.tables import TableReader

_PARTS = dict.fromkeys(
    (
        "format",
        "game",
        "table",
        "undo",
        "redo",
        "corrections",
        "unfinished",
        "correction",
        "habits",
        "pages",
        "log",
    )
)
_PAGE_NAME = re.compile(r"[0-9a-f]{9,16}")


class Opened(NamedTuple):
    campaign: Campaign
    flaws: list[str]  # what couldn't be read, but isn't needed to play on


class PageListing(NamedTuple):
    name: str
    size: Annotated[int, Between(1, PAGE_ENTRIES)]


def read_campaign(bundle: Any) -> Opened:
    """Open a campaign, or refuse it. Its packed pages are checked by their checksums only."""
    check_keys(bundle, {"save": None, "pages": None})
    at("save", lambda raw: expect(dict, raw), bundle["save"])
    bundle = migrate(bundle)
    save = bundle["save"]
    check_keys(save, _PARTS)
    tables = TableReader(find_game(at("game", reader(str), save["game"])))

    campaign = Campaign(tables.game, at("table", tables.read, save["table"]))
    flaws: list[str] = []
    with _costing_only("The dice setting and remembered choices were reset.", flaws):
        campaign.habits = at("habits", reader(Habits), save["habits"])
    recent = _read_recent(at("log", lambda raw: expect(list, raw), save["log"]), campaign, flaws)
    campaign.log = _read_log(save, recent, at("pages", reader(dict[str, str]), bundle["pages"]))
    _read_history(campaign, tables, save, flaws)
    flaws += _fence_off_gaps(campaign)
    # A mended rule may no longer ask a saved question.
    with _costing_only("An unfinished action can't be taken up, so it hasn't happened.", flaws):
        if save["unfinished"] is not None:
            campaign.resume(at("unfinished", reader(Unfinished), save["unfinished"]))
    with _costing_only("A correction that was under way is lost, so it hasn't been made.", flaws):
        if save["correction"] is not None:
            campaign.resume_correction(at("correction", reader(Plan), save["correction"]))
    return Opened(campaign, flaws)


@contextmanager
def _costing_only(loss: str, flaws: list[str]) -> Iterator[None]:
    """Damage to a part that play can do without must not cost the campaign."""
    try:
        yield
    except Refusal as refusal:
        flaws.append(f"{loss} {refusal}")


def _read_recent(raw: list[Any], campaign: Campaign, flaws: list[str]) -> list[Entry]:
    entries: list[Entry] = []
    causes = []
    for n in reversed(range(len(raw))):
        try:
            entries.append(at("log", partial(at, n, reader(Entry)), raw[n]))
        except Refusal as refusal:
            causes.append(refusal.reason)
            entries.append(gap(1, entries[-1].at if entries else campaign.table.clock))
    if causes:
        flaws.append(f"{cant_be_read(len(causes))} {causes[0]}")
    return entries[::-1]


def _read_log(save: dict[str, Any], recent: list[Entry], texts: dict[str, str]) -> Log:
    log = Log([], recent)
    listed = at("pages", reader(list[PageListing]), save["pages"])
    if listed and not log.recent:
        raise Damaged("the latest entry is missing", "log")
    for name, size in reversed(listed):
        if not _PAGE_NAME.fullmatch(name):
            raise Damaged("this is not a page's name", "pages", name)
        text = texts.get(name, "")
        if name_of(text) == name:
            log.pages.append(PackedPage(name, size, text))
        else:
            following = log.pages[-1].entries() if log.pages else log.recent
            log.pages.append(UnreadablePage(name, size, text, following[0].at))
    log.pages.reverse()
    return log


def _read_history(
    campaign: Campaign, tables: TableReader, save: dict[str, Any], flaws: list[str]
) -> None:
    history = HistoryReader(campaign, tables)
    with _costing_only("Undo can't go back as far as it did. The characters are whole.", flaws):
        at("undo", history.read_undo, save["undo"])
    with _costing_only("Some actions that were undone can't be redone.", flaws):
        at("redo", history.read_redo, save["redo"])
    with _costing_only("Some corrections stand, but can no longer be undone.", flaws):
        at("corrections", history.read_corrections, save["corrections"])


def _fence_off_gaps(campaign: Campaign) -> list[str]:
    """Stop undo one entry short of an unreadable page, since going on would unpack it."""
    lost, later = 0, len(campaign.log.recent)
    for page in reversed(campaign.log.pages):
        if isinstance(page, UnreadablePage):
            lost += page.size
            campaign.keep_in_reach(later - 1)
        later += page.size
    return [f"Part of the log is damaged: {cant_be_read(lost)} The rest is whole."] if lost else []
