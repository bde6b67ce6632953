"""One character's whole sheet, for their page, their hand-off card and the printed party."""

from htpy import Node, dd, div, dl, dt, p

from sawbones.engine import words
from sawbones.engine.campaign import Campaign
from sawbones.engine.table import AnyCharacter


def patient_details(campaign: Campaign, character: AnyCharacter) -> Node:
    game, options = campaign.game, campaign.table.house_rules
    status = game.view.status(character, options)
    facts = list(game.view.facts(character, options))
    if character.scars:
        scars = (f"{it.what} −{it.loss} ({words.day(it.at).lower()})" for it in character.scars)
        facts.append(("Scars", ", ".join(scars)))
    return div(".patient")[
        p(class_=["status", status.tone])[status.words],
        div(".whole-tracks")[game.view.tracks(character, options, True)],
        dl[[div[dt[name], dd[value]] for name, value in facts]] if facts else None,
        p(".notes", dir="auto")[character.notes] if character.notes else None,
    ]
