"""Dice pools, counted in successes or read as pass or fail."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction
from math import comb
from typing import Any

from sawbones.engine.forms import AnyField, Choice, Number, Pick
from sawbones.engine.play import Dice, Luck, faces
from sawbones.engine.table import Rule, Term, limited, total
from sawbones.engine.words import label, percent

from . import rulebook
from .house_rules import SiriusRules
from .numbers import MOST_DICE
from .patient import Avatar, SiriusScene

MOST_SUCCESSES = 30


class Pool(Dice[Any]):
    def __init__(self, rules: SiriusRules, terms: list[Term]) -> None:
        why = f"only 1 to {MOST_DICE} are rolled"
        self.working = limited(terms, why, rulebook.BRAWN_ROLL, 1, MOST_DICE)
        self.dice, self.sides, self.target = total(self.working), rules.die, rules.target
        self.extra = max(0, total(terms) - self.dice)  # each is a success if any die succeeds

    @property
    def name(self) -> str:
        return f"{self.dice}d{self.sides}"

    @property
    def kind(self) -> str:
        return f"{self.name} against {self.target}, counted, with {self.extra} more"

    def still_holds(self, kind: str, result: Any) -> bool:
        # An entry from before the dice were on record gives nothing to doubt it by.
        return kind in (self.kind, type(self).__name__)

    @property
    def instruction(self) -> str:
        extra = f" If there are any, add {self.extra}." if self.extra else ""
        return f"Roll {self.name}, and count the dice that show {self.target} or more.{extra}"

    def result(self, successes: int) -> int | str:
        return successes + self.extra if successes else 0

    def throw(self, luck: Luck) -> tuple[int | str, list[str]]:
        thrown = faces(luck, self.dice, self.sides)
        return self.result(sum(face >= self.target for face in thrown)), list(map(str, thrown))

    def weights(self) -> Mapping[Any, int]:
        good, bad = self.sides - self.target + 1, self.target - 1
        ways: Counter[int | str] = Counter()
        for n in range(self.dice + 1):
            ways[self.result(n)] += comb(self.dice, n) * good**n * bad ** (self.dice - n)
        return ways

    def field(self, prompt: str, hint: Callable[[Any], str]) -> AnyField:
        return Number(prompt, 0, MOST_SUCCESSES, grid=list(self.weights()), hint=hint)

    def roll(self, scene: SiriusScene, key: str, prompt: str, by: Rule, **more: Any) -> Any:
        scene.cite(rulebook.DIE, rulebook.TARGET)
        return scene.roll(key, prompt, self, by, own=True, terms=self.working, **more)


class PassOrFail(Pool):
    @property
    def kind(self) -> str:
        return f"{self.name} against {self.target}"

    def still_holds(self, kind: str, result: Any) -> bool:
        """A pass holds with more dice or a lower target, and a failure the other way about."""
        if not (was := re.fullmatch(r"(\d+)d(\d+) against (\d+)", kind)):
            return super().still_holds(kind, result)
        dice, sides, target = map(int, was.groups())
        easier = self.dice - dice, target - self.target
        return sides == self.sides and (min(easier) >= 0 if result == "pass" else max(easier) <= 0)

    @property
    def instruction(self) -> str:
        return f"Roll {self.name}. It passes if any die shows {self.target} or more."

    def result(self, successes: int) -> str:
        return "pass" if successes else "fail"

    def field(self, prompt: str, hint: Callable[[str], str]) -> AnyField:
        odds = {
            outcome: percent(Fraction(n, self.sides**self.dice))
            for outcome, n in self.weights().items()
        }
        results = [
            Choice(outcome, label(outcome), f"{odds[outcome]}: {hint(outcome)}")
            for outcome in ("pass", "fail")
        ]
        return Pick(prompt, results)

    def account(self, result: str) -> str:
        return f"rolled {self.name} and {result}ed"

    def is_passed(
        self, scene: SiriusScene, key: str, prompt: str, by: Rule, who: Avatar | None, *stakes: str
    ) -> bool:
        """`stakes` say what a pass and a failure would bring."""
        hints = dict(zip(("pass", "fail"), stakes, strict=True))
        return bool(self.roll(scene, key, prompt, by, about=who, hint=hints.get) == "pass")
