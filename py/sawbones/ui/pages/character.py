"""One character's page, and the whole party on paper."""

from htpy import Node, article, div, h3, p

from sawbones.engine import words
from sawbones.engine.table import ROLES
from sawbones.ui.commands import moving, play
from sawbones.ui.page import Page, draws
from sawbones.ui.parts.controls import buttons, does, name_of, opens, two_lines
from sawbones.ui.parts.entries import entry_list
from sawbones.ui.parts.patient import patient_details, private_notes
from sawbones.ui.state import Screen


@draws("character", about="one")
def character(screen: Screen, page: Page) -> tuple[Node, Node]:
    campaign, who = screen.playing, page.subject
    subject = campaign.table.characters[who]
    actions = [
        it
        for it in campaign.actions.values()
        if it.about.offered == "character_page" and it.about.offered_if(subject)
    ]
    return name_of(subject.name), [
        patient_details(campaign, subject),
        private_notes(subject),
        p(".help")[name_of(subject.group), f" · Played by {ROLES[subject.role].lower()}"],
        buttons(
            does(play.hit, who)["Hit"],
            does(moving.go, f"aftermath:{who}")["Treat"],
            does(moving.go, f"handoff:{who}")[two_lines("Hand off", "to another phone")],
            [opens(it.id, who=who)[it.about.title] for it in actions if it.id != "remove"],
            does(play.play, ["remove", {"who": who}])["Remove"],
        ),
        h3["History"],
        entry_list(campaign, who, page.shown),
    ]


@draws("party")
def party(screen: Screen, _page: Page) -> tuple[Node, Node]:
    campaign = screen.playing
    table = campaign.table
    members, when = table.party, words.moment(table.clock, table.start_date)
    return "The party", [
        does(moving.print_, "", "button primary whole")["Print"],
        p(".party-title")[name_of(table.name), f" · {campaign.game.title.name} · {when}"],
        div(".party-sheets")[
            [article[h3[name_of(it.name)], patient_details(campaign, it)] for it in members]
        ],
    ]
