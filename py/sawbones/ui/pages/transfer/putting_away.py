"""Putting a campaign's old evenings away in a file."""

from htpy import div, p

from sawbones.ui.commands import moving, putting_away
from sawbones.ui.naming import distinct_names
from sawbones.ui.page import View, draws
from sawbones.ui.parts.controls import does, error, name_of
from sawbones.ui.parts.keeping import file_picker, progress
from sawbones.ui.parts.lists import titled
from sawbones.ui.parts.marks import icon
from sawbones.ui.state import Screen

_TITLE = "Put old evenings away"


@draws(putting_away.PAGE, putting_away.PutAwayPage, arrival=True)
def put_away(screen: Screen, page: putting_away.PutAwayPage) -> View:
    name = name_of(distinct_names(screen.library).get(page.subject, ""))
    if page.work:
        checking = progress("Checking the file. Nothing has been removed yet.", page.done)
        return View(_TITLE, checking, name, does(moving.back)["Cancel"])
    save = div(".card.stack")[
        p["It holds the whole log. You can read it later under Restore or import."],
        does(putting_away.save_file, page.subject, "button primary whole")[
            icon("download"), "Save the file"
        ],
    ]
    check = div(".card.stack")[
        p["Once Sawbones finds the old evenings in it, it removes them from this device."],
        error(page.problem),
        file_picker("Choose the saved file"),
    ]
    body = [
        titled("First, save a file", save),
        titled("Then choose that file", check),
        p(".help")["Your characters, their scars, your latest evenings and Undo all stay here."],
    ]
    return View(_TITLE, body, name)
