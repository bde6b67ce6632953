"""The page itself: the question above, and under it one victim's answer or the whole party's."""

from collections.abc import Callable, Iterator, Sequence

from htpy import Node, b, details, div, h3, li, ol, p, progress, small, span, summary, ul

from sawbones.engine import words
from sawbones.engine.campaign import Campaign
from sawbones.engine.deadliness.hits import MOST_HITS
from sawbones.engine.deadliness.reports import Report
from sawbones.ui.commands import deadliness as commands
from sawbones.ui.commands import moving
from sawbones.ui.deadliness import wording
from sawbones.ui.deadliness.question import PAGE, PARTY, DeadlyPage, Row, reports_in
from sawbones.ui.page import View, draws
from sawbones.ui.pages.deadliness import choosing
from sawbones.ui.pages.deadliness.chart import chart, strip
from sawbones.ui.pages.deadliness.controls import attack_controls, control
from sawbones.ui.parts.controls import does, error, icon_button, name_of, opens, small_lines
from sawbones.ui.parts.lists import LINE, segments
from sawbones.ui.parts.marks import face, icon
from sawbones.ui.parts.origins import listed_rules, rulings_in
from sawbones.ui.state import Screen

_NOW_OR_UNHURT = (("", "Now"), ("unhurt", "Unhurt"))
_FEWEST_CELLS = 5


@draws(PAGE, DeadlyPage, apart=True)
def how_deadly(screen: Screen, page: DeadlyPage) -> View:
    campaign = screen.playing
    page.keep_up_with(campaign)
    asking = [_victim(campaign, page), *_attack_and_comparison(page)]
    body = [div(".stack.asking")[asking], _answer(page), _assumptions(page)]
    is_ready = bool(page.rows) and not page.work
    copy = icon_button(
        icon("copy"), "Copy as a table", commands.copy, aria_disabled=None if is_ready else "true"
    )
    return View("How deadly is it?", body, foot=_foot(campaign, page), tools=copy)


def _victim(campaign: Campaign, page: DeadlyPage) -> Node:
    is_hurt = any(victim.is_hurt for victim in page.victims)
    picture: Node = icon("users")
    name, about = "The whole party" if page.victims else "Pick someone", ""
    if page.victims and page.subject != PARTY:
        victim = page.victims[0].victim
        picture, name = face(victim), victim.name
        about = "Unhurt" if victim.id in campaign.table.characters else "Template"
        if is_hurt and not page.unhurt:
            about = campaign.game.view.status(victim, campaign.table.house_rules).words
    picker = does(moving.go, choosing.VICTIMS, LINE)[
        picture,
        span(".grow")[span(".visually-hidden")["Who is hit: "], name_of(name), " ", small[about]],
        icon("chevron-down"),
    ]
    chosen = "unhurt" if page.unhurt else ""
    when = segments(commands.unhurt, "As they are", _NOW_OR_UNHURT, chosen) if is_hurt else None
    return div(".card.victim")[picker, when]


def _attack_and_comparison(page: DeadlyPage) -> Iterator[Node]:
    if not page.victims:
        return
    trial = page.victims[0]
    yield from attack_controls(page, trial.attack(page.attack))
    if page.comparison == "armor":
        for field in trial.armor:
            other = field.but(label=f"Compare with {field.label.lower()}")
            yield control(commands.set_armor, other, page.armor.get(field.name))


def _answer(page: DeadlyPage) -> Node:
    """What was last drawn stays in its place, so that nothing jumps while a new answer is found."""
    is_fresh = any(row.has_chart for row in page.rows)
    rows = page.rows if is_fresh else page.last_drawn
    answer: Node = p(".big.verdict")["Working it out…"] if page.work else None
    if rows and not page.refusal:
        answer = _party(rows) if page.subject == PARTY else _one(rows[0], bool(page.work))
    bar = progress(value=f"{page.done:.2f}", aria_label="Working it out") if page.work else None
    return div("#answer.stack", aria_busy="true" if page.work else "false")[
        div(".working")[bar],
        error(page.refusal),
        div(class_=["stack", {"stale": not is_fresh}])[answer],
    ]


def _one(row: Row, is_working: bool) -> Node:
    cases = [report.hits for report in row.reports if report.hits]
    refusal = error(next((report.refusal for report in row.reports if report.refusal), ""))
    if len(cases) < len(row.reports):
        return refusal
    sentence = wording.sentence(cases[-1], row.report.trial.victim.name)
    other = f"{row.against.label}: {wording.usual_hits(cases[0])}." if row.against else ""
    note = " ".join(filter(None, [_which_case(row), other, wording.estimate_note(row.reports)]))
    drawn = None
    if any(hits.usual != 0 and hits.within(MOST_HITS) for hits in cases):
        labels = [report.label for report in row.reports]
        drawn = div(".card")[chart(cases, labels), _key(row)]
    figures = [
        _figure(row, figure, is_working)
        for figure in (wording.unaided, wording.aided, wording.healing)
    ]
    return [
        div(".verdict", role="status")[p(".big")[sentence], p(".help")[note] if note else None],
        drawn,
        [h3["Once down"], ul(".figures")[figures]] if any(figures) else None,
        refusal,
    ]


