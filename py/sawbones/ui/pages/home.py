"""The first screen: what this is, the campaigns on this phone, and a way into each game."""

from collections.abc import Iterator

from htpy import Node, b, button, div, form, h3, h4, input, label, li, p, span, ul

from sawbones.engine import words
from sawbones.engine.campaign import Campaign
from sawbones.engine.game import Title
from sawbones.engine.table import UNOFFICIAL
from sawbones.games import find_game
from sawbones.games.registry import REGISTRY
from sawbones.saves.library import Shelved
from sawbones.ui.commands import backups, campaigns, moving
from sawbones.ui.commands.tap import NAMES
from sawbones.ui.page import Page, draws
from sawbones.ui.pages import own_rules
from sawbones.ui.parts.controls import buttons, does, error, name_of, two_lines
from sawbones.ui.parts.keeping import backup_age, install_advice, offline_state
from sawbones.ui.state import Screen


def describe(campaign: Campaign) -> str:
    table = campaign.table
    size = words.plural(len(table.characters), "character")
    entries = words.plural(len(campaign.log), "log entry", "log entries")
    day = words.day(table.clock, table.start_date)
    return f"{campaign.game.title.name} · {day} · {size} · {entries}"


@draws("home", alone=True)
def home(screen: Screen, _page: Page) -> tuple[Node, Node]:
    shelf, abilities = sorted(screen.library.shelf(), key=_name), screen.device.abilities()
    kept = [it for it in shelf if not it.deleted]
    binned = [it for it in shelf if it.deleted]
    ways_in = buttons(
        does(moving.go, "import")["Restore or import"],
        does(moving.go, "backup")["Backup and storage"] if shelf else None,
    )
    return "Campaigns" if kept else "Track wounds and healing", [
        ul(".stack")[[li[_kept(screen, it)] for it in kept]] if kept else _pitch(),
        ways_in,
        install_advice(abilities) if kept else None,
        h3["Start another campaign" if kept else "Pick a game, and try its sample party"],
        ul(".games")[[_game(game) for game in REGISTRY.values()]],
        [h3["The bin"], ul(".stack")[[li[_binned(it)] for it in binned]]] if binned else None,
        None if kept else install_advice(abilities),
        offline_state(abilities),
        p(".help")[UNOFFICIAL],
    ]


def _pitch() -> Node:
    return div(".pitch")[
        p["For game masters. It applies your game's injury rules, with no account or signal."],
        ul[
            li[b["Record a hit"], " in two taps."],
            li[b["See who is dying,"], " and how soon."],
            li[b["Know the odds"], " of each treatment."],
        ],
    ]


def _kept(screen: Screen, it: Shelved) -> Node:
    if it.campaign:
        age = backup_age(it.campaign, screen.device.now())
        name = name_of(it.campaign.table.name)
        return does(campaigns.resume, it.id, "button card")[
            two_lines(name, describe(it.campaign), age),
            _not_saved(screen, it),
        ]
    return div(".note.bad")[
        p[b["This campaign can't be opened."], " Sawbones has left it untouched."],
        p["If you have a backup of it, use Restore or import."],
        p(".help")[it.problem],
        buttons(
            does(backups.export, f"save:{it.id}")["Export it"],
            does(moving.go, f"erase:{it.id}")["Erase"],
        ),
    ]


def _not_saved(screen: Screen, it: Shelved) -> Node:
    if not screen.in_memory and it.id not in screen.library.unsaved:
        return None
    has_older_save = not screen.in_memory and screen.library.has_save(it.id)
    lost = "its latest changes" if has_older_save else "it"
    return [" ", span(".error")[f"Not saved: closing Sawbones will lose {lost}."]]


def _name(it: Shelved) -> str:
    return it.campaign.table.name if it.campaign else "An unreadable campaign"


def _which(it: Shelved) -> Node:
    return [p[b[name_of(_name(it))]], p(".faint")[describe(it.campaign)] if it.campaign else None]


def _binned(it: Shelved) -> Node:
    return div(".note")[
        _which(it),
        buttons(
            does(campaigns.bring_back, it.id)["Bring back"],
            does(moving.go, f"erase:{it.id}")["Erase"],
        ),
    ]


def _game(game: Title) -> Node:
    def doors() -> Iterator[Node]:
        for text, command, arg, style in (
            ("Sample party", campaigns.sample, game.id, "button primary"),
            ("New campaign", moving.go, f"new:{game.id}", "button"),
            ("Rules", moving.go, f"rules:{game.id}", "button quiet"),
        ):
            yield does(command, arg, style, aria_label=f"{text}: {game.name}")[text]

    return li(data_game=game.id)[h4[game.name], p[game.tagline], buttons(list(doors()))]


@draws("new", campaigns.NamingPage, alone=True)
def new(_screen: Screen, page: campaigns.NamingPage) -> tuple[Node, Node]:
    game = find_game(page.subject)
    if game.editor:
        return own_rules.starters(game.editor, page)
    name = page.text if page.problems else f"{game.title.name} campaign"
    box = input(name="name", value=name, dir="auto", autocomplete="off", autocapitalize="words")
    return "New campaign", form(".stack", data_submit=NAMES[campaigns.start], novalidate=True)[
        p[f"{game.title.name}. {game.title.tagline}"],
        label(".text")[span["Campaign name"], box],
        [error(problem) for problem in page.problems],
        button(".button.primary.whole")["Start"],
    ]


@draws("erase", campaigns.ErasePage, alone=True)
def erase(screen: Screen, page: campaigns.ErasePage) -> tuple[Node, Node]:
    return "Erase for good", [
        error(page.reason),
        [div(".note")[_which(it)] for it in screen.library.shelf() if it.id == page.subject],
        p["Erasing removes this campaign from this device and frees its space. You can't undo it."],
        buttons(
            does(backups.export, f"save:{page.subject}")["Back it up first"],
            does(campaigns.erase, page.subject, "button bad")["Erase for good"],
        ),
    ]
