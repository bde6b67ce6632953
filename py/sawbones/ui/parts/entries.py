"""Log entries: as a list, and one with all its working."""

from collections.abc import Sequence
from itertools import groupby, islice

from htpy import Node, div, h3, li, ol, p, small, span

from sawbones.engine import words
from sawbones.engine.campaign import Campaign
from sawbones.engine.table import Entry, Line, Origin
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
                small[words.moment(entry.until)], " ", span[entry.summary_for(about)]
            ]
        ]
        for n, entry in enumerate(entries[:shown])
    ]
    older = older or does(moving.more, "", "button whole")["Show older"]
    return [ol(".entries")[rows], older if len(entries) > shown else None]


def terms(parts: Sequence[tuple[str, int, Origin]]) -> Node:
    def draw(n: int, label: str, value: int, origin: Origin) -> Node:
        return span[
            f"{label}: {words.signed(value) if n else words.number(value)} ", tag(origin), " "
        ]

    return div(".terms")[[draw(n, *term) for n, term in enumerate(parts)]] if parts else None


def _line(entry: Entry, line: Line) -> Node:
    working = [(it.label, it.value, entry.rules.get(it.rule, "")) for it in line.terms]
    return li[line.text, " ", tag(entry.rules.get(line.rule, "")), terms(working)]


def working(campaign: Campaign, entry: Entry) -> Node:
    """Origins are those of the moment when it was played, whatever the house rules are now."""
    lines = entry.working
    drawn = lines[-MOST_LINES_DRAWN:]
    moments = [(at, list(told)) for at, told in groupby(drawn, key=lambda line: line.at)]
    rules = [
        (it, entry.rules[it.id]) for it in campaign.position.rules.book if it.id in entry.rules
    ]
    cut = len(lines) - len(drawn)
    return [
        p(".help")[entry.caption],
        p(".help")[f"The first {cut:,} lines are kept, but not drawn."] if cut else None,
        [
            [
                h3[words.moment(at)] if len(moments) > 1 else None,
                ol(".lines")[[_line(entry, it) for it in told]],
            ]
            for at, told in moments
        ],
        rule_list(rules, "The rules behind this"),
    ]
