"""Long work that can pause, so that it never freezes the page, and the limits on its size."""

from collections.abc import Generator
from typing import TypeVar

from sawbones.engine.refusal import Refusal

T = TypeVar("T")

# It yields None wherever it can pause. Advice passes the pauses on with `yield from`.
Work = Generator[None, None, T]

# Work is counted in plays of a rule, so that an answer is the same on every machine.
MOST_PLAYS = 20_000
FEW_PLAYS = 600  # for an answer that is wanted with no pause, such as a row's
SUMS_IN_A_PLAY = 100  # exact sums that take about as long as one play


class TooLarge(Refusal):
    def __init__(self) -> None:
        super().__init__("There are too many ways for this to go to work out exact odds.")


class Effort:
    """How much more work one answer may take."""

    def __init__(self, plays: int = MOST_PLAYS) -> None:
        self.sums_left = plays * SUMS_IN_A_PLAY

    def spend(self, plays: int = 0, sums: int = 0) -> None:
        self.sums_left -= plays * SUMS_IN_A_PLAY + sums
        if self.sums_left < 0:
            raise TooLarge


def finish(work: Work[T]) -> T:
    """Do it all now."""
    try:
        while True:
            next(work)
    except StopIteration as done:
        result: T = done.value
        return result
