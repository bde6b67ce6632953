"""Buttons, icons and names, drawn the same way on every screen."""

import json
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from htpy import Element, Node, bdi, button, div, label, option, p, select, small, span
from markupsafe import Markup

from sawbones.engine.odds import Offer
from sawbones.engine.play import DiceMode
from sawbones.ui.commands import play
from sawbones.ui.commands.tap import NAMES, Command

DICE_MODES = {"players": "Players roll", "app": "App rolls", "table": "Real dice"}


def does(command: Command, arg: object = "", class_: str = "button", **attributes: Any) -> Element:
    """A button that sends a command. Any `arg` but text goes as JSON."""
    text = arg if isinstance(arg, str) else json.dumps(arg)
    return _button(class_=class_, data_do=NAMES[command], data_arg=text or None, **attributes)


@lru_cache(maxsize=1024)
def _button(**attributes: Any) -> Element:
    """Escaping attributes is most of the cost of drawing, and the same buttons keep coming back."""
    return button(type="button", **attributes)


def icon_button(
    picture: Markup, name: str, command: Command, arg: object = "", **more: Any
) -> Node:
    return does(command, arg, "plain", aria_label=name, title=name, **more)[picture]


def opens(action: str, class_: str = "button", /, **inputs: object) -> Element:
    return does(play.open_, [action, inputs], class_)


def offers(offer: Offer, class_: str = "button", **attributes: Any) -> Element:
    command = play.play if offer.at_once else play.open_
    return does(command, [offer.action.id, offer.action.inputs], class_, **attributes)


def name_of(name: str) -> Node:
    """Isolated, so that a right-to-left name can't reorder the words around it."""
    return bdi[name]


def small_lines(lines: Iterable[Node], element: Element = small) -> Node:
    """Those that go under a title. Blank ones are left out."""
    return [[" ", element[line]] for line in lines if line]


def two_lines(first: Node, *second: Node) -> Node:
    return [span[first], small_lines(second)]


def buttons(*children: Node) -> Node:
    return div(".buttons")[children]


def error(text: str, id: str | None = None) -> Node:
    return p(".error", id=id)[text] if text else None


def switch(command: Command, title: str, choices: Iterable[tuple[str, str]], chosen: str) -> Node:
    """A drop-down that sends its value as a command."""
    options = [option(value=value, selected=value == chosen)[text] for value, text in choices]
    return label(".switch")[span[title], select(data_change=NAMES[command])[options]]


def dice_switch(mode: DiceMode) -> Node:
    return switch(play.dice, "Dice", DICE_MODES.items(), mode)
