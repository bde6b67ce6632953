"""More pages."""

from collections.abc import Callable

from htpy import Node

from sawbones.ui.pages import own_rules
from sawbones.ui.state import Page, Screen

PAGES: dict[str, Callable[[Screen, Page], tuple[Node, Node]]] = {
    "own_rules": own_rules.edit,
    "share_rules": own_rules.share,
    "rules_arriving": own_rules.arriving,
}
STANDING_ALONE: frozenset[str] = frozenset({"rules_arriving"})
