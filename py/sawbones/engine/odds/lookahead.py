"""The one look-ahead: a step of the real rules, played on a copy of someone again and again."""

from collections.abc import Callable, Collection, Hashable, Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from sawbones.engine.limits import LONGEST_WAIT
from sawbones.engine.odds.chains import Chain, Move
from sawbones.engine.odds.leaps import leap
from sawbones.engine.odds.walking import Branches, answering
from sawbones.engine.odds.work import MOST_PLAYS, Effort, TooLarge, Work
from sawbones.engine.play import AnyPosition, AnyScene, Position, Scene, Unanswered, pass_time
from sawbones.engine.table import AnyCharacter, Rule

Test = Callable[[Any, Any], bool]  # takes a position and a character
# Plays on a scene, for a character. It returns how long that took, or 0 if nothing more can happen.
Advance = Callable[[Any, Any], int]
Cases = Collection[tuple[AnyCharacter, Fraction]]  # what someone may be now, and each one's chance

MOST_RUNS = 400  # of an estimate
_CERTAIN = Fraction(1)
_PLAIN = frozenset({int, str, bool, type(None)})


class Outlook(NamedTuple):
    """Whether something will come about, and when. Times are seconds from now, or steps."""

    chance: Fraction
    likely_in: int | None = None  # if it does, it is as likely as not to have by then
    is_certain: bool = False  # it will, and at just that time
    rules_used: frozenset[Rule] = frozenset()
    runs: int = 0  # with seeded dice, if it was too large to be exact

    @property
    def error(self) -> float:
        return error_of(self.runs)


def error_of(runs: int) -> float:
    """An estimated chance is within this of the truth, 19 times in 20 or more."""
    return float(runs**-0.5) if runs else 0


def wait(scene: AnyScene, character: AnyCharacter) -> int:
    """The usual step: time passes up to the next thing on their clock."""
    seconds = min(character.countdowns, default=0)
    if seconds:
        pass_time(scene, seconds)
    return seconds


def is_dead(position: AnyPosition, character: AnyCharacter) -> bool:
    return position.standing(character) == "dead"


