"""Playing: opening a form, filling it in, answering questions, undo and redo."""

import json
from collections.abc import Callable, Iterator, Sequence
from typing import Any, get_args

from sawbones.engine.actions.catalogue import advice_before
from sawbones.engine.campaign import Campaign
from sawbones.engine.forms import AnyField, Split, Values
from sawbones.engine.odds import Advice
from sawbones.engine.play import DiceMode
from sawbones.engine.play.action import HIT
from sawbones.engine.refusal import Refusal
from sawbones.ui import corrections, drafts, unfinished_forms
from sawbones.ui.care import best_care
from sawbones.ui.commands.tap import Tap, command
from sawbones.ui.deadliness.question import TRY, try_rule
from sawbones.ui.state import CorrectionSheet, Draft, EntrySheet, FormSheet, Screen


def open_form(screen: Screen, action: str, given: Values, afresh: bool = False) -> None:
    screen.refuse_while_asking()
    screen.sheet = unfinished_forms.resume_or_start(screen, action, given, afresh)
    _reconsider(screen)


@command("open")
def open_(screen: Screen, tap: Tap) -> None:
    open_form(screen, *json.loads(tap.arg))


@command("hit")
def hit(screen: Screen, tap: Tap) -> None:
    open_form(screen, HIT, {"who": tap.arg})


@command("treat")
def treat(screen: Screen, tap: Tap) -> None:
    """Go straight to the care that they most need; if that is not allowed, show why."""
    campaign = screen.playing
    screen.refuse_while_asking()
    if best := best_care(campaign, campaign.position[tap.arg]):
        open_form(screen, best.offer.action.id, best.offer.action.inputs)
    else:
        screen.go("aftermath", tap.arg)


@command("play")
def play(screen: Screen, tap: Tap) -> None:
    """Play an action in one tap. A form that offered it stays open."""
    screen.refuse_while_asking()
    action, inputs = json.loads(tap.arg)
    commit(screen, lambda: screen.playing.begin(action, inputs))
    _reconsider(screen)


def commit(screen: Screen, change: Callable[[], None], form: FormSheet | None = None) -> None:
    """The one way from a tap to the campaign: change it, write it, say what happened."""
    campaign = screen.playing
    campaign.habits.play_at(screen.device.now())
    change()
    _forget_folds_of_groups_gone(campaign)
    screen.answer = Draft()
    screen.save()
    if form:
        screen.sheet, screen.submitted = None, form
    unfinished_forms.follow_play(screen)
    if campaign.question:
        screen.announcement = campaign.question.prompt
    elif campaign.correction:
        screen.announcement = "Nothing has changed yet. Check what the correction would do."
    elif entry := campaign.last_entry:
        screen.announcement = (
            " ".join(line.text for line in entry.working) if entry.minor else entry.summary
        )
    screen.forget_the_removed()


def _forget_folds_of_groups_gone(campaign: Campaign) -> None:
    """Otherwise the next group of the same name would arrive folded."""
    if folded := campaign.habits.folded_groups:
        groups = {character.group for character in campaign.table.characters.values()}
        campaign.habits.folded_groups = [group for group in folded if group in groups]


def _reconsider(screen: Screen) -> None:
    """Start the open form's odds afresh. They are worked out in slices, between taps."""
    if isinstance(sheet := screen.sheet, FormSheet):
        sheet.found, sheet.advice_is_stale = [], True
        sheet.odds_to_come = odds_for(screen.playing, sheet)


def odds_for(campaign: Campaign, sheet: FormSheet) -> Iterator[Advice]:
    filled = drafts.fill(campaign, sheet)
    faults = filled.form.errors.keys() - {filled.trigger.name if filled.trigger else ""}
    if not (faults or filled.refusal):
        yield from advice_before(campaign.game, campaign.position, filled.form.action)


def _take_in(screen: Screen, tap: Tap) -> tuple[Draft, Sequence[AnyField], Values]:
    campaign = screen.playing
    values: Values = {}
    if campaign.question:
        draft, fields = screen.answer, [campaign.question.field]
    elif isinstance(screen.sheet, FormSheet):
        filled = drafts.fill(campaign, screen.sheet)
        draft, fields, values = screen.sheet.draft, filled.fields, filled.form.values
        if any(field.place == "folded" for field in fields):
            draft.unfolded.add(drafts.MORE)  # or going back to a default would fold it away
    elif isinstance(screen.sheet, CorrectionSheet):
        draft, (fields, values) = screen.sheet.draft, corrections.fill(screen.sheet)
    else:
        raise Refusal("That form has closed.")
    drafts.take_in(draft, fields, values, tap.data)
    drafts.clear_error(draft, "")
    return draft, fields, values


