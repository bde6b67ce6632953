"""Log entries: as a list, and one with all its working."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby, islice

from htpy import Element, Node, b, dd, div, dl, dt, h3, h4, li, ol, p, small, span

from sawbones.engine import words
from sawbones.engine.actions.notes import note_label
from sawbones.engine.campaign import Campaign
from sawbones.engine.campaign.audience import is_shown
from sawbones.engine.table import Entry, Line, Origin
from sawbones.games.registry import OWN_GAME
from sawbones.ui.commands import moving, recapping
from sawbones.ui.parts.controls import does, icon_button
from sawbones.ui.parts.marks import dice, face, icon
from sawbones.ui.parts.origins import ruling_tag
from sawbones.ui.recap import Span

MOST_LINES_DRAWN = 1500
_MOST_DICE_DRAWN = 4

Numbered = tuple[int, Entry]  # with how many come after it, in the log of whoever it is about


def entry_list(
    campaign: Campaign, about: str, shown: int, older: Node = None, recaps: bool = False
) -> Node:
    """Draw the newest entries by evening and by fight, each heading with its recap if wanted.

    `older` replaces the button that leads to the entries that are left out.
    """
    numbered = (
        numbered
        for numbered in enumerate(campaign.log.newest_first(about))
        if is_shown(numbered[1])
    )
    entries = list(islice(numbered, shown + 1))
    if not entries:
        return p(".faint")["Nothing has happened yet."]
    is_dated = bool(entries[0][1].evening)

    def heading(level: Element, title: str, part: Span | None = None) -> Node:
        said = f"Recap of {part.title}" if part else ""
        recap = icon_button(icon("book-text"), said, recapping.open_, part)
        return div(".log-heading")[level[title], recap if recaps and part else None]

    def evening(began_at: int, played: Iterable[Numbered]) -> Iterator[Node]:
        if began_at:
            yield heading(h3, f"Played {words.evening(began_at)}", Span("evening", began_at))
        elif is_dated:
            yield heading(h3, "Earlier")
        level = h4 if is_dated else h3
        for n, (fight, rows) in enumerate(groupby(played, key=lambda numbered: numbered[1].fight)):
            if fight:
                yield heading(level, (part := Span("fight", fight)).title, part)
            elif n:
                yield heading(level, "Before that fight")
            yield ol(".card.list.entries")[[_row(campaign, about, *row) for row in rows]]

    evenings = groupby(entries[:shown], key=lambda numbered: numbered[1].evening)
    older = older or does(moving.more, "", "button whole")["Show older"]
    return [
        div(".log")[[list(evening(*grouped)) for grouped in evenings]],
        older if len(entries) > shown else None,
    ]


def when(campaign: Campaign, entry: Entry) -> str:
    moment = words.moment(entry.until, campaign.table.start_date)
    return f"Round {entry.round} · {moment}" if entry.round else moment


def _row(campaign: Campaign, about: str, n: int, entry: Entry) -> Node:
    marks = filter(None, [note_label(entry), entry.corrected and "Corrected"])
    results = [line for line in entry.working if line.headline and about in ("", line.who)]
    throw = next((answer for answer in entry.answers if answer.faces), None)
    is_drawn = throw and len(throw.faces) <= _MOST_DICE_DRAWN and len(entry.answers) == 1
    is_grave = any(line.grave for line in results)
    return li[
        does(moving.working, f"{about}:{n}", "entry")[
            _picture(campaign, entry, results),
            span(".grow")[
                small[when(campaign, entry), [[" · ", b[mark]] for mark in marks]],
                " ",
                span(class_=is_grave and "grave")[entry.summary_for(about)],
                " ",
            ],
            dice(throw.faces) if throw and is_drawn else None,
        ]
    ]


def _picture(campaign: Campaign, entry: Entry, results: list[Line]) -> Node:
    """The face of the one whom it befell, or else a sign of what kind of entry it is."""
    people = {line.who for line in results} - {""}
    if note_label(entry):
        sign = icon("notebook-pen")
    elif len(people) == 1 and (character := campaign.table.characters.get(min(people))):
        return face(character)
    elif entry.until > entry.at and not entry.round:
        sign = icon("clock")
    else:
        sign = icon("users") if people else icon("flag")
    return span(".entry-sign")[sign]


def terms(parts: Sequence[tuple[str, int, Origin]]) -> Node:
    """Set a sum out as on paper, one part under another."""

    def row(label: str, figure: str, origin: Origin = "") -> Node:
        return [dt[words.sentence(label), " ", ruling_tag(origin)], dd[figure]]

    rows = [
        row(label, words.signed(value) if n else words.number(value), origin)
        for n, (label, value, origin) in enumerate(parts)
    ]
    if len(rows) > 1:
        rows.append(row("result", words.number(sum(value for _, value, _ in parts))))
    return dl(".terms")[rows] if rows else None


def _line(origins: Mapping[str, Origin], line: Line) -> Node:
    working = [(term.label, term.value, origins.get(term.rule, "")) for term in line.terms]
    return li(class_=None if line.headline else "faint")[
        line.text,
        " ",
        ruling_tag(origins.get(line.rule, "")),
        terms(working) if len(working) > 1 else None,
    ]


def working(campaign: Campaign, entry: Entry) -> Node:
    """Origins are those of the moment when it was played, whatever the house rules are now."""
    lines = entry.working
    drawn = lines[-MOST_LINES_DRAWN:]
    moments = [(at, list(run)) for at, run in groupby(drawn, key=lambda line: line.at)]
    # In a game of the table's own, "house rule" would stand on every line.
    tagged = {
        rule: origin
        for rule, origin in entry.rules.items()
        if origin != "house" or campaign.game.id != OWN_GAME
    }
    cut = len(lines) - len(drawn)
    return [
        None if note_label(entry) else p(".help")[entry.caption],
        p(".corrected")["This entry was corrected afterwards."] if entry.corrected else None,
        p(".help")[f"This is too long to show whole, so it starts at line {cut + 1:,}."]
        if cut
        else None,
        [
            [
                h3[words.moment(at, campaign.table.start_date)] if len(moments) > 1 else None,
                ol(".lines")[[_line(tagged, line) for line in run]],
            ]
            for at, run in moments
        ],
    ]
