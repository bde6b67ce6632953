"""An action's form.

Advice arrives late and changes size, so it goes where that moves no control. A short sheet stands
on the foot of the screen, with its advice above its fields. A tall one fills the screen from the
top, with its advice below them.
"""

from htpy import Node, button, details, div, form, p, span, summary

from sawbones.engine.campaign import Campaign
from sawbones.engine.forms import AnyField, Toggle
from sawbones.engine.odds import Advice, Hint, Note
from sawbones.engine.play import About
from sawbones.engine.table import AnyCharacter
from sawbones.ui import drafts
from sawbones.ui.commands import play
from sawbones.ui.commands.tap import NAMES
from sawbones.ui.deadliness.question import TRY
from sawbones.ui.parts.advice import advice, rules_behind
from sawbones.ui.parts.controls import buttons, does, error, name_of
from sawbones.ui.parts.fields import FieldPainter
from sawbones.ui.parts.marks import icon
from sawbones.ui.sheets import arrivals, extras, neighbours
from sawbones.ui.sheets.frame import sheet_body, sheet_foot, sheet_frame
from sawbones.ui.sheets.help import help_for
from sawbones.ui.state import Filled, FormSheet

_APART = div(".sheet-odds", tabindex=0, role="group", aria_label="What to expect")
_TITLES = {"pad": "Hit several at once", "time": "Time", "add": "Add"}


def form_sheet(campaign: Campaign, sheet: FormSheet) -> Node:
    filled = drafts.fill(campaign, sheet)
    about, character = filled.form.action.about, campaign.table.characters.get(sheet.who)
    painter = _painter(campaign, sheet, filled)
    standing = [item for item in sheet.advice if _is_standing(about, item)]
    helping = help_for(
        campaign,
        sheet.draft,
        _small_print(filled, standing),
        rules_behind(sheet.advice),
        about.rolls,
    )
    odds = div(
        "#advice",
        aria_busy="true" if sheet.odds_to_come else "false",
        class_="stale" if sheet.advice_is_stale else None,
    )[advice([item for item in sheet.advice if not _is_standing(about, item)])]

    switch, body = neighbours.switch(campaign, sheet, filled.form), _body(campaign, sheet, painter)
    foot = sheet_foot(_foot(campaign, sheet, filled, painter))
    is_long = about.previewed and any(field.place == "body" for field in filled.fields)
    is_tall = about.offered in ("time", "add") or any(
        field.place == "top" for field in filled.fields
    )
    tools: Node = helping.button
    if about.offered in ("time", "add"):  # their titles leave room for it
        tools, switch = [tools, switch], None
    if sheet.only:
        is_long = is_tall = False
    if is_long:
        parts = [switch, sheet_body(body), _APART[odds], foot]
    elif is_tall:
        parts = [switch, sheet_body(body, odds), foot]
    elif about.offered == "pad":
        parts = [_APART[odds], switch, sheet_body(body), foot]
    else:
        parts = [switch, _APART[odds], sheet_body(body), foot]
    content = form(
        class_="tall" if is_long or is_tall else "short",
        data_action=sheet.action,
        data_submit=NAMES[play.submit],
        novalidate=True,
    )[parts]

    title, subtitle = _titles(campaign, about, character)
    kind = about.offered if about.offered in _TITLES else about.shows or "form"
    return sheet_frame(title, subtitle, [helping.panel, content], kind, tools, character)


def _titles(campaign: Campaign, about: About, character: AnyCharacter | None) -> tuple[Node, str]:
    if not character:
        return _TITLES.get(about.offered, about.title), ""
    status = campaign.game.view.status(character, campaign.table.house_rules).words
    if about.offered == "pad":  # its switch says what it does
        return [span(".visually-hidden")[f"{about.title} "], name_of(character.name)], status
    return [about.title, ": ", name_of(character.name)], status


def _is_standing(about: About, item: Advice) -> bool:
    """The pad's keys say what matters, so its plain notes are only for those who ask."""
    return about.offered == "pad" and isinstance(item, Note) and not (item.tone or item.offers)


def _small_print(filled: Filled, standing: list[Advice]) -> list[str]:
    about = filled.form.action.about
    texts = [item.text for item in standing if isinstance(item, Note)]
    if about.bookkeeping:  # these are seldom opened, so their help stands beside each field
        return texts
    return [about.purpose, *texts, *(field.help for field in filled.fields)]


