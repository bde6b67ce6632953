"""Backing up, importing, and handing a character to another phone."""

import htpy as h
from htpy import Node

from sawbones.engine import words
from sawbones.engine.campaign import Campaign
from sawbones.saves import handoff
from sawbones.saves.store import QUOTA
from sawbones.ui.commands import moving, transfer
from sawbones.ui.commands.table import NAMES
from sawbones.ui.pages.home import describe
from sawbones.ui.parts.controls import buttons, does, error, name_of, two_lines
from sawbones.ui.parts.keeping import backup_age, install_advice, offline_state
from sawbones.ui.parts.patient import patient_sheet
from sawbones.ui.parts.qr import qr_code
from sawbones.ui.state import Page, Screen

_NAMES_SHOWN = 6
_IPHONE = (
    "An iPhone opens links outside the installed app. Copy the code, open Sawbones from your home "
    "screen, and paste it under Restore or import."
)


def backup(screen: Screen, _page: Page) -> tuple[Node, Node]:
    abilities, campaign, used = (
        screen.device.abilities(),
        screen.campaign,
        screen.library.store.used(),
    )

    def ways(which: str, what: str) -> Node:
        ways = ("download", "share", "copy") if abilities.can_share else ("download", "copy")
        return buttons(
            [
                does(transfer.export, f"{way}:{which}", aria_label=f"{way.title()} {what}")[
                    way.title()
                ]
                for way in ways
            ]
        )

    this_one: Node = None
    if campaign:
        age = backup_age(campaign, screen.device.now())
        this_one = [h.h3["This campaign"], h.p[f"{age}."], ways(campaign.id, "this campaign")]
    kept = "has promised" if abilities.persistent else "has not promised"
    return "Backup and storage", [
        h.p["Campaigns live only in this browser. A backup is the copy that outlasts it."],
        this_one,
        h.h3["All campaigns"],
        ways("", "all campaigns"),
        does(moving.go, "import", "button whole")["Restore or import"],
        h.h3["Storage"],
        h.progress(value=min(used, QUOTA), max=QUOTA, aria_label="Storage used"),
        h.p[f"{used / 1024:,.0f} KB used of about {QUOTA / 1024:,.0f} KB."],
        h.p(".help")[f"The browser {kept} to keep this storage when the phone fills up."],
        install_advice(abilities),
        offline_state(abilities),
    ]


def import_(screen: Screen, page: Page) -> tuple[Node, Node]:
    if page.checking:
        bar = h.progress(value=round(100 * page.checked), max=100, aria_label="Checked so far")
        about = h.p["Checking every log entry. Nothing has been added yet."]
        return "Import", [about, bar, buttons(does(moving.back)["Cancel"])]
    problems = [error(problem) for problem in page.problems[:20]]
    if page.campaigns:
        return "Import", [problems, _preview(screen, page.campaigns)]
    accepted = ".json,.txt,application/json,text/plain"
    return "Restore or import", [
        problems,
        h.p["You will see what a backup holds before it is added. Nothing here is ever replaced."],
        h.label(".button.primary.whole.file")[
            "Choose a backup file", h.input(type="file", accept=accepted)
        ],
        h.form(".stack", data_submit=NAMES[transfer.paste], novalidate=True)[
            h.label(".text")[
                h.span["Or paste a backup, a hand-off link or a code"],
                h.textarea(name="text", rows=5, spellcheck="false", data_keep=True),
            ],
            h.button(".button.whole")["Check it"],
        ],
    ]


def _preview(screen: Screen, found: list[Campaign]) -> Node:
    names = {it.campaign.table.name for it in screen.library.shelf() if it.campaign}

    def draw(campaign: Campaign) -> Node:
        twin = "You have a campaign of this name. Both will be kept."
        return h.div(".note")[
            h.p[h.b[name_of(campaign.table.name)]],
            h.p[describe(campaign)],
            h.p(".faint")[_first_names(campaign.names)],
            h.p(".warn")[twin] if campaign.table.name in names else None,
        ]

    add = f"Add {words.plural(len(found), 'campaign')}"
    return [
        [draw(campaign) for campaign in found],
        buttons(does(moving.back)["Cancel"], does(transfer.import_, "", "button primary")[add]),
    ]


def _first_names(names: list[str]) -> Node:
    shown = [[", " if n else "", name_of(name)] for n, name in enumerate(names[:_NAMES_SHOWN])]
    return [shown, f" and {len(names) - len(shown)} more" if len(names) > len(shown) else None]


def hand_off(screen: Screen, page: Page) -> tuple[Node, Node]:
    campaign = screen.playing
    name = campaign.table.characters[page.subject].name
    code = handoff.code_for(campaign, page.subject)
    link = screen.device.address() + handoff.FRAGMENT + code
    can_share = screen.device.abilities().can_share
    return ["Hand off ", name_of(name)], [
        h.p["Scan or send a snapshot with their timers, notes and house rules. No server sees it."],
        qr_code(link, f"QR code of the link to {name}"),
        buttons(
            does(transfer.send_text, f"copy:{link}", "button primary")["Copy link"],
            does(transfer.send_text, f"share:{link}")["Share"] if can_share else None,
            does(transfer.send_text, f"copy:{code}")["Copy code"],
        ),
        _as_text("The link", link),
    ]


def _as_text(title: str, text: str) -> Node:
    return h.label(".text")[h.span[title], h.textarea(readonly=True, rows=3)[text]]


def card(screen: Screen, page: Page) -> tuple[Node, Node]:
    (snapshot,) = page.campaigns
    game, table = snapshot.game, snapshot.table
    ((who, patient),) = table.characters.items()
    house = [
        f"{field.label}: {field.show(getattr(table.options, field.name))}"
        for field in game.option_fields(table.options)
        if getattr(table.options, field.name) != getattr(game.default_options, field.name)
    ]
    mine = [
        it.campaign
        for it in screen.library.shelf()
        if it.campaign and it.campaign.game is game and not it.deleted
    ]

    def join(campaign: Campaign) -> Node:
        differs = "Its own house rules differ, and will apply"
        caveat = differs if campaign.table.options != table.options else ""
        title = ["Add to ", name_of(campaign.table.name)]
        return does(transfer.admit, campaign.id, "button card")[two_lines(title, caveat)]

    code = handoff.code_for(snapshot, who)
    taken = f", {words.moment(table.clock)} ({game.title}). It won't change as the game goes on."
    return name_of(patient.name), h.div(".stack", data_game=game.id)[
        h.div(".note.warn")[h.p["A snapshot from ", name_of(table.name), taken]],
        patient_sheet(snapshot, patient),
        h.h3["House rules"],
        h.p(".help")[" · ".join(house) or "All at their defaults"],
        h.h3["Add to your own table"],
        [join(campaign) for campaign in mine],
        does(transfer.admit, "", "button card")[
            two_lines("Add to a new campaign", "With these house rules")
        ],
        None if screen.device.abilities().installed else h.p(".help")[_IPHONE],
        does(transfer.send_text, f"copy:{code}", "button whole")["Copy code"],
        _as_text("The code", code),
    ]
