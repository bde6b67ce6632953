"""A campaign as JSON. Only what an action changed is encoded again."""

import json
from collections.abc import Callable
from copy import copy
from typing import Any, NamedTuple

from sawbones.engine.campaign import Campaign
from sawbones.engine.campaign.history import Earlier, Rewrite, Step
from sawbones.engine.limits import MOST_STEPS
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import AnyCharacter, AnyTable
from sawbones.saves import undo_packs
from sawbones.saves.codec import to_json
from sawbones.saves.history import shorten
from sawbones.saves.migrations import current_format
from sawbones.saves.pages import (
    BOUND_ENTRIES,
    PAGE_ENTRIES,
    PAGE_LETTERS,
    PackedPage,
    StoredPage,
    bind,
    pageful,
    small_page,
)
from sawbones.saves.tables import TableReader
from sawbones.saves.undo_packs import MINOR

_LEFT_UNBOUND = 120  # entries, so that Undo and tonight's recap seldom have to read a large page


class Binding(NamedTuple):
    page: PackedPage
    replaces: slice  # of the log's pages


class Writer:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self._checker = TableReader(campaign.game)
        # Texts by the identity of what they encode; holding the objects keeps those ids in use.
        self._known: dict[tuple[int, int], tuple[str, object, object]] = {}
        self._used: dict[tuple[int, int], tuple[str, object, object]] = {}
        # How long these parts of the record last were, so that most taps needn't add them up.
        self._log_letters = self._undo_letters = PAGE_LETTERS + 1

    @property
    def pages(self) -> list[StoredPage]:
        return [page for page in self.campaign.log.pages if isinstance(page, StoredPage)]

    def full_page(self) -> PackedPage | None:
        """Return the oldest recent entries as a page, if there are enough. The last stays out."""
        recent = self.campaign.log.recent
        if len(recent) <= PAGE_ENTRIES and self._log_letters <= PAGE_LETTERS:
            return None
        texts = pageful(self._text(to_json, entry) for entry in recent[:-1])
        return small_page(texts) if texts else None

    def turn_page(self, page: PackedPage) -> None:
        log = self.campaign.log
        log.pages.append(page)
        del log.recent[: page.size]

    def due_binding(self) -> Binding | None:
        """Return the oldest small pages as a large one, if it is time.

        That takes as long as several hits, so it waits for the end of a fight if it can.
        """
        pages, small = self.campaign.log.pages, list[PackedPage]()
        for page in reversed(pages):
            if not isinstance(page, PackedPage) or page.final:
                break
            small.append(page)
        waiting = sum(page.size for page in small) - _LEFT_UNBOUND
        if waiting < BOUND_ENTRIES * (2 if self.campaign.table.fights else 1):
            return None
        try:
            page, taken = bind(small[::-1])
        except Refusal:  # they stay as they were found
            return None
        first = len(pages) - len(small)
        return Binding(page, slice(first, first + taken))

    def pack_steps(self) -> None:
        """Pack the oldest loose undo steps, while there are enough. The nearest stays out."""
        earlier = self.campaign.earlier
        first = undo_packs.count_packed(earlier)
        if len(earlier) - first <= PAGE_ENTRIES and self._undo_letters <= PAGE_LETTERS:
            return
        while texts := pageful(map(self._undo_text, range(first, len(earlier) - 1))):
            place = slice(first, first + len(texts))
            earlier[place] = undo_packs.packed(earlier[place], texts)
            first = place.stop

    def save(self, undo_steps: int = MOST_STEPS, is_for_this_phone: bool = True) -> str:
        campaign = self.campaign
        reach = copy(campaign)
        shorten(reach, undo_steps)
        packed = undo_packs.count_packed(reach.earlier)
        packs = undo_packs.packs_of(reach.earlier[:packed])
        loose = range(len(campaign.earlier))[::-1][: len(reach.earlier) - packed]
        redo = reach.undone[::-1][:undo_steps]
        corrections = reach.corrections[::-1]
        undoings = self._rewrites([corrected.undoing for corrected in corrections])
        plan = campaign.correction and campaign.correction.plan
        parts = {
            "format": str(current_format()),
            "game": to_json(campaign.game.id),
            "table": self._table(campaign.table),
            "undo": _array([self._undo_text(n) for n in loose]),
            "older_undo": _array([self._text(to_json, pack) for pack in packs]),
            "redo": _array(self._rewrites(redo)),
            "corrections": _array(
                [
                    f"[{corrected.log_length},{text}]"
                    for corrected, text in zip(corrections, undoings, strict=True)
                ]
            ),
            "unfinished": to_json(campaign.unfinished),
            "correction": to_json(plan if plan and plan.back <= len(reach.earlier) else None),
            "habits": to_json(campaign.habits),
            "pages": to_json([page[:3] for page in self.pages]),
            "log": _array([self._text(to_json, entry) for entry in campaign.log.recent]),
        }
        if campaign.thrown and is_for_this_phone:  # A cancelled action is no part of a backup.
            parts["thrown"] = to_json(campaign.thrown)
        self._known, self._used = self._used, {}
        self._log_letters, self._undo_letters = len(parts["log"]), len(parts["undo"])
        return _record(parts)

    def bundle(self, undo_steps: int = MOST_STEPS) -> str:
        pages = {page.name: page.text for page in self.pages}
        save = self.save(undo_steps, is_for_this_phone=False)
        return _record({"save": save, "pages": to_json(pages)})

    def _undo_text(self, n: int) -> str:
        earlier = self.campaign.earlier
        later = earlier[n + 1].table if n + 1 < len(earlier) else self.campaign.table
        return self._text(_undo_step, later, earlier[n])

    def _rewrites(self, rewrites: list[Rewrite]) -> list[str]:
        """Each table is written as its difference from the one written before it."""
        texts, last = [], self.campaign.table
        for rewrite in rewrites:
            steps = []
            for step in rewrite.steps:
                steps.append(self._text(_step, last, step))
                last = step.table
            texts.append(f"[{rewrite.drops},{_array(steps)}]")
        return texts

    def _table(self, table: AnyTable) -> str:
        parts = {
            name: self._text(to_json, part) for name, part in _apart_from_characters(table).items()
        }
        characters = {
            who: self._text(self._character, character)
            for who, character in table.characters.items()
        }
        return _record({**parts, "characters": _record(characters)})

    def _character(self, character: AnyCharacter) -> str:
        text = to_json(character)
        # Never replace a good save with one that would be refused on loading.
        self._checker.check_character(
            self._checker.read_character(json.loads(text)), self.campaign.table
        )
        return text

    def _text(self, encode: Callable[..., str], first: object, second: object = None) -> str:
        key = (id(first), id(second))
        found = self._used.get(key) or self._known.get(key)
        if found is None:
            found = (encode(first) if second is None else encode(first, second), first, second)
        self._used[key] = found
        return found[0]


