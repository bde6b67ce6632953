"""All the care that one character could have, best first, and why any other can't be given."""

from htpy import Node, b, div, li, p, small, span, ul

from sawbones.engine.campaign import Campaign
from sawbones.engine.odds import Treatment
from sawbones.engine.table import AnyCharacter, Rule
from sawbones.ui.page import View
from sawbones.ui.parts.advice import note
from sawbones.ui.parts.controls import name_of, offers, small_lines, two_lines
from sawbones.ui.parts.lists import LINE, card_of, titled
from sawbones.ui.parts.marks import face, icon
from sawbones.ui.parts.meters import meters_of


def care_of_one(campaign: Campaign, patient: AnyCharacter) -> tuple[View, frozenset[Rule]]:
    game, position = campaign.game, campaign.position
    status = game.view.status(patient, position.house_rules)
    options = list(game.advisor.treatments(position, patient, campaign.habits.remembered))
    options.sort(key=lambda care: -care.worth)
    allowed = [care for care in options if not care.refusal]
    needed = [care for care in options if care.refusal and care.needed]
    refused = [care for care in options if care.refusal and not care.needed]
    body = div(".page-parts", data_patient=patient.name)[
        div(class_=["card stack", {"dying": bool(status.dying)}])[
            p(class_=status.tone or None)[status.words], meters_of(campaign, patient)
        ],
        [div(".note.warn")[_refusal(care)] for care in needed],
        titled("What would help, best first", card_of(*map(_option, allowed))),
        titled("Not possible now", _listed(refused)),
        None if options else p(".help")["There is no care to give."],
        map(note, game.aftercare.supplies(position, position)),
    ]
    view = View(["Treat ", name_of(patient.name)], body, picture=face(patient))
    return view, frozenset().union(*(care.rules_used for care in allowed))


def _option(care: Treatment) -> Node:
    risk = small_lines([care.risk], small(".warn"))
    said = span(".grow")[two_lines(care.offer.label, care.gain), risk]
    return offers(care.offer, LINE)[said, icon("chevron-right")]


def _refusal(care: Treatment) -> Node:
    return p[b[care.offer.label], ". ", care.refusal]


def _listed(refused: list[Treatment]) -> Node:
    return ul(".card.stack.refused")[[li[_refusal(care)] for care in refused]] if refused else None
