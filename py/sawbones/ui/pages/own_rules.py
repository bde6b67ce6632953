"""The pages of a game whose rules the table writes: picking a starter, editing, and sharing."""

from collections.abc import Iterator
from typing import Any

import htpy as h
from htpy import Node

from sawbones.engine.campaign import Campaign
from sawbones.engine.game import Editor, Item, Section
from sawbones.saves import shared_rules
from sawbones.ui.commands import moving, own_rules, transfer
from sawbones.ui.commands.table import NAMES
from sawbones.ui.parts.controls import buttons, does, error, name_of, offers, two_lines
from sawbones.ui.state import Page, Screen


def starters(editor: Editor[Any], page: Page) -> tuple[Node, Node]:
    return "New campaign", _start_form(
        page,
        h.p["Tap the starter that is closest to your game. You can change every rule later."],
        [
            h.button(".button.card", value=it.value)[two_lines(it.label, it.hint)]
            for it in editor.starters
        ],
    )


def _start_form(page: Page, *ways: Node) -> Node:
    name = page.text if page.problems else shared_rules.NEW_NAME
    box = h.input(name="name", value=name, dir="auto", autocomplete="off", autocapitalize="words")
    return h.form(".stack", data_submit=NAMES[own_rules.start], novalidate=True)[
        h.label(".text")[h.span["Campaign name"], box],
        [error(problem) for problem in page.problems],
        ways,
    ]


def _outline(campaign: Campaign) -> list[Section]:
    editor = campaign.game.editor
    return list(editor.outline(campaign.table.house_rules)) if editor else []


def edit(screen: Screen, _page: Page) -> tuple[Node, Node]:
    return "Your rules", [
        h.p["Tap a rule to change it. You will see what that does to each character first."],
        [list(_section(section)) for section in _outline(screen.playing)],
        h.h3["For another table"],
        does(moving.go, "share_rules", "button whole")["Share these rules"],
    ]


def _section(section: Section) -> Iterator[Node]:
    yield h.h3[section.title]
    yield h.div(".stack")[
        h.p(".help")[section.about] if section.about else None,
        [_item(item) for item in section.items],
        buttons([offers(it)[it.label] for it in section.offers]) if section.offers else None,
    ]


def _item(item: Item) -> Node:
    name, remove = item.change.label, item.remove
    return h.div(".rule-part")[
        offers(item.change, "button card")[
            two_lines(name_of(name), item.summary),
            [" ", h.small(".warn")[item.warning]] if item.warning else None,
        ],
        offers(remove, "button quiet", aria_label=f"{remove.label} {name}")[remove.label]
        if remove
        else None,
    ]


def share(screen: Screen, _page: Page) -> tuple[Node, Node]:
    link, text = own_rules.link_to(screen), screen.playing.rules_text
    able = screen.device.abilities()
    return "Share these rules", h.div(".stack")[
        h.p["Only the rules are shared, with no character or log."],
        h.h3["As a link"],
        h.p["Whoever opens the link can start a campaign with these rules."],
        buttons(
            does(transfer.send_text, f"copy:{link}", "button primary")["Copy link"],
            does(transfer.send_text, f"share:{link}")["Share link"] if able.can_share else None,
        ),
        h.h3["As a text file"],
        h.p["Anyone can read and edit this text. To use it, go to Restore or import."],
        buttons(
            does(own_rules.send_file, "download")["Download"] if able.can_download else None,
            does(own_rules.send_file, "share")["Share file"] if able.can_share else None,
            does(own_rules.send_file, "copy")["Copy text"],
        ),
        h.label(".text")[h.span["The text"], h.textarea(readonly=True, rows=12)[text]],
    ]


def arriving(screen: Screen, page: Page) -> tuple[Node, Node]:
    (arrived,) = page.campaigns
    here = screen.campaign
    use_here = None
    if here and here.game is arrived.game:
        title = "Use them in " + name_of(here.table.name)
        preview = "You will see what that does to each character first."
        use_here = does(own_rules.use_here, "", "button card")[two_lines(title, preview)]
    return "Shared rules", [
        h.p["Someone has shared these rules with you. Nothing has been added yet."],
        _start_form(
            page, h.button(".button.primary.whole")["Start a campaign with them"], use_here
        ),
        [
            [h.h3[section.title], [_to_read(item) for item in section.items]]
            for section in _outline(arrived)
            if section.items
        ],
    ]


def _to_read(item: Item) -> Node:
    return h.article(".rule")[h.h4[name_of(item.change.label)], h.p[item.summary]]
