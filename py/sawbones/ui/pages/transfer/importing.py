"""Choosing or pasting a backup, and the preview of what it holds."""

from htpy import Node, b, button, div, form, label, p, span, textarea

from sawbones.engine import words
from sawbones.engine.campaign import Campaign
from sawbones.ui.commands import importing, moving
from sawbones.ui.commands.importing import ImportPage
from sawbones.ui.commands.tap import NAMES
from sawbones.ui.page import View, draws
from sawbones.ui.pages.campaign_list import describe, party_faces
from sawbones.ui.parts.controls import does, error, name_of
from sawbones.ui.parts.keeping import file_picker, progress
from sawbones.ui.parts.marks import icon
from sawbones.ui.state import Screen

_NAMES_SHOWN = 6
_PROBLEMS_SHOWN = 20


@draws("import", ImportPage, arrival=True)
def import_(screen: Screen, page: ImportPage) -> View:
    problems = [error(problem) for problem in page.problems[:_PROBLEMS_SHOWN]]
    if unlisted := len(page.problems) - len(problems):
        problems.append(error(f"This list leaves out {words.plural(unlisted, 'more problem')}."))
    cancel = does(moving.back)["Cancel"]
    if page.campaigns:
        body = [problems, _preview(screen, page)]
        return View("Import", body, "Nothing has been added yet", [cancel, _ways_to_add(page)])
    checking = progress("Checking every log entry…", page.done) if page.work else None
    body = [div("#import-news.stack")[checking or problems], _ways_in(page)]
    subtitle = "It never replaces a campaign that you have"
    return View("Restore or import", body, subtitle, cancel if page.work else None)


def _ways_in(page: ImportPage) -> Node:
    """It is only hidden while a file is checked, so that its box keeps what was typed."""
    box = textarea(name="text", rows=6, spellcheck="false", data_keep=True)
    return div("#import-ways.page-parts", hidden=bool(page.work))[
        file_picker("Choose a backup file", "primary"),
        form(".stack", data_submit=NAMES[importing.paste], novalidate=True)[
            label(".text")[
                span["Or paste a backup, a hand-off or someone's rules"],
                box["" if page.work else page.typed],
            ],
            button(".button.whole")["Check it"],
        ],
    ]


def _preview(screen: Screen, page: ImportPage) -> Node:
    shelf = screen.library.shelf()
    taken = {shelved.campaign.table.name for shelved in shelf if shelved.campaign}

    def draw(number: int, campaign: Campaign) -> Node:
        twin = "You already have a campaign with this name. Both will be kept."
        return div(".card.stack.campaign")[
            p[b[name_of(campaign.table.name)]],
            p(".help")[describe(campaign)],
            p(".inline.help")[party_faces(campaign), span[_first_names(campaign.names)]],
            p(".help")[f"It brings {words.plural(len(campaign.library), 'template')}."]
            if len(campaign.library)
            else None,
            p(".warn")[twin] if campaign.table.name in taken else None,
            does(importing.read_log, str(number), "button whole")[
                icon("scroll-text"), "Read its log without adding it"
            ],
        ]

    return [draw(number, campaign) for number, campaign in enumerate(page.campaigns)]


def _ways_to_add(page: ImportPage) -> Node:
    add = f"Add {words.plural(len(page.campaigns), 'campaign')}"
    if not page.can_leave_out_old_log:
        return does(importing.import_, "", "button primary")[add]
    return [
        does(importing.import_)[f"{add} anyway"],
        does(importing.import_without_old_log, "", "button primary")["Add without the old log"],
    ]


def _first_names(names: list[str]) -> Node:
    shown = [[", " if n else "", name_of(name)] for n, name in enumerate(names[:_NAMES_SHOWN])]
    return [shown, f" and {len(names) - len(shown)} more" if len(names) > len(shown) else None]
