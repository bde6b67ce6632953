"""The campaigns on this phone, those in its bin, and erasing one for good."""

from htpy import Node, b, div, p, small, span

from sawbones.engine import words
from sawbones.engine.campaign import Campaign
from sawbones.saves.library import Shelved
from sawbones.ui.commands import backups, campaigns, moving
from sawbones.ui.naming import distinct_names
from sawbones.ui.page import View, draws
from sawbones.ui.parts.controls import buttons, does, error, name_of
from sawbones.ui.parts.keeping import backup_age
from sawbones.ui.parts.lists import titled
from sawbones.ui.parts.marks import face, icon
from sawbones.ui.state import Screen

_FACES_SHOWN = 6


def describe(campaign: Campaign) -> str:
    table = campaign.table
    size = words.plural(len(table.characters), "character")
    entries = words.plural(len(campaign.log), "log entry", "log entries")
    day = words.day(table.clock, table.start_date)
    return f"{campaign.game.title.name} · {day} · {size} · {entries}"


def party_faces(campaign: Campaign) -> Node:
    return span(".faces")[map(face, campaign.table.party[:_FACES_SHOWN])]


def kept(screen: Screen) -> Node:
    """The last to be played comes first."""
    names = distinct_names(screen.library)
    shelf = [shelved for shelved in screen.library.shelf() if not shelved.deleted]
    shelf.sort(key=lambda shelved: (-_played_at(shelved), names[shelved.id]))
    return titled(
        "Your campaigns",
        *(
            _playable(screen, shelved.campaign, names[shelved.id])
            if shelved.campaign
            else _damaged(shelved)
            for shelved in shelf
        ),
    )


def _played_at(shelved: Shelved) -> int:
    return shelved.campaign.habits.last_played_at if shelved.campaign else 0


def _playable(screen: Screen, campaign: Campaign, name: str) -> Node:
    game, table = campaign.game, campaign.table
    when = f"Round {table.round}" if table.round else words.day(table.clock, table.start_date)
    is_card = campaign.habits.is_card
    aside = small[name_of(table.name) if is_card else backup_age(campaign, screen.device.now())]
    mood = game.mood(table.house_rules)
    return does(campaigns.resume, campaign.id, "card campaign", data_mood=mood)[
        span(".grow")[
            b[name_of(name)],
            " ",
            small[f"{game.title.name} · {when}"],
            " ",
            span(".inline")[party_faces(campaign), _not_saved(screen, campaign) or aside],
        ],
        icon("chevron-right"),
    ]


def _not_saved(screen: Screen, campaign: Campaign) -> Node:
    if not screen.in_memory and campaign.id not in screen.library.unsaved:
        return None
    has_older_save = not screen.in_memory and screen.library.has_save(campaign.id)
    lost = "its latest changes" if has_older_save else "it"
    return small(".error")[f"Not saved: closing Sawbones will lose {lost}."]


def _damaged(shelved: Shelved) -> Node:
    return div(".card.stack")[
        p(".error")["This campaign can't be opened."],
        p["Sawbones has left it untouched. If you have a backup of it, use Restore or import."],
        p(".help")[shelved.problem],
        buttons(
            does(backups.export, f"save:{shelved.id}")["Export it"],
            does(moving.go, f"erase:{shelved.id}")["Erase"],
        ),
    ]


def _card(shelved: Shelved, name: str, *choices: Node) -> Node:
    about = p(".help")[describe(shelved.campaign)] if shelved.campaign else None
    return div(".card.stack")[p[b[name_of(name)]], about, buttons(*choices) if choices else None]


def binned(screen: Screen) -> Node:
    names = distinct_names(screen.library)
    cards = [
        _card(
            shelved,
            names[shelved.id],
            does(campaigns.bring_back, shelved.id)["Bring back"],
            does(moving.go, f"erase:{shelved.id}")["Erase"],
        )
        for shelved in screen.library.shelf()
        if shelved.deleted
    ]
    return titled("The bin", *cards)


@draws("erase", campaigns.ErasePage, alone=True)
def erase(screen: Screen, page: campaigns.ErasePage) -> View:
    names = distinct_names(screen.library)
    doomed = [shelved for shelved in screen.library.shelf() if shelved.id == page.subject]
    body = [
        error(page.reason),
        [_card(shelved, names[shelved.id]) for shelved in doomed],
        p["This removes it from this device, and frees its space. You can't undo that."],
    ]
    foot = [
        does(backups.export, f"save:{page.subject}")["Back it up first"],
        does(campaigns.erase, page.subject, "button bad")["Erase for good"],
    ]
    return View("Erase for good", body, foot=foot)
