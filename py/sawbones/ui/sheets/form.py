"""An action's form.

Advice arrives late and changes size, so it goes where that moves no control. A short sheet stands
on the foot of the screen, with its advice above its fields. A tall one fills the screen from the
top, with its advice below them.
"""

from htpy import Node, button, div, form, p

from sawbones.engine.actions.house_rules import ChangeHouseRules
from sawbones.engine.campaign import Campaign
from sawbones.engine.odds import Hint
from sawbones.engine.play import Action
from sawbones.ui import drafts
from sawbones.ui.commands import play
from sawbones.ui.commands.table import NAMES
from sawbones.ui.parts.advice import advice
from sawbones.ui.parts.controls import dice_switch, does, error, name_of, two_lines
from sawbones.ui.parts.fields import FieldPainter
from sawbones.ui.parts.origins import tag
from sawbones.ui.sheets import extras
from sawbones.ui.sheets.frame import sheet_body, sheet_foot, sheet_frame
from sawbones.ui.state import Filled, FormSheet

_APART = div(".sheet-odds", tabindex=0, role="group", aria_label="What to expect")


def form_sheet(campaign: Campaign, sheet: FormSheet) -> Node:
    filled = drafts.fill(campaign, sheet)
    action, about = filled.form.action, filled.form.action.about
    painter = _painter(campaign, sheet, filled)
    fields = [
        p(".help")[about.purpose] if about.purpose else None,
        _left_from_earlier(sheet),
        extras.present_conditions(campaign, action, sheet.who),
        _fields(campaign, filled, painter),
        extras.party_preview(campaign, filled.form, bool(sheet.draft.errors)),
    ]
    odds = div(
        "#advice",
        aria_busy="true" if sheet.odds_to_come else "false",
        class_="stale" if sheet.advice_is_stale else None,
    )[advice(campaign, sheet.advice)]
    apart = _APART[odds]

    is_long = about.previewed and any(it.place == "body" for it in filled.fields)
    is_tall = about.offered == "time" or any(it.place == "top" for it in filled.fields)
    foot, other_care = _foot(campaign, sheet, filled, painter), extras.other_care(action, sheet.who)
    if is_long:
        parts = [sheet_body(fields), apart, sheet_foot(foot)]
    elif is_tall:
        parts = [sheet_body(fields, odds, other_care), sheet_foot(foot)]
    else:
        parts = [apart, sheet_body(fields), sheet_foot(foot, other_care)]
    content = form(
        class_="tall" if is_long or is_tall else "short",
        data_action=action.id,
        data_submit=NAMES[play.submit],
        novalidate=True,
    )[parts]

    title: Node = "Hit several at once" if action.id == "hit" else about.title
    subtitle = ""
    if character := campaign.table.characters.get(sheet.who):
        title = [about.title, " " if action.id == "hit" else ": ", name_of(character.name)]
        subtitle = campaign.game.view.status(character, campaign.table.house_rules).words
    kind = "time" if about.offered == "time" else action.id
    tools = [_tabs(campaign, action), dice_switch(campaign.habits.dice) if about.rolls else None]
    return sheet_frame(title, subtitle, content, kind, tools, sheet.who)


def _painter(campaign: Campaign, sheet: FormSheet, filled: Filled) -> FieldPainter:
    position = campaign.position
    fresh = () if sheet.advice_is_stale else sheet.advice
    hints = {(it.field, it.value): it for it in fresh if isinstance(it, Hint)}
    settings = position.rules.book if isinstance(filled.form.action, ChangeHouseRules) else ()
    tags = {rule.setting: tag(position.origin(rule)) for rule in settings}
    return FieldPainter(sheet.draft, filled.form.values, hints, tags)


def _fields(campaign: Campaign, filled: Filled, painter: FieldPainter) -> Node:
    """Once unfolded, the folded fields keep together, in the place of the last of them."""
    fields = [it for it in filled.fields if it.place in ("top", "body", "folded")]
    last = max((n for n, it in enumerate(fields) if it.place == "folded"), default=0)
    fields[:last] = sorted(fields[:last], key=lambda it: it.place == "folded")
    drawn = list(painter.fields([extras.fitted(campaign, filled, it) for it in fields]))
    if not filled.folded:
        return drawn
    holds = ", ".join(dict.fromkeys(field.section or field.label for field in filled.folded))
    more = does(play.unfold, drafts.MORE, "button more", aria_expanded="false")
    return [drawn, more[two_lines("More options:", holds)]]


def _foot(campaign: Campaign, sheet: FormSheet, filled: Filled, painter: FieldPainter) -> Node:
    about = filled.form.action.about
    go: Node = button(".button.primary.whole")[about.button or about.title]
    if filled.refusal:
        go = error(filled.refusal)
    elif filled.trigger:
        trigger = extras.fitted(campaign, filled, filled.trigger)
        go = painter.trigger(trigger, titled=about.offered != "time")
    doors = list(extras.other_doors(campaign, filled.form, sheet.who))
    return [
        painter.error(""),
        list(painter.fields([field for field in filled.fields if field.place == "foot"])),
        go,
        div(".doors")[doors] if doors else None,
    ]


def _left_from_earlier(sheet: FormSheet) -> Node:
    said = ["What you entered earlier is still here."] if sheet.is_resumed else []
    if sheet.overtaken:
        said.append(f"Changed in play, so showing the new value: {', '.join(sheet.overtaken)}.")
    if not said:
        return None
    afresh = does(play.open_, [sheet.action, sheet.opened_with, True])["Start again"]
    return div("#resumed")[p(".help")[" ".join(said)], afresh if sheet.is_resumed else None]


def _tabs(campaign: Campaign, action: Action) -> Node:
    ways = [it for it in campaign.actions.values() if it.about.offered == "time"]
    if action.about.offered != "time" or len(ways) < 2:
        return None
    return div(".tabs")[
        [
            does(play.open_, [it.id, {}], "plain", aria_current=it.id == action.id and "true")[
                it.about.button or it.about.title
            ]
            for it in ways
        ]
    ]
