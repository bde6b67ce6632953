"""Notes, chances and timelines."""

from collections.abc import Sequence

from htpy import Node, b, caption, div, li, ol, p, span, table, tbody, td, th, tr

from sawbones.engine import words
from sawbones.engine.campaign import Campaign
from sawbones.engine.game import gauge
from sawbones.engine.odds import Advice, Chances, Forecast, Hint, Note, Timeline
from sawbones.engine.table import Rule
from sawbones.ui.parts.chart import forecast_chart
from sawbones.ui.parts.controls import buttons, name_of, offers
from sawbones.ui.parts.origins import rulings_behind

_SHORT_LABEL = 16


def note(it: Note) -> Node:
    actions = buttons([offers(offer)[offer.label] for offer in it.offers]) if it.offers else None
    beside = len(it.offers) == 1 and len(it.offers[0].label) <= _SHORT_LABEL
    return div(class_=["note", it.tone, beside and "beside"])[p[it.text], actions]


def chances(it: Chances) -> Node:
    rows = [
        tr(class_=None if chance else "faint")[
            th(scope="row")[outcome],
            td[gauge(round(chance * 100), 100)],
            td[words.percent(chance)],
        ]
        for outcome, chance in it.rows
    ]
    return table(".chances")[caption[it.title], tbody[rows]]


def timeline(it: Timeline) -> Node:
    steps = [li[span[f"In {words.duration(step.at)}"], " ", span[step.words]] for step in it.steps]
    return div(".timeline")[b[name_of(it.character.name)], ol[steps]]


def advice(
    campaign: Campaign, items: Sequence[Advice], rules: frozenset[Rule] = frozenset()
) -> Node:
    """Draw all but the hints, which go on the buttons that they are about."""
    blocks = [item for item in items if item is not None and not isinstance(item, Hint)]
    forecasts = [item for item in blocks if isinstance(item, Forecast)]
    return [
        [note(item) for item in blocks if isinstance(item, Note)],
        [chances(item) for item in blocks if isinstance(item, Chances)],
        forecast_chart(forecasts) if forecasts else None,
        [timeline(item) for item in blocks if isinstance(item, Timeline)],
        rulings_behind(campaign.position, rules.union(*(item.rules_used for item in blocks))),
    ]
