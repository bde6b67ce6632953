"""What a form shows besides its fields, where its action asks for it."""

from htpy import Node, b, div, li, p, span, ul

from sawbones.engine import words
from sawbones.engine.campaign import Campaign
from sawbones.engine.forms import AnyField, Text
from sawbones.engine.game import Tag
from sawbones.engine.odds import try_out
from sawbones.engine.play import Action, Form
from sawbones.engine.play.questions import Unanswered
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import AnyCharacter, condition_words
from sawbones.ui.commands import play
from sawbones.ui.parts.changes import changes, new_states
from sawbones.ui.parts.controls import does, name_of
from sawbones.ui.parts.marks import face, icon, tags

_SUGGESTIONS = 8  # the common conditions fill up to this many


def with_used_conditions(campaign: Campaign, field: AnyField) -> AnyField:
    if not (isinstance(field, Text) and field.suggestions):
        return field
    used = campaign.habits.conditions_used
    names: dict[str, str] = {}
    for name in (*used, *field.suggestions):
        names.setdefault(words.folded(name), name)
    return field.but(suggestions=list(names.values())[: max(len(used), _SUGGESTIONS)])


def present_conditions(campaign: Campaign, character: AnyCharacter) -> Node:
    removers = [
        does(
            play.play,
            ["end_condition", {"who": character.id, "name": condition.name}],
            "button warn",
            aria_label=f"Remove {condition.name}",
        )[name_of(condition_words(condition, campaign.table.house_rules)), icon("x")]
        for condition in character.conditions
    ]
    return div(".buttons")[removers] if removers else None


def changes_to_come(campaign: Campaign, form: Form[Action]) -> Node:
    """A line for each character whom it would change, unless a field of theirs says so."""
    if form.errors:
        return None
    try:
        after = try_out(campaign.position, form.action, quiet=True)
    except (Refusal, Unanswered):  # playing it says why, or rolls
        return None
    asked_about = {field.label for field in form.fields}

    def in_one_line(who: str) -> list[Tag]:
        before, view = campaign.position, campaign.game.view
        return new_states(before, after, view, who) or changes(before, after, view, who)

    lines = [
        li(".inline")[face(character), span[b[name_of(character.name)], " ", tags(changed)]]
        for character in campaign.table.characters.values()
        if character.name not in asked_about
        and character != after[character.id]
        and (changed := in_one_line(character.id))
    ]
    if lines:
        return ul(".changes")[lines]
    return None if form.fields else p(".help")["Ending it changes nobody's health."]
