"""The attack's fields as controls that act at once, since there is no form to send."""

import json
from collections.abc import Iterator

from htpy import Node, b, div, input, span

from sawbones.engine.deadliness.attacks import Attack, is_amount
from sawbones.engine.forms import AnyField, Number, Pick, Several, Toggle
from sawbones.ui.commands import deadliness as commands
from sawbones.ui.commands.tap import NAMES, Command
from sawbones.ui.deadliness.question import MOST_SEGMENTS, USUAL_DICE, DeadlyPage, dice_field
from sawbones.ui.deadliness.wording import attack_words
from sawbones.ui.parts.controls import does, switch
from sawbones.ui.parts.lists import segments
from sawbones.ui.parts.marks import icon


def attack_controls(page: DeadlyPage, attack: Attack) -> Iterator[Node]:
    """What the hit pad has as its buttons is in view, and the rest is folded away."""
    amount, values = dice_field(attack), attack.form.values
    fields = [each for each in shown_fields(attack) if each is not amount]
    rest = [each for each in fields if each.place != "buttons"]
    for field in fields:
        if field not in rest:
            yield control(commands.set_attack, field, values.get(field.name))
    if amount:
        yield _dice(page, amount, amount.name in attack.form.errors)
    if rest:
        said = attack_words(attack, rest)
        more = does(
            commands.show_more, "", "plain more", aria_expanded=str(page.shows_more).lower()
        )
        yield more[
            span(class_="visually-hidden" if said else None)["More about the attack "],
            span[said] if said else None,
            icon("chevron-up") if page.shows_more else icon("chevron-down"),
        ]
    for field in rest if page.shows_more else ():
        yield control(commands.set_attack, field, values.get(field.name))


def shown_fields(attack: Attack) -> list[AnyField]:
    fields = (field for field in attack.form.fields if field.place != "hidden")
    return [
        field
        for field in fields
        if isinstance(field, Number | Pick | Toggle) and not isinstance(field, Several)
    ]


def control(command: Command, field: AnyField, value: object) -> Node:
    def setting(to: object) -> str:
        return json.dumps([field.name, to])

    if isinstance(field, Toggle):
        toggle = does(command, setting(not value), "button", aria_pressed=str(bool(value)).lower())
        return toggle[icon("square-check") if value else icon("square"), field.label]
    if isinstance(field, Pick):
        allowed = (each for each in field.choices if not (each.refusal or each.unlisted))
        choices = [(setting(choice.value), choice.label) for choice in allowed]
        draw = switch if field.menu or len(choices) > MOST_SEGMENTS else segments
        return draw(command, field.label, choices, setting(str(value)))
    assert isinstance(field, Number)
    if is_amount(field) and field.high <= MOST_SEGMENTS:
        numbers = [(setting(number), f"{field.label} {number}") for number in field.grid]
        return segments(command, field.label, numbers, setting(_whole(field, value)))
    now = _whole(field, value)
    return div(".nudged")[
        span(".grow")[field.label],
        does(command, setting(field.nudge(now, -1)), aria_label=f"Lower {field.label}")["−"],
        b(aria_live="polite")[field.show(now)],
        does(command, setting(field.nudge(now, 1)), aria_label=f"Raise {field.label}")["+"],
    ]


def _whole(field: Number, value: object) -> int:
    """A number that may be dice is kept as text."""
    return int(str(value)) if str(value).lstrip("-").isdecimal() else field.low


def _dice(page: DeadlyPage, field: Number, is_faulty: bool) -> Node:
    typed = str(page.attack.get(field.name, ""))
    box = input(
        data_change=NAMES[commands.type_dice],
        value=typed if page.types_dice or typed not in USUAL_DICE else "",
        placeholder="Other",
        aria_label=f"{field.label}: a number or dice",
        aria_invalid="true" if is_faulty else None,
        maxlength=40,
        autocomplete="off",
        autocapitalize="off",
        spellcheck="false",
        enterkeyhint="done",
    )
    usual = segments(commands.pick_dice, "Usual dice", [(dice, dice) for dice in USUAL_DICE], typed)
    return div(".attack-dice")[usual, box]
