"""Buttons, icons and names, drawn the same way on every screen."""

import json
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

from htpy import Element, Node, bdi, button, div, label, option, p, path, select, small, span, svg
from markupsafe import Markup

from sawbones.engine.odds import Offer
from sawbones.engine.play import DiceMode
from sawbones.ui.commands import play
from sawbones.ui.commands.table import NAMES
from sawbones.ui.commands.tap import Command

_ICONS = {
    "undo": "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
    "several": "M8 6a3 3 0 1 0 .01 0M17 8a2 2 0 1 0 .01 0M2 20a6 5 0 0 1 12 0M16 16a5 4 0 0 1 6 4",
    "time": "M12 3a9 9 0 1 0 .01 0M12 7v5l3 3",
    "flag": "M5 21V4h13l-3 4.5 3 4.5H5",
    "cross": "M9 4h6v5h5v6h-5v5H9v-5H4V9h5z",
    "add": "M12 5v14M5 12h14",
    "close": "M6 6l12 12M18 6 6 18",
    "back": "M15 5l-7 7 7 7",
    "fold": "M7 10l5 5 5-5",
    "menu": "M4 7h16M4 12h16M4 17h16",
}
DICE_MODES = {"players": "Players roll", "app": "App rolls", "table": "Real dice"}
# What is drawn many times in one tap is drawn once with gaps. `%` escapes what fills them.
_LINE, _SMALL_LINE = Markup(span["%s"]), Markup(small["%s"])
_BUTTONS = div(".buttons")
_NAME = Markup(bdi["%s"])


@cache
def icon(name: str) -> Markup:
    return Markup(svg(".icon", viewBox="0 0 24 24", aria_hidden="true")[path(d=_ICONS[name])])


def does(command: Command, arg: object = "", class_: str = "button", **attributes: Any) -> Element:
    """A button that sends a command. Any `arg` but text goes as JSON."""
    text = arg if isinstance(arg, str) else json.dumps(arg)
    return _button(class_=class_, data_do=NAMES[command], data_arg=text or None, **attributes)


@lru_cache(maxsize=1024)
def _button(**attributes: Any) -> Element:
    """Escaping attributes is most of the cost of drawing, and the same buttons keep coming back."""
    return button(type="button", **attributes)


def opens(action: str, class_: str = "button", /, **inputs: object) -> Element:
    return does(play.open_, [action, inputs], class_)


def offers(offer: Offer, class_: str = "button", **attributes: Any) -> Element:
    command = play.play if offer.at_once else play.open_
    return does(command, [offer.action.id, offer.action.inputs], class_, **attributes)


@lru_cache(maxsize=512)
def name_of(name: str) -> Markup:
    """Isolated, so that a right-to-left name can't reorder the words around it."""
    return _NAME % name


def two_lines(first: str | int, *second: str) -> Markup:
    return Markup(" ").join([_LINE % first, *(_SMALL_LINE % it for it in second if it)])


def buttons(*children: Node) -> Node:
    return _BUTTONS[children]


def error(text: str, id: str | None = None) -> Node:
    return p(".error", id=id)[text] if text else None


def switch(command: Command, title: str, choices: Iterable[tuple[str, str]], chosen: str) -> Node:
    """A drop-down that sends its value as a command."""
    options = [option(value=value, selected=value == chosen)[text] for value, text in choices]
    return label(".switch")[span[title], select(data_change=NAMES[command])[options]]


@cache
def dice_switch(mode: DiceMode) -> Markup:
    return Markup(switch(play.dice, "Dice", DICE_MODES.items(), mode))
