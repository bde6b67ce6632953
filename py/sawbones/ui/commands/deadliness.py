"""Changing the question. None of these touches the campaign."""

import json
from typing import get_args

from sawbones.ui.commands.tap import Tap, command
from sawbones.ui.deadliness.question import Comparison, deadly_page, dice_field, return_to
from sawbones.ui.deadliness.wording import as_a_table
from sawbones.ui.state import Draft, FormSheet, Screen


@command("deadly_victim")
def pick_victim(screen: Screen, tap: Tap) -> None:
    return_to(screen).turn_to(tap.arg)


@command("deadly_unhurt")
def unhurt(screen: Screen, tap: Tap) -> None:
    deadly_page(screen).unhurt = bool(tap.arg)


@command("deadly_attack")
def set_attack(screen: Screen, tap: Tap) -> None:
    name, value = json.loads(tap.arg)
    deadly_page(screen).attack[name] = value


@command("deadly_dice")
def type_dice(screen: Screen, tap: Tap) -> None:
    pick_dice(screen, tap)
    deadly_page(screen).types_dice = True


@command("deadly_usual_dice")
def pick_dice(screen: Screen, tap: Tap) -> None:
    page = deadly_page(screen)
    page.types_dice = False
    if field := dice_field(page.victims[0].attack(page.attack)):
        page.attack[field.name] = tap.arg


@command("deadly_more")
def show_more(screen: Screen, _tap: Tap) -> None:
    deadly_page(screen).shows_more ^= True


@command("deadly_armor")
def set_armor(screen: Screen, tap: Tap) -> None:
    name, value = json.loads(tap.arg)
    deadly_page(screen).armor[name] = value


@command("deadly_compare")
def compare(screen: Screen, tap: Tap) -> None:
    comparisons: tuple[Comparison, ...] = get_args(Comparison)
    return_to(screen).comparison = comparisons[comparisons.index(tap.arg)]


@command("deadly_try")
def open_trial(screen: Screen, tap: Tap) -> None:
    """It is not kept among the unfinished forms, where it could be saved by mistake."""
    screen.refuse_while_asking()
    action, inputs = json.loads(tap.arg)
    screen.sheet = FormSheet(action, Draft(dict(inputs)), opened_with=inputs, is_trial=True)


@command("deadly_search")
def search(screen: Screen, tap: Tap) -> None:
    screen.pages[-1].subject = tap.arg


@command("deadly_copy")
def copy(screen: Screen, _tap: Tap) -> None:
    screen.device.send("copy", as_a_table(deadly_page(screen).rows), "", "copy")
