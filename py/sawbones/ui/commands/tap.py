"""What a command is handed, and the name by which the page sends it."""

from collections.abc import Callable
from typing import NamedTuple

from sawbones.ui.state import FormData, Screen


class Tap(NamedTuple):
    arg: str
    data: FormData  # everything in the form around the control


Command = Callable[[Screen, Tap], None]

COMMANDS: dict[str, Command] = {}
# Controls are drawn from the function, so mypy catches a misspelt command.
NAMES: dict[Command, str] = {}


def command(name: str) -> Callable[[Command], Command]:
    def register(obey: Command) -> Command:
        COMMANDS[name], NAMES[obey] = obey, name
        return obey

    return register
