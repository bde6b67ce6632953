"""The pages that cover the table on a phone, and stand beside it on a wide screen."""

from htpy import Node, div, h2, p

from sawbones.ui.commands import importing, moving, showing
from sawbones.ui.page import KINDS, Page, View, draws

# Importing a page's module is what makes it known.
from sawbones.ui.pages import (  # noqa: F401
    aftermath,
    character,
    encounters,
    home,
    keys,
    log,
    menu,
    new_campaign,
    own_rules,
    recap,
    rules,
    second_screen,
)
from sawbones.ui.pages.transfer import backups, card, hand_offs, putting_away  # noqa: F401
from sawbones.ui.pages.transfer import importing as _importing  # noqa: F401
from sawbones.ui.parts.controls import does
from sawbones.ui.parts.marks import icon
from sawbones.ui.state import Screen

# Pages that don't yet name themselves with `@draws`.
for _module, _function, _register in (
    (aftermath, "aftermath", draws("aftermath", about="one or all")),
    (card, "card", draws("card", importing.Arrived, arrival=True)),
    (encounters, "encounters", draws("encounters")),
    (encounters, "group", draws("group")),
    (encounters, "templates", draws("templates")),
    (hand_offs, "hand_off", draws("handoff", about="one")),
    (hand_offs, "party_hand_off", draws("party_handoff")),
):
    _draw = getattr(_module, _function, None)
    if _draw and all(kind.draw is not _draw for kind in KINDS.values()):
        _register(_draw)


@draws(showing.PAGE, showing.ShowingPage)
def _turned_to_the_players(_screen: Screen, _page: Page) -> View:
    raise AssertionError("The players' view takes the place of the whole screen.")


STANDING_ALONE = frozenset(name for name, kind in KINDS.items() if kind.alone)


def draw_page(screen: Screen, page: Page) -> Node:
    view = View(*page.kind.draw(screen, page))
    back = close = None
    if screen.pages:
        back = does(moving.back, "page", "plain", aria_label="Back")[icon("chevron-left")]
    if screen.campaign and len(screen.pages) > 1:
        close = does(moving.to_table, "", "plain", aria_label="Back to the table")[icon("x")]
    title = div[h2("#page-title", tabindex=-1)[view.title], view.subtitle and p[view.subtitle]]
    return [
        div(".page-head")[back, view.picture, title, view.tools, close],
        div(
            class_=["page-body", {"apart": page.kind.apart}],
            data_page=page.name,
            tabindex=0,
            role="group",
            aria_labelledby="page-title",
        )[view.body],
        div(".page-foot")[view.foot] if view.foot else None,
    ]
