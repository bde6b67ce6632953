"""Exact odds, found by playing the real rule once for every way that its dice can fall."""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from math import lcm
from typing import Any, Generic, NamedTuple, TypeVar

from sawbones.engine.odds.work import MOST_PLAYS, Effort
from sawbones.engine.play import Action, AnyPosition, AnyScene, Dice, Luck, Question, Scene, propose
from sawbones.engine.play.questions import Answerer
from sawbones.engine.table import Answer, Rule

K = TypeVar("K", bound=Hashable)
T = TypeVar("T", bound=Hashable)


class Odds(NamedTuple, Generic[K]):
    chances: dict[K, Fraction]
    rules_used: frozenset[Rule]

    def chance(self, outcome: K) -> Fraction:
        return self.chances.get(outcome, Fraction(0))

    def of(self, happens: Callable[[K], object]) -> Fraction:
        return sum((p for outcome, p in self.chances.items() if happens(outcome)), Fraction(0))

    def mean(self, size: Callable[[K], int]) -> Fraction:
        return sum((p * size(outcome) for outcome, p in self.chances.items()), Fraction(0))


def walk(
    position: AnyPosition,
    play: Callable[[AnyScene], K],
    given: Mapping[str, object] | None = None,
    ignore: Collection[str] = (),
    plays: int = MOST_PLAYS,
) -> Odds[K]:
    """Return the chance of each thing that `play` can return. It costs one run per branch.

    A choice has no probability: it takes its answer from `given`, or else the proposal.
    Rolls named in `ignore` are tried once, so they must not bear on what is returned.
    """
    branches = Branches(position, given or {}, ignore)
    ways: Counter[tuple[K, int]] = Counter()
    used: set[Rule] = set()
    effort = Effort(plays)
    for scene in branches:
        outcome = play(scene)
        effort.spend(scene.plays)
        used |= scene.rules_used
        weight, out_of = branches.chance()
        ways[outcome, out_of] += weight
    chances: dict[K, Fraction] = {}
    for (outcome, out_of), weight in ways.items():
        chance = Fraction(weight, out_of)
        chances[outcome] = chances[outcome] + chance if outcome in chances else chance
    return Odds(chances, frozenset(used))


def action_odds(
    position: AnyPosition,
    action: Action,
    measure: Callable[[AnyScene], K],
    given: Mapping[str, object] | None = None,
    ignore: Collection[str] = (),
    plays: int = MOST_PLAYS,
) -> Odds[K]:
    """Return the chance of each thing that `measure` can see after an action that is filled in."""
    return walk(position, lambda scene: measure(action.run(scene)), given, ignore, plays)


def one_roll(dice: Dice[T], read: Callable[[T], K], used: Iterable[Rule]) -> Odds[K]:
    """Return the odds of a single roll, as the rule's own function reads it."""
    ways: Counter[K] = Counter()
    for rolled, weight in dice.weights().items():
        ways[read(rolled)] += weight
    return Odds(
        {outcome: Fraction(count, ways.total()) for outcome, count in ways.items()}, frozenset(used)
    )


def mixed(cases: Sequence[tuple[int, Odds[K]]]) -> Odds[K]:
    """Return the odds overall, given how many ways lead to each case and the odds within it."""
    out_of = lcm(*{chance.denominator for _, odds in cases for chance in odds.chances.values()})
    ways: Counter[K] = Counter()
    for weight, odds in cases:
        for outcome, chance in odds.chances.items():
            ways[outcome] += weight * chance.numerator * out_of // chance.denominator
    chances = {outcome: Fraction(count, ways.total()) for outcome, count in ways.items()}
    return Odds(chances, frozenset().union(*(odds.rules_used for _, odds in cases)))


class _Fork:
    """One roll on the current path: its possible answers, and which is being tried."""

    def __init__(self, question: Question, weights: Mapping[Any, int]) -> None:
        self.out_of = sum(weights.values())
        self.tried = 0
        alike: dict[object, tuple[Answer, int]] = {}
        for value, weight in weights.items():
            if weight:
                reading = question.read(value) if question.read else value
                answer, so_far = alike.get(reading) or (question.answer(value, "app"), 0)
                alike[reading] = (answer, so_far + weight)
        self.branches = list(alike.values())


def answering(given: Mapping[str, object], luck: Luck | None = None) -> Answerer:
    """Answer from `given`, or else as the app proposes. With no `luck`, dice go unanswered."""

    def answer(question: Question) -> Answer:
        if question.key in given:
            return question.answer(question.field.parse(given[question.key]), "table")
        if question.dice and luck:
            return question.answer(question.dice.throw(luck)[0], "app")
        return propose(question)

    return answer


class Branches:
    """Yields a fresh scene for each way that the dice can fall in whatever is played on them."""

    def __init__(
        self, position: AnyPosition, given: Mapping[str, object], ignore: Collection[str]
    ) -> None:
        self.position, self.given, self.ignore = position, given, ignore
        self.forks: list[_Fork] = []
        self._depth = 0
        self._choose = answering(given)

    def __iter__(self) -> Iterator[AnyScene]:
        while True:
            self._depth = 0
            yield Scene(self.position, self._answer, quiet=True)
            while self.forks and self.forks[-1].tried == len(self.forks[-1].branches) - 1:
                self.forks.pop()
            if not self.forks:
                return
            self.forks[-1].tried += 1

    def chance(self) -> tuple[int, int]:
        """Return that of the branch which has just been played, as a fraction's two halves."""
        weight = out_of = 1
        for fork in self.forks:
            weight *= fork.branches[fork.tried][1]
            out_of *= fork.out_of
        return weight, out_of

    def _answer(self, question: Question) -> Answer:
        if question.dice is None or question.key in self.given:
            return self._choose(question)
        if question.key in self.ignore:
            return question.answer(next(iter(question.dice.weights())), "app")
        if self._depth == len(self.forks):
            self.forks.append(_Fork(question, question.dice.weights()))
        fork = self.forks[self._depth]
        self._depth += 1
        return fork.branches[fork.tried][0]
