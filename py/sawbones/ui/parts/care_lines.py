"""The lines of a plan of care, to tick and to change."""

from collections.abc import Sequence

from htpy import Node, b, div, li, small, span, ul

from sawbones.engine.actions.care_plan import Line
from sawbones.engine.play import AnyPosition
from sawbones.engine.table import AnyCharacter
from sawbones.ui.commands import aftercare
from sawbones.ui.commands.aftercare import AftermathPage
from sawbones.ui.parts.controls import does, name_of, small_lines, switch, two_lines
from sawbones.ui.parts.marks import face, icon


def care_lines(
    position: AnyPosition,
    lines: Sequence[Line],
    page: AftermathPage,
    healers: Sequence[AnyCharacter],
    goes_without_saying: str,
) -> Node:
    """The healer whose id `goes_without_saying` is named once, in the heading."""
    drawn = []
    for line in lines:
        patient, is_open = position[line.need.who], page.opened == line.need
        healer = position.table.characters.get(line.healer)
        by = f"By {healer.name}" if healer and healer.id != goes_without_saying else ""
        said = _said(patient, line, by)
        if line.way.refusal:
            content: Node = does(aftercare.care_of, patient.id, "list-line")[said]
        else:
            opener = does(
                aftercare.open_line, line.need, "list-line", aria_expanded=str(is_open).lower()
            )
            content = [opener[said, icon("chevron-down")], _tick(patient, line)]
        drawn.append(
            li(class_={"unticked": not line.ticked}, data_line=f"{patient.name}: {line.need.what}")[
                div(".inline")[content], _changer(line, healers) if is_open and line.ways else None
            ]
        )
    return ul(".card.list.plan")[drawn]


def _said(patient: AnyCharacter, line: Line, by: str) -> Node:
    way = line.way
    then = ", if that works" if line.is_a_sequel else ""
    title = span[b[name_of(patient.name)], then, ": ", name_of(way.name)]
    about = [] if way.refusal else [" · ".join(filter(None, [by, way.gain]))]
    warnings = [way.refusal] if way.refusal else [line.shortage, way.risk]
    return [
        face(patient),
        span(".grow")[title, small_lines(about), small_lines(warnings, small(".warn"))],
    ]


def _tick(patient: AnyCharacter, line: Line) -> Node:
    command = aftercare.untick_line if line.ticked else aftercare.pick_way
    return does(
        command,
        line.need if line.ticked else [*line.need, line.way.name],
        "plain tick",
        role="checkbox",
        aria_checked=str(line.ticked).lower(),
        aria_label=f"{line.way.name} for {patient.name}",
    )[span[icon("check")]]


def _changer(line: Line, healers: Sequence[AnyCharacter]) -> Node:
    ways = [
        does(
            aftercare.pick_way,
            [*line.need, way.name],
            aria_current="true" if way.name == line.way.name else None,
        )[two_lines(way.name, way.gain)]
        for way in line.ways
    ]
    names = [(healer.id, healer.name) for healer in healers]
    return div(".stack.changer")[
        div(".pairs")[ways] if len(ways) > 1 else None,
        switch(aftercare.pick_healer, "By", names, line.healer) if line.healer else None,
        does(aftercare.care_of, line.need.who, "button quiet")[icon("heart-pulse"), "All care"],
    ]
