"""Rolling a check or a treatment, and rolling for points healed."""

from fractions import Fraction
from typing import NamedTuple

from sawbones.engine.play import Total
from sawbones.engine.table import Term

from .model.amounts import amount_of
from .model.parts import NUMBER, Roll
from .model.rules import OwnRules
from .model.settings import Part
from .patient import OwnScene, Patient, Person
from .rulebook import CHECKS, book_of, rule_for

PASS, FAIL = "pass", "fail"


class Attempt(NamedTuple):
    """A roll as it stands for one roller."""

    dice: Total
    bonus: int
    penalty: int  # as it changes the total
    target: int
    at_least: bool

    def outcome(self, rolled: int) -> str:
        total = rolled + self.bonus + self.penalty
        return PASS if (total >= self.target if self.at_least else total <= self.target) else FAIL

    @property
    def chance(self) -> Fraction:
        ways = self.dice.weights()
        passing = sum(count for rolled, count in ways.items() if self.outcome(rolled) == PASS)
        return Fraction(passing, sum(ways.values()))


def attempt(roll: Roll, roller: Patient, rules: OwnRules) -> Attempt:
    amount, at_least = amount_of(roll.dice), roll.must_roll == "at_least"
    target = roll.number if roll.against == NUMBER else roller.counted(rules.track(roll.against))
    penalty = roller.modifier(rules) if roll.penalty_counts else 0
    return Attempt(amount.roll, amount.bonus, penalty if at_least else -penalty, target, at_least)


def passes(scene: OwnScene, key: str, roll: Roll, roller: Person | None) -> bool:
    """With no roller, it is made by someone unhurt and of the usual size."""
    it = attempt(roll, roller.patient if roller else Patient(), scene.house_rules)
    rule = rule_for(scene, roll)
    terms = [Term("bonus", it.bonus, rule), Term("penalty", it.penalty, book_of(scene).penalties)]
    whose = f"{roller.name}'s roll" if roller else "The roll"
    needs = f"{it.target} or {'more' if it.at_least else 'less'}"
    scene.cite(CHECKS)
    outcome = scene.check(
        key,
        f"{whose} for {roll.name}, which needs a total of {needs}",
        it.dice,
        rule,
        it.outcome,
        about=roller,
        terms=[term for term in terms if term.value],
    )
    return outcome == PASS


def points_healed(scene: OwnScene, person: Person, healing: str, by: Part, own: bool) -> int:
    amount = amount_of(healing)
    if not amount.dice:
        return amount.bonus
    rolled = scene.roll(
        "healing",
        f"Healing for {person.name} ({by.name})",
        amount.roll,
        rule_for(scene, by),
        about=person,
        own=own,
        hint=lambda rolled: f"heals {rolled + amount.bonus}" if amount.bonus else "",
    )
    return rolled + amount.bonus
