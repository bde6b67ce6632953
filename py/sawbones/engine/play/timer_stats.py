"""A timer that can be started and stopped by hand."""

from typing import Any

from sawbones.engine.forms import Duration
from sawbones.engine.limits import YEAR
from sawbones.engine.table import Stat


def time_left(timer: str, label: str, help: str = "") -> Stat[Any, Any]:
    return Stat(
        f"{timer}_for",
        "mark",
        lambda character, _: character.timers.get(timer, 0),
        lambda character, _, seconds: character.set_timer(timer, seconds),
        Duration(label, 0, YEAR, name=timer, help=help),
    )
