"""Showing the table on the game master's own phone, and taking the phone back."""

from sawbones.ui.commands.tap import Tap
from sawbones.ui.state import Page, Screen

PAGE = "players"
# Taps in a set order are hard to make by accident and, unlike a long press, need no good aim or
# timing, so they work with a keyboard and a screen reader too.
WAY_OUT = "123"
ASKING = "asking"


def shown_page(screen: Screen) -> Page | None:
    """Return the players' page, if the phone is turned to them."""
    page = screen.page
    return page if page and page.name == PAGE else None


def ask_to_leave(screen: Screen, _tap: Tap) -> None:
    if page := shown_page(screen):
        page.subject, page.text = ASKING, ""


def step_out(screen: Screen, tap: Tap) -> None:
    """Take one step of the way out. Anything but the next step goes back to showing."""
    page = shown_page(screen)
    if not page or page.subject != ASKING:
        return
    page.text += tap.arg
    if page.text == WAY_OUT:
        screen.pages = [it for it in screen.pages if it.name not in (PAGE, "campaign")]
    elif not tap.arg or not WAY_OUT.startswith(page.text):
        page.subject, page.text = "", ""
