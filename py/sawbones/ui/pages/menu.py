"""A campaign's menu, and the settings of the campaign and of the device."""

from htpy import Element, Node, div, p, span

from sawbones.engine import words
from sawbones.ui.commands import campaigns, moving, play, showing
from sawbones.ui.page import Page, View, draws
from sawbones.ui.pages.rules import house_rules_set
from sawbones.ui.parts.controls import DICE_MODES, does, name_of, opens
from sawbones.ui.parts.keeping import backup_age
from sawbones.ui.parts.lists import LINE, card_of, line, line_to, segments, titled
from sawbones.ui.parts.marks import icon
from sawbones.ui.state import Screen

_TILE = "card menu-tile"
_THEMES = {"auto": "Automatic", "dark": "Dark", "light": "Light"}
_DICE = {
    "players": "Players roll their own dice, and the app rolls the rest.",
    "app": "The app rolls every die. Players still make their own choices.",
    "table": "You tap the result of every roll, the enemies' too.",
}


def _tile(control: Element, picture: Node, title: str) -> Node:
    return control[picture, span[title]]


def _tile_to(page: str, picture: Node, title: str) -> Node:
    return _tile(does(moving.go, page, _TILE), picture, title)


@draws("campaign", apart=True)
def menu(screen: Screen, _page: Page) -> View:
    campaign = screen.playing
    at_the_table = [
        _tile_to("encounters", icon("swords"), "Encounters"),
        _tile(opens("turn_order", _TILE), icon("list-ordered"), "Turn order"),
        _tile_to("aftermath", icon("heart-pulse"), "Aftermath"),
        _tile_to("camp", icon("tent"), "Make camp"),
        _tile_to("deadly", icon("skull"), "How deadly is it?"),
    ]
    for_the_players = [
        _tile_to(showing.PAGE, icon("eye"), "Show the table"),
        _tile_to("second_screen", icon("tv"), "Second screen"),
        _tile_to("party_handoff", icon("send"), "Hand off the party"),
        _tile_to("party", icon("printer"), "Print the party"),
    ]
    changed = house_rules_set(campaign)
    rules = words.plural(changed, "house rule") if changed else "Read them, or set house rules"
    age = backup_age(campaign, screen.device.now())
    the_campaign = card_of(
        line_to(f"rules:{campaign.game.id}", icon("book-open"), "Rules", rules),
        line_to("backup", icon("archive"), "Backup and storage", age),
        line_to("settings", icon("settings"), "Settings", "Name, clock, dice and theme"),
        line_to("home", icon("library"), "Campaigns", "Switch, or start another"),
    )
    body = [
        titled("At the table", div(".menu-tiles")[at_the_table]),
        titled("For the players", div(".menu-tiles")[for_the_players]),
        titled("Campaign", the_campaign),
    ]
    return View("Menu", body, [name_of(campaign.table.name), f" · {campaign.game.title.name}"])


@draws("settings")
def settings(screen: Screen, _page: Page) -> View:
    campaign = screen.playing
    table, dice = campaign.table, campaign.habits.dice
    now = [name_of(table.name), f" · {words.moment(table.clock, table.start_date)}"]
    delete = does(campaigns.delete, campaign.id, LINE)
    body = [
        titled(
            "Dice", segments(play.dice, "Dice", DICE_MODES.items(), dice), p(".help")[_DICE[dice]]
        ),
        _theme(screen),
        card_of(
            line(opens("edit_campaign", LINE), icon("calendar-clock"), "Name and clock", now),
            _keyboard(),
        ),
        card_of(
            line(delete, icon("trash-2"), "Delete campaign", "You can bring it back from the bin")
        ),
    ]
    return View("Settings", body)


@draws("device", alone=True)
def device_settings(screen: Screen, _page: Page) -> View:
    backup = line_to("backup", icon("archive"), "Backup and storage")
    return View("Settings", [_theme(screen), card_of(backup, _keyboard())])


def _theme(screen: Screen) -> Node:
    chosen = screen.device.abilities().theme
    return titled("Theme", segments(moving.theme, "Theme", _THEMES.items(), chosen))


def _keyboard() -> Node:
    return line_to("keys", icon("keyboard"), "Keyboard", "The keys that play it on a laptop")
