"""A question that a rule has stopped to ask."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from htpy import Node, div, form, p

from sawbones.engine import words
from sawbones.engine.advice import Chances
from sawbones.engine.campaign import Campaign
from sawbones.engine.dice import OneOf
from sawbones.engine.questions import Question
from sawbones.ui.commands import moving, play
from sawbones.ui.commands.table import NAMES
from sawbones.ui.parts import entries
from sawbones.ui.parts.advice import advice
from sawbones.ui.parts.controls import buttons, does, error
from sawbones.ui.parts.fields import FieldPainter
from sawbones.ui.sheets.frame import sheet_body, sheet_frame
from sawbones.ui.state import Draft

_LINES_BEFORE_A_QUESTION = 3


def question_sheet(campaign: Campaign, question: Question, draft: Draft) -> Node:
    so_far = campaign.so_far.lines[-_LINES_BEFORE_A_QUESTION:] if campaign.so_far else []
    field = question.field
    cited = campaign.so_far.cited if campaign.so_far else set()
    details = [*(question.details() if question.details else ()), *_readings(question, cited)]
    helps: list[Node] = []
    if question.asking != "always":
        helps.append(does(play.roll, "rest", "button quiet")["App does the rest"])
    if question.dice:
        helps.append(does(play.roll, "", "button primary")["Roll for me"])
    if question.key == "warning" and field.only_answer():
        helps.append(does(moving.back)["Cancel"])
    content = form(data_question=question.key, data_submit=NAMES[play.submit], novalidate=True)[
        sheet_body(
            p(".so-far")[" ".join(line.text for line in so_far)] if so_far else None,
            entries.terms(question.terms),
            advice(campaign, details),
        ),
        div(".sheet-foot")[
            error(draft.errors.get("", "")),
            FieldPainter(draft, {}).trigger(field, titled=False),
            buttons(helps) if helps else None,
        ],
    ]
    later = campaign.so_far and campaign.so_far.table.clock != campaign.table.clock
    when = words.moment(campaign.so_far.table.clock) if campaign.so_far and later else ""
    how = ""
    if isinstance(question.dice, OneOf):
        how = "Roll for an even chance of each, and tap the result"
    elif question.dice:
        how = f"{question.verb} {question.dice.name}, and tap the result"
    subtitle = " · ".join(filter(None, [when, how]))
    return sheet_frame(question.prompt, subtitle, content, "question")


def _readings(question: Question, cited: set[str]) -> Iterator[Chances]:
    if question.dice and question.read:
        ways: Counter[str] = Counter()
        for value, weight in sorted(question.dice.weights().items(), reverse=True):
            ways[question.read(value)] += weight
        rows = [(words.label(it), Fraction(weight, ways.total())) for it, weight in ways.items()]
        rules = {question.rule, *(term.rule for term in question.terms), *cited}
        yield Chances("Chances", rows, frozenset(rules))
