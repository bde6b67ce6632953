"""More pages."""

from collections.abc import Callable

from htpy import Node

from sawbones.ui.pages.transfer import putting_away
from sawbones.ui.state import Page, Screen

PAGES: dict[str, Callable[[Screen, Page], tuple[Node, Node]]] = {
    "put_away": putting_away.put_away,
    "reading": putting_away.reading,
}
STANDING_ALONE: frozenset[str] = frozenset({"put_away", "reading"})
