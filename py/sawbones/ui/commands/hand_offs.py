"""Taking in a character who was handed off from another phone."""

from sawbones.engine.campaign import Campaign
from sawbones.ui.commands.campaigns import keep_and_show
from sawbones.ui.commands.tap import Tap
from sawbones.ui.state import Screen


def admit(screen: Screen, tap: Tap) -> None:
    """Add the patient on the card to a campaign, or to a new one with the card's house rules."""
    card = screen.pages[-1].campaigns[0]
    (guest,) = card.table.characters.values()
    if tap.arg:
        campaign = screen.library.load(tap.arg)
    else:
        table = card.game.new_table(card.table.name)
        table.house_rules, table.clock = card.table.house_rules, card.table.clock
        table.fights, table.round = card.table.fights, card.table.round
        campaign = Campaign(card.game, table)
    campaign.admit(guest, card.position)
    keep_and_show(screen, campaign)
