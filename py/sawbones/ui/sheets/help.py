"""A sheet's one help icon, and what it opens: the small print, the dice and the rulings."""

from collections.abc import Sequence
from typing import NamedTuple

from htpy import Node, div, p

from sawbones.engine.campaign import Campaign
from sawbones.engine.table import Rule
from sawbones.ui import drafts
from sawbones.ui.commands import play
from sawbones.ui.parts.controls import dice_switch, icon_button
from sawbones.ui.parts.marks import icon
from sawbones.ui.parts.origins import listed_rules, rulings_in
from sawbones.ui.state import Draft

_PANEL = div("#help", tabindex=0, role="group", aria_label="Help")


class Help(NamedTuple):
    button: Node = None
    panel: Node = None


def help_for(
    campaign: Campaign, draft: Draft, texts: Sequence[str], used: frozenset[Rule], rolls: bool
) -> Help:
    rulings = rulings_in(campaign.position, used)
    if not (any(texts) or rulings or rolls):
        return Help()
    if drafts.HELP not in draft.unfolded:
        return help_showing(None)
    return help_showing(
        [
            [p[text] for text in texts if text],
            dice_switch(campaign.habits.dice) if rolls else None,
            listed_rules(campaign.position, rulings),
        ]
    )


def help_showing(content: Node) -> Help:
    """With no content, it is closed."""
    is_open = str(bool(content)).lower()
    button = icon_button(icon("info"), "Help", play.explain, aria_expanded=is_open)
    return Help(button, _PANEL[content] if content else None)
