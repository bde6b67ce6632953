"""More pages."""

from collections.abc import Callable

from htpy import Node

from sawbones.ui.state import Page, Screen

PAGES: dict[str, Callable[[Screen, Page], tuple[Node, Node]]] = {}
STANDING_ALONE: frozenset[str] = frozenset()
