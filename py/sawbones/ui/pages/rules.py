"""A game's rules in our own words, each with its origin and, beside it, the way to change it."""

from collections.abc import Sequence
from dataclasses import dataclass

from htpy import Node, article, b, div, h4, li, p, span, table, tbody, td, th, thead, tr, ul

from sawbones.engine import words
from sawbones.engine.actions.house_rules import ChangeHouseRules
from sawbones.engine.campaign import Campaign
from sawbones.engine.forms import AnyField
from sawbones.engine.game import Item
from sawbones.engine.play import AnyPosition, Position, read_form
from sawbones.engine.table import ORIGINS, UNOFFICIAL, Rule
from sawbones.games import find_game
from sawbones.games.registry import OWN_GAME
from sawbones.ui.commands import play
from sawbones.ui.commands.tap import Tap, command
from sawbones.ui.page import Page, View, draws
from sawbones.ui.pages.own_rules import outline, parts_to_edit
from sawbones.ui.parts.controls import does, name_of, offers
from sawbones.ui.parts.lists import card_of, segments, titled
from sawbones.ui.parts.marks import icon
from sawbones.ui.parts.origins import tag
from sawbones.ui.state import FormSheet, Screen


@dataclass(eq=False)
class RulesPage(Page):
    listing: str = "all"


@dataclass(eq=False)
class EditingPage(RulesPage):
    listing: str = "parts"


@command("list_rules")
def list_rules(screen: Screen, tap: Tap) -> None:
    screen.top(RulesPage).listing = tap.arg


@command("change_rule")
def change_rule(screen: Screen, tap: Tap) -> None:
    play.open_form(screen, ChangeHouseRules.id, {}, afresh=True)
    assert isinstance(screen.sheet, FormSheet)
    screen.sheet.only = tap.arg


def _settings(campaign: Campaign) -> dict[str, AnyField]:
    """Return the house rules that can be set, each starting at the campaign's own value."""
    if ChangeHouseRules.id not in campaign.actions:
        return {}
    form = read_form(campaign.action(ChangeHouseRules.id), campaign.position, {}, {})
    return {setting.name: setting for setting in form.fields}


def house_rules_set(campaign: Campaign) -> int:
    position = campaign.position
    changed = (rule for rule in position.rules.book if position.origin(rule) != rule.origin)
    return len({rule.setting for rule in changed})


@draws("rules", RulesPage)
@draws("my_rules", RulesPage)
@draws("own_rules", EditingPage)
def rules(screen: Screen, page: RulesPage) -> View:
    campaign = screen.campaign
    game = find_game(page.subject) if page.subject else screen.playing.game
    is_apart = page.name != "my_rules" and any(under.kind.alone for under in screen.pages)
    if is_apart or (campaign and campaign.game is not game):
        campaign = None  # They are being read before a campaign is started.
    position = campaign.position if campaign else Position(game.rules, game.new_table(""))
    settings, parts = {}, []
    if campaign and not campaign.habits.is_card:
        settings, parts = _settings(campaign), outline(campaign)
    # A game on the shelf has dozens of parts to a rule, so only its Rewrite list offers them.
    items = [item for section in parts for item in section.items if game.id == OWN_GAME]

    def chapter(title: str, in_it: Sequence[Rule]) -> Node:
        listed = [rule for rule in in_it if page.listing == "all" or rule.setting in settings]
        cards = [_rule(position, rule, settings.get(rule.setting), items) for rule in listed]
        return titled(title, card_of(*cards))

    lists = {"all": "All rules"}
    if settings:
        lists["changeable"] = "House rules"
    if parts:
        lists["parts"] = "Rewrite"
    chapters = [chapter(title, in_it) for title, in_it in position.rules.book.chapters]
    body = [
        segments(list_rules, "Show", lists.items(), page.listing) if len(lists) > 1 else None,
        parts_to_edit(parts) if page.listing == "parts" else [chapters, _marks(position)],
        [p(".help.footnote")[credit] for credit in game.credit.split("\n")],
        None if game.id == OWN_GAME else p(".help.footnote")[UNOFFICIAL],
    ]
    return View("Rules", body, game.title.name)


def _rule(position: AnyPosition, rule: Rule, setting: AnyField | None, items: list[Item]) -> Node:
    rewrites = [
        offers(item.change, aria_label=f"Rewrite {item.change.label}")[
            icon("pencil"), name_of(item.change.label)
        ]
        for item in items
        if item.rule == rule.id
    ]
    return article(".rule")[
        h4[rule.title, " ", tag(position.origin(rule))],
        p[rule.text_under(position.house_rules)],
        _table(rule.title, rule.table) if rule.table else None,
        _setting(setting) if setting else None,
        div(".rewrites")[rewrites] if rewrites else None,
    ]


def _setting(setting: AnyField) -> Node:
    return does(change_rule, setting.name, "button setting")[
        span(".grow")[span[setting.label], " ", b[words.sentence(setting.show(setting.default))]],
        icon("pencil"),
    ]


def _table(title: str, rows: Sequence[Sequence[object]]) -> Node:
    heading, *body = rows
    return div(".rule-table")[
        table(aria_label=title)[
            thead[tr[[th(scope="col")[str(cell)] for cell in heading]]],
            tbody[[tr[[td[str(cell)] for cell in row]] for row in body]],
        ]
    ]


def _marks(position: AnyPosition) -> Node:
    used = {position.origin(rule) for rule in position.rules.book}
    meanings = [
        li[tag(origin), " ", meaning] for origin, (_, meaning) in ORIGINS.items() if origin in used
    ]
    return titled("What the marks mean", ul(".card.stack.help")[meanings])
