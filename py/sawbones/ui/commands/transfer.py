"""Copying or sharing a piece of text: a recap, a link or a code."""

from sawbones.ui.commands.tap import Tap
from sawbones.ui.recap import recap
from sawbones.ui.state import Screen


def copy_recap(screen: Screen, tap: Tap) -> None:
    screen.device.send("copy", recap(screen.playing, tap.arg), "", "copy")


def send_text(screen: Screen, tap: Tap) -> None:
    way, _, text = tap.arg.partition(":")
    screen.device.send(way, text, "", way)
