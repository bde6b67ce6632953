"""Dice pools, counted in successes or read as pass or fail."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import comb

from sawbones.engine import words
from sawbones.engine.forms import Choice, Number, Pick
from sawbones.engine.play import Dice, Luck, faces
from sawbones.engine.table import Rule, Term

from . import rulebook
from .house_rules import SiriusRules
from .numbers import DICE_FOR_A_BRAWN_DOT, MOST_DICE
from .patient import Avatar, SiriusScene

MOST_SUCCESSES = 30


@dataclass(frozen=True)
class Pool(Dice[int]):
    dice: int
    extra: int  # dice beyond those rolled, each a success if any die succeeds
    sides: int
    target: int
    working: Sequence[Term]

    @property
    def name(self) -> str:
        return f"{self.dice}d{self.sides}"

    @property
    def instruction(self) -> str:
        extra = f" If there are any, add {self.extra}." if self.extra else ""
        return f"Roll {self.name}, and count the dice that show {self.target} or more.{extra}"

    def throw(self, luck: Luck) -> tuple[int, list[str]]:
        thrown = faces(luck, self.dice, self.sides)
        return self._with_extra(sum(it >= self.target for it in thrown)), list(map(str, thrown))

    def weights(self) -> Mapping[int, int]:
        good, bad = self.sides - self.target + 1, self.target - 1
        return {
            self._with_extra(n): comb(self.dice, n) * good**n * bad ** (self.dice - n)
            for n in range(self.dice + 1)
        }

    def field(self, prompt: str, hint: Callable[[int], str]) -> Number:
        return Number(prompt, 0, MOST_SUCCESSES, grid=list(self.weights()), hint=hint)

    def shows(self, faces: Sequence[str]) -> bool:
        return len(faces) == self.dice

    def _with_extra(self, successes: int) -> int:
        return successes + self.extra if successes else 0


@dataclass(frozen=True)
class PassOrFail(Dice[str]):
    pool: Pool

    @property
    def name(self) -> str:
        return self.pool.name

    @property
    def instruction(self) -> str:
        return f"Roll {self.name}. It passes if any die shows {self.pool.target} or more."

    def throw(self, luck: Luck) -> tuple[str, list[str]]:
        successes, thrown = self.pool.throw(luck)
        return "pass" if successes else "fail", thrown

    def weights(self) -> Mapping[str, int]:
        failures, *passes = self.pool.weights().values()
        return {"pass": sum(passes), "fail": failures}

    def field(self, prompt: str, hint: Callable[[str], str]) -> Pick:
        weights = self.weights()
        chances = {
            it: words.percent(Fraction(weights[it], sum(weights.values()))) for it in weights
        }
        return Pick(
            prompt, [Choice(it, words.label(it), f"{chances[it]}: {hint(it)}") for it in weights]
        )

    def shows(self, faces: Sequence[str]) -> bool:
        return self.pool.shows(faces)

    def account(self, result: str) -> str:
        return f"rolled {self.name} and {result}ed"


def brawn_dice(avatar: Avatar) -> Term:
    brawn = avatar.patient.brawn
    return Term(f"dice for Brawn {brawn}", DICE_FOR_A_BRAWN_DOT * brawn or 1, rulebook.BRAWN_ROLL)


def pool_of(rules: SiriusRules, *terms: Term) -> Pool:
    wanted = sum(term.value for term in terms)
    dice = max(1, min(MOST_DICE, wanted))
    if dice != wanted:
        terms += (Term(f"only 1 to {MOST_DICE} are rolled", dice - wanted, rulebook.BRAWN_ROLL),)
    return Pool(dice, max(0, wanted - dice), rules.die, rules.target, terms)


def passes(
    scene: SiriusScene,
    key: str,
    prompt: str,
    roller: Avatar | None,
    pool: Pool,
    by: Rule,
    stakes: tuple[str, str],
) -> bool:
    """Make a roll that one success passes. `stakes` says what a pass and a failure would do."""

    def hint(result: str) -> str:
        return stakes[result == "fail"]

    scene.cite(rulebook.DIE, rulebook.TARGET)
    dice = PassOrFail(pool)
    return (
        scene.roll(key, prompt, dice, by, about=roller, own=True, hint=hint, terms=pool.working)
        == "pass"
    )
