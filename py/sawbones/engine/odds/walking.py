"""Exact odds, found by playing the real rule once for every way that its dice can fall."""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from fractions import Fraction
from math import lcm
from typing import Any, Generic, NamedTuple, TypeVar

from sawbones.engine.play import Action, AnyPosition, AnyScene, Dice, Question, Scene, propose
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import Answer, Rule

K = TypeVar("K", bound=Hashable)
T = TypeVar("T", bound=Hashable)

MOST_BRANCHES = 20_000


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
) -> Odds[K]:
    """Return the chance of each thing that `play` can return. It costs one run per branch.

    A choice has no probability: it takes its answer from `given`, or else the proposal.
    Rolls named in `ignore` are tried once, so they must not bear on what is returned.
    """
    walker = _Walker(given or {}, ignore)
    ways: dict[tuple[K, int], int] = {}
    used: set[Rule] = set()
    for _ in range(MOST_BRANCHES):
        scene = Scene(position, walker.answer, quiet=True)
        outcome = play(scene)
        used |= scene.rules_used
        weight, out_of = walker.chance()
        ways[outcome, out_of] = ways.get((outcome, out_of), 0) + weight
        if not walker.advance():
            chances: dict[K, Fraction] = {}
            for (outcome, out_of), weight in ways.items():
                chance = Fraction(weight, out_of)
                chances[outcome] = chances[outcome] + chance if outcome in chances else chance
            return Odds(chances, frozenset(used))
    raise Refusal("There are too many ways for this to go to work out exact odds.")


def action_odds(
    position: AnyPosition,
    action: Action,
    measure: Callable[[AnyScene], K],
    given: Mapping[str, object] | None = None,
    ignore: Collection[str] = (),
) -> Odds[K]:
    """Return the chance of each thing that `measure` can see after an action that is filled in."""
    return walk(position, lambda scene: measure(action.run(scene)), given, ignore)


def one_roll(dice: Dice[T], read: Callable[[T], K], used: Iterable[Rule]) -> Odds[K]:
    """Return the odds of a single roll, as the rule's own function reads it."""
    ways: Counter[K] = Counter()
    for rolled, weight in dice.weights().items():
        ways[read(rolled)] += weight
    return Odds({it: Fraction(count, ways.total()) for it, count in ways.items()}, frozenset(used))


def mixed(cases: Sequence[tuple[int, Odds[K]]]) -> Odds[K]:
    """Return the odds overall, given how many ways lead to each case and the odds within it."""
    out_of = lcm(*{it.denominator for _, odds in cases for it in odds.chances.values()})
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


class _Walker:
    def __init__(self, given: Mapping[str, object], ignore: Collection[str]) -> None:
        self.given = given
        self.ignore = ignore
        self.path: list[_Fork] = []
        self.depth = 0

    def answer(self, question: Question) -> Answer:
        key = question.key
        if key in self.given:
            return question.answer(question.field.parse(self.given[key]), "table")
        if question.dice is None:
            return propose(question)
        if key in self.ignore:
            return question.answer(next(iter(question.dice.weights())), "app")
        if self.depth == len(self.path):
            self.path.append(_Fork(question, question.dice.weights()))
        fork = self.path[self.depth]
        self.depth += 1
        return fork.branches[fork.tried][0]

    def chance(self) -> tuple[int, int]:
        weight = out_of = 1
        for fork in self.path:
            weight *= fork.branches[fork.tried][1]
            out_of *= fork.out_of
        return weight, out_of

    def advance(self) -> bool:
        """Move to the next untried branch, if there is one."""
        self.depth = 0
        while self.path and self.path[-1].tried == len(self.path[-1].branches) - 1:
            self.path.pop()
        if self.path:
            self.path[-1].tried += 1
        return bool(self.path)
