"""The card that a hand-off opens: who is on it, and what taking them in would change."""

from dataclasses import replace

import htpy as h
from htpy import Node

from sawbones.engine import words
from sawbones.engine.actions.arrivals import Arrival, Delivery, table_after
from sawbones.engine.campaign import Campaign
from sawbones.engine.campaign.differences import differences
from sawbones.engine.campaign.handing_off import delivery_of
from sawbones.engine.forms import fields_of
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import AnyCharacter, AnyTable
from sawbones.saves import handoff
from sawbones.ui.commands import campaigns, hand_offs, transfer
from sawbones.ui.commands.importing import Arrived
from sawbones.ui.naming import distinct_names
from sawbones.ui.page import View, draws
from sawbones.ui.pages.transfer.hand_offs import as_text
from sawbones.ui.parts.controls import does, error, name_of, two_lines
from sawbones.ui.parts.patient import patient_details, private_notes
from sawbones.ui.state import Screen

_CARD = "button card"
_YOUR_RULES = "The hand-off's house rules differ from yours. Yours will apply."
_THEIR_RULES = "The hand-off's house rules differ from yours. Its own will apply."
_IPHONE = (
    "An iPhone opens links outside the installed app. Copy the code, open Sawbones from your home "
    "screen, and paste it under Restore or import."
)


@draws("card", Arrived, arrival=True)
def card(screen: Screen, page: Arrived) -> View:
    snapshot = page.campaign
    game, table = snapshot.game, snapshot.table
    guests = list(table.characters.values())
    mine = [
        (it.campaign, delivery_of(snapshot, it.campaign))
        for it in screen.library.shelf()
        if it.campaign and it.campaign.game is game and not it.deleted
    ]
    # A campaign that is sure to hold the same characters comes before one that has namesakes.
    mine.sort(key=lambda pair: not any(it.is_same for it in pair[1].arrivals))
    names = distinct_names(screen.library)
    code = handoff.code_of(snapshot)
    taken = f" ({game.title.name}), taken on {words.moment(table.clock, table.start_date)}."
    title = name_of(guests[0].name) if len(guests) == 1 else "The party"
    body = h.div(".stack", data_game=game.id)[
        h.p(".help")["A snapshot from ", name_of(table.name), taken, " It won't change by itself."],
        [
            _update(names[pair[0].id], *pair)
            for pair in mine
            if any(it.copy for it in pair[1].arrivals)
        ],
        [_guest(snapshot, it, is_named=len(guests) > 1) for it in guests],
        h.h3["House rules"],
        h.p(".help")[_house_rules(snapshot)],
        h.h3["Add to your own table"],
        [_add(names[pair[0].id], *pair) for pair in mine],
        does(hand_offs.admit, "", _CARD)[
            two_lines("Add to a new campaign", "It starts with the house rules above.")
        ],
        None if screen.device.abilities().installed else h.p(".help")[_IPHONE],
        does(transfer.send_text, f"copy:{code}", "button whole")["Copy code"],
        as_text("The code", code),
    ]
    return View(title, body)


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


def _rules_differ(campaign: Campaign, delivery: Delivery) -> bool:
    return bool(campaign.table.house_rules != delivery.sender.house_rules)


def _add(name: str, campaign: Campaign, delivery: Delivery) -> Node:
    names = words.listed(it.copy.name for it in delivery.arrivals if it.copy)
    twice = f"You would then have two of {names}." if names else ""
    title = "Add to " + name_of(name)
    if not _rules_differ(campaign, delivery):
        return does(hand_offs.admit, campaign.id, _CARD)[two_lines(title, twice)]
    return [
        does(hand_offs.admit, campaign.id, _CARD)[two_lines(title, twice, _YOUR_RULES)],
        does(hand_offs.admit, campaign.id + hand_offs.WITH_ITS_RULES, _CARD)[
            two_lines("Add, and take the hand-off's rules", f"They then apply to {name}.")
        ],
    ]


def _update(name: str, campaign: Campaign, delivery: Delivery) -> Node:
    where, arrivals = name_of(name), delivery.arrivals
    offer = h.div(".update")
    # A phone that only follows the sender's table should read as that table does.
    delivery = delivery._replace(takes_rules=delivery.follows)
    try:
        after = table_after(campaign.position, delivery)
    except Refusal as refusal:
        return offer[h.h3["Can't update ", where], error(refusal.reason)]
    has_no_news = all(it.is_untouched for it in arrivals)
    if has_no_news or (after == campaign.table and not _rules_differ(campaign, delivery)):
        return offer[
            h.h3["Nothing new"],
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
        _fight(campaign.table, after),
        _ways_to_update(campaign, delivery, label, look),
    ]


def _fight(now: AnyTable, after: AnyTable) -> Node:
    if bool(now.fights) == bool(after.fights):
        return None
    return h.p["They are in a fight, so one starts here." if after.fights else "The fight is over."]


def _ways_to_update(campaign: Campaign, delivery: Delivery, label: Node, look: str) -> Node:
    mine, theirs = campaign.id, campaign.id + hand_offs.WITH_ITS_RULES
    if not _rules_differ(campaign, delivery):
        return does(hand_offs.update_from_card, mine, look)[h.span[label]]
    if delivery.takes_rules:
        said, usual, other, instead = _THEIR_RULES, theirs, mine, "Keep my rules, and update"
    else:
        said, usual, other, instead = _YOUR_RULES, mine, theirs, "Take its rules, and update"
    return [
        h.p(".note.warn")[said],
        does(hand_offs.update_from_card, usual, look)[h.span[label]],
        does(hand_offs.update_from_card, other, "button whole")[instead],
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
        h.ul[[h.li[line] for line in _differences(campaign, was, now, after)]],
    ]


def _differences(
    campaign: Campaign, was: AnyCharacter, now: AnyCharacter, table: AnyTable
) -> list[str]:
    before = replace(campaign.table, characters={was.id: was})
    after = replace(before, house_rules=table.house_rules, characters={now.id: now})
    lines = []
    for difference in differences(campaign.game, before, after):
        if difference.now != difference.would_be:
            lines += [f"Now: {difference.now}", f"After updating: {difference.would_be}"]
        lines += difference.changes
    return lines or ["Only timers, or what the rules keep track of, would change."]