def _apart_from_characters(table: AnyTable) -> dict[str, Any]:
    return {name: value for name, value in vars(table).items() if name != "characters"}


def _undo_step(later: AnyTable, step: Earlier) -> str:
    return to_json(_change(later, step.table) | ({MINOR: True} if step.minor else {}))


def _step(last: AnyTable, step: Step) -> str:
    return to_json([step.entry, _change(last, step.table)])


def _change(start: AnyTable, end: AnyTable) -> dict[str, object]:
    """What turns one table into the next. A removed character is null."""
    change = {
        name: value
        for name, value in _apart_from_characters(end).items()
        if value != getattr(start, name)
    }
    characters: dict[str, object] = dict.fromkeys(sorted(start.characters.keys() - end.characters))
    before = start.characters
    characters |= {
        who: character
        for who, character in end.characters.items()
        if _differs(character, before.get(who))
    }
    return {**change, "characters": characters}


def _differs(character: AnyCharacter, was: AnyCharacter | None) -> bool:
    """In anything that is saved, which is more than `==` compares."""
    return character is not was and (was is None or vars(character) != vars(was))


def _array(texts: list[str]) -> str:
    return f"[{','.join(texts)}]"


def _record(parts: dict[str, str]) -> str:
    return "{" + ",".join([f'"{key}":{text}' for key, text in parts.items()]) + "}"
