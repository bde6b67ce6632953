"""Handing a character, or the whole party, to another phone."""

import re

from htpy import Node, details, div, p, span, summary, textarea

from sawbones.engine import words
from sawbones.engine.campaign.audience import party_in_sight
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import AnyCharacter
from sawbones.saves import handoff
from sawbones.ui.commands import transfer
from sawbones.ui.commands.hand_offs import code_to_send
from sawbones.ui.page import Page, View, draws
from sawbones.ui.parts.controls import does, error, name_of
from sawbones.ui.parts.marks import face
from sawbones.ui.parts.qr import qr_code
from sawbones.ui.state import Screen

_FACES_SHOWN = 6
_LOOPBACK = re.compile(
    r"https?://(([^/]+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])(:\d+)?/"
)
_ONLY_HERE = (
    "At this address, the link and the QR code open only on this device. Send the code instead, "
    "to be pasted under Restore or import."
)
_WHAT_TRAVELS = (
    "Your private notes stay here. Hand off again later to update the other phone's copy."
)


@draws("handoff", about="one", apart=True)
def hand_off(screen: Screen, page: Page) -> View:
    character = screen.playing.table.characters[page.subject]
    return _ways_to_send(screen, ["Hand off ", name_of(character.name)], [character])


@draws("party_handoff", apart=True)
def party_hand_off(screen: Screen, _page: Page) -> View:
    table, title = screen.playing.table, "Hand off the party"
    if party := [table.characters[who] for who in party_in_sight(table)]:
        return _ways_to_send(screen, title, party)
    return View(title, p["No player's character is on stage, so there is no party to hand off."])


def _ways_to_send(screen: Screen, title: Node, people: list[AnyCharacter]) -> View:
    try:
        code = code_to_send(screen, [person.id for person in people])
    except Refusal as refusal:
        return View(title, error(refusal.reason))
    link = screen.device.address() + handoff.FRAGMENT + code
    names = words.listed(person.name for person in people)

    def copy(label: str, text: str, style: str = "button") -> Node:
        return does(transfer.send_text, f"copy:{text}", style)[label]

    if is_only_here := _LOOPBACK.match(link):
        foot = [copy("Copy link", link), copy("Copy code", code, "button primary")]
    else:
        can_share = screen.device.abilities().can_share
        share = does(transfer.send_text, f"share:{link}")["Share"] if can_share else None
        foot = [copy("Copy code", code), share, copy("Copy link", link, "button primary")]
    body = [
        p(".note.warn")[_ONLY_HERE] if is_only_here else None,
        div(".card.ticket")[
            qr_code(link, f"QR code of the link to {names}"),
            p(".inline")[span(".faces")[map(face, people[:_FACES_SHOWN])], name_of(names)],
        ],
        p(".help")[_WHAT_TRAVELS],
        as_text("The link", link),
    ]
    return View(title, body, "Scan it with another phone, or send the link", foot)


def as_text(title: str, text: str) -> Node:
    """For a browser that won't copy."""
    box = textarea(readonly=True, rows=3, aria_label=title)[text]
    return details(".as-text")[summary[f"{title} as text"], div(".text")[box]]
