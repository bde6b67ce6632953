"""Triage: who needs what, from whom, at what odds."""

from htpy import Node, article, b, div, fragment, h3, h4, li, p, small, span, ul
from markupsafe import Markup

from sawbones.engine.campaign import Campaign
from sawbones.engine.odds import Treatment
from sawbones.engine.play import AnyPosition
from sawbones.engine.table import AnyCharacter
from sawbones.ui.commands import moving
from sawbones.ui.page import Page, View, draws
from sawbones.ui.parts.advice import note
from sawbones.ui.parts.controls import does, offers, two_lines
from sawbones.ui.parts.meters import meters_of
from sawbones.ui.parts.origins import rulings_behind
from sawbones.ui.state import Screen

_ROW = Markup(
    div(".row")[
        h4(".name", dir="auto")[span["%s"]], span(".tracks")["%s"], span(class_="status %s")["%s"]
    ]
)
_REFUSED = Markup(li(".refused")[p[b["%s"], " (not possible now)"], p["%s"]])
_RISK = " " + Markup(small(".warn")["%s"])


@draws("aftermath", about="one or all")
def aftermath(screen: Screen, page: Page) -> View:
    campaign = screen.playing
    # One position for the whole page, since a game may keep what it has worked out for it.
    game, table, position = campaign.game, campaign.table, campaign.position
    severity = {
        who: game.view.status(it, table.house_rules).severity
        for who, it in table.characters.items()
    }
    patients = [it for who, it in table.characters.items() if severity[who] and it.on_stage]
    if page.subject in table.characters:
        patients = [table.characters[page.subject]]
    # Six dying mooks mustn't push the party off the screen.
    patients.sort(key=lambda it: (not it.in_party, it.is_mook, -severity[it.id]))
    shown = patients[: page.shown]
    party = [_patient(campaign, position, it) for it in shown if it.in_party]
    others = [_patient(campaign, position, it) for it in shown if not it.in_party]
    notes = list(game.advisor.triage_notes(position))
    body: Node = [
        [note(it) for it in notes],
        rulings_behind(position, frozenset().union(*(it.rules_used for it in notes))),
        [h3["The party, worst hurt first"], party] if party else None,
        [h3["Everyone else, worst hurt first"], others] if others else None,
        None
        if patients
        else p(".lead")["Nobody is hurt. After a fight, this page shows who needs what care."],
        does(moving.more, "", "button whole")["Show more"] if len(patients) > page.shown else None,
    ]
    return View("Aftermath", body)


def _patient(campaign: Campaign, position: AnyPosition, patient: AnyCharacter) -> Node:
    game, table = campaign.game, campaign.table
    status = game.view.status(patient, table.house_rules)
    options = list(game.advisor.treatments(position, patient, campaign.habits.remembered))
    allowed = sorted((it for it in options if not it.refusal), key=lambda it: -it.worth)
    refused = [_REFUSED % (it.offer.label, it.refusal) for it in options if it.refusal]
    tracks = fragment[meters_of(campaign, patient)]
    return article(".triage", data_patient=patient.name)[
        _ROW % (patient.name, tracks, status.tone, status.words),
        ul(".stack")[*[li[_option(it)] for it in allowed], *refused] if options else None,
        rulings_behind(position, frozenset().union(*(it.rules_used for it in allowed))),
    ]


def _option(it: Treatment) -> Node:
    risk = _RISK % it.risk if it.risk else ""
    return offers(it.offer, "button card")[two_lines(it.offer.label, it.gain) + risk]