@command("change")
def change(screen: Screen, tap: Tap) -> None:
    _take_in(screen, tap)
    _reconsider(screen)


@command("nudge")
def nudge(screen: Screen, tap: Tap) -> None:
    draft, fields, values = _take_in(screen, tap)
    name, part, by = json.loads(tap.arg)
    drafts.nudge(draft, next(field for field in fields if field.name == name), values, part, by)
    _reconsider(screen)


@command("put")
def put(screen: Screen, tap: Tap) -> None:
    draft = _take_in(screen, tap)[0]
    drafts.enter(draft, *json.loads(tap.arg))
    _reconsider(screen)


@command("unfold")
def unfold(screen: Screen, tap: Tap) -> None:
    _take_in(screen, tap)[0].unfolded ^= {tap.arg}


@command("explain")
def explain(screen: Screen, _tap: Tap) -> None:
    if screen.question:
        screen.answer.unfolded ^= {drafts.HELP}
    elif isinstance(screen.sheet, FormSheet):
        screen.sheet.draft.unfolded ^= {drafts.HELP}
    elif isinstance(screen.sheet, EntrySheet):
        screen.sheet.shows_rules ^= True


def _tapped_value(field: AnyField, draft: Draft, tap: Tap, values: Values | None = None) -> Any:
    """The value of the button that was tapped or, if it has none, of the field's own input."""
    if not tap.arg:
        return drafts.shown_value(field, draft, values or {})
    return json.loads(tap.arg) if isinstance(field, Split) else tap.arg


@command("submit")
def submit(screen: Screen, tap: Tap) -> None:
    draft, fields, values = _take_in(screen, tap)
    campaign = screen.playing
    try:
        if campaign.question:
            commit(screen, lambda: campaign.answer(_tapped_value(fields[0], draft, tap)))
        elif isinstance(screen.sheet, FormSheet) and (screen.sheet.is_trial or tap.arg == TRY):
            try_rule(screen, campaign.action(screen.sheet.action), draft.given)
        elif isinstance(screen.sheet, FormSheet):
            trigger = next((field for field in fields if field.place == "buttons"), None)
            tapped = {trigger.name: _tapped_value(trigger, draft, tap, values)} if trigger else {}
            _submit_form(screen, screen.sheet, tapped)
        elif isinstance(sheet := screen.sheet, CorrectionSheet):
            commit(screen, lambda: corrections.start(sheet, _tapped_value(fields[0], draft, tap)))
    except Refusal as refusal:
        beside = refusal.field if any(field.name == refusal.field for field in fields) else ""
        draft.errors = {beside: refusal.reason}
    if draft.errors:
        screen.announcement = " ".join(draft.errors.values())


def _submit_form(screen: Screen, sheet: FormSheet, tapped: Values) -> None:
    """The tapped button gives an input, or else answers a question that was asked early."""
    campaign = screen.playing
    form = drafts.read(campaign, sheet, campaign.table, tapped)
    sheet.draft.errors = dict(form.errors)
    if not form.errors:
        answers = {
            key: tapped_value for key, tapped_value in tapped.items() if key not in form.values
        }
        commit(screen, lambda: campaign.play_form(form, answers), sheet)


@command("roll")
def roll(screen: Screen, tap: Tap) -> None:
    commit(screen, lambda: screen.playing.let_app_answer(all_the_rest=tap.arg == "rest"))


@command("undo")
def undo(screen: Screen, _tap: Tap) -> None:
    campaign = screen.playing
    cancelled = campaign.is_busy
    screen.submitted = None  # It was not played after all, so it keeps what was entered.
    commit(screen, campaign.undo)
    screen.sheet = None
    undone = "" if cancelled else campaign.undone[-1].summary
    screen.announcement = f"Undone: {undone}" if undone else "Cancelled. Nothing has changed."


@command("redo")
def redo(screen: Screen, _tap: Tap) -> None:
    commit(screen, screen.playing.redo)
    screen.sheet = None


@command("dice")
def dice(screen: Screen, tap: Tap) -> None:
    modes: tuple[DiceMode, ...] = get_args(DiceMode)
    screen.playing.habits.dice = modes[modes.index(tap.arg)]
    screen.save()
