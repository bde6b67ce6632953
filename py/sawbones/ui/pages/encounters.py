"""Preparing a fight: every group, and one group."""

import json

from htpy import Node, div, p

from sawbones.engine.table import by_group
from sawbones.ui.commands import fights, moving
from sawbones.ui.page import Page, View, draws
from sawbones.ui.pages import templates as _templates  # noqa: F401
from sawbones.ui.parts.controls import buttons, does, name_of, opens
from sawbones.ui.parts.groups import group_line
from sawbones.ui.parts.lists import LINE, card_of, line, line_to, show_more, titled
from sawbones.ui.parts.marks import face, icon
from sawbones.ui.state import Screen


@draws("encounters")
def encounters(screen: Screen, _page: Page) -> View:
    characters = screen.playing.table.characters.values()
    sides = []
    for title, on_stage in (("Waiting off stage", False), ("On stage", True)):
        groups = by_group(member for member in characters if member.on_stage == on_stage)
        lines = [group_line(group, len(members), on_stage) for group, members in groups.items()]
        sides.append(titled(title, div(".stack")[lines] if lines else None))
    about = "A group off stage stays out of fights until you bring it on. Time passes for it."
    # Whatever is added from here is being prepared, so it must not appear before the players.
    off_stage = json.dumps({"off_stage": True})
    foot = buttons(
        does(moving.go, f"templates:{off_stage}")["Templates"],
        opens("add_mooks", "button primary", off_stage=True)["Prepare a group"],
    )
    return View("Encounters", [p(".help")[about], sides], foot=foot)


@draws("group")
def group(screen: Screen, page: Page) -> View:
    campaign, name = screen.playing, page.subject
    members = by_group(campaign.table.characters.values()).get(name)
    if not members:
        return View(name_of(name), p["Nobody is in this group now."])
    on_stage, is_players = members[0].on_stage, any(member.in_party for member in members)

    def plays(action: str, picture: Node, title: str, about: str) -> Node:
        return line(does(fights.play_on_group, [action, name], LINE), picture, title, about)

    choices = [
        plays("send_off", icon("eye-off"), "Send off stage", "They still bleed and heal with time.")
        if on_stage
        else plays("bring_on", icon("eye"), "Bring on stage", "They join the table.")
    ]
    if not is_players:
        copies = opens("copy_group", LINE, group=name)
        choices += [
            line(copies, icon("copy"), "Copy", "Make another group like this one, unhurt."),
            plays("dismiss", icon("trash-2"), "Dismiss", "Remove them all from the campaign."),
        ]
    people = [
        line_to(f"character:{one.id}", face(one), name_of(one.name), campaign.status(one.name))
        for one in members[: page.shown]
    ]
    joining = {"group": name, "off_stage": not on_stage}
    body = [
        card_of(*choices),
        titled("In this group", card_of(*people)),
        show_more(len(members), page, "button whole"),
    ]
    foot = buttons(
        opens("add_mooks", **joining)["Add mooks"],
        opens("add", role="game_master", **joining)["Add a boss or an ally"],
    )
    return View(name_of(name), body, "On stage" if on_stage else "Off stage", foot)
