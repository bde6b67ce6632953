"""Preparing a fight: every group, one group, and the templates that mooks are made from."""

from collections.abc import Iterator
from contextlib import suppress

from htpy import Node, div, h3, p

from sawbones.engine import limits
from sawbones.engine.actions.templates import NewTemplate, numbers_in_words, numbers_of
from sawbones.engine.play import read_inputs
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import by_group
from sawbones.ui.commands import fights, moving
from sawbones.ui.parts.controls import buttons, does, name_of, opens, two_lines
from sawbones.ui.parts.groups import group_line
from sawbones.ui.state import Page, Screen

_CARD = "button card"


def encounters(screen: Screen, _page: Page) -> tuple[Node, Node]:
    characters = screen.playing.table.characters.values()
    sides = []
    for title, on_stage in (("Waiting off stage", False), ("On stage", True)):
        groups = by_group(it for it in characters if it.on_stage == on_stage)
        lines = [group_line(group, len(members), on_stage) for group, members in groups.items()]
        sides.append([h3[title], div(".stack")[lines]] if lines else None)
    return "Encounters", [
        p(".help")[
            "A group off stage stays out of fights until you bring it on. Time passes for it."
        ],
        buttons(
            opens("add_mooks", "button primary", off_stage=True)["Prepare a group"],
            does(moving.go, "templates")["Templates"],
        ),
        sides,
    ]


def group(screen: Screen, page: Page) -> tuple[Node, Node]:
    campaign, name = screen.playing, page.subject
    members = by_group(campaign.table.characters.values()).get(name)
    if not members:
        return name_of(name), p["Nobody is in this group now."]
    on_stage, is_players = members[0].on_stage, any(it.in_party for it in members)

    def plays(action: str, title: str, about: str) -> Node:
        return does(fights.play_on_group, [action, name], _CARD)[two_lines(title, about)]

    choices = [
        plays(
            "send_off",
            "Send off stage",
            "They keep their wounds, and still bleed and heal with time.",
        )
        if on_stage
        else plays("bring_on", "Bring on stage", "They join the table.")
    ]
    if not is_players:
        choices += [
            opens("copy_group", _CARD, group=name)[
                two_lines("Copy", "Make another group like this one, unhurt.")
            ],
            plays(
                "dismiss", "Dismiss", "Remove them all from the campaign. Undo brings them back."
            ),
        ]
    people = [
        does(moving.go, f"character:{it.id}", _CARD)[
            two_lines(name_of(it.name), campaign.status(it.name))
        ]
        for it in members[: page.shown]
    ]
    joining = {"group": name, "off_stage": not on_stage}
    return name_of(name), [
        div(".stack")[choices],
        h3["In this group"],
        buttons(
            opens("add_mooks", **joining)["Add mooks"],
            opens("add", role="game_master", **joining)["Add a boss or an ally"],
        ),
        div(".stack")[people],
        does(moving.more, "", "button whole")["Show more"] if len(members) > page.shown else None,
    ]


def templates(screen: Screen, _page: Page) -> tuple[Node, Node]:
    position = screen.playing.position
    own = [
        opens("add_mooks", _CARD, template=it.name)[
            two_lines(name_of(it.name), numbers_in_words(position, it))
        ]
        for it in position.table.templates
    ]
    borrowed = list(_from_other_campaigns(screen))
    return "Templates", [
        p(".help")["A template holds a mook's numbers. Tap one to add mooks from it."],
        div(".stack")[own],
        buttons(
            opens("new_template")["New template"],
            opens("forget_template")["Delete a template"] if own else None,
        ),
        [h3["From your other campaigns"], div(".stack")[borrowed]] if borrowed else None,
    ]


def _from_other_campaigns(screen: Screen) -> Iterator[Node]:
    """Offer each template of the same game that this campaign lacks, and that fits its sheet."""
    here = screen.playing.position
    seen = {it.name.casefold(): [numbers_of(here, it)] for it in here.table.templates}
    names_here = set(seen)
    for shelved in screen.library.shelf():
        other = shelved.campaign
        if not other or shelved.deleted or other.game is not screen.playing.game:
            continue
        for template in other.table.templates:
            name, numbers = template.name, numbers_of(other.position, template)
            if numbers in seen.setdefault(name.casefold(), []):
                continue
            seen[name.casefold()].append(numbers)
            if name.casefold() in names_here:
                name = f"{name} ({other.table.name})"[: limits.LONGEST_NAME].strip()
                if numbers in seen.get(name.casefold(), []):
                    continue
            with suppress(Refusal):
                inputs = read_inputs(NewTemplate, here, {"name": name, **numbers}).values
                about = numbers_in_words(other.position, template)
                yield does(fights.borrow_template, inputs, _CARD)[
                    two_lines(name_of(name), about, f"From {other.table.name}")
                ]
