"""The ways to make a backup, and how full and how safe the browser's storage is."""

from htpy import Node, b, div, p, progress

from sawbones.saves.putting_away import has_old_evenings
from sawbones.saves.store import QUOTA
from sawbones.ui.commands import backups, putting_away
from sawbones.ui.device import Abilities
from sawbones.ui.naming import distinct_names
from sawbones.ui.page import Page, View, draws
from sawbones.ui.parts.controls import does, name_of
from sawbones.ui.parts.keeping import backup_age, how_full, install_advice, offline_state
from sawbones.ui.parts.lists import card_of, line_to, titled
from sawbones.ui.parts.marks import icon
from sawbones.ui.state import Screen


@draws("backup", apart=True)
def backup(screen: Screen, _page: Page) -> View:
    abilities, campaign = screen.device.abilities(), screen.campaign
    this_one = None
    if campaign:
        name = name_of(distinct_names(screen.library).get(campaign.id, campaign.table.name))
        age = backup_age(campaign, screen.device.now())
        this_one = _ways(abilities, campaign.id, "this campaign", name, age)
    everything = _ways(
        abilities, "", "all campaigns", "All campaigns", backups.bin_left_out(screen)
    )
    body = [
        titled("Make a backup", this_one, everything),
        card_of(line_to("import", icon("upload"), "Restore or import")),
        titled("Storage", _storage(screen, abilities), _ways_to_make_room(screen)),
        install_advice(abilities),
        offline_state(abilities),
    ]
    return View("Backup and storage", body, "Campaigns are saved only in this browser")


def _ways(abilities: Abilities, which: str, what: str, title: Node, about: str) -> Node:
    def way(name: str, picture: Node, label: str) -> Node:
        control = does(backups.export, f"{name}:{which}", "tool", aria_label=f"{label}: {what}")
        return control[picture, label]

    return div(".card.stack")[
        div[p[b[title]], p(".help")[about] if about else None],
        div(".tools.raised")[
            way("download", icon("download"), "Download") if abilities.can_download else None,
            way("share", icon("share-2"), "Share") if abilities.can_share else None,
            way("copy", icon("copy"), "Copy as text"),
        ],
    ]


def _storage(screen: Screen, abilities: Abilities) -> Node:
    if screen.in_memory:
        return p(".card")["This browser blocks storage, so nothing is being saved."]
    used = screen.library.store.used()
    promise = (
        "The browser has promised to keep your campaigns if this device runs out of space."
        if abilities.persistent
        else "The browser may erase your campaigns if this device runs out of space."
    )
    return div(".card.stack")[
        p[b[how_full(used)], f" · {used / 1024:,.0f} of about {QUOTA / 1024:,.0f} KB"],
        progress(value=min(used, QUOTA), max=QUOTA, aria_label="Storage used"),
        p(".help")[promise],
    ]


def _ways_to_make_room(screen: Screen) -> Node:
    library, names = screen.library, distinct_names(screen.library)
    shelf = library.shelf()
    # One that has never been saved takes no room, so shortening it would free none.
    long_ones = [
        line_to(
            f"{putting_away.PAGE}:{shelved.id}",
            icon("archive"),
            "Put old evenings away",
            name_of(names[shelved.id]),
        )
        for shelved in shelf
        if shelved.campaign
        and not shelved.deleted
        and library.has_save(shelved.id)
        and has_old_evenings(shelved.campaign)
    ]
    can_erase = library.unsaved or any(shelved.deleted for shelved in shelf)
    erase = line_to(
        "home", icon("trash-2"), "Erase a campaign", "Delete it, then erase it in the bin"
    )
    return card_of(*long_ones, erase if can_erase else None)
