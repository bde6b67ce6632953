"""A game's rule for who acts first, where it has one."""

from collections.abc import Callable
from typing import NamedTuple

from sawbones.engine.play.dice import Total
from sawbones.engine.table import AnyCharacter, Rule


class Initiative(NamedTuple):
    """The highest total acts first."""

    dice: Total
    bonus: Callable[[AnyCharacter], int]
    rule: Rule
