"""Copying or sharing a piece of text, such as a link or a code."""

from sawbones.ui.commands.tap import Tap, command
from sawbones.ui.state import Screen


@command("send_text")
def send_text(screen: Screen, tap: Tap) -> None:
    way, _, text = tap.arg.partition(":")
    screen.device.send(way, text, "", way)
