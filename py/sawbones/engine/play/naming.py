"""Results that name someone besides the character whom they are about."""

from typing import ClassVar

from sawbones.engine.play.action import Action
from sawbones.engine.table import Rule


class NamesAnother(Action):
    """An action whose result names an attacker or a healer, who may later go off stage."""

    named_input: ClassVar[str]  # the input that holds their id
    named_under: ClassVar[Rule]  # the rule of the line that names them, which is never grave
