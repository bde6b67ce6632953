"""Sending characters to another phone, and taking in those who were sent."""

from sawbones.engine.actions.arrivals import Delivery, table_after
from sawbones.engine.campaign import Campaign
from sawbones.engine.campaign.handing_off import campaign_like, delivery_of
from sawbones.saves import handoff
from sawbones.ui.commands.campaigns import Arrived, keep_and_show
from sawbones.ui.commands.tap import Tap, command
from sawbones.ui.state import Screen

WITH_ITS_RULES = ":rules"  # after a campaign's id
MY_CHARACTER = "my_character"  # the key under which a card remembers whose it is


def code_to_send(screen: Screen, ids: list[str]) -> str:
    campaign = screen.playing
    sent_before = dict(campaign.habits.handed_off)
    code = handoff.code_for(campaign, *ids)
    if campaign.habits.handed_off != sent_before and not screen.elsewhere:
        screen.save()  # so that the next one is known to be newer, even after a reload
    return code


def deliveries(screen: Screen, card: Campaign) -> list[tuple[Campaign, Delivery]]:
    """Return the campaigns that could take a card. Those that are sure to know it come first."""
    found = [
        (shelved.campaign, delivery_of(card, shelved.campaign))
        for shelved in screen.library.shelf()
        if shelved.campaign and shelved.campaign.game is card.game and not shelved.deleted
    ]
    return sorted(found, key=lambda pair: not any(arrival.is_same for arrival in pair[1].arrivals))


def receive(screen: Screen, card: Campaign) -> None:
    """A player's phone goes straight to their card. Where there is a choice, it asks first."""
    found = deliveries(screen, card)
    cards = [pair for pair in found if pair[0].habits.is_card and pair[1].follows]
    is_for_a_player = all(guest.in_party for guest in card.table.characters.values())
    if is_for_a_player and not cards and all(campaign.habits.is_card for campaign, _ in found):
        _keep_as_a_card(screen, card)
        return
    if is_for_a_player and cards and not any(delivery.is_home for _, delivery in found):
        campaign, delivery = screen.library.load(cards[0][0].id), cards[0][1]
        if all(arrival.is_same and arrival.is_older for arrival in delivery.arrivals):
            keep_and_show(screen, campaign)
            screen.say("That hand-off is older than your card, which is as you left it.")
            return
        if _loses_nothing(campaign, delivery):
            _take_in(screen, campaign, delivery._replace(takes_rules=True))
            return
    screen.pages[-1] = Arrived("card", campaign=card)
    screen.announcement = "Ready to add. Check the preview."


def _loses_nothing(campaign: Campaign, delivery: Delivery) -> bool:
    """Whether the hand-off is no older, and its sender has taken in all that was recorded here."""
    return not campaign.is_busy and all(
        arrival.is_same and not (arrival.is_older or arrival.has_crossed)
        for arrival in delivery.arrivals
        if arrival.copy
    )


def _keep_as_a_card(screen: Screen, card: Campaign) -> None:
    campaign = campaign_like(card)
    campaign.habits.is_card, campaign.habits.dice = True, "table"
    _take_in(screen, campaign, delivery_of(card, campaign))


@command("keep_card")
def keep_card(screen: Screen, _tap: Tap) -> None:
    _keep_as_a_card(screen, screen.top(Arrived).campaign)


@command("admit")
def admit(screen: Screen, tap: Tap) -> None:
    """Add everyone on the card to a campaign, or to a new one with the card's house rules."""
    campaign, delivery = _delivery(screen, tap)
    _take_in(screen, campaign, delivery.as_newcomers())


@command("update_from_card")
def update_from_card(screen: Screen, tap: Tap) -> None:
    """Update those on the card whom a campaign has already, and add the rest."""
    _take_in(screen, *_delivery(screen, tap))


@command("pick_mine")
def pick_mine(screen: Screen, tap: Tap) -> None:
    screen.playing.habits.remember(MY_CHARACTER, tap.arg)
    screen.save()


@command("open_as_a_campaign")
def open_as_a_campaign(screen: Screen, _tap: Tap) -> None:
    habits = screen.playing.habits
    habits.is_card, habits.dice = False, "players"
    keep_and_show(screen, screen.playing)


def _delivery(screen: Screen, tap: Tap) -> tuple[Campaign, Delivery]:
    card, campaign_id = screen.top(Arrived).campaign, tap.arg.removesuffix(WITH_ITS_RULES)
    campaign = screen.library.load(campaign_id) if campaign_id else campaign_like(card)
    return campaign, delivery_of(card, campaign)._replace(takes_rules=campaign_id != tap.arg)


def _take_in(screen: Screen, campaign: Campaign, delivery: Delivery) -> None:
    campaign.habits.play_at(screen.device.now())
    if not campaign.habits.is_card or table_after(campaign.position, delivery) != campaign.table:
        campaign.admit(delivery)
    if len(delivery.arrivals) == 1 and campaign.habits.is_card:
        mine = campaign.table.characters.values()
        guest = delivery.arrivals[0].guest
        if sent := next(
            (character for character in mine if character.identity == guest.identity), None
        ):
            campaign.habits.remember(MY_CHARACTER, sent.id)
    keep_and_show(screen, campaign)
