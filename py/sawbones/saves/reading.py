"""A campaign from JSON, checked whole: its table, history, log and open question."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Annotated, Any, NamedTuple

from sawbones.engine.campaign import Campaign, Habits, Plan, Unfinished
from sawbones.engine.limits import Between
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import Answer, Entry, Log
from sawbones.games import find_game
from sawbones.saves.codec import Damaged, Reader, at, check_keys, expect, reader
from sawbones.saves.history import HistoryReader, shorten
from sawbones.saves.migrations import migrate
from sawbones.saves.pages import (
    MOST_ON_A_PAGE,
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
        "older_undo",
        "redo",
        "corrections",
        "unfinished",
        "thrown",
        "correction",
        "habits",
        "pages",
        "log",
    )
)
UNDO_IS_SHORTER = "Undo can't go back as far as it did, but the characters are as you left them."
_PAGE_NAME = re.compile(r"[0-9a-f]{9,16}")


class Opened(NamedTuple):
    campaign: Campaign
    flaws: list[str]  # what couldn't be read, but isn't needed to play on


class PageListing(NamedTuple):
    name: str
    size: Annotated[int, Between(1, MOST_ON_A_PAGE)]
    final: bool


def read_campaign(bundle: Any, from_outside: bool = True) -> Opened:
    """Open a campaign, or refuse it. Whatever is packed is checked by its checksum only."""
    check_keys(bundle, {"save": None, "pages": None})
    at("save", lambda raw: expect(dict, raw), bundle["save"])
    bundle = migrate(bundle)
    save = bundle["save"]
    check_keys(save, _PARTS, optional=True)
    tables = TableReader(find_game(_part(save, "game", reader(str))), from_outside)

    campaign = Campaign(tables.game, _part(save, "table", tables.read))
    flaws: list[str] = []
    with spare_part("Your dice setting and your remembered picks were reset.", flaws):
        campaign.habits = _part(save, "habits", reader(Habits))
    recent = _read_recent(_part(save, "log", partial(expect, list)), campaign, flaws)
    campaign.log = _read_log(save, recent, at("pages", reader(dict[str, str]), bundle["pages"]))
    _read_history(campaign, tables, save, flaws)
    flaws += _fence_off_gaps(campaign)
    # A mended rule may no longer ask a saved question.
    with spare_part("An unfinished action is lost, so it hasn't happened.", flaws):
        if save.get("unfinished") is not None:
            campaign.resume(at("unfinished", reader(Unfinished), save["unfinished"]))
    with spare_part("The dice of a cancelled action are forgotten.", flaws):
        campaign.thrown = at("thrown", reader(list[Answer]), save.get("thrown", []))
    with spare_part("A correction that was under way is lost, so it hasn't been made.", flaws):
        if save.get("correction") is not None:
            campaign.resume_correction(at("correction", reader(Plan), save["correction"]))
    return Opened(campaign, flaws)


def _part(save: dict[str, Any], key: str, read: Reader) -> Any:
    if key not in save:
        raise Damaged("it is missing", key)
    return at(key, read, save[key])


@contextmanager
def spare_part(loss: str, flaws: list[str]) -> Iterator[None]:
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
    listed = _part(save, "pages", reader(list[PageListing]))
    if listed and not log.recent:
        raise Damaged("the latest entry is missing", "log")
    for name, size, final in reversed(listed):
        if not _PAGE_NAME.fullmatch(name):
            raise Damaged("this is not a page's name", "pages", name)
        text = texts.get(name, "")
        if name_of(text) == name:
            log.pages.append(PackedPage(name, size, final, text))
        else:
            following = log.pages[-1].entries() if log.pages else log.recent
            log.pages.append(UnreadablePage(name, size, final, text, following[0].at))
    log.pages.reverse()
    return log


def _read_history(
    campaign: Campaign, tables: TableReader, save: dict[str, Any], flaws: list[str]
) -> None:
    history = HistoryReader(campaign, tables)
    with spare_part(UNDO_IS_SHORTER, flaws):
        _part(save, "undo", history.read_undo)
        _part(save, "older_undo", history.read_older_undo)
    with spare_part("Some actions that were undone can't be redone.", flaws):
        _part(save, "redo", history.read_redo)
    with spare_part("Your corrections still hold, but Undo can't take some of them back.", flaws):
        _part(save, "corrections", history.read_corrections)


def _fence_off_gaps(campaign: Campaign) -> list[str]:
    """Stop undo one entry short of an unreadable page, since going on would unpack it."""
    lost, later = 0, len(campaign.log.recent)
    for page in reversed(campaign.log.pages):
        if isinstance(page, UnreadablePage):
            lost += page.size
            shorten(campaign, later - 1)
        later += page.size
    return [f"Part of the log is damaged: {cant_be_read(lost)} Play can go on."] if lost else []
