"""An action's form."""

from collections.abc import Iterator

from htpy import Node, button, div, form, p

from sawbones.engine.actions.house_rules import ChangeHouseRules
from sawbones.engine.campaign import Campaign
from sawbones.engine.forms import AnyField
from sawbones.engine.odds import Hint
from sawbones.engine.play import Action
from sawbones.ui import drafts
from sawbones.ui.commands import moving, play
from sawbones.ui.commands.table import NAMES
from sawbones.ui.parts.advice import advice
from sawbones.ui.parts.controls import buttons, dice_switch, does, error, name_of, opens, two_lines
from sawbones.ui.parts.fields import FieldPainter
from sawbones.ui.parts.origins import tag
from sawbones.ui.sheets.frame import sheet_body, sheet_frame
from sawbones.ui.state import FormSheet


def form_sheet(campaign: Campaign, sheet: FormSheet) -> Node:
    game, table = campaign.game, campaign.table
    filled, position = drafts.fill(campaign, sheet), campaign.position
    action, about = filled.form.action, filled.form.action.about
    fresh = () if sheet.advice_is_stale else sheet.advice
    hints = {(it.field, it.value): it for it in fresh if isinstance(it, Hint)}
    settings = position.rules.book if isinstance(action, ChangeHouseRules) else ()
    tags = {rule.setting: tag(position.origin(rule)) for rule in settings}
    painter = FieldPainter(sheet.draft, filled.form.values, hints, tags)
    plain = [field for field in filled.fields if field is not filled.trigger]

    go: Node = button(".button.primary.whole")[about.button or about.title]
    if filled.refusal:
        go = error(filled.refusal)
    elif filled.trigger:
        go = painter.trigger(filled.trigger, titled=about.offered != "time")

    busy = "true" if sheet.odds_to_come else "false"
    odds = div("#advice", aria_busy=busy, class_="stale" if sheet.advice_is_stale else None)
    content = form(data_action=action.id, data_submit=NAMES[play.submit], novalidate=True)[
        _tabs(campaign, action),
        sheet_body(
            _left_from_earlier(sheet),
            list(painter.fields([field for field in plain if field.place == "top"])),
            odds[advice(campaign, sheet.advice)],
            list(painter.fields([field for field in plain if field.place == "body"])),
            list(painter.fields([field for field in plain if field.place == "folded"])),
            _more(filled.folded),
        ),
        div(".sheet-foot")[
            list(painter.fields([field for field in plain if field.place == "foot"])),
            error(sheet.draft.errors.get("", "")),
            go,
            buttons(others)
            if (others := list(_other_doors(campaign, action, sheet.who)))
            else None,
        ],
    ]
    title: Node = "Hit several" if action.id == "hit" and not sheet.who else about.title
    subtitle = ""
    if character := table.characters.get(sheet.who):
        title = [about.title, " " if action.id == "hit" else ": ", name_of(character.name)]
        subtitle = game.view.status(character, table.house_rules).words
    kind = "time" if about.offered == "time" else action.id
    tools = dice_switch(campaign.habits.dice) if about.rolls else None
    return sheet_frame(title, subtitle, content, kind, tools, sheet.who)


def _more(folded: list[AnyField]) -> Node:
    if not folded:
        return None
    holds = ", ".join(dict.fromkeys(field.section or field.label for field in folded))
    return does(play.unfold, drafts.MORE, "button more", aria_expanded="false")[
        two_lines("More", holds)
    ]


def _left_from_earlier(sheet: FormSheet) -> Node:
    said = ["What you entered earlier is still here."] if sheet.is_resumed else []
    if sheet.overtaken:
        said.append(f"Changed in play since, and now up to date: {', '.join(sheet.overtaken)}.")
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
                it.about.button
            ]
            for it in ways
        ]
    ]


def _other_doors(campaign: Campaign, action: Action, who: str) -> Iterator[Node]:
    if action.id == "hit" and who:
        yield does(play.treat, who)["Treat"]
        beside = (it for it in campaign.actions.values() if it.about.offered == "hit_sheet")
        yield from (opens(it.id, who=who)[it.about.title] for it in beside)
        yield does(moving.go, f"character:{who}")["Details"]
    elif action.id == "add_mooks":
        yield opens("add")["New character"]
    elif who and not action.about.offered and action.id != "hit":
        yield does(moving.go, f"aftermath:{who}", "button quiet")["Other options"]
