"""A group on one line, with the way to bring it on stage or send it off."""

from htpy import Node, div

from sawbones.engine import words
from sawbones.ui.commands import fights, moving
from sawbones.ui.parts.controls import does, name_of, two_lines


def group_line(group: str, size: int, on_stage: bool) -> Node:
    action, verb = ("send_off", "Send off") if on_stage else ("bring_on", "Bring on")
    return div(".group-line")[
        does(moving.go, f"group:{group}", "button card")[
            two_lines(name_of(group), words.plural(size, "character"))
        ],
        does(fights.play_on_group, [action, group], aria_label=f"{verb} {group}")[verb],
    ]
