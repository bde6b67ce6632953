"""Correcting an entry of the log: picking what to change, then confirming the preview."""

from typing import get_args

from sawbones.engine.refusal import Refusal
from sawbones.ui import corrections
from sawbones.ui.commands import play
from sawbones.ui.commands.tap import Tap, command
from sawbones.ui.state import CorrectionSheet, Draft, EntrySheet, Part, Screen


def _entry_sheet(screen: Screen) -> EntrySheet:
    screen.refuse_while_asking()
    sheet = screen.sheet.of if isinstance(screen.sheet, CorrectionSheet) else screen.sheet
    if not isinstance(sheet, EntrySheet) or sheet.campaign is not screen.campaign:
        raise Refusal("That entry is no longer open.")
    return sheet


@command("correct_part")
def change_part(screen: Screen, tap: Tap) -> None:
    parts: tuple[Part, ...] = get_args(Part)
    of, part = _entry_sheet(screen), parts[parts.index(tap.arg)]
    screen.sheet = CorrectionSheet(of, part, Draft(dict(of.entry.inputs)))
    if part == "answers" and len(places := list(corrections.questions(of))) == 1:
        screen.sheet = CorrectionSheet(of, part, Draft(), places[0])


@command("correct_answer")
def change_answer(screen: Screen, tap: Tap) -> None:
    screen.sheet = CorrectionSheet(_entry_sheet(screen), "answers", Draft(), int(tap.arg))


@command("move_entry")
def move(screen: Screen, tap: Tap) -> None:
    back = _entry_sheet(screen).back
    play.commit(screen, lambda: screen.playing.start_correction(back, {corrections.WHO: tap.arg}))


@command("strike_entry")
def strike(screen: Screen, _tap: Tap) -> None:
    back = _entry_sheet(screen).back
    play.commit(screen, lambda: screen.playing.start_correction(back, strike=True))


@command("confirm_correction")
def confirm(screen: Screen, _tap: Tap) -> None:
    correction = screen.correction
    play.commit(screen, screen.playing.confirm_correction)
    screen.sheet = None
    done = "struck out" if correction and correction.plan.strike else "corrected"
    screen.say(f"The entry is {done}. Undo takes that back.", "good")


@command("cancel_correction")
def cancel(screen: Screen, _tap: Tap) -> None:
    """Go back to the sheet that the correction came from, which still holds what was entered."""
    play.commit(screen, screen.playing.cancel)
    screen.announcement = "Cancelled. Nothing has changed."
