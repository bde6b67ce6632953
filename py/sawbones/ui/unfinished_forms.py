"""Keeps what was entered in a form until it is played, so that closing it loses nothing."""

from typing import Any

from sawbones.engine.campaign import Campaign
from sawbones.ui import drafts
from sawbones.ui.state import Draft, FormSheet, Screen


def resume_or_start(screen: Screen, action: str, given: dict[str, Any], afresh: bool) -> FormSheet:
    campaign, forms = screen.playing, screen.unfinished_forms
    who = given["who"] if isinstance(given.get("who"), str) else ""
    sheet = FormSheet(action, Draft(dict(given)), who, opened_with=given)
    sheet.table = campaign.table
    # Harm is recorded without a second look, so one blow's choices must never reach the next.
    if campaign.action(action).about.offered in ("pad", "hit_sheet"):
        return sheet
    if earlier := next(
        (sheet for sheet in forms if (sheet.action, sheet.opened_with) == (action, given)), None
    ):
        forms.remove(earlier)
        if not afresh:
            sheet.draft.given, sheet.table = earlier.draft.given, earlier.table
            _give_way_to_play(campaign, sheet)
            sheet.is_resumed = sheet.draft.given != given
    forms.append(sheet)
    return sheet


def follow_play(screen: Screen) -> None:
    """Forget a form that has been played, or whose character has gone, and update the open one."""
    campaign = screen.playing
    played = None
    if not campaign.question:
        played, screen.submitted = screen.submitted, None

    def still_stands(sheet: FormSheet) -> bool:
        return sheet is not played and (not sheet.who or sheet.who in campaign.table.characters)

    screen.unfinished_forms = list(filter(still_stands, screen.unfinished_forms))
    if isinstance(screen.sheet, FormSheet):
        if still_stands(screen.sheet):
            _give_way_to_play(campaign, screen.sheet)
        else:
            screen.sheet = None


def _give_way_to_play(campaign: Campaign, sheet: FormSheet) -> None:
    """Drop what was entered over a value that has changed since, or it would undo that change."""
    then, sheet.table = sheet.table, campaign.table
    given = sheet.draft.given
    entered = given.keys() - sheet.opened_with.keys()
    if then is None or then is campaign.table or not entered:
        return
    before = {field.name: field.default for field in drafts.read(campaign, sheet, then).fields}
    now = {field.name: field for field in drafts.read(campaign, sheet, campaign.table).fields}
    for name in sorted(entered & before.keys()):
        if name not in now:
            del given[name]
        elif now[name].default != before[name]:
            del given[name]
            sheet.overtaken.append(now[name].label)
