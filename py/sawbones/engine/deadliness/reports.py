"""All the figures for some trials, found a little at a time with the charts first."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial

from sawbones.engine.deadliness.attacks import Attack
from sawbones.engine.deadliness.fates import Care, Fate, Healing, Risk
from sawbones.engine.deadliness.hits import TAIL, Beating, Hits
from sawbones.engine.deadliness.trials import Trial
from sawbones.engine.odds import TooLarge, Work
from sawbones.engine.odds.work import MOST_PLAYS
from sawbones.engine.refusal import Refusal

_PLAYS_BEFORE_A_CHART = 4_000  # and as many again for its estimate
_HALF_WAY = 500  # pauses. How long a figure will take isn't known, so its progress only slows down.


class Report:
    """Each figure is None until it is found."""

    def __init__(self, trial: Trial, attack: Attack, label: str = "") -> None:
        self.trial, self.attack, self.label = trial, attack, label
        self.beating = Beating(trial, attack)
        self.hits: Hits | None = None
        self.unaided: Risk | None = None
        self.aided: Risk | None = None
        self.care: Care | None = None
        self.healing: Healing | None = None
        self.refusal = ""  # why the figures that are missing can't be found

    def find_chart(self, leaving: Fraction) -> Work[None]:
        try:
            self.hits = yield from self.beating.exactly(_PLAYS_BEFORE_A_CHART, leaving)
        except TooLarge:
            self.hits = yield from self.beating.roughly(_PLAYS_BEFORE_A_CHART)

    def find_all_hits(self) -> Work[None]:
        """With a chart to look at, there is time for its tail, or to make an estimate exact."""
        try:
            self.hits = yield from self.beating.exactly(MOST_PLAYS)
        except TooLarge:
            if not (self.hits and self.hits.runs):
                self.hits = None
                self.hits = yield from self.beating.roughly(_PLAYS_BEFORE_A_CHART)

    def find_fate(self, in_full: bool) -> Work[None]:
        if not (self.hits and (fallen := (yield from self.beating.fallen()))):
            return
        falls = int(self.hits.runs * (1 - self.hits.chances.get(None, 0)))
        fate = Fate(self.trial, self.beating.fights, fallen, falls)
        self.unaided = yield from fate.unaided()
        self.care, self.aided = yield from fate.best_help(self.unaided)
        if in_full:
            self.healing = yield from fate.healing(self.care, self.aided)


def work_out(reports: Sequence[Report], with_healing: bool = True) -> Iterator[float]:
    """Fill in the reports, and yield the share of the work that is done."""
    stages: list[Callable[[Report], Work[None]]] = [
        # Beside a tougher victim, someone's tail has bars of its own.
        partial(Report.find_chart, leaving=TAIL if len(reports) == 1 else Fraction(0)),
        Report.find_all_hits,
        partial(Report.find_fate, in_full=with_healing),
    ]
    jobs = [(stage, report) for stage in stages for report in reports]
    for done, (stage, report) in enumerate(jobs):
        try:
            for pauses, _ in enumerate(() if report.refusal else stage(report)):
                yield (done + pauses / (pauses + _HALF_WAY)) / len(jobs)
        except Refusal as refusal:
            report.refusal = refusal.reason
