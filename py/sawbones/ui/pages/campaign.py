"""A campaign's menu, and its log."""

from htpy import Node, div, h3, p

from sawbones.engine import words
from sawbones.engine.actions.notes import WriteNote
from sawbones.engine.campaign import Campaign
from sawbones.engine.forms import fields_of
from sawbones.ui.commands import campaigns, moving, recapping
from sawbones.ui.page import Page, draws
from sawbones.ui.parts.controls import buttons, dice_switch, does, opens, switch, two_lines
from sawbones.ui.parts.entries import entry_list
from sawbones.ui.parts.keeping import backup_age
from sawbones.ui.state import LogPage, Screen

_CARD = "button card"
_THEMES = {"auto": "Same as the phone", "dark": "Dark", "light": "Light"}
_DICE = {
    "players": "Players roll their own dice, and you tap the result. The app rolls the rest.",
    "app": "The app rolls every die. Players still make their own choices.",
    "table": "You tap the result of every roll, the enemies' too.",
}


def _card(page: str, title: str, about: str = "") -> Node:
    return does(moving.go, page, _CARD)[two_lines(title, about)]


@draws("campaign")
def menu(screen: Screen, _page: Page) -> tuple[Node, Node]:
    campaign = screen.playing
    return "Menu", [
        div(".stack")[_in_play(campaign)],
        h3["This campaign"],
        div(".stack")[_this_campaign(campaign, screen.device.now())],
        dice_switch(campaign.habits.dice),
        p(".help")[_DICE[campaign.habits.dice]],
        h3["For the players"],
        div(".stack")[_for_the_players(campaign)],
        h3["This device"],
        switch(moving.theme, "Theme", _THEMES.items(), screen.device.abilities().theme),
        div(".stack")[
            _card("keys", "Keyboard", "The keys that play it on a laptop or a tablet"),
            does(campaigns.delete, campaign.id, _CARD)[
                two_lines("Delete campaign", "It goes to the bin, and you can bring it back")
            ],
        ],
    ]


def _in_play(campaign: Campaign) -> Node:
    return [
        _card(
            "players", "Show the table", "Turn the phone to the players. Your secrets stay hidden."
        ),
        _card("aftermath", "Aftermath", "Who needs what care, and who can give it"),
        _card("encounters", "Encounters", "Prepare groups off stage, and keep templates"),
        opens("turn_order", _CARD)[two_lines("Turn order", "Who acts when in a fight")],
    ]


def _house_rules(campaign: Campaign) -> Node:
    game, house_rules = campaign.game, campaign.table.house_rules
    if game.editor:
        return _card("own_rules", "Your rules", "Change or share them")
    changed = sum(getattr(house_rules, it.name) != it.default for it in fields_of(game.rules.usual))
    about = f"{words.plural(changed, 'rule')} changed" if changed else "None changed so far"
    return opens("house_rules", _CARD)[two_lines("House rules", about)]


def _this_campaign(campaign: Campaign, now: int) -> Node:
    return [
        _house_rules(campaign),
        _card(f"rules:{campaign.game.id}", "Rules", "How harm and healing work in this game"),
        _card("backup", "Backup and storage", backup_age(campaign, now)),
        _card("home", "Campaigns", "Switch, start one or restore a backup"),
        opens("edit_campaign", _CARD)[
            two_lines("Name and clock", "Set the name, day, time or start date")
        ],
    ]


def _for_the_players(campaign: Campaign) -> Node:
    return [
        _card("second_screen", "Show the table on a TV or second screen"),
        _card("party_handoff", "Hand off the whole party", "Send a copy to another phone")
        if campaign.table.party
        else None,
        _card("party", "Print the party", "Everyone's present state, on paper"),
    ]


@draws("log", LogPage, about="one or all")
def log(screen: Screen, page: LogPage) -> tuple[Node, Node]:
    """It also serves a page that is only `reading` a campaign."""
    campaign = screen.in_view
    people = [("", "Everyone"), *((who, it.name) for who, it in campaign.table.characters.items())]
    return "Log", [
        div(".log-tools")[
            switch(moving.filter_log, "Show", people, page.subject),
            buttons(
                None if page.reading else opens(WriteNote.id)["Write a note"],
                does(recapping.open_)["Recap"],
            ),
        ],
        p(".help")[
            "Tap an entry to see its dice" + ("." if page.reading else ", or to correct it.")
        ],
        entry_list(campaign, page.subject, page.shown, recaps=True),
    ]
