"""More pages."""

from collections.abc import Callable

from htpy import Node

from sawbones.ui.pages import recap
from sawbones.ui.state import Page, Screen

PAGES: dict[str, Callable[[Screen, Page], tuple[Node, Node]]] = {
    "recap": recap.recap,
    "old_recap": recap.recap,
}
STANDING_ALONE: frozenset[str] = frozenset({"old_recap"})
