"""The lines, tiles and switches that pages are made of."""

from collections.abc import Iterable

from htpy import Element, Node, div, h3, span

from sawbones.ui.commands import moving
from sawbones.ui.commands.tap import Command
from sawbones.ui.page import Page
from sawbones.ui.parts.controls import does, two_lines
from sawbones.ui.parts.marks import icon

LINE = "list-line"  # the class of a control that `line` fills


def line(control: Element, picture: Node, title: Node, *about: Node) -> Node:
    return control[picture, span(".grow")[two_lines(title, *about)], icon("chevron-right")]


def line_to(page: str, picture: Node, title: Node, *about: Node) -> Node:
    return line(does(moving.go, page, LINE), picture, title, *about)


def card_of(*lines: Node) -> Node:
    return div(".card.list")[lines] if any(lines) else None


def show_more(rows: int, page: Page, style: str = "button") -> Node:
    """The button under a list that has more rows than the page shows."""
    return does(moving.more, "", style)["Show more"] if rows > page.shown else None


def titled(title: Node, *content: Node) -> Node:
    """A part of a page. It is left out if it has nothing in it."""
    return div(".page-part")[h3[title], content] if any(content) else None


def segments(command: Command, title: str, choices: Iterable[tuple[str, str]], chosen: str) -> Node:
    """One of a few, all in view. A tap sends its value as a command."""
    return div(".chips", role="group", aria_label=title)[
        [
            does(command, value, "chip", aria_current="true" if value == chosen else None)[text]
            for value, text in choices
        ]
    ]
