"""Picking who is hit, and what the answer is compared with."""

from collections.abc import Iterator

from htpy import Node, details, div, input, p, summary

from sawbones.engine import words
from sawbones.engine.actions.house_rules import ChangeHouseRules
from sawbones.engine.actions.template_search import (
    every_template,
    matching,
    numbers_for,
    numbers_in_words,
)
from sawbones.engine.campaign import Campaign
from sawbones.engine.library import Creature
from sawbones.engine.odds import Offer
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import AnyCharacter
from sawbones.ui.commands import deadliness as commands
from sawbones.ui.commands.tap import NAMES
from sawbones.ui.deadliness.question import PARTY, TEMPLATE, DeadlyPage, deadly_page
from sawbones.ui.page import Page, View, draws
from sawbones.ui.parts.controls import does, name_of
from sawbones.ui.parts.lists import LINE, card_of, line, titled
from sawbones.ui.parts.marks import face, icon, mook_face
from sawbones.ui.state import Screen

VICTIMS, COMPARISONS = "deadly_victims", "deadly_comparisons"

_MOST_LISTED = 12


@draws(VICTIMS, apart=True)
def victims(screen: Screen, page: Page) -> View:
    """The page's subject is what is being searched for."""
    campaign, search = screen.playing, page.subject
    everyone = sorted(campaign.table.characters.values(), key=lambda each: not each.in_party)
    named = matching({words.folded(each.name): Creature(each.id, {}) for each in everyone}, search)
    characters = [campaign.position[each.name] for each in named]
    templates = matching(every_template(campaign.position), search)
    box = input(
        type="search",
        data_change=NAMES[commands.search],
        value=search,
        placeholder="Find by name",
        aria_label="Find by name",
        autocomplete="off",
    )
    party = line(does(commands.pick_victim, PARTY, LINE), icon("users"), "The whole party")
    left_off = sum(max(0, len(found) - _MOST_LISTED) for found in (characters, templates))
    body = [
        box if search or left_off else None,
        card_of(party) if len(campaign.table.party) > 1 and not search else None,
        titled(
            "Characters",
            card_of(*(_character(campaign, each) for each in characters[:_MOST_LISTED])),
        ),
        titled(
            "Templates", card_of(*(_template(campaign, each) for each in templates[:_MOST_LISTED]))
        ),
        p(".help")[f"Type a name to reach the other {left_off:,}."] if left_off else None,
        None if characters or templates else p(".help")["Nobody has that in their name."],
    ]
    return View("Who is hit?", body)


def _character(campaign: Campaign, character: AnyCharacter) -> Node:
    status = campaign.game.view.status(character, campaign.table.house_rules).words
    picks = does(commands.pick_victim, character.id, LINE)
    return line(picks, face(character), name_of(character.name), status)


def _template(campaign: Campaign, template: Creature) -> Node:
    try:
        about = numbers_in_words(campaign.position, numbers_for(campaign.position, template))
    except Refusal as refusal:
        about = refusal.reason
    picks = does(commands.pick_victim, TEMPLATE + template.name, LINE)
    return line(picks, mook_face(template.name[0]), name_of(template.name), about)


@draws(COMPARISONS, apart=True)
def comparisons(screen: Screen, _page: Page) -> View:
    campaign, page = screen.playing, deadly_page(screen)
    rule = page.rule
    usual = card_of(
        _trial(Offer("The last rule tried", rule), "Change it, or try it again") if rule else None,
        _trial(Offer("House rules", campaign.action(ChangeHouseRules.id)())),
    )
    harmless = p(".help")["Trying changes nothing in the campaign."]
    body = [
        card_of(*_side_by_side(page)),
        titled("Try a rule", harmless, usual, card_of(*_parts(campaign))),
    ]
    return View("Compare", body)


def _side_by_side(page: DeadlyPage) -> Iterator[Node]:
    def offer(comparison: str, picture: Node, title: str, about: str = "") -> Node:
        return line(does(commands.compare, comparison, LINE), picture, title, about)

    if any(victim.is_house_ruled for victim in page.victims):
        yield offer("book", icon("book-open"), "By the book", "Beside your house rules")
    if any(victim.armor for victim in page.victims):
        yield offer("armor", icon("shield"), "With and without armor")
    if page.comparison:
        yield offer("", icon("x"), "Stop comparing")


def _trial(offer: Offer, about: str = "") -> Node:
    opens = does(commands.open_trial, [offer.action.id, offer.action.inputs], LINE)
    return line(opens, icon("flask-conical"), name_of(offer.label), about)


def _parts(campaign: Campaign) -> Iterator[Node]:
    """Under rules that are data, any part can be tried."""
    editor = campaign.game.editor
    for section in editor.outline(campaign.table.house_rules) if editor else ():
        lines = [*(_trial(item.change) for item in section.items), *map(_trial, section.offers)]
        yield details[summary[section.title], div(".list")[lines]]
