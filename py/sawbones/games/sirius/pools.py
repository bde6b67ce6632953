"""Dice pools, counted in successes or read as pass or fail."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from math import comb
from typing import NamedTuple

from sawbones.engine import words
from sawbones.engine.advice import Note
from sawbones.engine.dice import Luck, faces
from sawbones.engine.fields import Field, Number, Option, Pick
from sawbones.engine.log import Term
from sawbones.games.sirius.options import Options
from sawbones.games.sirius.patient import Avatar, SiriusScene

MOST_DICE = 8
MOST_SUCCESSES = 30
_POOL_RULES = ("die", "target")


class Successes(NamedTuple):
    dice: int
    sides: int
    target: int
    extra: int  # dice beyond the eighth, each a success if any die succeeds

    @property
    def name(self) -> str:
        return f"{self.dice}d{self.sides}, {self.target}+"

    def throw(self, luck: Luck) -> tuple[int, list[str]]:
        thrown = faces(luck, self.dice, self.sides)
        return self._with_extra(sum(it >= self.target for it in thrown)), list(map(str, thrown))

    def weights(self) -> Mapping[int, int]:
        good, bad = self.sides - self.target + 1, self.target - 1
        return {
            self._with_extra(n): comb(self.dice, n) * good**n * bad ** (self.dice - n)
            for n in range(self.dice + 1)
        }

    def chance_of_at_least(self, wanted: int) -> Fraction:
        ways = sum(count for successes, count in self.weights().items() if successes >= wanted)
        return Fraction(ways, self.sides**self.dice)

    def field(self, key: str, prompt: str, hint: Callable[[int], str]) -> Field:
        return Number(key, prompt, 0, MOST_SUCCESSES, grid=list(self.weights()), hint=hint)

    def _with_extra(self, successes: int) -> int:
        return successes + self.extra if successes else 0


class PassOrFail(NamedTuple):
    pool: Successes

    @property
    def name(self) -> str:
        return self.pool.name

    def throw(self, luck: Luck) -> tuple[str, list[str]]:
        successes, thrown = self.pool.throw(luck)
        return "pass" if successes else "fail", thrown

    def weights(self) -> Mapping[str, int]:
        failures = self.pool.weights()[0]
        return {"pass": self.pool.sides**self.pool.dice - failures, "fail": failures}

    def field(self, key: str, prompt: str, hint: Callable[[str], str]) -> Field:
        throws = self.pool.sides**self.pool.dice
        options = [
            Option(it, words.label(it), f"{words.percent(Fraction(ways, throws))} · {hint(it)}")
            for it, ways in self.weights().items()
        ]
        return Pick(key, prompt, options)


def brawn_dice(avatar: Avatar) -> Term:
    brawn = avatar.patient.brawn
    return Term(f"Brawn {brawn}", 2 * brawn or 1, "brawn_roll")


def pool_of(terms: Sequence[Term], options: Options) -> tuple[Successes, list[Term]]:
    """Return the pool that these terms make, and its working with any limit added."""
    wanted = sum(term.value for term in terms)
    dice = max(1, min(MOST_DICE, wanted))
    limit = [Term(f"1 to {MOST_DICE} dice", dice - wanted, "brawn_roll")] if dice != wanted else []
    return Successes(dice, options.die, options.target, max(0, wanted - dice)), [*terms, *limit]


def passes(
    scene: SiriusScene,
    key: str,
    prompt: str,
    roller: Avatar | None,
    terms: Sequence[Term],
    rule: str,
    stakes: tuple[str, str],
) -> bool:
    """Make a roll that one success passes. `stakes` says what a pass and a failure would do."""
    pool, working = pool_of(terms, scene.options)
    scene.cited.update(_POOL_RULES)

    def details() -> list[Note]:
        rules = frozenset({*_POOL_RULES, rule, *(term.rule for term in working)})
        return [Note("One success passes.", rests_on=rules)]

    result = scene.roll(
        key,
        prompt,
        PassOrFail(pool),
        rule,
        about=roller,
        own=True,
        hint=lambda result: stakes[result == "fail"],
        terms=working,
        details=details,
    )
    return result == "pass"
