"""Log entries: as a list, and one with all its working."""

from collections.abc import Sequence
from itertools import groupby, islice

from htpy import Node, div, h3, li, ol, p, small, span

from sawbones.engine import words
from sawbones.engine.campaign import Campaign
from sawbones.engine.log import Entry, Line, Term
from sawbones.ui.commands import moving
from sawbones.ui.parts.controls import does
from sawbones.ui.parts.origins import rule_list, tag

MOST_LINES_DRAWN = 1500


def entry_list(campaign: Campaign, about: str, shown: int, older: Node = None) -> Node:
    """`older` replaces the button that leads to the entries that are left out."""
    entries = list(islice(campaign.log.newest_first(about), shown + 1))
    if not entries:
        return p(".faint")["Nothing has happened yet."]
    rows = [
        li[
            does(moving.working, f"{about}:{n}", "entry")[
                small[words.moment(entry.at)], " ", span[entry.summary_for(about)]
            ]
        ]
        for n, entry in enumerate(entries[:shown])
    ]
    older = older or does(moving.more, "", "button whole")["Show older"]
    return [ol(".entries")[rows], older if len(entries) > shown else None]


def terms(parts: Sequence[Term]) -> Node:
    def draw(n: int, term: Term) -> Node:
        value = words.signed(term.value) if n else words.number(term.value)
        return span[f"{term.label}: {value} ", tag(term.origin), " "]

    return div(".terms")[[draw(n, term) for n, term in enumerate(parts)]] if parts else None


def lines(told: Sequence[Line]) -> Node:
    return ol(".lines")[[li[it.text, " ", tag(it.origin), terms(it.terms)] for it in told]]


def working(campaign: Campaign, entry: Entry) -> Node:
    drawn = entry.lines[-MOST_LINES_DRAWN:]
    moments = [(at, list(told)) for at, told in groupby(drawn, key=lambda line: line.at)]
    cited = {line.rule for line in entry.lines}
    cited |= {term.rule for line in entry.lines for term in line.terms}
    cut = len(entry.lines) - len(drawn)
    return [
        p(".help")[entry.caption],
        p(".help")[f"The first {cut:,} lines are kept, but not drawn."] if cut else None,
        [[h3[words.moment(at)] if len(moments) > 1 else None, lines(told)] for at, told in moments],
        rule_list(campaign, cited, "The rules behind this"),
    ]
