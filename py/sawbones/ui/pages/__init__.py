"""The pages that cover the table on a phone, and stand beside it on a wide screen."""

from htpy import Node, div, h2, p

from sawbones.ui.commands import moving
from sawbones.ui.page import Page

# Importing a page's module is what makes it known.
from sawbones.ui.pages import (  # noqa: F401
    aftermath,
    camp,
    character,
    encounters,
    home,
    keys,
    log,
    menu,
    new_campaign,
    own_rules,
    players_card,
    recap,
    rules,
    second_screen,
    templates,
)
from sawbones.ui.pages.deadliness import answer  # noqa: F401
from sawbones.ui.pages.transfer import backups, card, hand_offs, importing, putting_away  # noqa: F401
from sawbones.ui.parts.controls import does
from sawbones.ui.parts.marks import icon
from sawbones.ui.state import Screen


def draw_page(screen: Screen, page: Page) -> Node:
    view = page.kind.draw(screen, page)
    back = close = None
    if screen.pages:
        back = does(moving.back, "page", "plain", aria_label="Back")[icon("chevron-left")]
    if screen.campaign and len(screen.pages) > 1:
        close = does(moving.to_table, "", "plain", aria_label="Back to the table")[icon("x")]
    title = div[h2("#page-title", tabindex=-1)[view.title], view.subtitle and p[view.subtitle]]
    return [
        div(".page-head")[back, view.picture, title, view.tools, close],
        div(
            class_=["page-body", {"apart": page.is_apart}],
            data_page=page.name,
            tabindex=0,
            role="group",
            aria_labelledby="page-title",
        )[view.body],
        div(".page-foot")[view.foot] if view.foot else None,
    ]
