"""Notes, chances, cards and timelines."""

from collections.abc import Sequence

from htpy import (
    Node,
    b,
    details,
    div,
    figcaption,
    figure,
    li,
    ol,
    p,
    rect,
    span,
    summary,
    svg,
    table,
    tbody,
    td,
    th,
    tr,
    ul,
)

from sawbones.engine import words
from sawbones.engine.odds import Advice, Chances, Forecast, Hint, Note, Timeline
from sawbones.engine.odds.advice import Cards, Share
from sawbones.engine.table import Rule
from sawbones.ui.parts.chart import forecast_chart
from sawbones.ui.parts.controls import buttons, name_of, offers
from sawbones.ui.parts.marks import face, hand

_SHORT_LABEL = 16
_NOTES_IN_VIEW = 2
_WEIGHTIEST_FIRST = ("bad", "warn", "good", "")


def note(shown: Note) -> Node:
    offered = [offers(offer)[offer.label] for offer in shown.offers]
    beside = len(offered) == 1 and len(shown.offers[0].label) <= _SHORT_LABEL
    return div(class_=["note", shown.tone, beside and "beside"])[
        *[p[line] for line in shown.text.splitlines()], buttons(offered) if offered else None
    ]


def _notes_that_matter(notes: list[Note]) -> list[Node]:
    """Fold away all but the weightiest, unless they warn of the worst or hold a button."""
    ranked = sorted(notes, key=lambda one: _WEIGHTIEST_FIRST.index(one.tone))
    lesser = [one for one in ranked[_NOTES_IN_VIEW:] if one.tone != "bad" and not one.offers]
    if len(lesser) < 2:  # the fold would take as much room as the note
        return [note(one) for one in notes]
    more = details(".more-notes")[summary[f"{len(lesser)} more notes"], map(note, lesser)]
    return [[note(one) for one in notes if one not in lesser], more]


def chances(odds: Chances) -> Node:
    """One bar of plain outcomes where there is one, with the full table a tap away."""
    rows = [
        tr(class_=not chance and "faint")[th(scope="row")[outcome], td[words.percent(chance)]]
        for outcome, chance in odds.rows
    ]
    in_full = [p(".help")[odds.title], table(".chances")[tbody[rows]]]
    if not odds.plain:
        return div[in_full]
    says_more = sum(bool(chance) for _, chance in odds.rows) > len(odds.plain)
    return div(".odds", role="group", aria_label=odds.title)[
        _bar(odds.plain), details[summary["Every outcome"], in_full] if says_more else None
    ]


def _bar(shares: Sequence[Share]) -> Node:
    stretches, keys, start = [], [], 0.0
    for n, share in enumerate(shares):
        # Outcomes that are neither good nor bad differ by their place.
        colour = f"share-{share.tone or n % 4}"
        if share.tone and any(earlier.tone == share.tone for earlier in shares[:n]):
            colour += " paler"
        width = float(share.chance)
        stretches.append(rect(class_=colour, x=f"{start:.2%}", width=f"{width:.2%}", height="100%"))
        keys.append(li(class_=colour)[span[share.words], " ", b[words.percent(share.chance)]])
        start += width
    return [svg(aria_hidden="true")[stretches], ul[keys]]


def cards(shown: Cards) -> Node:
    hands = [
        figure[hand(filter(None, ranks), list(ranks).count("")), figcaption[caption]]
        for caption, ranks in shown.hands
    ]
    return div(".cards")[p[shown.goal], hands]


def timeline(ahead: Timeline) -> Node:
    steps = [
        li[span[f"In {words.duration(step.at)}"], " ", span[step.words]] for step in ahead.steps
    ]
    who = b(".inline")[face(ahead.character), name_of(ahead.character.name)]
    return div(".timeline")[who, ol(".steps")[steps]]


def advice(items: Sequence[Advice]) -> Node:
    """Draw all but the hints, which go on the buttons that they are about."""
    forecasts = [item for item in items if isinstance(item, Forecast)]
    return [
        *_notes_that_matter([item for item in items if isinstance(item, Note)]),
        *[cards(item) for item in items if isinstance(item, Cards)],
        *[chances(item) for item in items if isinstance(item, Chances)],
        forecast_chart(forecasts) if forecasts else None,
        *[timeline(item) for item in items if isinstance(item, Timeline)],
    ]


def rules_behind(items: Sequence[Advice]) -> frozenset[Rule]:
    blocks = (item for item in items if item is not None and not isinstance(item, Hint))
    return frozenset().union(*(block.rules_used for block in blocks))
