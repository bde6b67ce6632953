"""How a condition reads at the table."""

from dataclasses import replace

from sawbones.engine import words
from sawbones.engine.table.characters import Condition
from sawbones.engine.table.table import HouseRules


def time_left(condition: Condition, house_rules: HouseRules) -> str:
    """Return `2 rounds` or `10 min`, or nothing for a condition that is not on the clock."""
    if condition.lasts == "rounds":
        return words.plural(-(-condition.left // house_rules.round_length), "round")
    return words.duration(condition.left) if condition.left else ""


def condition_words(condition: Condition, house_rules: HouseRules) -> str:
    if condition.awaits_a_turn:
        return f"{condition.name}, ends this round"
    if left := time_left(condition, house_rules):
        return f"{condition.name}, {left} left"
    return f"{condition.name} for this fight" if condition.lasts == "fight" else condition.name


def without_turns(condition: Condition, house_rules: HouseRules) -> Condition:
    """Return it for a table that lacks this turn order, where it goes by rounds alone."""
    if not condition.ends_on:
        return condition
    left = condition.left or house_rules.round_length
    return replace(condition, left=left, ends_on="", outlasts_the_turn=False)