def _which_case(row: Row) -> str:
    return f"That is {wording.lower(row.report.label)}." if row.against else ""


def _key(row: Row) -> Node:
    if not row.against:
        return None
    return p(".chart-key")[span(".other")[row.against.label], " ", span(".ours")[row.report.label]]


def _figure(row: Row, read: Callable[[Report], wording.Figure | None], is_working: bool) -> Node:
    figure, other = read(row.report), read(row.against) if row.against else None
    if not (figure or other):
        return li(".card", aria_hidden="true")[b(".big.faint")["…"]] if is_working else None
    lines = [f"Estimate, {figure.error}"] if figure and figure.error else []
    if other and row.against:
        value = other.words.capitalize() if other.value == wording.NO_FIGURE else other.value
        lines.append(f"{value} {other.error} {wording.lower(row.against.label)}")
    said = figure or other
    return li(".card")[
        b(".big")[figure.value if figure else "…" if is_working else wording.NO_FIGURE],
        " ",
        span[said.words if said else ""],
        small_lines(lines, small(".faint")),
    ]


def _party(rows: Sequence[Row]) -> Node:
    found = [(row.report.hits, row) for row in rows if row.report.hits]
    found.sort(key=lambda each: each[0].toughness)
    reports = reports_in(rows)
    cases = [report.hits for report in reports if report.hits]
    cells = max([_FEWEST_CELLS, *(min(MOST_HITS, hits.toughness[0] + 2) for hits in cases)])
    verdict = "Working it out…"
    if found and all(row.has_chart for row in rows):
        verdict = wording.sentence(found[0][0], found[0][1].report.trial.victim.name)
    in_order = [*(row for _, row in found), *(row for row in rows if not row.report.hits)]
    note = "The most fragile come first. Each block is one hit."
    return [
        div(".verdict", role="status")[
            p(".big")[verdict],
            p(".help")[f"{_which_case(rows[0])} {note} {wording.estimate_note(reports)}"],
        ],
        ol(".card.list.fragile")[[li[_member(row, cells)] for row in in_order]],
        _key(rows[0]),
    ]


def _member(row: Row, cells: int) -> Node:
    report, victim = row.report, row.report.trial.victim
    risk = wording.unaided(report)
    lines = [f"Once down, {risk.value} {risk.error} {risk.words}" if risk else report.refusal]
    strips = [strip(report.hits, cells, "ours")] if report.hits else []
    if row.against and row.against.hits:
        lines.append(f"{wording.usual_hits(row.against.hits)} {wording.lower(row.against.label)}")
        strips.append(strip(row.against.hits, cells, "other"))
    count = wording.usual_hits(report.hits) if report.hits else "…"
    return does(commands.pick_victim, victim.id, LINE)[
        face(victim),
        span(".grow")[
            span(".inline")[span(".grow")[name_of(victim.name)], " ", b[count]],
            strips,
            small_lines(lines),
        ],
    ]


def _assumptions(page: DeadlyPage) -> Node:
    if not page.rows:
        return None
    trial = page.rows[0].report.trial
    reports = reports_in(page.rows)
    name = "each victim" if page.subject == PARTY else trial.victim.name
    said = words.sentence(trial.game.advisor.assumptions.said.replace("{name}", name))
    used = frozenset().union(*(row.report.beating.ahead.rules_used for row in page.rows))
    rulings = [] if page.work else rulings_in(trial.position, used)
    return div(".assumes")[
        p(".help")[f"Every attack hits. {said}"],
        details[
            summary["What else it assumes"],
            div(".stack")[
                [p(".help")[text] for text in wording.small_print(reports)],
                listed_rules(trial.position, rulings),
            ],
        ],
    ]


def _foot(campaign: Campaign, page: DeadlyPage) -> Node:
    buttons = [does(moving.go, choosing.COMPARISONS)[icon("scale"), "Compare"]]
    if page.comparison == "rule" and page.rule:
        buttons.append(opens(page.rule.id, **page.rule.inputs)["Keep this rule…"])
    elif page.subject != PARTY and len(campaign.table.party) > 1:
        buttons.append(does(commands.pick_victim, PARTY)[icon("users"), "Whole party"])
    return buttons
