"""A recap: of what, for whom, and the ways to pass it on."""

import json
from collections.abc import Iterator

from htpy import Node, div, p, progress

from sawbones.engine.campaign import Campaign
from sawbones.engine.campaign.habits import BETWEEN_EVENINGS
from sawbones.ui.commands import recapping
from sawbones.ui.page import Page, draws
from sawbones.ui.parts.controls import buttons, does, switch
from sawbones.ui.recap import LATEST_UNDATED, Recap, Span, latest_evening
from sawbones.ui.state import Screen

LONGEST_SHOWN = 30_000  # letters; a longer recap is more than a chat takes, so it goes as a file
_START_OF_A_LONG_ONE = 2_000
_FIGHTS_LISTED = 10  # the log has a button for each older one
_READERS = {"game_master": "The game master", "players": "The players"}


@draws("recap", recapping.RecapPage)
@draws("old_recap", recapping.RecapPage, alone=True)
def recap(screen: Screen, page: recapping.RecapPage) -> tuple[Node, Node]:
    it = recapping.recap_on(screen, page)
    spans = {json.dumps(span): title for span, title in _spans(screen, screen.in_view, it.span)}
    readers = "players" if it.for_players else "game_master"
    return "Recap", [
        div(".recap-choices")[
            switch(recapping.choose_span, "Of", spans.items(), json.dumps(it.span)),
            switch(recapping.choose_readers, "For", _READERS.items(), readers),
        ],
        p(".help")[" ".join(_what_it_holds(it))],
        _progress(page) if page.work else _finished(screen, it.text),
    ]


def _spans(screen: Screen, campaign: Campaign, chosen: Span) -> Iterator[tuple[Span, str]]:
    last, fights = latest_evening(campaign), campaign.table.fights_begun
    habits = campaign.habits
    is_still_on = screen.device.now() - habits.last_played_at <= BETWEEN_EVENINGS
    is_tonight = is_still_on and last.number == habits.evening_began_at
    latest = [Span("fight", n) for n in range(fights, 0, -1)[:_FIGHTS_LISTED]]
    yield last, "Tonight" if is_tonight else last.title
    yield from ((it, it.title) for it in (*latest, chosen, Span("everything")) if it != last)


def _what_it_holds(recap: Recap) -> Iterator[str]:
    if recap.for_players:
        yield "It leaves out enemies' numbers, anyone off stage, and your private notes."
    else:
        yield "It has enemies' numbers and your private notes, so keep it from the players."
    if recap.span == Span("evening", 0):
        yield f"It covers the last {LATEST_UNDATED} entries at most."


def _progress(page: Page) -> Node:
    bar = progress(value=round(100 * page.done), max=100, aria_label="Written so far")
    return [p["Reading through the log. You can go back at any time."], bar]


def _finished(screen: Screen, text: str) -> Node:
    if len(text) > LONGEST_SHOWN:
        start = text[:_START_OF_A_LONG_ONE].rpartition("\n")[0]
        return [
            does(recapping.send, "file", "button primary whole")["Save as a file"],
            p(".help")["This recap is too long to copy or to show here. This is how it begins."],
            _as_paragraphs(start),
        ]
    can_share = screen.device.abilities().can_share
    return [
        buttons(
            does(recapping.send, "copy", "button primary")["Copy recap"],
            does(recapping.send, "share")["Share"] if can_share else None,
            does(recapping.send, "file")["Save as a file"],
        ),
        _as_paragraphs(text),
    ]


def _as_paragraphs(text: str) -> Node:
    return div(".recap")[[p[it.strip()] for it in text.split("\n\n")]]
