"""Sharing a table's own rules, and taking in those that were shared."""

from sawbones.saves import shared_rules
from sawbones.ui.commands import campaigns, play
from sawbones.ui.commands.campaigns import Arrived
from sawbones.ui.commands.tap import Tap, command
from sawbones.ui.naming import file_stem
from sawbones.ui.state import Screen


@command("start_with_rules")
def start(screen: Screen, tap: Tap) -> None:
    arrived = screen.top(Arrived).campaign
    campaigns.start_named(screen, tap, arrived.game, arrived.table.house_rules)


@command("use_rules_here")
def use_here(screen: Screen, _tap: Tap) -> None:
    """Open the form that previews what the rules that have arrived would do to this campaign."""
    arrived = screen.top(Arrived).campaign
    assert arrived.game.editor
    action = arrived.game.editor.use_text(arrived.rules_text)
    screen.pages = []
    screen.go("own_rules")
    play.open_form(screen, action.id, action.inputs)


@command("send_rules")
def send_file(screen: Screen, tap: Tap) -> None:
    campaign = screen.playing
    filename = f"sawbones-rules-{file_stem(campaign.table.name) or 'our-game'}.txt"
    screen.device.send(tap.arg, campaign.rules_text, filename, tap.arg)


def link_to(screen: Screen) -> str:
    return screen.device.address() + shared_rules.fragment_for(screen.playing)
