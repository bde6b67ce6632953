"""Handing a character to another phone, and the card that opens there."""

import re

import htpy as h
from htpy import Node

from sawbones.engine import words
from sawbones.engine.campaign import Campaign
from sawbones.engine.forms import fields_of
from sawbones.saves import handoff
from sawbones.ui.commands import hand_offs, transfer
from sawbones.ui.parts.controls import buttons, does, name_of, two_lines
from sawbones.ui.parts.patient import patient_details
from sawbones.ui.parts.qr import qr_code
from sawbones.ui.state import Page, Screen

_LOOPBACK = re.compile(
    r"https?://(([^/]+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])(:\d+)?/"
)
_ONLY_HERE = (
    "This link and QR code open only on this device. For another phone, tap Copy code and paste "
    "it there, under Restore or import."
)
_ABOUT = (
    "Let a player scan this, or send them the link. They get a copy of the character as they are "
    "now, with their notes and your house rules."
)
_IPHONE = (
    "An iPhone opens links outside the installed app. Copy the code, open Sawbones from your home "
    "screen, and paste it under Restore or import."
)


def hand_off(screen: Screen, page: Page) -> tuple[Node, Node]:
    campaign = screen.playing
    name = campaign.table.characters[page.subject].name
    code = handoff.code_for(campaign, page.subject)
    link = screen.device.address() + handoff.FRAGMENT + code
    can_share = screen.device.abilities().can_share
    return ["Hand off ", name_of(name)], [
        h.p(".note.warn")[_ONLY_HERE] if _LOOPBACK.match(link) else h.p[_ABOUT],
        qr_code(link, f"QR code of the link to {name}"),
        buttons(
            does(transfer.send_text, f"copy:{link}", "button primary")["Copy link"],
            does(transfer.send_text, f"share:{link}")["Share"] if can_share else None,
            does(transfer.send_text, f"copy:{code}")["Copy code"],
        ),
        _as_text("The link", link),
    ]


def _as_text(title: str, text: str) -> Node:
    return h.label(".text")[h.span[title], h.textarea(readonly=True, rows=3)[text]]


def card(screen: Screen, page: Page) -> tuple[Node, Node]:
    (snapshot,) = page.campaigns
    game, table = snapshot.game, snapshot.table
    ((who, patient),) = table.characters.items()
    house = [
        f"{it.label}: {it.show(it.default)}"
        for it in fields_of(table.house_rules)
        if it.default != getattr(game.rules.usual, it.name)
    ]
    mine = [
        it.campaign
        for it in screen.library.shelf()
        if it.campaign and it.campaign.game is game and not it.deleted
    ]

    def join(campaign: Campaign) -> Node:
        differs = "Its own house rules differ, and will apply to this character"
        caveat = differs if campaign.table.house_rules != table.house_rules else ""
        title = ["Add to ", name_of(campaign.table.name)]
        return does(hand_offs.admit, campaign.id, "button card")[two_lines(title, caveat)]

    code = handoff.code_for(snapshot, who)
    taken = (
        f", {words.moment(table.clock)} ({game.title.name}). It won't change as the game goes on."
    )
    return name_of(patient.name), h.div(".stack", data_game=game.id)[
        h.div(".note.warn")[h.p["A snapshot from ", name_of(table.name), taken]],
        patient_details(snapshot, patient),
        h.h3["House rules"],
        h.p(".help")[" · ".join(house) or "No rule has been changed."],
        h.h3["Add to your own table"],
        [join(campaign) for campaign in mine],
        does(hand_offs.admit, "", "button card")[
            two_lines("Add to a new campaign", "It starts with the house rules above")
        ],
        None if screen.device.abilities().installed else h.p(".help")[_IPHONE],
        does(transfer.send_text, f"copy:{code}", "button whole")["Copy code"],
        _as_text("The code", code),
    ]
