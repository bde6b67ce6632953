"""The sheets of a correction: what to change in an entry, and what would come of that."""

from htpy import Node, article, b, button, dd, div, dl, dt, form, h3, h4, li, p, s, ul

from sawbones.engine import words
from sawbones.engine.actions.notes import note_label
from sawbones.engine.campaign.correcting import Correction
from sawbones.engine.campaign.differences import Difference
from sawbones.engine.table import Entry
from sawbones.ui import corrections
from sawbones.ui.commands import correcting, play
from sawbones.ui.commands.tap import NAMES
from sawbones.ui.parts.controls import buttons, does, error, name_of, two_lines
from sawbones.ui.parts.fields import FieldPainter
from sawbones.ui.parts.marks import face
from sawbones.ui.sheets.frame import sheet_body, sheet_frame
from sawbones.ui.state import CorrectionSheet

_ROLLS_LISTED = 8
_PREVIEW_FIRST = "You will see a preview first."


def correction_sheet(sheet: CorrectionSheet) -> Node:
    if sheet.part == "who":
        title, content = "Who was it really?", _others(sheet)
    elif sheet.part == "inputs":
        title, content = "What was it really?", _inputs(sheet)
    elif sheet.place is None:
        title, content = "Which roll or choice was wrong?", _answers(sheet)
    else:
        title, content = _one_answer(sheet, sheet.place)
    return sheet_frame(title, _PREVIEW_FIRST, content, "correction")


def _as_logged(sheet: CorrectionSheet) -> Node:
    return p(".quoted")[sheet.of.entry.summary]


def _others(sheet: CorrectionSheet) -> Node:
    campaign, back = sheet.of.campaign, sheet.of.back
    then = campaign.position_before(back)
    # The slip is most often between two of one group, so that group comes first.
    named = (then.table.characters.get(line.who) for line in sheet.of.entry.lines)
    groups: dict[str, list[Node]] = {person.group: [] for person in named if person}
    for who in corrections.others_than(campaign.form_of_entry(back, {})):
        character = then[who]
        groups.setdefault(character.group, []).append(
            does(correcting.move, who)[face(character), name_of(character.name)]
        )
    lists = [[h3[name_of(group)], div(".sequence")[its]] for group, its in groups.items() if its]
    return sheet_body(_as_logged(sheet), lists)


def _form(sheet: CorrectionSheet, body: Node, foot: Node) -> Node:
    return form(data_submit=NAMES[play.submit], novalidate=True)[
        sheet_body(body), div(".sheet-foot")[error(sheet.draft.errors.get("", "")), foot]
    ]


def _inputs(sheet: CorrectionSheet) -> Node:
    fields, values = corrections.fill(sheet)
    # Who was hit is seldom the slip here, and a long list of them would hide the rest.
    fields.sort(key=lambda field: (field.place == "folded", field.name == corrections.WHO))
    painter = FieldPainter(sheet.draft, values, cast=sheet.of.campaign.table.characters)
    body = [_as_logged(sheet), list(painter.fields(fields))]
    return _form(sheet, body, button(".button.primary.whole")["Show what would change"])


def _answers(sheet: CorrectionSheet) -> Node:
    answers = sheet.of.entry.answers
    cards = [
        does(correcting.change_answer, str(place), "button card")[
            two_lines(question.prompt, f"It was: {question.field.show(answers[place].value)}")
        ]
        for place, question in corrections.questions(sheet.of).items()
    ]
    return sheet_body(div(".stack")[cards])


def _one_answer(sheet: CorrectionSheet, place: int) -> tuple[str, Node]:
    question = corrections.questions(sheet.of)[place]
    field = question.field
    was = field.show(sheet.of.entry.answers[place].value)
    body = p["The log has ", b[was], ". Tap what it should have been."]
    return question.prompt, _form(sheet, body, FieldPainter(sheet.draft, {}).trigger(field, False))


def preview_sheet(correction: Correction) -> Node:
    plan, entry, replay, differences = correction
    left_out = [
        li[s[left_out.entry.summary], p(".warn")[left_out.reason]] for left_out in replay.left_out
    ]
    later = sum(not step.entry.minor for step in replay.steps[0 if plan.strike else 1 :])
    body = sheet_body(
        p(".quoted")[s[_labelled(entry)]],
        None if plan.strike else p(".quoted.instead")[_labelled(replay.steps[0].entry)],
        [h3["Left out, since the rules would now refuse it"], ul(".stack.left-out")[left_out]]
        if left_out
        else None,
        h3["Now → after the correction"],
        [_difference(difference) for difference in differences]
        or p["Everyone would end up just as they are now."],
        _dice(correction, later),
    )
    verb = "Strike it out" if plan.strike else "Make the correction"
    foot = div(".sheet-foot")[
        buttons(
            does(correcting.cancel)["Cancel"], does(correcting.confirm, "", "button primary")[verb]
        )
    ]
    return sheet_frame("What would change", "Nothing has changed yet.", [body, foot], "preview")


def _labelled(entry: Entry) -> str:
    """A note reads the same when it turns private, so its kind is said too."""
    label = note_label(entry)
    return f"{label}: {entry.summary}" if label else entry.summary


def _dice(correction: Correction, later: int) -> Node:
    if rolls := correction.replay.new_rolls:
        results = [
            li[f"{question.prompt}: {question.field.show(answer.value)}"]
            for question, answer in rolls[:_ROLLS_LISTED]
        ]
        return [h3[words.plural(len(rolls), "new roll")], ul(".new-rolls")[results]]
    kept = f"Nothing is rerolled in the {words.plural(later, 'entry', 'entries')} after it."
    return p(".help")[kept] if later else None


def _difference(difference: Difference) -> Node:
    absent = "Not at the table"
    states = dl[
        dt["Now"], dd[difference.now or absent], dt["After"], dd[difference.would_be or absent]
    ]
    return article(".difference")[
        h4[name_of(difference.name) if difference.name else "The whole table"],
        ul[[li[change] for change in difference.changes]] if difference.changes else None,
        states if difference.now != difference.would_be else None,
    ]
