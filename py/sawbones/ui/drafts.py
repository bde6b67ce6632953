"""Between a form's HTML and its fields: what to show in each, and what came back."""

from collections.abc import Sequence
from typing import Any

from sawbones.engine.campaign import Campaign
from sawbones.engine.forms import (
    AnyField,
    Number,
    Numbers,
    Pick,
    Sequenced,
    Several,
    Split,
    Toggle,
    Values,
)
from sawbones.engine.play import Action, Form, Position, read_form
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import AnyTable
from sawbones.ui.state import Draft, Filled, FormData, FormSheet

MORE = "more fields"  # in `Draft.unfolded`, it stands for all of a form's folded fields
HELP = "help panel"  # and this for its help


def read(
    campaign: Campaign, sheet: FormSheet, table: AnyTable, tapped: Values | None = None
) -> Form[Action]:
    is_now = table is campaign.table
    position = campaign.position if is_now else Position(campaign.game.rules, table)
    given = sheet.draft.given | (tapped or {})
    return read_form(campaign.action(sheet.action), position, given, campaign.habits.remembered)


def fill(campaign: Campaign, sheet: FormSheet) -> Filled:
    """One tap needs this several times, so the last is kept while all that it came from stands."""
    draft, habits = sheet.draft, campaign.habits
    source = campaign.position, repr(draft.given), set(draft.unfolded), dict(habits.remembered)
    if not sheet.filled or sheet.filled[0] != source:
        sheet.filled = source, _fill(campaign, sheet)
    return sheet.filled[1]


def _fill(campaign: Campaign, sheet: FormSheet) -> Filled:
    form = read(campaign, sheet, campaign.table)
    fields = [
        field
        for field in form.fields
        if field.place != "hidden" and not (field.name == "who" and sheet.who)
    ]
    if sheet.only:
        fields = [field for field in fields if field.name == sheet.only]
    folded = [field for field in fields if field.place == "folded"]
    if (
        sheet.only
        or MORE in sheet.draft.unfolded
        or any(_is_in_use(field, form) for field in folded)
    ):
        folded = []
    fields = [field for field in fields if field not in folded]
    trigger = next((field for field in fields if field.place == "buttons"), None)
    if refusal_of_patient := _why_not(form, sheet.who):
        return Filled(form, fields, folded, trigger, refusal_of_patient)
    if form.action.about.checked_early and not form.errors:
        try:
            question = campaign.first_question(form.action)
        except Refusal as refusal:
            return Filled(form, fields, folded, trigger, refusal.reason)
        if question and not question.dice and isinstance(early := question.field, Number):
            early.place = "buttons"
            return Filled(form, [*fields, early], folded, early, "")
    return Filled(form, fields, folded, trigger, "")


def _why_not(form: Form[Action], who: str) -> str:
    """A form opened for one character doesn't list them, so it must say why they are refused."""
    lists = (pick for pick in form.fields if pick.name == "who" and isinstance(pick, Pick))
    return next(
        (choice.refusal for field in lists for choice in field.choices if choice.value == who), ""
    )


def _is_in_use(field: AnyField, form: Form[Action]) -> bool:
    return field.name in form.errors or form.values[field.name] != field.default


def shown_value(field: AnyField, draft: Draft, values: dict[str, Any]) -> Any:
    """A pick shows its parsed value. Anything typed shows as typed, so a slip can be mended."""
    if isinstance(field, Pick | Toggle):
        return values.get(field.name, field.default)
    value: Any = draft.given.get(field.name, values.get(field.name, field.default))
    if isinstance(field, Number):
        return "" if value is None else _as_typed(field, value)
    if isinstance(field, Numbers):
        return list(map(_as_typed, field.parts, value))
    if isinstance(field, Split):
        return {place: str(value.get(place, 0)) for place in field.room}
    return value or ""


def _as_typed(field: Number, value: int | str) -> str:
    return value if isinstance(value, str) else field.show(value)


def take_in(
    draft: Draft, fields: Sequence[AnyField], values: dict[str, Any], data: FormData
) -> None:
    """Keep what differs from what was shown, so that untouched fields go on following others."""
    for field in fields:
        sent = _sent(field, data)
        shown = shown_value(field, draft, values)
        if sent is not None and sent != (str(shown) if type(shown) is int else shown):
            enter(draft, field.name, sent)


def enter(draft: Draft, name: str, value: object) -> None:
    draft.given[name] = value
    clear_error(draft, name)


def clear_error(draft: Draft, name: str) -> None:
    if name in draft.errors:
        draft.mended[name] = draft.errors.pop(name)


def _sent(field: AnyField, data: FormData) -> Any:
    texts = data.get(field.name, [])
    if isinstance(field, Toggle):
        return bool(texts)
    if isinstance(field, Sequenced):
        return None  # its buttons send the whole list
    if isinstance(field, Several):
        return texts
    if not texts:
        return None
    if isinstance(field, Split):
        return dict(zip(field.room, texts, strict=True))
    return texts if isinstance(field, Numbers) else texts[0]


def nudge(draft: Draft, field: AnyField, values: Values, part: int, by: int) -> None:
    """Step a number, or one part of a row of them."""
    shown = shown_value(field, draft, values)
    if isinstance(field, Number):
        shown = _nudged(field, shown, by)
    elif isinstance(field, Numbers):
        shown[part] = _nudged(field.parts[part], shown[part], by)
    elif isinstance(field, Split):
        place = list(field.room)[part]
        shown[place] = _nudged(Number("", 0, field.points), shown[place], by)
    enter(draft, field.name, shown)


def _nudged(field: Number, text: str, by: int) -> str:
    try:
        return field.show(field.nudge(field.parse(text), by))
    except Refusal:
        return field.show(field.low if field.default is None else field.default)
