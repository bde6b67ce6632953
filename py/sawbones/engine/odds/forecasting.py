"""Exact odds over many steps, such as days of rest, found by merging equal states."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from fractions import Fraction
from math import lcm
from typing import TypeVar

from sawbones.engine.refusal import Refusal

State = TypeVar("State", bound=Hashable)

MOST_STATES = 5_000


def chance_by_step(
    start: State,
    step: Callable[[State], Mapping[State, Fraction]],
    finished: Callable[[State], bool],
) -> Iterator[Fraction]:
    """Yield the chance of having finished after 0, 1, 2 and more steps, merging equal states.

    `step` is called once for each state reached. Weights are whole numbers over one
    denominator, since reducing a fraction at every addition would cost most of the time.
    """
    states, seat_of = [start], {start: 0}
    moves: dict[int, tuple[int, list[tuple[int, int]]]] = {}

    def learn(seat: int) -> None:
        chances = step(states[seat])
        out_of = lcm(*(chance.denominator for chance in chances.values()))
        ways = []
        for state, chance in chances.items():
            if not finished(state) and state not in seat_of:
                seat_of[state] = len(states)
                states.append(state)
            ways.append((seat_of.get(state, -1), chance.numerator * out_of // chance.denominator))
        moves[seat] = (out_of, ways)
        if len(states) > MOST_STATES:
            raise Refusal("There are too many ways for this to go to forecast it exactly.")

    weights = {} if finished(start) else {0: 1}
    total = 1
    yield Fraction(total - sum(weights.values()), total)
    while True:
        for seat in weights.keys() - moves.keys():
            learn(seat)
        common = lcm(*{moves[seat][0] for seat in weights})
        following = [0] * (len(states) + 1)  # the last place gathers the finished
        for seat, weight in weights.items():
            out_of, ways = moves[seat]
            share = weight if out_of == common else weight * (common // out_of)
            for target, count in ways:
                following[target] += share * count
        weights = {seat: weight for seat, weight in enumerate(following[:-1]) if weight}
        total *= common
        yield Fraction(total - sum(weights.values()), total)
