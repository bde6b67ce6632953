"""A game's rules in our own words, each with its origin."""

from collections.abc import Sequence

from htpy import Node, article, div, h3, h4, li, p, table, tbody, td, th, thead, tr, ul

from sawbones.engine.forms import fields_of
from sawbones.engine.play import Position
from sawbones.engine.table import ORIGINS, UNOFFICIAL, Rule
from sawbones.games import find_game
from sawbones.ui.commands import moving
from sawbones.ui.page import Page, draws
from sawbones.ui.parts.controls import does
from sawbones.ui.parts.origins import tag
from sawbones.ui.state import Screen


@draws("rules")
def rules(screen: Screen, page: Page) -> tuple[Node, Node]:
    game, campaign = find_game(page.subject), screen.campaign
    playing = campaign if campaign and campaign.game is game else None
    position = playing.position if playing else Position(game.rules, game.new_table(""))
    settings = {
        it.name: f"“{it.label}” is now “{it.show(it.default)}”"
        for it in fields_of(position.house_rules)
    }
    origins = {position.origin(rule) for rule in position.rules.book}
    page_name = "Your rules" if game.editor else "House rules"

    def draw(rule: Rule) -> Node:
        return article(".rule")[
            h4[rule.title, " ", tag(position.origin(rule))],
            p[rule.text],
            _table(rule.title, rule.table) if rule.table else None,
            p(".help")[f"You can change this under {page_name}, where {settings[rule.setting]}."]
            if rule.setting in settings
            else None,
        ]

    return game.title.name, [
        p[game.credit, None if game.editor else [" ", UNOFFICIAL]],
        does(moving.go, "own_rules", "button whole")["Change these rules"]
        if playing and game.editor
        else None,
        p(".help")["Each rule is marked with where it comes from:"],
        ul(".stack.help")[
            [li[tag(it), " ", meaning] for it, (_, meaning) in ORIGINS.items() if it in origins]
        ],
        [
            [h3[title], [draw(rule) for rule in chapter]]
            for title, chapter in position.rules.book.chapters
        ],
    ]


def _table(title: str, rows: Sequence[Sequence[object]]) -> Node:
    heading, *body = rows
    return div(".rule-table")[
        table(aria_label=title)[
            thead[tr[[th(scope="col")[str(cell)] for cell in heading]]],
            tbody[[tr[[td[str(cell)] for cell in row]] for row in body]],
        ]
    ]
