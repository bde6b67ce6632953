"""The first screen: what Sawbones does, the campaigns on this phone, and a way into each game."""

from dataclasses import dataclass

from htpy import Node, b, div, input, label, p, small, span

from sawbones.engine import words
from sawbones.engine.game import Title
from sawbones.games.registry import OWN_GAME, REGISTRY
from sawbones.ui.commands import campaigns, moving
from sawbones.ui.commands.tap import NAMES, Tap, command
from sawbones.ui.page import Page, View, draws
from sawbones.ui.pages import campaign_list
from sawbones.ui.parts.controls import buttons, does, icon_button
from sawbones.ui.parts.keeping import install_advice, offline_state
from sawbones.ui.parts.lists import titled
from sawbones.ui.parts.marks import face_of, icon, logo
from sawbones.ui.state import Screen

_GAMES_AT_FIRST = 6
# A picture of a row in play, so that no game need be loaded. A test holds it to the game's rules.
EXAMPLE = {"game": "sirius", "who": "Kit", "dying": "Dies in 45 min", "chance": "94% by Juno"}


@dataclass(eq=False)
class HomePage(Page):
    sought: str = ""
    shows_every_game: bool = False


@command("find_game")
def find_game(screen: Screen, tap: Tap) -> None:
    screen.top(HomePage).sought = tap.arg
    screen.announcement = f"{words.plural(len(_matching(tap.arg)), 'game')} found."


@command("show_every_game")
def show_every_game(screen: Screen, _tap: Tap) -> None:
    screen.top(HomePage).shows_every_game = True


@draws("home", HomePage, alone=True)
def home(screen: Screen, page: HomePage) -> View:
    abilities, kept = screen.device.abilities(), campaign_list.kept(screen)
    body = [
        div(".home-lead")[[kept, install_advice(abilities)] if kept else _pitch()],
        div(".home-games")[
            titled("Start another campaign", _shelf(page)) if kept else _shelf(page),
        ],
        div(".home-more")[
            does(moving.go, "import", "button quiet whole")[icon("upload"), "Restore or import"],
            campaign_list.binned(screen),
            offline_state(abilities),
        ],
    ]
    settings = icon_button(icon("settings"), "Settings", moving.go, "device")
    return View("Sawbones", body, tools=settings, picture=logo())


def _pitch() -> Node:
    example = does(campaigns.sample, EXAMPLE["game"], "card dying example")[
        span(".visually-hidden")["Try a sample party. An example: "],
        face_of(EXAMPLE["who"], 1),
        span(".grow")[b[EXAMPLE["who"]], " ", b(".bad")[icon("heart-pulse"), EXAMPLE["dying"]]],
        " ",
        span(".button.primary")["First aid ", small[EXAMPLE["chance"]]],
    ]
    return [
        p(".big")["Know who is dying, and what will save them."],
        example,
        p(".help")["Wounds and healing for game masters. It needs no account and no signal."],
    ]


def _shelf(page: HomePage) -> Node:
    games = _matching(page.sought)
    is_cut = not (page.sought or page.shows_every_game) and len(games) > _GAMES_AT_FIRST
    shown = games[:_GAMES_AT_FIRST] if is_cut else games
    box = input(
        type="search",
        placeholder="Find your game",
        aria_label="Find your game",
        value=page.sought,
        autocomplete="off",
        spellcheck="false",
        data_change=NAMES[find_game],
        data_keep=True,
    )
    return [
        label(".search")[icon("search"), box],
        div(".shelf")[map(_tile, shown)]
        if games
        else p(".help")["That game isn't here yet, but you can set up its rules yourself."],
        buttons(
            does(show_every_game)[f"All {len(games)} games"] if is_cut else None,
            does(moving.go, f"new:{OWN_GAME}")["Your own rules"],
        ),
        [p(".help.footnote")[game.small_print] for game in shown if game.small_print],
    ]


def _matching(sought: str) -> list[Title]:
    """Spaces and signs don't count, so that “D & D 5e” finds a game that is called “D&D”."""

    def letters(text: str) -> str:
        return "".join(filter(str.isalnum, words.folded(text)))

    def matches(game: Title) -> bool:
        names = letters(" ".join([game.name, *game.also_called]))
        return all(letters(word) in names for word in sought.split())

    return [game for game in REGISTRY.values() if game.id != OWN_GAME and matches(game)]


def _tile(game: Title) -> Node:
    return does(
        moving.go, f"new:{game.id}", "card tile", data_mood=game.mood, id=f"game-{game.id}"
    )[icon(game.icon), b[game.name], " ", small[game.tagline]]
