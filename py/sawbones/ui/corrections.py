"""Between the sheet on which an entry is changed, and the campaign's correction of it."""

from collections.abc import Iterator
from typing import Any

from sawbones.engine.forms import AnyField, Pick, Sequenced, Several, Values
from sawbones.engine.play import Action, Form, Question
from sawbones.engine.play.questions import WARNING
from sawbones.ui.state import CorrectionSheet, EntrySheet, Part

WHO = "who"


def parts_of(sheet: EntrySheet) -> Iterator[Part]:
    """Yield what can be changed in an entry, or refuse with the reason why nothing can."""
    form = sheet.campaign.form_of_entry(sheet.back, {})
    if others_than(form):
        yield "who"
    if any(not _is_settled(field, form) for field in form.fields):
        yield "inputs"
    if any(answer.by != "rule" and answer.key != WARNING for answer in sheet.entry.answers):
        yield "answers"


def others_than(form: Form[Action]) -> list[str]:
    """Return the ids of those to whom an entry about one character could be moved."""
    field, was = form.field(WHO), form.values.get(WHO)
    if not isinstance(field, Pick) or isinstance(field, Sequenced) or _has_several(form):
        return []
    return [
        choice.value
        for choice in field.choices
        if not choice.refusal and was not in (choice.value, [choice.value])
    ]


def questions(sheet: EntrySheet) -> dict[int, Question]:
    """Return an entry's rolls and choices by their places. A warning is neither."""
    asked = sheet.campaign.questions_of_entry(sheet.back)
    return {place: question for place, question in asked.items() if question.key != WARNING}


def fill(sheet: CorrectionSheet) -> tuple[list[AnyField], Values]:
    """Return the fields on the sheet, and their values."""
    if sheet.place is not None:
        return [questions(sheet.of)[sheet.place].field], {}
    form = _form(sheet)
    return [field for field in form.fields if not _is_settled(field, form)], form.values


def start(sheet: CorrectionSheet, tapped: Any) -> None:
    """Work out the correction that the sheet stands for, with the value of the tapped button."""
    campaign, back = sheet.of.campaign, sheet.of.back
    if sheet.place is not None:
        campaign.start_correction(back, rolls={str(sheet.place): tapped})
        return
    form = _form(sheet)
    form.refuse_first_error()
    # Whatever was entered in a field that has since left the form is dropped with it.
    entered = {name: raw for name, raw in sheet.draft.given.items() if name in form.values}
    campaign.start_correction(back, entered)


def _form(sheet: CorrectionSheet) -> Form[Action]:
    return sheet.of.campaign.form_of_entry(sheet.of.back, sheet.draft.given, by_name=False)


def _has_several(form: Form[Action]) -> bool:
    return any(
        field.name == WHO and isinstance(field, Several) and len(form.values.get(WHO, ())) != 1
        for field in form.fields
    )


def _is_settled(field: AnyField, form: Form[Action]) -> bool:
    """An entry about one character is moved on a sheet of its own."""
    is_one_patient = field.name == WHO and not isinstance(field, Several)
    return field.place == "hidden" or (is_one_patient and WHO not in form.errors)
