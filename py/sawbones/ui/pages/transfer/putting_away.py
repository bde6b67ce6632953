"""Putting a campaign's old evenings away in a file, and reading such a file."""

import htpy as h
from htpy import Node

from sawbones.ui.commands import moving, putting_away
from sawbones.ui.naming import quoted
from sawbones.ui.page import draws
from sawbones.ui.pages.campaign import log
from sawbones.ui.parts.controls import buttons, does, error, name_of
from sawbones.ui.parts.keeping import file_picker, progress
from sawbones.ui.state import LogPage, Screen

_TITLE = "Put old evenings away"


@draws(putting_away.PAGE, putting_away.PutAwayPage, arrival=True)
def put_away(screen: Screen, page: putting_away.PutAwayPage) -> tuple[Node, Node]:
    if page.work:
        about = h.p["Checking the file. Nothing has been removed yet."]
        return _TITLE, [about, progress(page.done), buttons(does(moving.back)["Cancel"])]
    name = quoted([screen.library.load(page.subject).table.name])
    return _TITLE, [
        h.p[
            f"This makes room by moving the old part of the log of {name} into a file. "
            "Your characters, their scars, your latest evenings and Undo all stay here."
        ],
        h.h3["First, save the file"],
        does(putting_away.save_file, page.subject, "button primary whole")["Save the file"],
        h.h3["Then choose that file, to remove them from here"],
        h.p["Sawbones removes the old evenings as soon as it finds them in your file."],
        error(page.problem),
        file_picker("Choose the saved file"),
        h.p(".help")["To read the old evenings later, choose the file under Restore or import."],
    ]


@draws("reading", LogPage, arrival=True)
def reading(screen: Screen, page: LogPage) -> tuple[Node, Node]:
    name = name_of(screen.in_view.table.name)
    about = h.p(".help")[
        "You are reading the log of ", name, ". Reading it adds nothing to this device."
    ]
    return "Log from a backup", [about, log(screen, page)[1]]
