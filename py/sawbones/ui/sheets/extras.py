"""What a few shared forms show besides their fields, and the buttons that lead to other forms."""

from collections.abc import Iterator

from htpy import Node, b, div, li, p, ul

from sawbones.engine import words
from sawbones.engine.actions.conditions import PutCondition
from sawbones.engine.actions.pasted_party import AddMany, LeftOut
from sawbones.engine.actions.roster import new_sheet
from sawbones.engine.actions.templates import AddMooks
from sawbones.engine.campaign import Campaign
from sawbones.engine.forms import AnyField, Several, Text
from sawbones.engine.odds import try_out
from sawbones.engine.play import Action, Form, read_form
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import condition_words
from sawbones.ui.commands import moving, play
from sawbones.ui.parts.controls import does, name_of, opens
from sawbones.ui.state import Filled

_SUGGESTIONS = 8  # the common conditions fill up to this many


def fitted(campaign: Campaign, filled: Filled, field: AnyField) -> AnyField:
    action = filled.form.action
    if isinstance(action, PutCondition) and isinstance(field, Text):
        return _with_used_conditions(campaign, field)
    if isinstance(action, AddMooks) and field.name == "template" and not filled.folded:
        return field.but(menu=True)  # to make room for what was unfolded
    if isinstance(action, AddMooks) and field.name == "count":
        return field.but(label="Tap how many to add")
    if isinstance(action, PutCondition) and field.name == "amount":
        return field.but(label=f"Tap how many {action.unit}")
    return field


def _with_used_conditions(campaign: Campaign, field: Text) -> Text:
    used = campaign.habits.conditions_used
    names: dict[str, str] = {}
    for name in (*used, *field.suggestions):
        names.setdefault(words.folded(name), name)
    return field.but(suggestions=list(names.values())[: max(len(used), _SUGGESTIONS)])


def present_conditions(campaign: Campaign, action: Action, who: str) -> Node:
    if not (isinstance(action, PutCondition) and who):
        return None
    return [
        div(".present")[
            p[name_of(condition_words(it, campaign.table.house_rules))],
            does(
                play.play,
                ["end_condition", {"who": who, "name": it.name}],
                aria_label=f"Remove {it.name}",
            )["Remove"],
        ]
        for it in campaign.table.characters[who].conditions
    ]


def party_preview(campaign: Campaign, form: Form[Action], has_error: bool) -> Node:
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


def other_doors(campaign: Campaign, form: Form[Action], who: str) -> Iterator[Node]:
    action = form.action
    beside_a_hit = [it for it in campaign.actions.values() if it.about.offered == "hit_sheet"]
    if action.id == "hit" and who:
        yield does(play.treat, who)["Treat"]
        yield from (opens(it.id, who=who)[it.about.title] for it in beside_a_hit)
        yield does(moving.go, f"character:{who}")["Details"]
    elif action.id == "hit":
        for it in beside_a_hit:
            if isinstance(read_form(it, campaign.position, {}).fields[0], Several):
                yield opens(it.id, who=form.values["who"])[f"{it.about.title} instead"]
    elif action.id == "add_mooks":
        yield opens("add")["New character"]
        yield opens("add_many")["Paste a party"]
        yield does(moving.go, "templates")["Templates"]


def other_care(action: Action, who: str) -> Node:
    if not who or action.about.offered:
        return None
    return does(moving.go, f"aftermath:{who}", "button quiet")["Other ways to help"]
