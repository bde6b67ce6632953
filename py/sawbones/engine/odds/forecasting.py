"""Exact odds over many steps, such as days of rest, found by merging equal states."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from fractions import Fraction
from itertools import repeat, zip_longest
from math import lcm
from operator import mul
from typing import TypeVar

from sawbones.engine.refusal import Refusal

State = TypeVar("State", bound=Hashable)
Step = Callable[[State], Iterable[tuple[State, Fraction]]]  # where a state may go, at what chance
Move = tuple[int, int, int]  # the seat of the next state, and its chance as a fraction's two halves

MOST_STATES = 5_000
_FINISHED, _START = 0, 1  # seats


def chance_by_step(
    start: State, step: Step[State], finished: Callable[[State], bool]
) -> Iterator[Fraction]:
    """Yield the chance of having finished after 0, 1, 2 and more steps, merging equal states.

    `step` is called once for each state that can be reached. Chances are whole numbers over one
    denominator, since reducing a fraction at every addition would cost most of the time.
    """
    if finished(start):
        yield from repeat(Fraction(1))
    moves = _all_moves(start, step, finished)
    each_step = lcm(*{out_of for row in moves for _, _, out_of in row})
    # Every state's first move, then every second, so that `map` can do the arithmetic.
    columns = [
        ([seat for seat, _, _ in column], [ways * each_step // of for _, ways, of in column])
        for column in zip_longest(*moves, fillvalue=(_FINISHED, 0, 1))
    ]
    # The ways to be still unfinished after this many steps, starting from each seat.
    unfinished, total = [int(bool(row)) for row in moves], 1
    while True:
        yield Fraction(total - unfinished[_START], total)
        after = unfinished.__getitem__
        by_move = [map(mul, ways, map(after, seats)) for seats, ways in columns]
        unfinished, total = list(map(sum, zip(*by_move, strict=True))), total * each_step


def _all_moves(
    start: State, step: Step[State], finished: Callable[[State], bool]
) -> list[list[Move]]:
    """Return the moves from each seat. All finished states share the first, which has none."""
    states, seat_of = [start], {start: _START}

    def seat(state: State) -> int:
        if state not in seat_of:
            if not finished(state):
                states.append(state)
            seat_of[state] = _FINISHED if finished(state) else len(states)
        return seat_of[state]

    moves: list[list[Move]] = [[]]
    for state in states:  # which grows as they are found
        moves.append([(seat(then), *chance.as_integer_ratio()) for then, chance in step(state)])
        if len(states) > MOST_STATES:
            raise Refusal("There are too many ways for this to go to forecast it exactly.")
    return moves
