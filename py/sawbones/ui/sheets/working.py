"""A log entry with all its working, and the ways to correct it."""

from htpy import Node, div, p

from sawbones.engine.campaign import Campaign
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import Entry
from sawbones.ui import corrections
from sawbones.ui.commands import correcting
from sawbones.ui.parts import entries
from sawbones.ui.parts.controls import does
from sawbones.ui.sheets.correction import correction_sheet, preview_sheet
from sawbones.ui.sheets.frame import sheet_body, sheet_frame
from sawbones.ui.state import CorrectionSheet, EntrySheet, Part, Screen

_WAYS: dict[Part, str] = {
    "who": "Move it to someone else",
    "inputs": "Change what was entered",
    "answers": "Change a roll or choice",
}


def log_sheet(screen: Screen) -> Node:
    """Draw whichever of the log's sheets is up, if any."""
    sheet = screen.sheet
    if screen.correction:
        return preview_sheet(screen.correction)
    if isinstance(sheet, CorrectionSheet):
        try:
            return correction_sheet(sheet)
        except Refusal:  # play beside the sheet has pushed the entry out of reach
            sheet = sheet.of
    if isinstance(sheet, EntrySheet):
        foot = _ways_to_correct(sheet) if sheet.campaign is screen.campaign else None
        return working_sheet(sheet.campaign, sheet.entry, foot)
    return working_sheet(screen.playing, sheet) if isinstance(sheet, Entry) else None


def working_sheet(campaign: Campaign, entry: Entry, foot: Node = None) -> Node:
    content = [sheet_body(entries.working(campaign, entry)), foot and div(".sheet-foot")[foot]]
    return sheet_frame("What happened", entries.when(campaign, entry), content, "working")


def _ways_to_correct(sheet: EntrySheet) -> Node:
    try:
        parts = list(corrections.parts_of(sheet))
    except Refusal as refusal:
        return p(".help")[refusal.reason]
    return div(".ways", role="group", aria_label="Correct this entry")[
        [does(correcting.change_part, part)[_WAYS[part]] for part in parts],
        does(correcting.strike)["Strike it out"],
    ]
