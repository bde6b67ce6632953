"""What a paste would add, and what of it would be left out."""

from collections.abc import Iterator
from itertools import islice

from htpy import Node, details, div, p, small, span, summary

from sawbones.engine import words
from sawbones.engine.actions.pasted_party import Remarked
from sawbones.engine.actions.template_search import numbers_in_words
from sawbones.engine.campaign import Campaign
from sawbones.engine.odds import try_out
from sawbones.engine.play import Action, AnyScene, Form
from sawbones.engine.refusal import Refusal
from sawbones.ui.parts.controls import name_of
from sawbones.ui.parts.lists import LINE, card_of, titled

_SHOWN_AT_FIRST, _MOST_SHOWN = 5, 60


def preview(campaign: Campaign, form: Form[Action], has_error: bool) -> Node:
    if has_error or not form.values.get("text", "").strip():
        return None
    try:
        scene = try_out(campaign.position, form.action)
    except Refusal as refusal:
        return p("#party-preview.warn")[refusal.reason]
    if scene.library_change:
        count, kind, lines = len(scene.library_change.added), "template", _templates(scene)
    else:
        count = len(scene.table.characters) - len(campaign.table.characters)
        kind, lines = "character", _characters(scene)
    remarks = [record.words for record in scene.records if isinstance(record.event, Remarked)]
    return div("#party-preview")[
        titled(f"This will add {words.plural(count, kind)}", _folded(lines, count)),
        titled(
            "Left out, or changed",
            _folded((p(class_=[LINE, "help"])[remark] for remark in remarks), len(remarks)),
        ),
    ]


def _folded(lines: Iterator[Node], count: int) -> Node:
    """A long list must not push what follows it out of sight."""
    first = card_of(*islice(lines, _SHOWN_AT_FIRST))
    if count <= _SHOWN_AT_FIRST:
        return first
    unseen = p(".help")[f"And {count - _MOST_SHOWN:,} more."] if count > _MOST_SHOWN else None
    rest = card_of(*islice(lines, _MOST_SHOWN - _SHOWN_AT_FIRST))
    return [first, details[summary[f"{count - _SHOWN_AT_FIRST:,} more"], rest, unseen]]


def _templates(scene: AnyScene) -> Iterator[Node]:
    for creature in scene.library_change.added if scene.library_change else ():
        yield _line(creature.name, numbers_in_words(scene, creature.numbers), creature.note)


def _characters(scene: AnyScene) -> Iterator[Node]:
    sheet, house_rules = scene.rules.sheet, scene.house_rules
    for who, character in scene.table.characters.items():
        if who not in scene.before.table.characters:
            numbers = sheet.numbers_of(character, house_rules)
            unhurt = scene.reported_values(sheet.new_character(house_rules, numbers))
            harm = [
                change.words for change in sheet.changes(unhurt, scene.reported_values(character))
            ]
            about = "; ".join([numbers_in_words(scene, numbers), *harm])
            yield _line(character.name, about, character.notes)


def _line(name: str, numbers: str, note: str) -> Node:
    about = f"{numbers}, and a note" if note else numbers
    return div(class_=LINE)[span(".grow")[span[name_of(name)], " ", small[about]]]
