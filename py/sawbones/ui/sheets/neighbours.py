"""The ways from one form to its neighbours: the switch over it, and the icons under it."""

import json
from collections.abc import Iterator

from htpy import Node, div

from sawbones.engine.campaign import Campaign
from sawbones.engine.forms import Several, Values
from sawbones.engine.play import Action, Form, read_form
from sawbones.engine.play.action import HEAL, HIT, Offered
from sawbones.ui.commands import moving, play
from sawbones.ui.parts.controls import does, opens
from sawbones.ui.parts.marks import icon
from sawbones.ui.state import FormSheet

_SWITCH, _TOOLS = div(".chips.tabs", role="group", aria_label="Kind"), div(".tools")


def _offered(campaign: Campaign, where: Offered) -> list[type[Action]]:
    there = (action for action in campaign.actions.values() if action.about.offered == where)
    return [action for action in there if action.about.offered_under(campaign.table.house_rules)]


def switch(campaign: Campaign, sheet: FormSheet, form: Form[Action]) -> Node:
    where = form.action.about.offered
    heals = HEAL in campaign.actions
    if campaign.habits.is_card and not heals:
        return None
    if sheet.who and (where == "pad" or not (where or heals)):
        return _damage_or_heal(sheet.who, sheet.action == HIT, heals)
    if where not in ("time", "add") or len(ways := _offered(campaign, where)) < 2:
        return None
    given = _whereabouts(sheet, form) if where == "add" else {}
    if given.get("off_stage"):
        given["role"] = "game_master"  # whoever is kept from the players is not one of them
    ways.sort(key=lambda way: not way.about.comes_first)
    return _SWITCH[
        [
            does(
                play.open_,
                [way.id, given],
                "chip",
                aria_label=way.about.title if where == "add" else None,
                aria_current=way.id == sheet.action and "true",
                aria_disabled=way.id == sheet.action and "true",
            )[way.about.tab or way.about.title]
            for way in ways
        ]
    ]


def _damage_or_heal(who: str, is_damage: bool, heals: bool) -> Node:
    """Where points come back only by care, Heal leads to the care that they need."""
    command, arg = (play.open_, [HEAL, {"who": who}]) if heals else (play.treat, who)
    return _SWITCH[
        does(play.hit, who, "chip", aria_current=is_damage and "true")["Damage"],
        does(command, arg, "chip", aria_current=not is_damage and "true")["Heal"],
    ]


def _whereabouts(sheet: FormSheet, form: Form[Action]) -> Values:
    """Where the newcomers are to go, which must hold however they are added."""
    kept: Values = {"off_stage": True} if form.values.get("off_stage") else {}
    if sheet.draft.given.get("off_stage") is True:  # even while an earlier field is at fault
        kept["off_stage"] = True
    if group := sheet.draft.given.get("group"):
        kept["group"] = group
    return kept


def tools(campaign: Campaign, sheet: FormSheet, form: Form[Action]) -> Node:
    found = list(_tools(campaign, sheet, form))
    return _TOOLS[found] if found else None


def _tools(campaign: Campaign, sheet: FormSheet, form: Form[Action]) -> Iterator[Node]:
    where, who = form.action.about.offered, sheet.who
    if campaign.habits.is_card:
        if where == "pad" and who:
            yield from _beside_the_pad(campaign, who)
    elif where == "pad" and who:
        if HEAL in campaign.actions:
            yield does(play.treat, who, "tool")[icon("bandage"), "Treat"]
        yield from _beside_the_pad(campaign, who)
        yield does(moving.go, f"character:{who}", "tool")[icon("user"), "Details"]
    elif where == "pad":
        for other in _offered(campaign, "hit_sheet"):
            if isinstance(read_form(other, campaign.position, {}).fields[0], Several):
                instead = opens(other.id, "tool", who=form.values.get("who", []))
                yield instead[icon(other.about.icon), f"{other.about.title} instead"]
    elif where == "add" and "template" in form.values:
        kept = _whereabouts(sheet, form)
        page = f"templates:{json.dumps(kept)}" if kept else "templates"
        yield does(moving.go, page, "tool")[icon("library"), "Templates"]
    elif where == "time" and not campaign.table.fights:
        yield does(moving.go, "camp", "tool")[icon("tent"), "Make camp instead"]
    elif who and not where:
        yield does(moving.go, f"aftermath:{who}", "tool")[icon("heart-pulse"), "All care"]


def _beside_the_pad(campaign: Campaign, who: str) -> Iterator[Node]:
    position = campaign.position
    for action in _offered(campaign, "hit_sheet"):
        about = action.about
        if about.if_hurt and not position.harms(position[who]):
            continue
        # A player's card has no fight, and so no attacks or conditions.
        if not (campaign.habits.is_card and (about.rolls or about.shows == "conditions")):
            yield opens(action.id, "tool", who=who)[icon(about.icon), about.tab or about.title]
