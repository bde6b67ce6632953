"""Handing a character, or the whole party, to another phone."""

import re

import htpy as h
from htpy import Node

from sawbones.engine import words
from sawbones.engine.campaign.audience import party_in_sight
from sawbones.engine.refusal import Refusal
from sawbones.saves import handoff
from sawbones.ui.commands import transfer
from sawbones.ui.page import Page, View, draws
from sawbones.ui.parts.controls import buttons, does, error, name_of
from sawbones.ui.parts.qr import qr_code
from sawbones.ui.state import Screen

_LOOPBACK = re.compile(
    r"https?://(([^/]+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])(:\d+)?/"
)
_ONLY_HERE = (
    "Here, the link and QR code open only on this device. To send a copy to another phone, tap "
    "Copy code, send that text, and paste it there under Restore or import."
)
_WHAT_TRAVELS = (
    "Your private notes stay here. Hand off again later to update the other phone's copy."
)


@draws("handoff", about="one")
def hand_off(screen: Screen, page: Page) -> View:
    name = screen.playing.table.characters[page.subject].name
    return View(["Hand off ", name_of(name)], _ways_to_send(screen, name, [page.subject]))


@draws("party_handoff")
def party_hand_off(screen: Screen, _page: Page) -> View:
    table = screen.playing.table
    party = [table.characters[who] for who in party_in_sight(table)]
    body: Node = h.p["No player's character is on stage, so there is no party to hand off."]
    if party:
        body = _ways_to_send(screen, words.listed(it.name for it in party), [it.id for it in party])
    return View("Hand off the party", body)


def _ways_to_send(screen: Screen, names: str, ids: list[str]) -> Node:
    sent_before = dict(screen.playing.habits.handed_off)
    try:
        code = handoff.code_for(screen.playing, *ids)
    except Refusal as refusal:
        return error(refusal.reason)
    if screen.playing.habits.handed_off != sent_before and not screen.elsewhere:
        screen.save()  # so that the next one is known to be newer, even after a reload
    link = screen.device.address() + handoff.FRAGMENT + code
    qr = qr_code(link, f"QR code of the link to {names}")

    def copy(label: str, text: str, style: str = "button") -> Node:
        return does(transfer.send_text, f"copy:{text}", style)[label]

    if _LOOPBACK.match(link):
        ways = [
            h.p(".note.warn")[_ONLY_HERE],
            buttons(copy("Copy code", code, "button primary"), copy("Copy link", link)),
            qr,
        ]
    else:
        can_share = screen.device.abilities().can_share
        share = does(transfer.send_text, f"share:{link}")["Share"] if can_share else None
        about = "Scan this with another phone, or send it the link, to give it a copy of "
        ways = [
            h.p[about, name_of(names), "."],
            qr,
            buttons(copy("Copy link", link, "button primary"), share, copy("Copy code", code)),
        ]
    return [ways, h.p(".help")[_WHAT_TRAVELS], as_text("The link", link)]


def as_text(title: str, text: str) -> Node:
    return h.label(".text")[h.span[title], h.textarea(readonly=True, rows=3)[text]]
