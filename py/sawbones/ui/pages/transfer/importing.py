"""Choosing or pasting a backup, and the preview of what it holds."""

import htpy as h
from htpy import Node

from sawbones.engine import words
from sawbones.engine.campaign import Campaign
from sawbones.ui.commands import importing, moving
from sawbones.ui.commands.tap import NAMES
from sawbones.ui.page import draws
from sawbones.ui.pages.home import describe
from sawbones.ui.parts.controls import buttons, does, error, name_of
from sawbones.ui.parts.keeping import file_picker, progress
from sawbones.ui.state import Screen

_NAMES_SHOWN = 6
_PROBLEMS_SHOWN = 20


@draws("import", importing.ImportPage, arrival=True)
def import_(screen: Screen, page: importing.ImportPage) -> tuple[Node, Node]:
    if page.work:
        about = h.p["Checking every log entry. Nothing has been added yet."]
        return "Import", [about, progress(page.done), buttons(does(moving.back)["Cancel"])]
    problems = [error(problem) for problem in page.problems[:_PROBLEMS_SHOWN]]
    if unlisted := len(page.problems) - len(problems):
        problems.append(error(f"This list leaves out {words.plural(unlisted, 'more problem')}."))
    if page.campaigns:
        return "Import", [problems, _preview(screen, page)]
    return "Restore or import", [
        problems,
        h.p[
            "You will see what a backup holds first. You can then add its campaigns, or just read "
            "their logs. It never replaces a campaign that you have."
        ],
        file_picker("Choose a backup file", "primary"),
        h.form(".stack", data_submit=NAMES[importing.paste], novalidate=True)[
            h.label(".text")[
                h.span["Or paste a backup, a hand-off link or code, or someone's shared rules"],
                h.textarea(name="text", rows=5, spellcheck="false", data_keep=True)[page.typed],
            ],
            h.button(".button.whole")["Check it"],
        ],
    ]


def _preview(screen: Screen, page: importing.ImportPage) -> Node:
    found = page.campaigns
    names = {it.campaign.table.name for it in screen.library.shelf() if it.campaign}

    def draw(n: int, campaign: Campaign) -> Node:
        twin = "You already have a campaign with this name. Both will be kept."
        return h.div(".note")[
            h.p[h.b[name_of(campaign.table.name)]],
            h.p[describe(campaign)],
            h.p(".faint")[_first_names(campaign.names)],
            h.p(".warn")[twin] if campaign.table.name in names else None,
            does(importing.read_log, str(n), "button whole")["Read its log without adding it"],
        ]

    add = f"Add {words.plural(len(found), 'campaign')}"
    cancel = does(moving.back)["Cancel"]
    choices = buttons(cancel, does(importing.import_, "", "button primary")[add])
    if page.can_leave_out_old_log:
        choices = [
            does(importing.import_without_old_log, "", "button primary whole")[
                "Add without the old log"
            ],
            h.p(".help")["This keeps the characters, their scars and the latest evenings."],
            buttons(cancel, does(importing.import_)[f"{add} anyway"]),
        ]
    return [[draw(n, campaign) for n, campaign in enumerate(found)], choices]


def _first_names(names: list[str]) -> Node:
    shown = [[", " if n else "", name_of(name)] for n, name in enumerate(names[:_NAMES_SHOWN])]
    return [shown, f" and {len(names) - len(shown)} more" if len(names) > len(shown) else None]
