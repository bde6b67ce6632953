"""The pages that cover the table on a phone, and stand beside it on a wide screen."""

from collections.abc import Callable

from htpy import Node, div, h2

from sawbones.ui.commands import moving
from sawbones.ui.pages import (
    aftermath,
    campaign,
    character,
    encounters,
    home,
    keys,
    own_rules,
    recap,
    rules,
    second_screen,
    transfer,
)
from sawbones.ui.pages.transfer import hand_offs, putting_away
from sawbones.ui.parts.controls import does, icon
from sawbones.ui.state import Page, Screen

PAGES: dict[str, Callable[[Screen, Page], tuple[Node, Node]]] = {
    "aftermath": aftermath.aftermath,
    "backup": transfer.backup,
    "campaign": campaign.menu,
    "card": transfer.card,
    "character": character.character,
    "encounters": encounters.encounters,
    "erase": home.erase,
    "group": encounters.group,
    "handoff": transfer.hand_off,
    "home": home.home,
    "import": transfer.import_,
    "keys": keys.keys,
    "log": campaign.log,
    "new": home.new,
    "old_recap": recap.recap,
    "own_rules": own_rules.edit,
    "party": character.party,
    "party_handoff": hand_offs.party_hand_off,
    "put_away": putting_away.put_away,
    "reading": putting_away.reading,
    "recap": recap.recap,
    "rules": rules.rules,
    "rules_arriving": own_rules.arriving,
    "second_screen": second_screen.second_screen,
    "share_rules": own_rules.share,
    "templates": encounters.templates,
}
# These are about no one campaign, so they hide the table and its dock.
STANDING_ALONE = frozenset(
    {"card", "erase", "home", "import", "new", "old_recap", "put_away", "reading", "rules_arriving"}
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
