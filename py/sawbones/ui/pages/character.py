"""One character's page, and the whole party on paper."""

from htpy import Node, article, div, h3, p

from sawbones.engine import words
from sawbones.ui.commands import moving, play
from sawbones.ui.parts.controls import buttons, does, name_of, opens
from sawbones.ui.parts.entries import entry_list
from sawbones.ui.parts.patient import patient_sheet
from sawbones.ui.state import Page, Screen


def character(screen: Screen, page: Page) -> tuple[Node, Node]:
    campaign, who = screen.playing, page.subject
    subject = campaign.table.characters[who]
    actions = [it for it in campaign.game.all_actions.values() if it.place == "page"]
    answers = "asked for their rolls and choices" if subject.asks else "the app answers for them"
    return name_of(subject.name), [
        patient_sheet(campaign, subject),
        p(".help")[name_of(subject.group), f" · {answers}"],
        buttons(
            does(play.hit, who)["Hit"],
            does(moving.go, f"aftermath:{who}")["Treat"],
            does(moving.go, f"handoff:{who}")["Hand off"],
            [opens(it.id, who=who)[it.title] for it in actions if it.id != "remove"],
            does(play.play, ["remove", {"who": who}])["Remove"],
        ),
        h3["History"],
        entry_list(campaign, who, page.shown),
    ]


def party(screen: Screen, _page: Page) -> tuple[Node, Node]:
    campaign = screen.playing
    table = campaign.table
    members = [it for it in table.characters.values() if not it.mook]
    return "The party", [
        does(moving.print_, "", "button primary whole")["Print"],
        p(".party-title")[
            name_of(table.name), f" · {campaign.game.title} · {words.moment(table.clock)}"
        ],
        div(".party-sheets")[
            [article[h3[name_of(it.name)], patient_sheet(campaign, it)] for it in members]
        ],
    ]
