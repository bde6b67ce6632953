"""One character's whole sheet, for their page, their hand-off card and the printed party."""

from htpy import Node, dd, div, dl, dt, p

from sawbones.engine import words
from sawbones.engine.campaign import Campaign
from sawbones.engine.table import AnyCharacter, AnyTable, condition_words
from sawbones.ui.parts.meters import meters_of
from sawbones.ui.parts.wounds import wounds_of


def patient_details(campaign: Campaign, character: AnyCharacter, tools: Node = None) -> Node:
    """All of it may be printed or handed off, so it leaves out the private notes.

    Only a sheet that has `tools` lets its wounds be changed.
    """
    game, table = campaign.game, campaign.table
    status = game.view.status(character, table.house_rules)
    facts = list(game.view.facts(character, table.house_rules))
    if character.conditions:
        facts.append(("Conditions", conditions_of(table, character)))
    if character.scars:
        scars = (
            f"{scar.words}, from {words.day(scar.at, table.start_date)}" for scar in character.scars
        )
        facts.append(("Scars", "; ".join(scars)))
    return div(".patient")[
        div(class_=["card stack vitals", {"dying": bool(status.dying)}])[
            p(class_=status.tone or None)[status.words],
            meters_of(campaign, character, in_full=True),
        ],
        tools,
        wounds_of(campaign.position, character, can_change=tools is not None),
        dl(".card.list.facts")[[div[dt[name], dd[value]] for name, value in facts]]
        if facts
        else None,
        _notes("Shared notes", character.shared_notes, "shared-notes"),
    ]


def private_notes(character: AnyCharacter) -> Node:
    return _notes("Private notes", character.notes, "private-notes")


def _notes(title: str, text: str, class_: str) -> Node:
    if not text:
        return None
    return div(class_=["card", class_])[p(".help")[title], p(".notes", dir="auto")[text]]


def conditions_of(table: AnyTable, character: AnyCharacter) -> str:
    return " · ".join(
        condition_words(condition, table.house_rules) for condition in character.conditions
    )