class LookAhead:
    """Follows someone through every way that the dice can fall, until `goal` or `hopeless` holds.

    They are alone, with no turn order, but for any `company` that the step needs. Only their own
    changes carry on from step to step. Choices and `ignore` are as in `walk`.
    """

    def __init__(
        self,
        position: AnyPosition,
        goal: Test,
        step: Advance = wait,
        hopeless: Test = is_dead,
        company: Collection[AnyCharacter] = (),
        given: Mapping[str, object] | None = None,
        ignore: Collection[str] = (),
    ) -> None:
        others = {other.id: other for other in company}
        self._table = replace(position.table, clock=0, turn_order=[], turn="", characters=others)
        self._rules, self._goal, self._step, self._hopeless = position.rules, goal, step, hopeless
        self._given, self._ignore = given or {}, ignore
        self._chain: Chain[AnyCharacter] = Chain(self._moves_from, likeness)
        # By the `id` of a state, which the chain keeps: its moves to the goal, with who gets there.
        self._arrivals: dict[int, list[tuple[AnyCharacter, Fraction]]] = {}
        self.rules_used: set[Rule] = set()

    def __len__(self) -> int:
        return len(self._chain)

    def chance(self, cases: Cases, plays: int = MOST_PLAYS) -> Work[Fraction]:
        """Return the exact chance of the goal, or raise `TooLarge`."""
        return self._chain.chance(self._first(cases), Effort(plays))

    def by_time(
        self, cases: Cases, plays: int = MOST_PLAYS
    ) -> Iterator[tuple[int, Fraction] | None]:
        """Yield times, with the exact chance of the goal by then, and pauses between them."""
        return self._chain.by_time(self._first(cases), Effort(plays))

    def outlook(self, cases: Cases, plays: int = MOST_PLAYS) -> Work[Outlook | None]:
        """Be exact if `plays` are enough, or else estimate. None is too large even for that."""
        try:
            chance, so_far = (yield from self.chance(cases, plays)), Fraction(0)
            for moment in self.by_time(cases, plays) if chance else ():
                time, reached = moment or (0, so_far)
                if 2 * reached >= chance:
                    return Outlook(chance, time, reached - so_far == 1, frozenset(self.rules_used))
                so_far = reached
                yield None
        except TooLarge:
            return (yield from self.estimate(cases, plays))
        return Outlook(chance, rules_used=frozenset(self.rules_used))

    def arrivals(self, cases: Cases, until: int, plays: int = MOST_PLAYS) -> Work[Cases]:
        """Return what they may be on reaching the goal, by a step that begins before `until`."""
        found = [case for case in cases if self._holds(self._goal, case[0])]
        visits = yield from self._chain.visits(self._first(cases), until, Effort(plays))
        for state, times in visits:
            found += [(then, times * chance) for then, chance in self._arrivals[id(state)]]
            yield None
        return (yield from merged(found))

    def after_a_step(self, cases: Cases, plays: int = MOST_PLAYS) -> Work[Cases]:
        """Return what they may be after one step, however long it takes."""
        effort, found = Effort(plays), []
        for character, chance in cases:
            branches = Branches(self._position(character), self._given, self._ignore)
            for scene in branches:
                after, _ = self._played(scene, character.id)
                found.append((after, chance * Fraction(*branches.chance())))
                effort.spend(scene.plays)
                yield None
        return (yield from merged(found))

    def estimate(self, cases: Cases, plays: int = MOST_PLAYS) -> Work[Outlook | None]:
        if not (runs := (yield from self.samples(cases, plays))):
            return None
        reached = sorted(time for _, time in runs if time is not None)
        likely_in = reached[(len(reached) - 1) // 2] if reached else None
        chance = Fraction(len(reached), len(runs))
        return Outlook(chance, likely_in, False, frozenset(self.rules_used), len(runs))

    def samples(
        self, cases: Cases, plays: int = MOST_PLAYS, until: int = LONGEST_WAIT
    ) -> Work[list[tuple[AnyCharacter, int | None]]]:
        """Play it out with seeded dice. Return how each run ended, and when if at the goal."""
        luck, runs = Random(0), list[tuple[AnyCharacter, int | None]]()
        characters, chances = [case[0] for case in cases], [float(case[1]) for case in cases]
        while len(runs) < MOST_RUNS:
            (character,), time = luck.choices(characters, chances), 0
            while not (reached := self._holds(self._goal, character)):
                if plays <= 0:
                    return runs
                scene = Scene(self._position(character), answering(self._given, luck), quiet=True)
                character, takes = self._thrown(scene, character)
                plays -= scene.plays
                yield None
                if not takes or (time := time + takes) > until:
                    break
            runs.append((character, time if reached else None))
        return runs

    def _position(self, character: AnyCharacter) -> AnyPosition:
        table = object.__new__(type(self._table))  # `dataclasses.replace` is too slow for odds
        characters = self._table.characters | {character.id: character}
        vars(table).update(vars(self._table), characters=characters)
        return Position(self._rules, table)

    def _holds(self, test: Test, character: AnyCharacter) -> bool:
        return test(self._position(character), character)

    def _first(self, cases: Cases) -> list[Move[AnyCharacter]]:
        return [self._move(character, 0, chance) for character, chance in cases]

    def _move(self, character: AnyCharacter, takes: int, chance: Fraction) -> Move[AnyCharacter]:
        return None if self._holds(self._goal, character) else character, takes, chance

    def _played(self, scene: AnyScene, who: str) -> tuple[AnyCharacter, int]:
        if self._hopeless(scene, scene[who]):
            return scene[who], 0
        takes = self._step(scene, scene.character(who))
        scene.finish()
        self.rules_used |= scene.rules_used
        return scene[who], takes

    def _moves_from(self, character: AnyCharacter) -> Work[list[Move[AnyCharacter]]]:
        branches, moves = Branches(self._position(character), self._given, self._ignore), []
        arrivals = self._arrivals[id(character)] = []
        for scene in branches:
            after, takes = self._played(scene, character.id)
            if takes and not branches.forks:
                after, takes = self._leapt(character, after, takes)
            if takes:
                moves.append(move := self._move(after, takes, Fraction(*branches.chance())))
                if move[0] is None:
                    arrivals.append((after, move[2]))
            yield from [None] * scene.plays  # the chain counts a play for each pause
        return moves

    def _thrown(self, scene: AnyScene, character: AnyCharacter) -> tuple[AnyCharacter, int]:
        after, takes = self._played(scene, character.id)
        is_steady = takes and not any(answer.dice for answer in scene.answers)
        return self._leapt(character, after, takes) if is_steady else (after, takes)

    def _leapt(self, was: AnyCharacter, now: AnyCharacter, takes: int) -> tuple[AnyCharacter, int]:
        def step(character: AnyCharacter) -> AnyCharacter | None:
            scene = Scene(self._position(character), answering(self._given), quiet=True)
            try:
                after, took = self._played(scene, character.id)
            except Unanswered:
                return None
            return after if took == takes and not self._holds(self._goal, character) else None

        later, steps = leap(was, now, step, LONGEST_WAIT // takes)
        return later, steps * takes


def as_is(character: AnyCharacter) -> Cases:
    return [(character, _CERTAIN)]


def merged(cases: Cases) -> Work[Cases]:
    """Join those who are alike."""
    alike: dict[Hashable, tuple[AnyCharacter, Fraction]] = {}
    for character, chance in cases:
        known = alike.get(key := likeness(character))
        alike[key] = (character, chance + known[1] if known else chance)
        yield None
    return list(alike.values())


def likeness(character: AnyCharacter) -> Hashable:
    """All of someone that a rule can go by. Those who are alike in it fare alike."""
    scars = [(scar.what, scar.loss) for scar in character.scars]
    wounds = [
        (wound.harm, wound.penalty, wound.awaits, wound.heals_in)
        for wound in character.open_wounds
        if wound.penalty or wound.heals_in or wound.awaits
    ]
    parts = [character.patient, character.timers, character.conditions, scars, wounds]
    return character.role, character.on_stage, _frozen(parts)


def _frozen(value: Any) -> Hashable:
    kind = type(value)
    if kind is dict:
        if _PLAIN.issuperset(map(type, value.values())):
            return frozenset(value.items())
        return frozenset([(key, _frozen(item)) for key, item in value.items()])
    if kind is not list and not hasattr(kind, "__dataclass_fields__"):
        frozen: Hashable = value
        return frozen
    items = value if kind is list else vars(value).values()
    # Most items are plain or empty, and a call for each would be a fifth of a look-ahead's time.
    return tuple(
        [item if type(item) in _PLAIN else _frozen(item) if item else () for item in items]
    )
