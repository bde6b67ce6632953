"""A hand-off at a phone that has a choice to make: what taking it in would change, and where."""

from dataclasses import replace

from htpy import Node, b, div, h3, li, p, span, ul

from sawbones.engine import words
from sawbones.engine.actions.arrivals import Arrival, Delivery, table_after
from sawbones.engine.campaign import Campaign
from sawbones.engine.campaign.differences import differences
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import AnyCharacter, AnyTable
from sawbones.ui.commands import campaigns, hand_offs
from sawbones.ui.commands.campaigns import Arrived
from sawbones.ui.naming import distinct_names
from sawbones.ui.page import View, draws
from sawbones.ui.parts.controls import does, error, name_of
from sawbones.ui.parts.lists import LINE, card_of, line, titled
from sawbones.ui.parts.marks import face, icon
from sawbones.ui.parts.patient import patient_details, private_notes
from sawbones.ui.state import Screen

_YOUR_RULES = "Its rules differ from yours. Yours will apply."
_THEIR_RULES = "Its rules differ from yours. Its own will apply."


@draws("card", Arrived, arrival=True)
def card(screen: Screen, page: Arrived) -> View:
    sent = page.campaign
    table, guests = sent.table, list(sent.table.characters.values())
    found, names = hand_offs.deliveries(screen, sent), distinct_names(screen.library)
    updates = [
        _update(names[campaign.id], campaign, delivery)
        for campaign, delivery in found
        if any(arrival.copy for arrival in delivery.arrivals)
    ]
    tables = [pair for pair in found if not pair[0].habits.is_card]
    new = does(hand_offs.admit, "", LINE)
    ways = card_of(
        [_add(names[campaign.id], campaign, delivery) for campaign, delivery in tables],
        line(new, icon("plus"), "Add to a new campaign", "With the hand-off's rules"),
        line(does(hand_offs.keep_card, "", LINE), icon("user"), "Keep it as a player's card"),
    )
    is_a_players_phone = bool(found) and not tables
    body = div(".stack", data_mood=sent.game.mood(table.house_rules))[
        updates,
        None if is_a_players_phone else titled("Or add" if updates else "Add", ways),
        [_guest(sent, guest, is_named=len(guests) > 1) for guest in guests],
    ]
    as_of = [name_of(table.name), f" · as of {words.moment(table.clock, table.start_date)}"]
    if len(guests) > 1:
        return View("The party", body, as_of)
    return View(name_of(guests[0].name), body, as_of, picture=face(guests[0]))


def _guest(sent: Campaign, guest: AnyCharacter, is_named: bool) -> Node:
    return div(".guest")[
        h3[name_of(guest.name)] if is_named else None,
        patient_details(sent, guest),
        private_notes(guest),  # Only a code of format 1 has any.
    ]


def _rules_differ(campaign: Campaign, delivery: Delivery) -> bool:
    return bool(campaign.table.house_rules != delivery.sender.house_rules)


def _add(name: str, campaign: Campaign, delivery: Delivery) -> Node:
    names = words.listed(arrival.copy.name for arrival in delivery.arrivals if arrival.copy)
    twice = f"You would then have two of {names}." if names else ""
    title, add = ["Add to ", name_of(name)], does(hand_offs.admit, campaign.id, LINE)
    if not _rules_differ(campaign, delivery):
        return line(add, icon("user-plus"), title, twice)
    with_rules = does(hand_offs.admit, campaign.id + hand_offs.WITH_ITS_RULES, LINE)
    applies = ["They then apply to everyone in ", name_of(name), "."]
    return [
        line(add, icon("user-plus"), title, twice, _YOUR_RULES),
        line(with_rules, icon("book-open"), "Add, and take its rules", applies),
    ]


def _update(name: str, campaign: Campaign, delivery: Delivery) -> Node:
    where, arrivals, offer = name_of(name), delivery.arrivals, div(".update")
    # A phone that only follows the sender's table should read as that table does.
    delivery = delivery._replace(takes_rules=delivery.follows)
    try:
        after = table_after(campaign.position, delivery)
    except Refusal as refusal:
        return offer[h3["Can't update ", where], error(refusal.reason)]
    has_no_news = all(arrival.is_untouched for arrival in arrivals)
    if has_no_news or (after == campaign.table and not _rules_differ(campaign, delivery)):
        return offer[
            h3["Nothing new"],
            p[where, " is already up to date with this hand-off."],
            does(campaigns.resume, campaign.id, "button whole")[span["Open ", where]],
        ]
    changed = [
        arrival
        for arrival in arrivals
        if arrival.copy and after.characters[arrival.copy.id] != arrival.copy
    ]
    joining = [arrival.guest.name for arrival in arrivals if not arrival.copy]
    warning = _warning_of_loss(changed)
    whom = name_of(arrivals[0].guest.name) if len(arrivals) == 1 else "the party"
    label = ["Update ", whom, " anyway" if warning else ""]
    look = "button whole" if warning else "button whole primary"
    return offer[
        h3["What would change in ", where],
        warning,
        [_changes(campaign, arrival, after) for arrival in changed],
        p[name_of(words.listed(joining)), " would be added."] if joining else None,
        _fight(campaign.table, after),
        _ways_to_update(campaign, delivery, label, look),
    ]


def _fight(now: AnyTable, after: AnyTable) -> Node:
    if bool(now.fights) == bool(after.fights):
        return None
    return p["They are in a fight, so one starts here." if after.fights else "The fight is over."]


def _ways_to_update(campaign: Campaign, delivery: Delivery, label: Node, look: str) -> Node:
    mine, theirs = campaign.id, campaign.id + hand_offs.WITH_ITS_RULES
    if not _rules_differ(campaign, delivery):
        return does(hand_offs.update_from_card, mine, look)[span[label]]
    if delivery.takes_rules:
        said, usual, other, instead = _THEIR_RULES, theirs, mine, "Keep my rules, and update"
    else:
        said, usual, other, instead = _YOUR_RULES, mine, theirs, "Take its rules, and update"
    return [
        p(".note.warn")[said],
        does(hand_offs.update_from_card, usual, look)[span[label]],
        does(hand_offs.update_from_card, other, "button whole")[instead],
    ]


def _warning_of_loss(arrivals: list[Arrival]) -> Node:
    older = [arrival.copy.name for arrival in arrivals if arrival.copy and arrival.is_older]
    crossed = [arrival.copy.name for arrival in arrivals if arrival.copy and arrival.has_crossed]
    if older:
        said = ["This hand-off is older than your copy of ", name_of(words.listed(older)), "."]
    elif crossed:
        said = ["Both phones have changed ", name_of(words.listed(crossed)), "."]
    else:
        return None
    return div(".note.warn")[p[said, " Updating would replace what has happened here."]]


def _changes(campaign: Campaign, arrival: Arrival, after: AnyTable) -> Node:
    assert arrival.copy
    was = arrival.copy
    before = replace(campaign.table, characters={was.id: was})
    alone = replace(
        before, house_rules=after.house_rules, characters={was.id: after.characters[was.id]}
    )
    lines = []
    for difference in differences(campaign.game, before, alone):
        if difference.now != difference.would_be:
            lines += [f"Now: {difference.now}", f"After updating: {difference.would_be}"]
        lines += difference.changes
    doubt = "Only the name matches, so check that this is the same character."
    return div[
        p(".inline")[face(was), b[name_of(was.name)]],
        None if arrival.is_same else p(".help")[doubt],
        ul[[li[said] for said in lines or ["Only what the rules keep track of would change."]]],
    ]
