"""Exact chances over any number of steps, found by merging equal states."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from fractions import Fraction
from math import lcm
from typing import Generic, NamedTuple, TypeVar

from sawbones.engine.odds.work import Effort, Work

State = TypeVar("State")
Move = tuple[State | None, int, Fraction]  # where to, how long that takes, and its chance

_GOAL = 0  # the number of the state None


class _Row(NamedTuple):
    """The moves from one state, with whole weights: fractions would take most of the time."""

    moves: list[tuple[int, int, int]]  # the next state's number, the time, and the weight
    out_of: int
    plays: int  # what they cost to find


class _Crowd(NamedTuple):
    """The weight of each state that is reached at one time."""

    weights: dict[int, int]
    out_of: int

    def joined(self, other: "_Crowd") -> "_Crowd":
        out_of = lcm(self.out_of, other.out_of)
        weights: dict[int, int] = defaultdict(int)
        for crowd in (self, other):
            scale = out_of // crowd.out_of
            for number, weight in crowd.weights.items():
                weights[number] += weight * scale
        return _Crowd(weights, out_of)


class Chain(Generic[State]):
    """States that lead to each other by chance, and perhaps to a goal, which is the state None.

    `moves_from` pauses after each play of a rule, and is called once for each state, however many
    answers are asked of the chain. States with equal keys are one. Each answer starts from some
    first moves, whose chances add up to 1 or less.
    """

    def __init__(
        self,
        moves_from: Callable[[State], Work[Iterable[Move[State]]]],
        key: Callable[[State], Hashable] = lambda state: state,
    ) -> None:
        self._moves_from, self._key = moves_from, key
        self._numbers: dict[Hashable, int] = {}
        self._states: dict[int, State] = {}
        self._rows: dict[int, _Row] = {}

    def __len__(self) -> int:
        return len(self._states)

    def chance(self, first: Iterable[Move[State]], effort: Effort) -> Work[Fraction]:
        """Return the chance of ever reaching the goal. Circles and endless waits are exact too.

        Each state's chance is a sum over its moves. States are put in terms of those that remain,
        the deepest first, until the start is left with only the goal.
        """
        solved: dict[int, dict[int, Fraction]] = {}
        place: dict[int, int] = {}
        terms: dict[int, Fraction] = {}
        for number, row in (yield from self._deepest_first(self._row_of(first), effort)):
            terms = defaultdict(Fraction)
            for then, _, weight in row.moves:
                terms[then] += Fraction(weight, row.out_of)
            while known := [then for then in terms if then in solved]:
                earliest = min(known, key=place.__getitem__)
                share = terms.pop(earliest)
                for then, chance in solved[earliest].items():
                    terms[then] += share * chance
                effort.spend(sums=10 * (1 + len(solved[earliest])))
                yield None
            if comes_back := terms.pop(number, 0):
                terms = {then: chance / (1 - comes_back) for then, chance in terms.items()}
            solved[number], place[number] = terms, len(place)
        return terms.get(_GOAL, Fraction(0))

    def by_time(
        self, first: Iterable[Move[State]], effort: Effort
    ) -> Iterator[tuple[int, Fraction] | None]:
        """Yield each time at which anything happens, with the chance of the goal by then.

        It finds only the states that are reached by then, and it may never end. None is a pause.
        """
        reached = Fraction(0)
        for moment in self._crowds(first, effort):
            if moment is None:
                yield None
                continue
            now, crowd, at_the_goal = moment
            if at_the_goal:
                reached += Fraction(at_the_goal, crowd.out_of)
            yield now, reached

    def visits(
        self, first: Iterable[Move[State]], until: int, effort: Effort
    ) -> Work[list[tuple[State, Fraction]]]:
        """Return how often, on average, each state is passed through before some time."""
        passed = _Crowd({}, 1)
        for moment in self._crowds(first, effort):
            if moment and moment[0] >= until:
                break
            passed = passed.joined(moment[1]) if moment else passed
            yield None
        weights, out_of = passed
        return [(self._states[number], Fraction(weights[number], out_of)) for number in weights]

    def _crowds(
        self, first: Iterable[Move[State]], effort: Effort
    ) -> Iterator[tuple[int, _Crowd, int] | None]:
        """Yield each time, with who arrives anywhere but the goal then, and the goal's weight."""
        due: dict[int, _Crowd] = {}
        rows: dict[int, _Row] = {_GOAL: self._row_of(first)}  # nothing else moves from the goal
        now, crowd = 0, _Crowd({_GOAL: 1}, 1)
        while True:
            for number in [number for number in crowd.weights if number not in rows]:
                rows[number] = yield from self._row(number, effort)
            for takes, arrivals in _moved(crowd, rows, effort).items():
                then = now + takes
                due[then] = due[then].joined(arrivals) if then in due else arrivals
            if not due:
                return
            crowd = due.pop(now := min(due))
            yield now, crowd, crowd.weights.pop(_GOAL, 0)

    def _deepest_first(self, start: _Row, effort: Effort) -> Work[list[tuple[int, _Row]]]:
        """Return every state that can be reached, after those that it leads to, circles apart."""
        order, seen = [], {_GOAL}
        path = [(-1, start, iter(start.moves))]
        while path:
            then = next((then for then, _, _ in path[-1][2] if then not in seen), None)
            if then is None:
                order.append(path.pop()[:2])
            else:
                seen.add(then)
                row = yield from self._row(then, effort)
                path.append((then, row, iter(row.moves)))
        return order

    def _row(self, number: int, effort: Effort) -> Work[_Row]:
        """A row that is known costs the same, so that no answer depends on earlier ones."""
        if number in self._rows:
            effort.spend(self._rows[number].plays)
            return self._rows[number]
        finding, plays = self._moves_from(self._states[number]), 0
        try:
            while True:
                yield next(finding)
                plays += 1
                effort.spend(1)
        except StopIteration as found:
            self._rows[number] = self._row_of(found.value, plays)
        return self._rows[number]

    def _row_of(self, moves: Iterable[Move[State]], plays: int = 0) -> _Row:
        found = [(self._number(then), takes, chance) for then, takes, chance in moves]
        out_of = lcm(*[chance.denominator for _, _, chance in found])
        weights: dict[tuple[int, int], int] = defaultdict(int)
        for then, takes, chance in found:
            weights[then, takes] += chance.numerator * out_of // chance.denominator
        return _Row([(*move, weight) for move, weight in weights.items()], out_of, plays)

    def _number(self, state: State | None) -> int:
        if state is None:
            return _GOAL
        number = self._numbers.setdefault(self._key(state), len(self._numbers) + 1)
        self._states.setdefault(number, state)
        return number


def _moved(crowd: _Crowd, rows: dict[int, _Row], effort: Effort) -> dict[int, _Crowd]:
    """Return where a crowd's next moves take it, by how long they take."""
    common, sums = lcm(*{rows[number].out_of for number in crowd.weights}), 1
    arrivals: dict[int, dict[int, int]] = defaultdict(lambda: defaultdict(int))
    for number, weight in crowd.weights.items():
        moves, out_of, _ = rows[number]
        share = weight * (common // out_of)
        sums += len(moves)
        for then, takes, ways in moves:
            arrivals[takes][then] += share * ways
    effort.spend(sums=sums * (1 + crowd.out_of.bit_length() // 4096))
    return {takes: _Crowd(weights, crowd.out_of * common) for takes, weights in arrivals.items()}


def at_intervals(
    by_time: Iterable[tuple[int, Fraction] | None], interval: int
) -> Iterator[Fraction | None]:
    """Turn `by_time` into the chance at 0, after one interval, after two, and so on without end."""
    mark, reached = 0, Fraction(0)
    for moment in by_time:
        if moment is None:
            yield None
            continue
        while mark < moment[0]:
            yield reached
            mark += interval
        now, reached = moment
        if now == mark:
            yield reached
            mark += interval
    while True:
        yield reached
