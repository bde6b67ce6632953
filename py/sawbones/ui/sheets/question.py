"""A question that a rule has stopped to ask."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from htpy import Node, div, form, p, span

from sawbones.engine import words
from sawbones.engine.campaign import Campaign
from sawbones.engine.game import Tag
from sawbones.engine.odds import Chances, Tone
from sawbones.engine.odds.advice import Cards, Share, Toned
from sawbones.engine.play import AnyScene, Question, Record
from sawbones.engine.play.events import FightBegan, Rolled
from sawbones.engine.play.questions import WARNING
from sawbones.ui.commands import moving, play
from sawbones.ui.commands.tap import NAMES
from sawbones.ui.parts.advice import advice, rules_behind
from sawbones.ui.parts.controls import buttons, does, two_lines
from sawbones.ui.parts.fields import FieldPainter
from sawbones.ui.parts.marks import dice, tags
from sawbones.ui.sheets.frame import sheet_body, sheet_frame
from sawbones.ui.sheets.help import help_for
from sawbones.ui.state import Draft

_LINES_BEFORE_A_QUESTION = 3
_MOST_SHARES = 4


def question_sheet(campaign: Campaign, question: Question, draft: Draft) -> Node:
    scene, field = campaign.so_far, question.field
    assert scene
    details = [*(question.details() if question.details else ()), *_outcomes(question)]
    used = {question.rule, *(term.rule for term in question.terms), *scene.rules_used}
    rules = rules_behind(details).union(filter(None, used if question.dice else ()))
    helping = help_for(campaign, draft, (), rules, rolls=False)
    shortcuts: list[Node] = []
    # Most actions have one roll, and for those this would only be a second “Roll for me”.
    is_first_roll = question.dice and all(answer.by != "table" for answer in scene.answers)
    if question.asking != "always" and not is_first_roll:
        finish = two_lines("Stop asking", "the app does the rest")
        shortcuts.append(does(play.roll, "rest", "button quiet")[finish])
    if question.dice:
        shortcuts.append(does(play.roll, "", "button primary")["Roll for me"])
    if question.key == WARNING and field.only_answer():
        shortcuts.append(does(moving.back)["Cancel"])
    painter = FieldPainter(draft, {})
    content = form(data_question=question.key, data_submit=NAMES[play.submit], novalidate=True)[
        sheet_body(
            _being_corrected(campaign),
            None if any(isinstance(item, Cards) for item in details) else _so_far(scene),
            _terms(question),
            advice(details),
        ),
        div(".sheet-foot")[
            painter.error(""),
            p(".instruction")[question.dice.instruction] if question.dice else None,
            painter.trigger(field, titled=False),
            buttons(shortcuts) if shortcuts else None,
        ],
    ]
    # A warning counts from the table's own time, so a later one beside it would mislead.
    later = scene.table.clock != campaign.table.clock and question.key != WARNING
    when = words.moment(scene.table.clock, scene.table.start_date) if later else ""
    about = scene.table.characters.get(question.who)
    return sheet_frame(
        question.prompt, when, [helping.panel, content], "question", helping.button, about
    )


def _so_far(scene: AnyScene) -> Node:
    """What has led to the question, with the dice that the app threw drawn."""
    news = [record for record in scene.records if not _is_old_news(record)]
    if not (latest := news[-_LINES_BEFORE_A_QUESTION:]):
        return None
    return p(".so-far")[span(".visually-hidden")["Not yet recorded: "], map(_step, latest)]


def _step(record: Record) -> Node:
    event = record.event
    if isinstance(event, Rolled) and event.answer.faces:
        outcome = "" if event.outcome is None else f" {words.sentence(str(event.outcome))}."
        drawn = span(aria_hidden="true")[dice(event.answer.faces), outcome]
        return [drawn, span(".visually-hidden")[record.words], " "]
    return f"{record.words} "


def _is_old_news(record: Record) -> bool:
    """The table needn't be told its own roll, unless the rules made something of it."""
    event = record.event
    if isinstance(event, FightBegan):
        return True
    return isinstance(event, Rolled) and event.answer.by == "table" and event.outcome is None


def _terms(question: Question) -> Node:
    """A check's terms are added to the roll. Any other roll's make up its number of dice."""
    if question.read and question.terms:
        added = words.listed(
            f"{words.signed(term.value)} for {term.label}" for term in question.terms
        )
        return p[f"Tap what the dice show. The app adds {added}."]
    if len(question.terms) < 2:
        return None
    first, *changes = question.terms
    parts = [f"{words.signed(term.value)} for {term.label}" for term in changes]
    return tags(map(Tag, [f"{first.value} {first.label}", *parts]))


def _being_corrected(campaign: Campaign) -> Node:
    entry = campaign.correction.replay.entry if campaign.correction else None
    if not entry:
        return None
    return p(".quoted")[f"To correct the log, this is being played again: {entry.caption}"]


def _outcomes(question: Question) -> Iterator[Chances]:
    if question.dice and question.read:
        ways: Counter[object] = Counter()
        for value, weight in sorted(question.dice.weights().items(), reverse=True):
            ways[question.read(value)] += weight
        every = [
            Share(words.sentence(str(outcome)), Fraction(n, ways.total()), _tone(outcome))
            for outcome, n in ways.items()
        ]
        plain = every
        if len(every) > _MOST_SHARES:
            likeliest = sorted(every, key=lambda share: -share.chance)[: _MOST_SHARES - 1]
            rest = Share("Anything else", 1 - sum((one.chance for one in likeliest), Fraction(0)))
            plain = [*(share for share in every if share in likeliest), rest]
        rows = [(share.words, share.chance) for share in every]
        yield Chances("Chances", rows, frozenset(), plain)


def _tone(outcome: object) -> Tone:
    return outcome.tone if isinstance(outcome, Toned) else ""
