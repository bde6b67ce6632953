"""Taking in characters who were handed off from another phone."""

from sawbones.engine.actions.arrivals import as_newcomers
from sawbones.engine.campaign import Campaign
from sawbones.ui.commands.campaigns import keep_and_show
from sawbones.ui.commands.tap import Tap
from sawbones.ui.state import Screen


def admit(screen: Screen, tap: Tap) -> None:
    """Add everyone on the card to a campaign, or to a new one with the card's house rules."""
    card = screen.pages[-1].campaigns[0]
    campaign = screen.library.load(tap.arg) if tap.arg else _campaign_like(card)
    campaign.habits.play_at(screen.device.now())
    campaign.admit(as_newcomers(campaign.arrivals_from(card.table)), card.position)
    keep_and_show(screen, campaign)


def update_from_card(screen: Screen, tap: Tap) -> None:
    """Update those on the card whom a campaign has already, and add the rest."""
    card, campaign = screen.pages[-1].campaigns[0], screen.library.load(tap.arg)
    campaign.habits.play_at(screen.device.now())
    campaign.admit(campaign.arrivals_from(card.table), card.position)
    keep_and_show(screen, campaign)


def _campaign_like(card: Campaign) -> Campaign:
    home = card.table
    table = card.game.new_table(home.name, home.house_rules)
    table.clock, table.start_date = home.clock, home.start_date
    table.fights, table.round, table.fights_begun = home.fights, home.round, home.fights_begun
    return Campaign(card.game, table)
