"""Starting a campaign under a table's own rules, and sharing or taking in such rules."""

from sawbones.engine.campaign import Campaign
from sawbones.engine.forms import Text
from sawbones.engine.refusal import Refusal
from sawbones.games import find_game
from sawbones.saves import shared_rules
from sawbones.ui.commands import play
from sawbones.ui.commands.campaigns import keep_and_show
from sawbones.ui.commands.tap import Tap
from sawbones.ui.naming import file_stem
from sawbones.ui.state import Page, Screen

_NAME = Text("Campaign name")


def start(screen: Screen, tap: Tap) -> None:
    """Start a campaign from the starter that was tapped, or under the rules that have arrived."""
    page = screen.pages[-1]
    page.text = tap.data["name"][0]
    try:
        name = _NAME.parse(page.text)
    except Refusal as refusal:
        page.problems, screen.announcement = [refusal.reason], refusal.reason
        return
    if page.campaigns:
        game, rules = page.campaigns[0].game, page.campaigns[0].table.house_rules
    else:
        game = find_game(page.subject)
        assert game.editor
        rules = game.editor.starter(tap.arg)
    keep_and_show(screen, Campaign(game, game.new_table(name, rules)))


def use_here(screen: Screen, _tap: Tap) -> None:
    """Open the form that previews what the rules that have arrived would do to this campaign."""
    (arrived,) = screen.pages[-1].campaigns
    assert arrived.game.editor
    action = arrived.game.editor.use_text(arrived.rules_text)
    screen.pages = [Page("own_rules")]
    play.open_form(screen, action.id, action.inputs)


def send_file(screen: Screen, tap: Tap) -> None:
    campaign = screen.playing
    filename = f"sawbones-rules-{file_stem(campaign.table.name) or 'our-game'}.txt"
    screen.device.send(tap.arg, campaign.rules_text, filename, tap.arg)


def link_to(screen: Screen) -> str:
    return screen.device.address() + shared_rules.fragment_for(screen.playing)
