"""Changing the Aftermath's plan, which changes no campaign until it is played."""

import json
from dataclasses import dataclass, field
from typing import Any

from sawbones.engine.actions.care_plan import Need, Wish
from sawbones.ui.commands.tap import Tap, command
from sawbones.ui.page import Page
from sawbones.ui.state import Screen


@dataclass(eq=False)
class AftermathPage(Page):
    changes: dict[Need, Wish] = field(default_factory=dict)
    order: dict[Need, int] = field(default_factory=dict)  # as first shown, so that no line jumps
    opened: Need | None = None
    shows_help: bool = False

    @property
    def is_apart(self) -> bool:
        """The plan tells its own results, but one character's care needs the bar for that."""
        return not self.subject

    def wish(self, need: Need, **changes: Any) -> None:
        self.changes[need] = self.changes.get(need, Wish())._replace(**changes)


@command("care_of")
def care_of(screen: Screen, tap: Tap) -> None:
    """Open one character's care over the plan, so that Back returns to the plan."""
    screen.top(AftermathPage)
    screen.pages.append(AftermathPage("aftermath", tap.arg))


@command("open_line")
def open_line(screen: Screen, tap: Tap) -> None:
    page, need = screen.top(AftermathPage), Need(*json.loads(tap.arg))
    page.opened = None if page.opened == need else need


@command("untick_line")
def untick_line(screen: Screen, tap: Tap) -> None:
    screen.top(AftermathPage).wish(Need(*json.loads(tap.arg)), unticked=True)


@command("pick_way")
def pick_way(screen: Screen, tap: Tap) -> None:
    who, what, way = json.loads(tap.arg)
    screen.top(AftermathPage).wish(Need(who, what), way=way, unticked=False)


@command("pick_healer")
def pick_healer(screen: Screen, tap: Tap) -> None:
    page = screen.top(AftermathPage)
    if page.opened:
        page.wish(page.opened, healer=tap.arg)


@command("explain_care")
def explain_care(screen: Screen, _tap: Tap) -> None:
    page = screen.top(AftermathPage)
    page.shows_help = not page.shows_help
