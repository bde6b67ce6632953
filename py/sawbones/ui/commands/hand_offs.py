"""Taking in characters who were handed off from another phone."""

from sawbones.engine.actions.arrivals import Delivery
from sawbones.engine.campaign import Campaign
from sawbones.engine.campaign.handing_off import campaign_like, delivery_of
from sawbones.ui.commands.campaigns import keep_and_show
from sawbones.ui.commands.importing import Arrived
from sawbones.ui.commands.tap import Tap, command
from sawbones.ui.state import Screen

WITH_ITS_RULES = ":rules"  # after a campaign's id


@command("admit")
def admit(screen: Screen, tap: Tap) -> None:
    """Add everyone on the card to a campaign, or to a new one with the card's house rules."""
    campaign, delivery = _delivery(screen, tap)
    _take_in(screen, campaign, delivery.as_newcomers())


@command("update_from_card")
def update_from_card(screen: Screen, tap: Tap) -> None:
    """Update those on the card whom a campaign has already, and add the rest."""
    _take_in(screen, *_delivery(screen, tap))


def _delivery(screen: Screen, tap: Tap) -> tuple[Campaign, Delivery]:
    card, campaign_id = screen.top(Arrived).campaign, tap.arg.removesuffix(WITH_ITS_RULES)
    campaign = screen.library.load(campaign_id) if campaign_id else campaign_like(card)
    return campaign, delivery_of(card, campaign)._replace(takes_rules=campaign_id != tap.arg)


def _take_in(screen: Screen, campaign: Campaign, delivery: Delivery) -> None:
    campaign.habits.play_at(screen.device.now())
    campaign.admit(delivery)
    keep_and_show(screen, campaign)
