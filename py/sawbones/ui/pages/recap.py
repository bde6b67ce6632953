"""A recap: of what, for whom, and the ways to pass it on."""

import json
from collections.abc import Iterator

from htpy import Node, div, p

from sawbones.engine.campaign import Campaign
from sawbones.engine.campaign.habits import BETWEEN_EVENINGS
from sawbones.ui.commands import recapping, transfer
from sawbones.ui.page import View, draws
from sawbones.ui.parts.controls import does, switch
from sawbones.ui.parts.keeping import progress
from sawbones.ui.parts.lists import segments
from sawbones.ui.parts.marks import icon
from sawbones.ui.recap import LATEST_UNDATED, Recap, Span, latest_evening
from sawbones.ui.state import Screen

LONGEST_SHOWN = 30_000  # letters; a longer recap is more than a chat takes, so it goes as a file
_START_OF_A_LONG_ONE = 2_000
_FIGHTS_LISTED = 10  # the log has a button for each older one
_READERS = {"game_master": "For you", "players": "For the players"}


@draws("recap", recapping.RecapPage, apart=True)
@draws("old_recap", recapping.RecapPage, alone=True)
def recap_page(screen: Screen, page: recapping.RecapPage) -> View:
    recap = recapping.recap_on(screen, page)
    spans = {json.dumps(span): title for span, title in _spans(screen, screen.in_view, recap.span)}
    readers = "players" if recap.for_players else "game_master"
    body = [
        div(".stack")[
            segments(recapping.choose_readers, "For", _READERS.items(), readers),
            switch(recapping.choose_span, "Of", spans.items(), json.dumps(recap.span)),
            p(".help")[" ".join(_what_it_holds(recap))],
        ],
        progress("Reading through the log…", page.done) if page.work else _finished(recap),
    ]
    return View("Recap", body, foot=None if page.work else _ways_to_send(screen, recap.text))


def _spans(screen: Screen, campaign: Campaign, chosen: Span) -> Iterator[tuple[Span, str]]:
    last, fights = latest_evening(campaign), campaign.table.fights_begun
    habits = campaign.habits
    is_still_on = screen.device.now() - habits.last_played_at <= BETWEEN_EVENINGS
    is_tonight = is_still_on and last.number == habits.evening_began_at
    latest = [Span("fight", n) for n in range(fights, 0, -1)[:_FIGHTS_LISTED]]
    yield last, "Tonight" if is_tonight else last.title
    yield from (
        (span, span.title) for span in (*latest, chosen, Span("everything")) if span != last
    )


def _what_it_holds(recap: Recap) -> Iterator[str]:
    if recap.for_players:
        yield "It leaves out enemies' numbers, anyone off stage, and your private notes."
    else:
        yield "It has enemies' numbers and your private notes, so keep it from the players."
    if recap.span == Span("evening", 0):
        yield f"It covers the last {LATEST_UNDATED} entries at most."


def _ways_to_send(screen: Screen, text: str) -> Node:
    if len(text) > LONGEST_SHOWN:
        return does(recapping.send, "file", "button primary")[icon("download"), "Save as a file"]
    can_share = screen.device.abilities().can_share
    return [
        does(recapping.send, "file")["Save as a file"],
        does(recapping.send, "share")["Share"] if can_share else None,
        does(recapping.send, "copy", "button primary")["Copy recap"],
    ]


def _finished(recap: Recap) -> Node:
    """The casualty report stands apart, since it alone is short enough for a group chat."""
    report = recap.report.partition("\n")[2]
    if not report:
        return _paragraphs(recap.text)
    copy = does(transfer.send_text, f"copy:{recap.report}", "button whole")
    return [
        div(".card.recap")[p[report], copy[icon("copy"), "Copy the report"]],
        _paragraphs(recap.text.replace(f"{report}\n\n", "", 1)),
    ]


def _paragraphs(text: str) -> Node:
    note = None
    if len(text) > LONGEST_SHOWN:
        note = p(".help")["This recap is too long to copy or to show here. This is how it begins."]
        text = text[:_START_OF_A_LONG_ONE].rpartition("\n")[0]
    return div(".card.recap")[note, [p[paragraph.strip()] for paragraph in text.split("\n\n")]]
