"""What a command is handed."""

from collections.abc import Callable
from typing import NamedTuple

from sawbones.ui.state import FormData, Screen


class Tap(NamedTuple):
    arg: str
    data: FormData  # everything in the form around the control


Command = Callable[[Screen, Tap], None]
