"""More pages."""

from collections.abc import Callable

from htpy import Node

from sawbones.ui.pages import encounters
from sawbones.ui.state import Page, Screen

PAGES: dict[str, Callable[[Screen, Page], tuple[Node, Node]]] = {
    "encounters": encounters.encounters,
    "group": encounters.group,
    "templates": encounters.templates,
}
STANDING_ALONE: frozenset[str] = frozenset()
