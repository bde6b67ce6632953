"""The sheets that rise over the table: an action's form, an open question, an entry's working."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from htpy import Node, button, div, form, h2, p, section

from sawbones.engine import words
from sawbones.engine.action import Action
from sawbones.engine.advice import Chances, Hint
from sawbones.engine.campaign import Campaign
from sawbones.engine.dice import OneOf
from sawbones.engine.log import Entry
from sawbones.engine.questions import Question
from sawbones.ui import drafts
from sawbones.ui.commands import campaigns, moving, play
from sawbones.ui.commands.table import NAMES
from sawbones.ui.parts import entries
from sawbones.ui.parts.advice import advice
from sawbones.ui.parts.controls import buttons, dice_switch, does, error, icon, name_of, opens
from sawbones.ui.parts.fields import FieldPainter
from sawbones.ui.parts.origins import tag
from sawbones.ui.state import Draft, FormSheet

_LINES_BEFORE_A_QUESTION = 3


def _sheet(title: Node, subtitle: Node, content: Node, kind: str, tools: Node = None) -> Node:
    # A stray tap beside a question mustn't throw its dice away.
    scrim = div(".scrim", data_do=None if kind == "question" else NAMES[moving.back])
    close = "Cancel" if kind == "question" else "Close"
    return [
        scrim,
        section(".sheet", data_sheet=kind, role="dialog", aria_labelledby="sheet-title")[
            div(".sheet-head")[
                div[h2("#sheet-title", tabindex=-1)[title], p[subtitle] if subtitle else None],
                tools,
                does(moving.back, "", "plain", aria_label=close)[icon("close")],
            ],
            content,
        ],
    ]


def _body(*children: Node) -> Node:
    return div(".sheet-body", tabindex=0, role="group", aria_label="Details")[children]


def form_sheet(campaign: Campaign, sheet: FormSheet) -> Node:
    game, table = campaign.game, campaign.table
    action, filled = game.action(sheet.action), drafts.fill(campaign, sheet)
    fresh = () if sheet.advice_is_stale else sheet.advice
    hints = {(it.field, it.value): it for it in fresh if isinstance(it, Hint)}
    origins = {it.option: it.id for it in game.rules.values() if action.id == "house_rules"}
    tags = {option: tag(game.origin(rule, table.options)) for option, rule in origins.items()}
    painter = FieldPainter(sheet.draft, filled.form.values, hints, tags)
    plain = [field for field in filled.fields if field is not filled.trigger]

    go: Node = button(".button.primary.whole")[action.button or action.title]
    if filled.refusal:
        go = error(filled.refusal)
    elif filled.trigger:
        go = painter.trigger(filled.trigger, titled=action.place != "time")

    busy = "true" if sheet.odds_to_come else "false"
    odds = div("#advice", aria_busy=busy, class_="stale" if sheet.advice_is_stale else None)
    content = form(data_action=action.id, data_submit=NAMES[play.submit], novalidate=True)[
        _tabs(campaign, action),
        _body(
            list(painter.fields([field for field in plain if field.leads])),
            odds[advice(campaign, sheet.advice)],
            list(painter.fields([field for field in plain if not (field.leads or field.at_hand)])),
        ),
        div(".sheet-foot")[
            list(painter.fields([field for field in plain if field.at_hand])),
            error(sheet.draft.errors.get("", "")),
            go,
            buttons(others)
            if (others := list(_other_doors(campaign, action, sheet.who)))
            else None,
        ],
    ]
    title: Node = "Hit several" if action.id == "hit" and not sheet.who else action.title
    subtitle = ""
    if character := table.characters.get(sheet.who):
        title = [action.title, " " if action.id == "hit" else ": ", name_of(character.name)]
        subtitle = game.status(character, table.options).words
    kind = "time" if action.place == "time" else action.id
    tools = dice_switch(campaign.habits.dice) if action.rolls else None
    return _sheet(title, subtitle, content, kind, tools)


def _tabs(campaign: Campaign, action: Action) -> Node:
    ways = [it for it in campaign.game.all_actions.values() if it.place == "time"]
    if action.place != "time" or len(ways) < 2:
        return None
    return div(".tabs")[
        [
            does(play.open_, [it.id, {}], "plain", aria_current=it is action and "true")[it.button]
            for it in ways
        ]
    ]


def _other_doors(campaign: Campaign, action: Action, who: str) -> Iterator[Node]:
    game = campaign.game
    if action.id == "hit" and who:
        yield does(play.treat, who)["Treat"]
        yield from (opens(it.id, who=who)[it.title] for it in game.actions if it.place == "sheet")
        yield does(moving.go, f"character:{who}")["Details"]
    elif action.id == "add_mooks":
        yield opens("add")["New character"]
    elif who and not action.place and action.id != "hit":
        yield does(moving.go, f"aftermath:{who}", "button quiet")["Other options"]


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
        _body(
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
    return _sheet(question.prompt, subtitle, content, "question")


def _readings(question: Question, cited: set[str]) -> Iterator[Chances]:
    if question.dice and question.read:
        ways: Counter[str] = Counter()
        for value, weight in sorted(question.dice.weights().items(), reverse=True):
            ways[question.read(value)] += weight
        rows = [(words.label(it), Fraction(weight, ways.total())) for it, weight in ways.items()]
        rules = {question.rule, *(term.rule for term in question.terms), *cited}
        yield Chances("Chances", rows, frozenset(rules))


def working_sheet(campaign: Campaign, entry: Entry) -> Node:
    body = _body(entries.working(campaign, entry))
    return _sheet("The working", words.moment(entry.at), body, "working")


def elsewhere_sheet() -> Node:
    about = "Only one tab can keep the campaigns at a time, so that neither overwrites the other."
    return [
        div(".scrim"),
        section(".sheet", role="dialog", aria_labelledby="sheet-title")[
            div(".sheet-head")[h2("#sheet-title", tabindex=-1)["Sawbones is open in another tab"]],
            div(".sheet-foot")[
                p[about], does(campaigns.take_over, "", "button primary whole")["Use it here"]
            ],
        ],
    ]