def _painter(campaign: Campaign, sheet: FormSheet, filled: Filled) -> FieldPainter:
    about = filled.form.action.about
    is_rest = about.offered == "time"
    fresh = () if sheet.advice_is_stale else sheet.advice
    hints = {(hint.field, hint.value): hint for hint in fresh if isinstance(hint, Hint)}
    return FieldPainter(
        sheet.draft,
        filled.form.values,
        hints,
        cast=campaign.table.characters,
        helps=about.bookkeeping,
        # Where changes are shown, everyone has a line of their own.
        folds="everyone" if about.shows == "changes" else "mooks" if is_rest else "",
    )


def _body(campaign: Campaign, sheet: FormSheet, painter: FieldPainter) -> Node:
    filled = drafts.fill(campaign, sheet)
    about, character = filled.form.action.about, campaign.table.characters.get(sheet.who)
    fields = [field for field in filled.fields if field.place in ("top", "body", "folded")]
    before: Node = p(".help")[about.purpose] if about.purpose and about.bookkeeping else None
    after: Node = None
    if about.shows == "conditions":
        fields = [extras.with_used_conditions(campaign, field) for field in fields]
        before = extras.present_conditions(campaign, character) if character else None
    elif about.shows == "arrivals":
        after = arrivals.preview(campaign, filled.form, bool(sheet.draft.errors))
    elif about.shows == "changes":
        after = extras.changes_to_come(campaign, filled.form)
    elif about.offered == "pad" and character and character.notes:
        after = details[summary["Your notes"], p(".notes", dir="auto")[character.notes]]
    elif sheet.only:
        fields = [field.but(section="") for field in fields]
    return [before, _left_from_earlier(sheet), _fields(fields, filled.folded, painter), after]


def _fields(fields: list[AnyField], folded: list[AnyField], painter: FieldPainter) -> Node:
    """Once unfolded, the folded fields keep together, in the place of the last of them."""
    last = max((n for n, field in enumerate(fields) if field.place == "folded"), default=0)
    fields[:last] = sorted(fields[:last], key=lambda field: field.place == "folded")
    drawn = list(painter.fields(fields))
    if not folded:
        return drawn
    more = does(play.unfold, drafts.MORE, "plain more", aria_expanded="false")
    return [drawn, more[_what_is_folded(folded), icon("chevron-down")]]


def _what_is_folded(folded: list[AnyField]) -> Node:
    """A toggle's label is a statement, which would read as if it were already so."""
    names = list(dict.fromkeys(field.section or field.label for field in folded))
    if isinstance(folded[0], Toggle) and not folded[0].section:
        return "More options"
    holds = names[0] if len(names) == 1 else f"{names[0]} and more"
    return [span(".visually-hidden")["More options: "], span[holds]]


def _foot(campaign: Campaign, sheet: FormSheet, filled: Filled, painter: FieldPainter) -> Node:
    about = filled.form.action.about
    go: Node = button(".button.primary.whole")[about.button or about.title]
    if filled.refusal:
        go = error(filled.refusal)
    elif filled.trigger:
        go = painter.trigger(filled.trigger, titled=about.offered != "time")
    elif sheet.is_trial:
        go = button(".button.primary.whole")["Try it"]
    elif about.sets_rules:  # Save comes first, since Enter presses the first
        go = buttons(
            button(".button.primary")[about.button or about.title],
            button(".button", value=TRY)[icon("skull"), "How deadly is it?"],
        )
    return [
        painter.error(""),
        list(painter.fields([field for field in filled.fields if field.place == "foot"])),
        go,
        neighbours.tools(campaign, sheet, filled.form),
    ]


def _left_from_earlier(sheet: FormSheet) -> Node:
    said = ["What you entered earlier is still here."] if sheet.is_resumed else []
    if sheet.overtaken:
        said.append(f"Changed in play, so showing the new value: {', '.join(sheet.overtaken)}.")
    if not said:
        return None
    afresh = does(play.open_, [sheet.action, sheet.opened_with, True])["Start again"]
    return div("#resumed")[p(".help")[" ".join(said)], afresh if sheet.is_resumed else None]
