"""The card that a hand-off opens: who is on it, and what taking them in would change."""

from dataclasses import replace

import htpy as h
from htpy import Node

from sawbones.engine import words
from sawbones.engine.actions.arrivals import Arrival, table_after
from sawbones.engine.campaign import Campaign
from sawbones.engine.campaign.differences import differences
from sawbones.engine.forms import fields_of
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import AnyCharacter, AnyTable
from sawbones.saves import handoff
from sawbones.ui.commands import campaigns, hand_offs, transfer
from sawbones.ui.pages.transfer.hand_offs import as_text
from sawbones.ui.parts.controls import does, error, name_of, two_lines
from sawbones.ui.parts.patient import patient_details, private_notes
from sawbones.ui.state import Page, Screen

_CARD = "button card"
_OTHER_RULES = "Its own house rules differ, and they will apply."
_IPHONE = (
    "An iPhone opens links outside the installed app. Copy the code, open Sawbones from your home "
    "screen, and paste it under Restore or import."
)


def card(screen: Screen, page: Page) -> tuple[Node, Node]:
    (snapshot,) = page.campaigns
    game, table = snapshot.game, snapshot.table
    guests = list(table.characters.values())
    mine = [
        (it.campaign, it.campaign.arrivals_from(table))
        for it in screen.library.shelf()
        if it.campaign and it.campaign.game is game and not it.deleted
    ]
    # A campaign that is sure to hold the same characters comes before one that has namesakes.
    mine.sort(key=lambda pair: not any(it.is_same for it in pair[1]))
    code = handoff.code_of(snapshot)
    taken = f" ({game.title.name}), taken on {words.moment(table.clock, table.start_date)}."
    title = name_of(guests[0].name) if len(guests) == 1 else "The party"
    return title, h.div(".stack", data_game=game.id)[
        h.p(".help")["A snapshot from ", name_of(table.name), taken, " It won't change by itself."],
        [_update(snapshot, *pair) for pair in mine if any(it.copy for it in pair[1])],
        [_guest(snapshot, it, is_named=len(guests) > 1) for it in guests],
        h.h3["House rules"],
        h.p(".help")[_house_rules(snapshot)],
        h.h3["Add to your own table"],
        [_add(snapshot, *pair) for pair in mine],
        does(hand_offs.admit, "", _CARD)[
            two_lines("Add to a new campaign", "It starts with the house rules above.")
        ],
        None if screen.device.abilities().installed else h.p(".help")[_IPHONE],
        does(transfer.send_text, f"copy:{code}", "button whole")["Copy code"],
        as_text("The code", code),
    ]


def _guest(snapshot: Campaign, guest: AnyCharacter, is_named: bool) -> Node:
    return h.div(".guest")[
        h.h3[name_of(guest.name)] if is_named else None,
        patient_details(snapshot, guest),
        private_notes(guest),  # Only a code of format 1 has any.
    ]


def _house_rules(snapshot: Campaign) -> str:
    if snapshot.game.editor:
        return "This hand-off brings the rules that its own table wrote."
    changed = (
        f"{it.label}: {it.show(it.default)}"
        for it in fields_of(snapshot.table.house_rules)
        if it.default != getattr(snapshot.game.rules.usual, it.name)
    )
    return " · ".join(changed) or "No rule has been changed."


def _rules_caveat(snapshot: Campaign, campaign: Campaign) -> str:
    return _OTHER_RULES if campaign.table.house_rules != snapshot.table.house_rules else ""


def _add(snapshot: Campaign, campaign: Campaign, arrivals: list[Arrival]) -> Node:
    names = words.listed(it.copy.name for it in arrivals if it.copy)
    twice = f"You would then have two of {names}." if names else ""
    title = "Add to " + name_of(campaign.table.name)
    return does(hand_offs.admit, campaign.id, _CARD)[
        two_lines(title, twice, _rules_caveat(snapshot, campaign))
    ]


def _update(snapshot: Campaign, campaign: Campaign, arrivals: list[Arrival]) -> Node:
    where = name_of(campaign.table.name)
    offer = h.div(".update")
    try:
        after = table_after(campaign.position, arrivals, snapshot.position)
    except Refusal as refusal:
        return offer[h.h3["Can't update ", where], error(refusal.reason)]
    if after == campaign.table:
        return offer[
            h.h3["You have this version already"],
            h.p["Your campaign ", where, " is already up to date with this hand-off."],
            does(campaigns.resume, campaign.id, "button whole")[h.span["Open ", where]],
        ]
    changed = [it for it in arrivals if it.copy and after.characters[it.copy.id] != it.copy]
    joining = [it.guest.name for it in arrivals if not it.copy]
    older = [it.copy.name for it in changed if it.copy and it.is_older]
    whom = name_of(arrivals[0].guest.name) if len(arrivals) == 1 else "the party"
    label = ["Update ", whom, " anyway" if older else ""]
    look = "button whole" if older else "button whole primary"
    return offer[
        h.h3["What would change in ", where],
        _warning_of_age(older),
        [_changes(campaign, it, after) for it in changed],
        h.p[name_of(words.listed(joining)), " would be added."] if joining else None,
        h.p(".help")[caveat] if (caveat := _rules_caveat(snapshot, campaign)) else None,
        does(hand_offs.update_from_card, campaign.id, look)[h.span[label]],
    ]


def _warning_of_age(names: list[str]) -> Node:
    if not names:
        return None
    older = ["This hand-off is older than your copy of ", name_of(words.listed(names)), "."]
    return h.div(".note.warn")[h.p[older, " Updating would replace what has happened since."]]


def _changes(campaign: Campaign, arrival: Arrival, after: AnyTable) -> Node:
    assert arrival.copy
    was, now = arrival.copy, after.characters[arrival.copy.id]
    doubt = "Only the name matches, so check that this is the same character."
    return h.div[
        h.p[h.b[name_of(was.name)]],
        None if arrival.is_same else h.p(".help")[doubt],
        h.ul[[h.li[line] for line in _differences(campaign, was, now)]],
    ]


def _differences(campaign: Campaign, was: AnyCharacter, now: AnyCharacter) -> list[str]:
    before, after = (replace(campaign.table, characters={it.id: it}) for it in (was, now))
    lines = []
    for difference in differences(campaign.game, before, after):
        if difference.now != difference.would_be:
            lines += [f"Now: {difference.now}", f"After updating: {difference.would_be}"]
        lines += difference.changes
    if was.shared_notes != now.shared_notes:
        lines.append("The shared notes are replaced by the hand-off's.")
    if was.notes != now.notes:
        lines.append("The hand-off's notes are added to your private notes.")
    return lines or ["Only timers, or what the rules keep track of, would change."]
