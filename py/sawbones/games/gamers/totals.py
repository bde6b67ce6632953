"""Odds for several sizes of one roll, such as a weapon's damage, without playing every total."""

from collections.abc import Callable, Iterable, Iterator

from sawbones.engine.odds.walking import K, Odds, mixed
from sawbones.engine.play import Total


def odds_for_each(
    dice: Iterable[Total], odds_after: Callable[[Total, int], Odds[K]]
) -> Iterator[Odds[K]]:
    """Yield the odds with each of these dice, which go from the fewest to the most.

    The dice must matter only by their total, and a higher total must never undo what a lower one
    does. Then each total is played once for all, and none between two that come out alike.
    """
    known: dict[int, Odds[K]] = {}

    def learn(rolled: Total, low: int, high: int) -> None:
        for total in {low, high} - known.keys():
            known[total] = odds_after(rolled, total)
        if known[low].chances == known[high].chances:
            known.update(dict.fromkeys(range(low + 1, high), known[low]))
        elif high - low > 1:
            learn(rolled, low, (low + high) // 2)
            learn(rolled, (low + high) // 2, high)

    for rolled in dice:
        totals = rolled.weights()
        learn(rolled, max(known, default=min(totals)), max(totals))
        yield mixed([(ways, known[total]) for total, ways in totals.items()])
