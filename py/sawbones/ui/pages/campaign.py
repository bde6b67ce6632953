"""A campaign's menu, and its log."""

from htpy import Node, div, h3, p

from sawbones.engine import words
from sawbones.engine.actions.notes import WriteNote
from sawbones.engine.forms import fields_of
from sawbones.ui.commands import campaigns, moving, recapping
from sawbones.ui.parts.controls import buttons, dice_switch, does, opens, switch, two_lines
from sawbones.ui.parts.entries import entry_list
from sawbones.ui.parts.keeping import backup_age
from sawbones.ui.state import Page, Screen

_CARD = "button card"
_THEMES = {"auto": "Follow the phone", "dark": "Dark", "light": "Light"}
_DICE = {
    "players": "Players are asked for their own rolls. The app rolls the rest.",
    "app": "The app rolls everything. Players still make their choices.",
    "table": "Every roll is asked for, the mooks' and the game master's too.",
}


def menu(screen: Screen, _page: Page) -> tuple[Node, Node]:
    campaign = screen.playing
    game, table = campaign.game, campaign.table
    changed = sum(
        getattr(table.house_rules, it.name) != it.default for it in fields_of(game.rules.usual)
    )
    house = f"{words.plural(changed, 'rule')} changed" if changed else "All at their defaults"
    age = backup_age(campaign, screen.device.now())
    return "Menu", [
        div(".stack")[
            does(moving.go, "aftermath", _CARD)[
                two_lines("Aftermath", "Who needs what, worst first")
            ],
            opens("house_rules", _CARD)[two_lines("House rules", house)],
            does(moving.go, f"rules:{game.id}", _CARD)[two_lines("Rules", game.title.name)],
            does(moving.go, "backup", _CARD)[two_lines("Backup and storage", age)],
            does(moving.go, "home", _CARD)[two_lines("Campaigns", "Switch, start or restore one")],
        ],
        h3["This table"],
        dice_switch(campaign.habits.dice),
        p(".help")[_DICE[campaign.habits.dice]],
        switch(moving.theme, "Theme", _THEMES.items(), screen.device.abilities().theme),
        div(".stack")[
            opens("edit_campaign", _CARD)["Name and clock"],
            does(moving.go, "party", _CARD)["Print the party"],
            does(moving.go, "keys", _CARD)["Keyboard"],
            opens("forget_template", _CARD)["Forget a template"] if table.templates else None,
            does(campaigns.delete, campaign.id, _CARD)[
                two_lines("Delete campaign", "It goes to the bin")
            ],
        ],
    ]


def log(screen: Screen, page: Page) -> tuple[Node, Node]:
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
