"""A game's own front page: its sample party, a new campaign, and its rules."""

from htpy import Node, b, button, div, form, input, label, p, small, span

from sawbones.engine.game import AnyGame
from sawbones.games import find_game
from sawbones.saves.shared_rules import NEW_NAME
from sawbones.ui.commands import campaigns
from sawbones.ui.commands.tap import NAMES, Command
from sawbones.ui.page import View, draws
from sawbones.ui.parts.controls import does, error, two_lines
from sawbones.ui.parts.lists import card_of, line_to, titled
from sawbones.ui.parts.marks import face_of, icon
from sawbones.ui.state import Screen


@draws("new", campaigns.NamingPage, alone=True)
def new_campaign(_screen: Screen, page: campaigns.NamingPage) -> View:
    game = find_game(page.subject)
    name, ways = f"{game.title.name} campaign", [button(".button.primary.whole")["Start"]]
    if game.editor and game.editor.starters:
        name = NEW_NAME
        ways = [
            p(".help")["Pick the one that is closest to your game. Every rule can be changed."],
            *(
                button(".button.card", value=starter.value)[two_lines(starter.label, starter.hint)]
                for starter in game.editor.starters
            ),
        ]
    body = div(".page-parts", data_mood=game.title.mood)[
        titled("Try it out", _sample(game)),
        titled("New campaign", naming_form(page, campaigns.start, name, ways)),
        card_of(line_to(f"rules:{game.id}", icon("book-open"), "Rules", "As Sawbones plays them")),
    ]
    picture = span(".game-icon", data_mood=game.title.mood)[icon(game.title.icon)]
    return View(game.title.name, body, game.title.tagline, picture=picture)


def _sample(game: AnyGame) -> Node:
    party = list(game.samples.party)
    faces = span(".faces")[[face_of(name, number) for number, name in enumerate(party, 1)]]
    return does(campaigns.sample, game.id, "card campaign")[
        span(".grow")[b["Sample party"], " ", span(".inline")[faces, small[", ".join(party)]]],
        icon("chevron-right"),
    ]


def naming_form(page: campaigns.NamingPage, start: Command, usual_name: str, *ways: Node) -> Node:
    box = input(
        name="name",
        value=page.name_typed if page.problem else usual_name,
        dir="auto",
        autocomplete="off",
        autocapitalize="words",
        data_keep=True,
    )
    return form(".stack", data_submit=NAMES[start], novalidate=True)[
        label(".text")[span["Campaign name"], box], error(page.problem), ways
    ]
