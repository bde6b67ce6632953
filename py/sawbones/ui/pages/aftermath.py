"""The Aftermath: what the fight cost, and a plan of who treats whom with what."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from htpy import Node, details, div, p, span, summary

from sawbones.engine import words
from sawbones.engine.actions.care_plan import Line, Plan, Ward, Wishes, plan_care, ward_at
from sawbones.engine.actions.care_record import read_played, write_changes
from sawbones.engine.campaign import Campaign
from sawbones.engine.game.aftercare import companions
from sawbones.engine.play import AnyPosition
from sawbones.engine.table import AnyCharacter, Rule
from sawbones.ui.commands import aftercare, moving, play
from sawbones.ui.commands.aftercare import AftermathPage
from sawbones.ui.page import View, draws
from sawbones.ui.pages import camp  # noqa: F401 (which makes it known)
from sawbones.ui.pages.care_of_one import care_of_one
from sawbones.ui.parts.advice import note
from sawbones.ui.parts.care_lines import care_lines
from sawbones.ui.parts.casualties import casualty, just_played, last_fight, toll, who_are
from sawbones.ui.parts.controls import dice_switch, does, icon_button, name_of, opens
from sawbones.ui.parts.lists import LINE, card_of, show_more, titled
from sawbones.ui.parts.marks import icon
from sawbones.ui.parts.origins import listed_rules, rulings_in
from sawbones.ui.state import Screen

_NO_CARE = "There is no care to plan. Tap a name to see why, or make camp."
_FEW = {2: "two", 3: "three", 4: "four", 5: "five", 6: "six"}


@draws("aftermath", AftermathPage, about="one or all")
def aftermath(screen: Screen, page: AftermathPage) -> View:
    campaign = screen.playing
    patient = campaign.table.characters.get(page.subject)
    view, used = care_of_one(campaign, patient) if patient else _everyone(campaign, page)
    is_open = str(page.shows_help).lower()
    explain = icon_button(icon("info"), "Help", aftercare.explain_care, aria_expanded=is_open)
    panel = _help(campaign, used) if page.shows_help else None
    return view._replace(body=[panel, view.body], tools=explain)


def _help(campaign: Campaign, used: frozenset[Rule]) -> Node:
    rulings = listed_rules(campaign.position, rulings_in(campaign.position, used))
    return div(".card.stack.care-help")[dice_switch(campaign.habits.dice), rulings]


def _everyone(campaign: Campaign, page: AftermathPage) -> tuple[View, frozenset[Rule]]:
    game, position = campaign.game, campaign.position
    ward, plan = ward_at(game, position), plan_care(game, position, Wishes(page.changes))
    before, rounds = last_fight(campaign) or (None, 0)
    done = _what_was_done(campaign)
    body = div(".page-parts")[
        done or titled("What it cost" if before else "Who is hurt", _cost(campaign, before, page)),
        _the_plan(ward, plan, page),
        show_more(max(len(ward.patients), len(plan.lines)), page),
        map(note, game.aftercare.supplies(position, plan.after)),
        _everyone_else(campaign, before, page),
    ]
    took = "" if position.table.fights or rounds < 2 else f" · the fight took {rounds} rounds"
    view = View("Aftermath", body, [name_of(position.table.name), took], _foot(ward, plan, page))
    return view, frozenset().union(*(line.way.rules_used for line in plan.lines))


def _row(campaign: Campaign, before: AnyPosition | None, hurt: AnyCharacter, *said: str) -> Node:
    row = does(aftercare.care_of, hurt.id, LINE, data_casualty=hurt.name)
    return casualty(hurt, toll(campaign, before, hurt), *said, row=row, end=icon("chevron-right"))


def _cost(campaign: Campaign, before: AnyPosition | None, page: AftermathPage) -> Node:
    ward, position = ward_at(campaign.game, campaign.position), campaign.position
    unhurt = [member for member in ward.present if not ward.severity(member)]
    fallen = [one for one in _others(position) if position.standing(one) != "up"]
    said = [*who_are(unhurt, "unhurt", "of the party"), *who_are(fallen, "down")]
    if not ward.patients:
        said[: bool(unhurt)] = [
            "Nobody in the party is hurt. After a fight, this page plans their care."
        ]
    rows = [_row(campaign, before, patient) for patient in ward.patients[: page.shown]]
    return card_of(*rows, p(".help")[" ".join(said)] if said else None)


def _what_was_done(campaign: Campaign) -> Node:
    """Just after the plan is played, this stands in for the cost."""
    if not (entry := just_played(campaign, "treat_everyone")):
        return None
    ward, before = ward_at(campaign.game, campaign.position), campaign.position_before(1)
    treated = [line.who for line in read_played(str(entry.inputs.get("played", "")))]
    results: dict[str, Counter[str]] = defaultdict(Counter)
    for line in entry.working:
        if line.headline:
            results[line.who][line.text] += 1
    rows = [
        _row(campaign, before, campaign.position[who], *map(_counted, results[who].items()))
        for who in dict.fromkeys([*treated, *(patient.id for patient in ward.patients)])
        if who in campaign.table.characters
    ]
    undo = does(play.undo, "", "button quiet")[icon("undo-2"), "Undo"]
    return titled("What was done", card_of(*rows), undo)


def _counted(result: tuple[str, int]) -> str:
    text, times = result
    return f"{times} times: {text}" if times > 1 else text


def _others(position: AnyPosition) -> list[AnyCharacter]:
    party = {member.id for member in companions(position.table)}
    return [character for character in position.table.on_stage if character.id not in party]


def _everyone_else(campaign: Campaign, before: AnyPosition | None, page: AftermathPage) -> Node:
    """The plan spends nothing on them, but each is a tap from their own care."""
    ward = ward_at(campaign.game, campaign.position)
    hurt = [character for character in _others(campaign.position) if ward.severity(character)]
    if not hurt:
        return None
    hurt.sort(key=lambda one: (one.is_mook, -ward.severity(one)))
    rows = [_row(campaign, before, character) for character in hurt[: page.shown]]
    more = show_more(len(hurt), page)
    title = f"{words.plural(len(hurt), 'other is', 'others are')} hurt"
    return details(".others")[summary[title], div(".stack")[card_of(*rows), more]]


def _the_plan(ward: Ward, plan: Plan, page: AftermathPage) -> Node:
    if not plan.lines:
        return p(".help")[_NO_CARE] if ward.patients else None
    for line in plan.lines:
        page.order.setdefault(line.need, len(page.order))
    # One patient's lines stay together.
    first = {need.who: place for need, place in reversed(page.order.items())}
    lines = sorted(plan.lines, key=lambda line: (first[line.need.who], page.order[line.need]))
    healer, *others = {line.healer for line in plan.ticked} or {""}
    title: Node = "The plan" if plan.ticked else "Still to treat"
    if only := None if others else ward.position.table.characters.get(healer):
        patients = _patients(plan.ticked)
        is_all = len(patients) == len(ward.patients) > 1
        whom = _whom(ward, patients, "all" if is_all else "these")
        title = [name_of(only.name), " can treat ", whom]
    healers = list({one.id: one for one in (*ward.healers, *_healers_of(ward, lines))}.values())
    drawn = care_lines(ward.position, lines[: page.shown], page, healers, only.id if only else "")
    return titled(title, drawn)


def _healers_of(ward: Ward, lines: Sequence[Line]) -> list[AnyCharacter]:
    """Some of them are still out, until an earlier line brings them round."""
    return [ward.position[line.healer] for line in lines if line.healer and not line.way.refusal]


def _patients(lines: Sequence[Line]) -> list[str]:
    return list(dict.fromkeys(line.need.who for line in lines))


def _whom(ward: Ward, patients: Sequence[str], which: str) -> Node:
    if len(patients) == 1:
        return name_of(ward.position[patients[0]].name)
    count = len(patients)
    return "both" if (count, which) == (2, "all") else f"{which} {_FEW.get(count, count)}"


def _foot(ward: Ward, plan: Plan, page: AftermathPage) -> Node:
    style = "button" if plan.ticked else "button primary"
    if ward.position.table.fights:
        then = opens("end_fight", style)["End the fight"]
    else:
        then = does(moving.go, "camp", style)["Make camp"]
    if not plan.ticked:
        return then
    inputs = {"changes": write_changes(page.changes)}
    treat = does(play.play, ["treat_everyone", inputs], "button primary")
    return [then, treat[span["Treat ", _whom(ward, _patients(plan.ticked), "these")]]]
