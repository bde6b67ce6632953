"""Whom a pasted list would add."""

from htpy import Node, b, div, li, p, ul

from sawbones.engine import words
from sawbones.engine.actions.pasted_party import AddMany, LeftOut
from sawbones.engine.actions.roster import new_sheet
from sawbones.engine.campaign import Campaign
from sawbones.engine.odds import try_out
from sawbones.engine.play import Action, Form
from sawbones.engine.refusal import Refusal
from sawbones.ui.parts.controls import name_of


def preview(campaign: Campaign, form: Form[Action], has_error: bool) -> Node:
    if not isinstance(form.action, AddMany) or has_error or not form.values["text"].strip():
        return None
    try:
        scene = try_out(campaign.position, form.action)
    except Refusal as refusal:
        return p("#party-preview.warn")[refusal.reason]
    added = [
        it for who, it in scene.table.characters.items() if who not in campaign.table.characters
    ]
    fields, lines = list(new_sheet(scene)), []
    for character in added:
        numbers = scene.rules.sheet.numbers_of(character, scene.house_rules)
        shown = (it for it in fields if numbers[it.name] is not False)
        told = ", ".join(f"{it.label} {it.show(numbers[it.name])}" for it in shown)
        lines.append(li[b[name_of(character.name)], f": {told}"])
    return div("#party-preview")[
        [p(".warn")[it.words] for it in scene.records if isinstance(it.event, LeftOut)],
        p(".help")[f"This will add {words.plural(len(added), 'character')}:"],
        ul[lines],
    ]
