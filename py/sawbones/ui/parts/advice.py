"""Notes, chances and timelines."""

from collections.abc import Sequence

from htpy import Node, b, caption, details, div, li, ol, p, span, summary, table, tbody, td, th, tr
from markupsafe import Markup

from sawbones.engine import words
from sawbones.engine.campaign import Campaign
from sawbones.engine.game import gauge
from sawbones.engine.odds import Advice, Chances, Forecast, Hint, Note, Timeline
from sawbones.engine.table import Rule
from sawbones.ui.parts.chart import forecast_chart
from sawbones.ui.parts.controls import buttons, name_of, offers
from sawbones.ui.parts.origins import rulings_behind

_SHORT_LABEL = 16
_NOTES_IN_VIEW = 2
_WEIGHTIEST_FIRST = ("bad", "warn", "good", "")

_CHANCES = Markup(table(".chances")[caption["%s"], tbody["%s"]])
_CELLS = th(scope="row")["%s"], td["%s"], td["%s"]
_CHANCE, _NO_CHANCE = Markup(tr[_CELLS]), Markup(tr(".faint")[_CELLS])
_TIMELINE = Markup(div(".timeline")[b["%s, as time passes"], ol["%s"]])
_STEP = Markup(li[span["In %s"], " ", span["%s"]])


def note(it: Note) -> Node:
    actions = buttons([offers(offer)[offer.label] for offer in it.offers]) if it.offers else None
    beside = len(it.offers) == 1 and len(it.offers[0].label) <= _SHORT_LABEL
    return div(class_=["note", it.tone, beside and "beside"])[
        *[p[line] for line in it.text.splitlines()], actions
    ]


def _notes_that_matter(notes: list[Note]) -> list[Node]:
    """Fold away all but the weightiest, unless they warn of the worst or hold a button."""
    ranked = sorted(notes, key=lambda it: _WEIGHTIEST_FIRST.index(it.tone))
    lesser = [it for it in ranked[_NOTES_IN_VIEW:] if it.tone != "bad" and not it.offers]
    if len(lesser) < 2:  # the fold would take as much room as the note
        return [note(it) for it in notes]
    more = details(".more-notes")[summary[f"{len(lesser)} more notes"], [note(it) for it in lesser]]
    return [[note(it) for it in notes if it not in lesser], more]


def chances(it: Chances) -> Node:
    rows = (
        (_CHANCE if chance else _NO_CHANCE)
        % (outcome, gauge(round(chance * 100), 100), words.percent(chance))
        for outcome, chance in it.rows
    )
    return _CHANCES % (it.title, Markup().join(rows))


def timeline(it: Timeline) -> Node:
    steps = (_STEP % (words.duration(step.at), step.words) for step in it.steps)
    return _TIMELINE % (name_of(it.character.name), Markup().join(steps))


def advice(
    campaign: Campaign, items: Sequence[Advice], rules: frozenset[Rule] = frozenset()
) -> Node:
    """Draw all but the hints, which go on the buttons that they are about."""
    blocks = [item for item in items if item is not None and not isinstance(item, Hint)]
    forecasts = [item for item in blocks if isinstance(item, Forecast)]
    return [
        *_notes_that_matter([item for item in blocks if isinstance(item, Note)]),
        *[chances(item) for item in blocks if isinstance(item, Chances)],
        forecast_chart(forecasts) if forecasts else None,
        *[timeline(item) for item in blocks if isinstance(item, Timeline)],
        rulings_behind(campaign.position, rules.union(*(item.rules_used for item in blocks))),
    ]
