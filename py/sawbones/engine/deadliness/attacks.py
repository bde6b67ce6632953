"""An attack: the inputs of a game's hit, where dice may stand for an amount."""

import re
from collections import Counter
from collections.abc import Container, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from sawbones.engine.forms import AnyField, Number
from sawbones.engine.forms.numbers import as_typed_plainly
from sawbones.engine.play import Action, AnyPosition, Dice, Form, Luck, Total, read_form
from sawbones.engine.refusal import Refusal

MOST_DICE, HIGHEST_TOTAL = 40, 999

_TERM = re.compile(r"([+-]?)(?:(\d{0,4})d(\d{1,4})|(\d{1,4}))")
_SUM = re.compile(rf"{_TERM.pattern}(?:(?=[+-]){_TERM.pattern})*")


@dataclass(frozen=True)
class Sum(Dice[int]):
    """Handfuls of dice, each added or taken away, and a number. It never comes to less than 0."""

    handfuls: tuple[tuple[int, Total], ...]  # each with its sign
    plus: int

    @property
    def name(self) -> str:
        dice = "".join(f"{'+' if sign > 0 else '-'}{each.name}" for sign, each in self.handfuls)
        return dice.removeprefix("+") + (f"{self.plus:+}" if self.plus else "")

    def throw(self, luck: Luck) -> tuple[int, list[str]]:
        thrown = sum(sign * handful.throw(luck)[0] for sign, handful in self.handfuls)
        return max(0, thrown + self.plus), []

    def weights(self) -> Mapping[int, int]:
        return self._weights

    @cached_property
    def _weights(self) -> Mapping[int, int]:
        totals = Counter({self.plus: 1})
        for sign, handful in self.handfuls:
            before, totals = totals, Counter()
            for rolled, ways in handful.weights().items():
                for total, so_far in before.items():
                    totals[total + sign * rolled] += ways * so_far
        for total in [total for total in totals if total < 0]:
            totals[0] += totals.pop(total)
        return totals


def dice_written(field: AnyField, typed: object) -> Sum:
    text = re.sub(r" *([+-]) *", r"\1", as_typed_plainly(str(typed)).lower())
    if not _SUM.fullmatch(text):
        raise field.refuse("give a number, or dice such as 2d6+3.")
    handfuls, plus = [], 0
    for sign, count, sides, number in _TERM.findall(text):
        if number:
            plus += int(sign + number)
        else:
            handfuls.append((int(f"{sign}1"), Total(int(count or 1), int(sides))))
    if any(handful.dice < 1 or handful.sides < 2 for _, handful in handfuls):
        raise field.refuse("roll at least one die, of at least two sides.")
    highest = abs(plus) + sum(handful.dice * handful.sides for _, handful in handfuls)
    if sum(handful.dice for _, handful in handfuls) > MOST_DICE or highest > HIGHEST_TOTAL:
        raise field.refuse(f"roll at most {MOST_DICE} dice, for at most {HIGHEST_TOTAL} in all.")
    return Sum(tuple(handfuls), plus)


def is_amount(field: AnyField) -> bool:
    """Whether it is damage that the table rolls and then taps."""
    return isinstance(field, Number) and bool(field.grid)


class Attack(NamedTuple):
    form: Form[Action]
    rolled: Mapping[str, Sum]  # the amounts that the hit itself takes only as a number

    def show(self, field: AnyField) -> str:
        dice = self.rolled.get(field.name)
        return dice.name if dice else field.show(self.form.values[field.name])

    def least(self, name: str) -> int:
        """A roll of less than this is no hit at all."""
        field = self.form.field(name)
        assert isinstance(field, Number)
        return field.low


def read_attack(
    hit: type[Action],
    position: AnyPosition,
    inputs: Mapping[str, object],
    by_name: Container[str] = (),
) -> Attack:
    """What is wrong with it is left in its form's `errors`."""
    given, rolled = dict(inputs), dict[str, Sum]()
    while True:
        form = read_form(hit, position, given, by_name=by_name)
        refused = (field for field in form.fields if field.name in form.errors and is_amount(field))
        field = next((each for each in refused if "d" in str(given.get(each.name)).lower()), None)
        if not isinstance(field, Number):
            return Attack(form, rolled)
        try:
            rolled[field.name] = dice_written(field, given[field.name])
        except Refusal as refusal:
            form.errors[field.name] = refusal.reason
            return Attack(form, rolled)
        given[field.name] = field.high
