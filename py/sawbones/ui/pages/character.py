"""One character's page, and the whole party on paper."""

from htpy import Node, article, div, h3, p

from sawbones.engine import words
from sawbones.engine.campaign import Campaign
from sawbones.engine.campaign.audience import shown_to_players
from sawbones.engine.play import Action
from sawbones.engine.table import ROLES
from sawbones.ui.commands import moving, play
from sawbones.ui.page import Page, View, draws
from sawbones.ui.parts.controls import does, name_of, opens
from sawbones.ui.parts.entries import entry_list
from sawbones.ui.parts.lists import card_of, line_to, titled
from sawbones.ui.parts.marks import face, icon
from sawbones.ui.parts.patient import patient_details, private_notes
from sawbones.ui.state import Screen


@draws("character", about="one")
def character(screen: Screen, page: Page) -> View:
    campaign, who = screen.playing, page.subject
    subject = campaign.table.characters[who]
    offered = [
        action
        for action in campaign.actions.values()
        if action.about.offered == "character_page" and action.about.offered_if(subject)
    ]
    offered.sort(key=lambda action: action.about.at_once)
    changes = [_change(action, who) for action in offered]
    tools = div(".tools.raised")[
        does(play.hit, who, "tool")[icon("swords"), "Hit"],
        does(moving.go, f"aftermath:{who}", "tool")[icon("heart-pulse"), "Treat"],
        opens("name_wound", "tool", who=who)[icon("crosshair"), "Name a wound"]
        if campaign.position.harms(subject)
        else None,
        does(moving.go, f"handoff:{who}", "tool")[icon("send"), "Hand off"],
    ]
    body = [
        patient_details(campaign, subject, tools),
        private_notes(subject),
        card_of(
            line_to(
                f"deadly:{who}", icon("skull"), "How deadly is it?", "How many hits would drop them"
            )
        ),
        titled("Change", div(".pairs")[changes]),
        entry_list(campaign, who, page.shown),
    ]
    subtitle = [name_of(subject.group), f" · played by {ROLES[subject.role].lower()}"]
    return View(name_of(subject.name), body, subtitle, picture=face(subject))


def _change(action: type[Action], who: str) -> Node:
    command = play.play if action.about.at_once else play.open_
    return does(command, [action.id, {"who": who}])[action.about.title]


@draws("party", apart=True)
def party(screen: Screen, _page: Page) -> View:
    game = screen.playing.game
    table = shown_to_players(game, screen.playing.position).table
    campaign = Campaign(game, table)
    sheets = [
        article[h3[face(member), name_of(member.name)], patient_details(campaign, member)]
        for member in table.characters.values()
    ]
    when = f"{campaign.game.title.name} · {words.moment(table.clock, table.start_date)}"
    body = [
        div(".party-title")[p(".big")[name_of(table.name)], p(".help")[when]],
        div(".party-sheets")[sheets] if sheets else p["No player's character is on stage."],
    ]
    print_it = does(moving.print_, "", "button primary")[icon("printer"), "Print"]
    return View("The party", body, foot=print_it if sheets else None)
