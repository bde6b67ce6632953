"""A log entry with all its working, and the ways to correct it."""

from htpy import Node, div, h3, p

from sawbones.engine.play.action import HIT
from sawbones.engine.refusal import Refusal
from sawbones.ui import corrections
from sawbones.ui.commands import correcting
from sawbones.ui.parts import entries
from sawbones.ui.parts.controls import does, opens
from sawbones.ui.parts.marks import icon
from sawbones.ui.parts.origins import rules_as_played
from sawbones.ui.sheets.correction import correction_sheet, preview_sheet
from sawbones.ui.sheets.frame import sheet_body, sheet_frame
from sawbones.ui.sheets.help import Help, help_showing
from sawbones.ui.state import CorrectionSheet, EntrySheet, Part, Screen

_WAYS: dict[Part, Node] = {
    "who": [icon("arrow-right-left"), "Move it to someone else"],
    "inputs": [icon("pencil"), "Change what was entered"],
    "answers": [icon("dices"), "Change a roll or choice"],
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
        return _working_sheet(sheet, may_correct=sheet.campaign is screen.campaign)
    return None


def _working_sheet(sheet: EntrySheet, may_correct: bool) -> Node:
    campaign, entry = sheet.campaign, sheet.entry
    foot = (
        div(".sheet-foot")[_for_the_victim(sheet), _ways_to_correct(sheet)] if may_correct else None
    )
    rules = rules_as_played(campaign.position, entry)
    helping = help_showing(rules if sheet.shows_rules else None) if rules else Help()
    content = [helping.panel, sheet_body(entries.working(campaign, entry)), foot]
    when = entries.when(campaign, entry)
    return sheet_frame("What happened", when, content, "working", helping.button)


def _for_the_victim(sheet: EntrySheet) -> Node:
    """What can be done about the harm of a hit on one character, while they still have it."""
    campaign, position = sheet.campaign, sheet.campaign.position
    hurt = {line.who for line in sheet.entry.working if line.who and line.headline}
    victim = campaign.table.characters.get(hurt.pop()) if len(hurt) == 1 else None
    if sheet.entry.action != HIT or not victim or not position.harms(victim):
        return None
    return [
        opens(action.id, who=victim.id)[icon(action.about.icon), action.about.title]
        for action in campaign.actions.values()
        if action.about.if_hurt
    ]


def _ways_to_correct(sheet: EntrySheet) -> Node:
    try:
        parts = list(corrections.parts_of(sheet))
    except Refusal as refusal:
        return p(".help")[refusal.reason]
    ways = [does(correcting.change_part, part, "tool")[_WAYS[part]] for part in parts]
    strike = does(correcting.strike, "", "tool")[icon("eraser"), "Strike it out"]
    return [h3["Correct this entry"], div(".tools.corrections")[ways, strike]]
