"""The pages that cover the table on a phone, and stand beside it on a wide screen."""

from collections.abc import Callable

from htpy import Node, div, h2

from sawbones.ui.commands import moving
from sawbones.ui.pages import (
    aftermath,
    campaign,
    character,
    home,
    keys,
    rules,
    transfer,
    wiring_fights,
    wiring_keeping,
    wiring_own_game,
    wiring_players,
    wiring_record,
)
from sawbones.ui.parts.controls import does, icon
from sawbones.ui.state import Page, Screen

PAGES: dict[str, Callable[[Screen, Page], tuple[Node, Node]]] = {
    "aftermath": aftermath.aftermath,
    "backup": transfer.backup,
    "campaign": campaign.menu,
    "card": transfer.card,
    "character": character.character,
    "erase": home.erase,
    "handoff": transfer.hand_off,
    "home": home.home,
    "import": transfer.import_,
    "keys": keys.keys,
    "log": campaign.log,
    "new": home.new,
    "party": character.party,
    "rules": rules.rules,
    **wiring_fights.PAGES,
    **wiring_record.PAGES,
    **wiring_players.PAGES,
    **wiring_keeping.PAGES,
    **wiring_own_game.PAGES,
}
# These are about no one campaign, so they hide the table and its dock.
STANDING_ALONE = frozenset({"card", "erase", "home", "import", "new"}).union(
    wiring_fights.STANDING_ALONE,
    wiring_record.STANDING_ALONE,
    wiring_players.STANDING_ALONE,
    wiring_keeping.STANDING_ALONE,
    wiring_own_game.STANDING_ALONE,
)


def draw_page(screen: Screen, page: Page) -> Node:
    title, body = PAGES[page.name](screen, page)
    back = close = None
    if screen.pages:
        back = does(moving.back, "page", "plain", aria_label="Back")[icon("back")]
    if screen.campaign and len(screen.pages) > 1:
        close = does(moving.to_table, "", "plain", aria_label="Back to the table")[icon("close")]
    return [
        div(".page-head")[back, h2("#page-title", tabindex=-1)[title], close],
        div(
            ".page-body",
            data_page=page.name,
            tabindex=0,
            role="group",
            aria_labelledby="page-title",
        )[body],
    ]
