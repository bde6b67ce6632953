"""More pages."""

from collections.abc import Callable

from htpy import Node

from sawbones.ui.pages import second_screen
from sawbones.ui.pages.transfer import hand_offs
from sawbones.ui.state import Page, Screen

PAGES: dict[str, Callable[[Screen, Page], tuple[Node, Node]]] = {
    "party_handoff": hand_offs.party_hand_off,
    "second_screen": second_screen.second_screen,
}
STANDING_ALONE: frozenset[str] = frozenset()
