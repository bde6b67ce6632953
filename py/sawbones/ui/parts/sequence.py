"""Choices that are tapped in order, each showing its place. A second tap takes one out."""

from collections.abc import Mapping

from htpy import Node, b, details, div, fieldset, legend, summary

from sawbones.engine.forms import Choice, Sequenced
from sawbones.engine.table import AnyCharacter
from sawbones.ui.commands import play
from sawbones.ui.parts.controls import does, name_of, two_lines
from sawbones.ui.parts.marks import face, mook_face


def sequence(field: Sequenced, order: list[str], cast: Mapping[str, AnyCharacter]) -> Node:
    def draw(choice: Choice) -> Node:
        is_in = choice.value in order
        then = (
            [picked for picked in order if picked != choice.value]
            if is_in
            else [*order, choice.value]
        )
        place = [" ", b[order.index(choice.value) + 1]] if is_in else None
        control = does(play.put, [field.name, then], aria_pressed=str(is_in).lower())
        token = face(cast[choice.value]) if choice.value in cast else mook_face(choice.label[:1])
        return control[token, two_lines(name_of(choice.label), choice.hint), place]

    in_view = [
        choice
        for choice in field.choices
        if not choice.minor or choice.value in (field.default or ())
    ]
    others = [draw(choice) for choice in field.choices if choice not in in_view]
    return fieldset[
        legend[field.label],
        div(".sequence")[map(draw, in_view)],
        details[summary["Single mooks and other groups"], div(".sequence")[others]]
        if others
        else None,
        does(play.put, [field.name, []], "plain more")["Clear the order"] if order else None,
    ]
