"""Camp: the routine, the nights to pass by it, and a report of the last."""

from collections.abc import Iterator

from htpy import Node, dd, div, dl, dt, h3, p

from sawbones.engine import words
from sawbones.engine.actions.camp import NIGHTS, why_no_camp
from sawbones.engine.actions.camp_routine import Setting, settings_of, wishes_of
from sawbones.engine.actions.care_plan import Line, Plan, plan_care, ward_at
from sawbones.engine.actions.names import names_in_brief
from sawbones.engine.actions.waiting import EndFight
from sawbones.engine.actions.waiting_advice import who_dies_first
from sawbones.engine.campaign import Campaign
from sawbones.engine.forms import AnyField
from sawbones.engine.game import Tag
from sawbones.engine.game.aftercare import companions
from sawbones.engine.limits import DAY
from sawbones.engine.odds import Note, Offer
from sawbones.engine.play import AnyPosition
from sawbones.engine.table import Entry
from sawbones.ui.commands import moving, play
from sawbones.ui.page import Page, View, draws
from sawbones.ui.parts import origins
from sawbones.ui.parts.advice import note
from sawbones.ui.parts.casualties import casualty, just_played, toll
from sawbones.ui.parts.controls import buttons, does, name_of, opens
from sawbones.ui.parts.lists import LINE, card_of, show_more, titled
from sawbones.ui.parts.marks import icon
from sawbones.ui.state import Screen

_MOST_TOLD = 5  # of what was grave, for each character


@draws("camp", apart=True)
def camp(screen: Screen, page: Page) -> View:
    campaign = screen.playing
    position, table = campaign.position, campaign.table
    when = words.moment(table.clock, table.start_date)
    if refusal := why_no_camp(position):
        return View("Camp", note(Note(refusal, "warn", [Offer("End it", EndFight())])), when)
    settings, entry = settings_of(campaign.game, position), just_played(campaign, "make_camp")
    routine = {setting.field.name: setting.value for setting in settings}
    plan = plan_care(campaign.game, position, wishes_of(routine))
    treats = bool(routine["treats"])
    planned = plan.ticked if treats else []
    body = [
        _report(campaign, entry, page) if entry else _the_hurt(campaign, planned, page),
        map(note, _warnings(campaign, plan, treats)),
        _routine(settings),
        map(note, campaign.game.aftercare.camp_notes(position)),
    ]
    return View("Camp", body, when, _nights(again=bool(entry)))


def _report(campaign: Campaign, entry: Entry, page: Page) -> Node:
    before, view = campaign.position_before(1), campaign.game.view
    rows = []
    for camper in companions(campaign.table):
        shown = toll(campaign, before, camper)
        was, now = (view.status(one, before.house_rules) for one in (before[camper.id], camper))
        if was.severity and not now.severity:
            shown.insert(0, Tag("Healed", "good"))
        grave = [line.text for line in entry.working if line.grave and line.who == camper.id]
        said = " ".join(list(dict.fromkeys(grave))[-_MOST_TOLD:])
        if shown or said:
            row = div(class_=LINE, data_casualty=camper.name)
            rows.append(casualty(camper, shown, said, row=row))
    nights, rest = divmod(entry.until - entry.at, DAY)
    length = words.plural(nights, "night") if nights and not rest else None
    return titled(
        f"{length} in camp"
        if length
        else f"Stopped after {words.duration(entry.until - entry.at)}",
        card_of(*rows[: page.shown] or [p(".help")["Nobody was hurt, and nobody is."]]),
        show_more(len(rows), page),
        buttons(
            does(play.undo, "", "button quiet")[icon("undo-2"), "Undo"],
            does(moving.to_table, "", "button primary")["Break camp"],
        ),
    )


def _the_hurt(campaign: Campaign, planned: list[Line], page: Page) -> Node:
    position, rows = campaign.position, []
    for patient in ward_at(campaign.game, position).patients[: page.shown]:
        care = [_by_whom(position, line) for line in planned if line.need.who == patient.id]
        row = div(class_=LINE, data_casualty=patient.name)
        rows.append(casualty(patient, toll(campaign, None, patient), *care, row=row))
    return titled("Who is hurt", card_of(*rows))


def _by_whom(position: AnyPosition, line: Line) -> str:
    return f"{line.way.name}, by {position[line.healer].name}" if line.healer else line.way.name


def _warnings(campaign: Campaign, plan: Plan, treats: bool) -> Iterator[Note]:
    """Say who would die, and who would be left in need."""
    game, position = campaign.game, campaign.position
    yield from who_dies_first(plan.after if treats else position)
    unmet: dict[str, list[str]] = {}
    for line in plan.lines:
        skipped = "The routine treats nobody." if line.ticked and not treats else ""
        if reason := line.way.refusal or line.shortage or skipped:
            unmet.setdefault(reason, []).append(line.need.who)
    for reason, ids in unmet.items():
        names = names_in_brief([position[who] for who in dict.fromkeys(ids)])
        yield Note(f"{names} will go untreated. {reason}", "warn")
    if unmet and treats:
        yield from game.aftercare.supplies(position, position)


def _routine(settings: list[Setting]) -> Node:
    facts = [
        div[
            dt[name_of(field.label), [" ", origins.tag("house")] if is_house_rule else None],
            dd[name_of(_shown(field, value, is_house_rule))],
        ]
        for field, value, is_house_rule in settings
        if field.place not in ("folded", "hidden") or value != field.default
    ]
    change = opens("camp_routine", "button quiet")[icon("pencil"), "Change the routine"]
    return titled("The routine", dl(".card.list.facts")[facts], change)


def _shown(field: AnyField, value: object, is_house_rule: bool) -> str:
    return "Off" if is_house_rule and value == field.default else words.sentence(field.show(value))


def _nights(again: bool) -> Node:
    keys = [
        does(
            play.play,
            ["make_camp", {"nights": nights}],
            "button primary" if nights == 1 and not again else "button",
            aria_label=words.plural(nights, "night"),
        )[nights]
        for nights in NIGHTS.grid
    ]
    title = "Stay for how many more nights?" if again else "For how many nights?"
    return div(".page-part")[h3[title], div(".grid")[keys]]
