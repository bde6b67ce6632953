"""How many hits put someone out of the fight."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from sawbones.engine.deadliness.attacks import Attack
from sawbones.engine.deadliness.trials import Trial
from sawbones.engine.odds import LookAhead, Work, as_is, finish
from sawbones.engine.odds.lookahead import Cases, merged
from sawbones.engine.odds.prospects import is_up
from sawbones.engine.odds.work import TooLarge
from sawbones.engine.play import AnyPosition, AnyScene
from sawbones.engine.table import AnyCharacter

MOST_HITS = 20
TAIL = Fraction(3, 100)  # on a chart, what is rarer than this joins the bar beside it
_PLAYS_FOR_A_PROGRAM = 200_000  # it has no page to keep alive, and wants only exact answers


class Hits(NamedTuple):
    chances: dict[int | None, Fraction]  # by the number of hits, with any remainder under None
    runs: int = 0  # with seeded dice, if it was too large to be exact

    def within(self, most: int) -> Fraction:
        fewer = (count for count in self.chances if count is not None and count <= most)
        return sum((self.chances[count] for count in fewer), Fraction(0))

    def enough_for(self, chance: Fraction) -> int | None:
        """Return the fewest hits that drop them with this chance or more."""
        return next((count for count in range(MOST_HITS + 1) if self.within(count) >= chance), None)

    @property
    def usual(self) -> int | None:
        return self.enough_for(Fraction(1, 2))

    @property
    def toughness(self) -> tuple[int, Fraction]:
        """The usual number of hits, with the average to break a tie."""
        mean = sum((1 - self.within(count) for count in range(MOST_HITS + 1)), Fraction(0))
        return MOST_HITS + 1 if self.usual is None else self.usual, mean


class Beating:
    """One attack that hits again and again, with no time between the hits."""

    def __init__(self, trial: Trial, attack: Attack) -> None:
        self.trial, self._attack = trial, attack
        self._least = {name: attack.least(name) for name in attack.rolled}
        self.fights = list(trial.position.table.fights)  # with any that the attack starts
        self._runs: list[tuple[AnyCharacter, int | None]] = []  # while it is only estimated
        assumed = trial.game.advisor.assumptions
        self.ahead = LookAhead(
            trial.position,
            _is_down,
            self._hit,
            company=trial.named_in(attack.form.action),
            given=assumed.given,
            ignore=assumed.ignore,
        )

    def _hit(self, scene: AnyScene, _victim: AnyCharacter) -> int:
        hit = self._attack.form.action
        for name, dice in self._attack.rolled.items():
            amount = scene.roll(f"rolled_{name}", "", dice, None)
            if amount < self._least[name]:
                return 1
            hit = hit.but(**{name: amount})
        hit.play(scene)
        self.fights = scene.table.fights
        return 1

    def exactly(self, plays: int, leaving: Fraction = Fraction(0)) -> Work[Hits]:
        """It stops early once the chance that they are still up is no more than `leaving`."""
        chances: dict[int | None, Fraction] = {}
        so_far = Fraction(0)
        for moment in self.ahead.by_time(as_is(self.trial.victim), plays):
            count, fallen = moment or (0, so_far)
            if count <= MOST_HITS and fallen > so_far:
                chances[count], so_far = fallen - so_far, fallen
            if count >= MOST_HITS or (moment and 1 - so_far <= leaving):
                break
            yield None
        self._runs = []
        return Hits(chances | {None: 1 - so_far} if so_far < 1 else chances)

    def roughly(self, plays: int) -> Work[Hits]:
        self._runs = yield from self.ahead.samples(as_is(self.trial.victim), plays, MOST_HITS)
        if not (runs := len(self._runs)):
            raise TooLarge
        counts = Counter(count for _, count in self._runs)
        return Hits({count: Fraction(times, runs) for count, times in counts.items()}, runs)

    def fallen(self) -> Work[Cases]:
        """Return what they may be at the moment that they drop, given that they do."""
        if self._runs:
            cases = yield from merged(
                [(victim, Fraction(1)) for victim, count in self._runs if count is not None]
            )
        else:
            cases = yield from self.ahead.arrivals(as_is(self.trial.victim), MOST_HITS)
        in_all = sum(chance for _, chance in cases)
        return [(victim, chance / in_all) for victim, chance in cases]


def _is_down(position: AnyPosition, victim: AnyCharacter) -> bool:
    return not is_up(position, victim)


def hits_to_drop(trial: Trial, inputs: Mapping[str, object]) -> dict[int | None, Fraction]:
    """The inputs are a program's, so they know characters by name and may hold nothing spare."""
    attack = trial.attack(inputs, by_name=True)
    attack.form.refuse_first_error()
    for name in sorted(inputs.keys() - (attack.form.values.keys() - {"who"})):
        raise attack.form.no_use_for(name)
    return finish(Beating(trial, attack).exactly(_PLAYS_FOR_A_PROGRAM)).chances
