"""Showing the table on the game master's own phone, and taking the phone back."""

from dataclasses import dataclass, field

from sawbones.ui.commands.tap import Tap, command
from sawbones.ui.page import Page, View, draws
from sawbones.ui.state import Screen

PAGE = "players"
# Taps in a set order are hard to make by accident and, unlike a long press, need no good aim or
# timing, so they work with a keyboard and a screen reader too.
WAY_OUT = "123"
ASKING = "asking"


@dataclass(eq=False)
class ShowingPage(Page):
    steps: str = ""  # of the way out, so far
    problems: list[str] = field(default_factory=list)


@draws(PAGE, ShowingPage)
def _nothing_of_the_game_masters(_screen: Screen, _page: ShowingPage) -> View:
    """The players' view takes the place of the whole screen, and is not drawn as a page."""
    return View(None, None)


def shown_page(screen: Screen) -> ShowingPage | None:
    """Return the players' page, if the phone is turned to them."""
    return page if isinstance(page := screen.page, ShowingPage) else None


@command("ask_to_leave")
def ask_to_leave(screen: Screen, _tap: Tap) -> None:
    if page := shown_page(screen):
        page.subject, page.steps = ASKING, ""


@command("step_out")
def step_out(screen: Screen, tap: Tap) -> None:
    """Take one step of the way out. Anything but the next step goes back to showing."""
    page = shown_page(screen)
    if not page or page.subject != ASKING:
        return
    page.steps += tap.arg
    if page.steps == WAY_OUT:
        screen.pages = [under for under in screen.pages if under.name not in (PAGE, "campaign")]
    elif not tap.arg or not WAY_OUT.startswith(page.steps):
        page.subject, page.steps = "", ""
