"""The ways to make a backup, and how full and how safe the browser's storage is."""

import htpy as h
from htpy import Node

from sawbones.engine.campaign import Campaign
from sawbones.saves.putting_away import has_old_evenings
from sawbones.saves.store import QUOTA
from sawbones.ui.commands import backups, moving
from sawbones.ui.device import Abilities
from sawbones.ui.page import Page, draws
from sawbones.ui.parts.controls import buttons, does, two_lines
from sawbones.ui.parts.keeping import backup_age, how_full, install_advice, offline_state
from sawbones.ui.state import Screen


@draws("backup")
def backup(screen: Screen, _page: Page) -> tuple[Node, Node]:
    abilities, campaign = screen.device.abilities(), screen.campaign
    this_one: Node = None
    if campaign:
        this_one = [
            h.h3["This campaign"],
            h.p[f"{backup_age(campaign, screen.device.now())}."],
            _ways(abilities, campaign.id, "this campaign"),
        ]
    left_out = backups.bin_left_out(screen)
    return "Backup and storage", [
        h.p["Your campaigns are saved only in this browser. Keep a backup somewhere else too."],
        this_one,
        h.h3["All campaigns"],
        h.p[left_out] if left_out else None,
        _ways(abilities, "", "all campaigns"),
        does(moving.go, "import", "button whole")["Restore or import"],
        h.h3["Storage"],
        _storage(screen, abilities),
        install_advice(abilities),
        offline_state(abilities),
    ]


def _ways(abilities: Abilities, which: str, what: str) -> Node:
    def way(name: str, label: str) -> Node:
        return does(backups.export, f"{name}:{which}", aria_label=f"{label}: {what}")[label]

    return buttons(
        way("download", "Download") if abilities.can_download else None,
        way("share", "Share") if abilities.can_share else None,
        way("copy", "Copy as text"),
    )


def _put_away(campaign: Campaign) -> Node:
    if not has_old_evenings(campaign):
        return None
    return does(moving.go, f"put_away:{campaign.id}", "button card")[
        two_lines("Put old evenings away", f"Make room from the log of “{campaign.table.name}”")
    ]


def _storage(screen: Screen, abilities: Abilities) -> Node:
    if screen.in_memory:
        return h.p["This browser blocks storage, so nothing is being saved."]
    used = screen.library.store.used()
    promise = (
        "The browser has promised to keep your campaigns even if this device runs out of space."
        if abilities.persistent
        else "The browser may erase your campaigns if this device runs out of space."
    )
    return [
        h.progress(value=min(used, QUOTA), max=QUOTA, aria_label="Storage used"),
        h.p[f"{how_full(used)}: {used / 1024:,.0f} KB used of about {QUOTA / 1024:,.0f} KB."],
        [_put_away(it.campaign) for it in screen.library.shelf() if it.campaign and not it.deleted],
        h.p(".help")[
            "Erasing a campaign from the bin, under Campaigns, frees the room that it takes."
        ],
        h.p(".help")[promise],
    ]
