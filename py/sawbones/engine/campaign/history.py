"""The table, the log, and the way back and forth through them."""

from itertools import chain, islice
from typing import NamedTuple

from sawbones.engine.limits import MOST_STEPS, UNDO_STEPS
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import AnyTable, Entry, Log

MOST_CORRECTIONS = 10  # that Undo can take back; each keeps the whole story that it replaced


class Earlier:  # noqa: PLW1641 (tables have no hash)
    """The table before one of the log's latest entries. A saved one is read only when wanted."""

    def __init__(self, table: AnyTable, minor: bool) -> None:
        self._table = table
        self.minor = minor  # as that entry is

    @property
    def table(self) -> AnyTable:
        return self._table

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Earlier) and (self.table, self.minor) == (other.table, other.minor)


class Step(NamedTuple):
    entry: Entry
    table: AnyTable  # after it


class Rewrite(NamedTuple):
    """Any move through history: take some entries off the end of the log, and put on others."""

    drops: int
    steps: list[Step]

    @property
    def is_correction(self) -> bool:
        return self.drops > 0

    @property
    def summary(self) -> str:
        return "A correction of an earlier entry." if self.drops else self.steps[0].entry.summary


class Corrected(NamedTuple):
    log_length: int  # just after the correction, which is when Undo comes to it
    undoing: Rewrite


class History:
    def __init__(self, table: AnyTable) -> None:
        self.table = table
        self.log = Log()
        self.earlier: list[Earlier] = []
        self.undone: list[Rewrite] = []
        self.corrections: list[Corrected] = []

    @property
    def last_entry(self) -> Entry | None:
        return next(self.log.newest_first(), None)

    @property
    def tables(self) -> list[AnyTable]:
        """Every table that Undo and Redo can reach."""
        rewrites = [*self.undone, *(corrected.undoing for corrected in self.corrections)]
        rewritten = (step.table for rewrite in rewrites for step in rewrite.steps)
        return [self.table, *(step.table for step in self.earlier), *rewritten]

    @property
    def undo_is_a_correction(self) -> bool:
        return bool(self.corrections) and self.corrections[-1].log_length == len(self.log)

    @property
    def can_undo(self) -> bool:
        return bool(self.earlier) or self.undo_is_a_correction

    def latest_steps(self, count: int) -> list[Step]:
        """Return the last steps within Undo's reach, oldest first."""
        tables = chain([self.table], (step.table for step in reversed(self.earlier)))
        return list(islice(map(Step, self.log.newest_first(), tables), count))[::-1]

    def commit(self, rewrite: Rewrite) -> None:
        """Make one step that Undo can take back."""
        self.undone = []
        self._go_forward(rewrite)
        self.keep_in_reach()

    def step_back(self) -> None:
        if not self.can_undo:
            raise Refusal("There is nothing to undo.")
        if self.undo_is_a_correction:
            self.undone.append(self._apply(self.corrections[-1].undoing))
            self.corrections.pop()
        else:
            self.undone.append(self._apply(Rewrite(1, [])))

    def step_forward(self) -> None:
        if not self.undone:
            raise Refusal("There is nothing to redo.")
        self._go_forward(self.undone[-1])
        self.undone.pop()

    def keep_in_reach(self, most: int = MOST_STEPS) -> None:
        """Forget the steps beyond Undo's reach, and any correction that reaches back to them."""
        del self.earlier[: max(0, len(self.earlier) - most)]
        if len(self.earlier) > UNDO_STEPS:
            counted = [n for n, step in enumerate(self.earlier) if not step.minor]
            if len(counted) > UNDO_STEPS:
                del self.earlier[: counted[-UNDO_STEPS]]
        if self.corrections:
            oldest = len(self.log) - len(self.earlier)
            starts = [
                corrected.log_length - corrected.undoing.drops for corrected in self.corrections
            ]
            beyond = max((n + 1 for n, start in enumerate(starts) if start < oldest), default=0)
            self.corrections = self.corrections[beyond:][-MOST_CORRECTIONS:]

    def _go_forward(self, rewrite: Rewrite) -> None:
        undoing = self._apply(rewrite)
        if rewrite.is_correction:
            self.corrections.append(Corrected(len(self.log), undoing))

    def _apply(self, rewrite: Rewrite) -> Rewrite:
        """Return the rewrite that takes this one back."""
        # Read first, so that a saved step that is refused changes nothing.
        tables = [step.table for step in islice(reversed(self.earlier), rewrite.drops)]
        dropped = []
        for table in tables:
            dropped.append(Step(self.log.pop(), self.table))
            self.earlier.pop()
            self.table = table
        for entry, table in rewrite.steps:
            self.earlier.append(Earlier(self.table, entry.minor))
            self.log.recent.append(entry)
            self.table = table
        return Rewrite(len(rewrite.steps), dropped[::-1])
