"""A log entry, with all its working."""

from htpy import Node

from sawbones.engine import words
from sawbones.engine.campaign import Campaign
from sawbones.engine.table import Entry
from sawbones.ui.parts import entries
from sawbones.ui.sheets.frame import sheet_body, sheet_frame


def working_sheet(campaign: Campaign, entry: Entry) -> Node:
    body = sheet_body(entries.working(campaign, entry))
    return sheet_frame("The working", words.moment(entry.until), body, "working")
