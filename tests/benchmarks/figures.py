"""What a benchmark finds, as a row of a Markdown table."""

from dataclasses import dataclass
from statistics import median

from sawbones.games import REGISTRY

HEADING = "| Measure | Game | Figure | Made from | Hold | Aim | Verdict |\n" + "|---" * 7 + "|"


@dataclass(frozen=True)
class Figure:
    """Less is better."""

    measure: str
    game: str
    value: float
    unit: str
    made_from: str = ""
    hold: float | None = None
    aim: float | None = None

    @property
    def verdict(self):
        shown = round(self.value, self._decimals)  # One that reads the same as its line meets it.
        if self.aim is not None and shown <= self.aim:
            return "aim met"
        if self.hold is not None:
            return "held" if shown <= round(self.hold, 2) else "**not held**"
        return "" if self.aim is None else "aim missed"

    def as_markdown(self):
        game = REGISTRY[self.game].name if self.game else ""
        value, hold, aim = map(self._amount, (self.value, self.hold, self.aim))
        cells = [self.measure, game, value, self.made_from, hold, aim, self.verdict]
        return f"| {' | '.join(cells)} |"

    @property
    def _decimals(self):
        return 0 if self.unit == " ms" else 2

    def _amount(self, value):
        return "" if value is None else f"{value:,.{self._decimals}f}{self.unit}"


def ratio(measure, game, times, others, **lines):
    """The median of some milliseconds, against that of others taken in turn with them."""
    ours, theirs = median(times), median(others)
    made_from = f"{ours:,.0f} and {theirs:,.0f} ms"
    return Figure(measure, game, ours / theirs, "x", made_from, **lines)
