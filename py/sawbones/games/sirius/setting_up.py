"""Asking the table for the numbers that the game's text leaves out."""

from collections.abc import Iterator

from sawbones.engine import words
from sawbones.engine.actions.house_rules import ChangeHouseRules
from sawbones.engine.odds import Note, Offer
from sawbones.engine.play import About, Action
from sawbones.engine.refusal import Refusal

from . import events, rulebook
from .numbers import SUGGESTED_RATES
from .patient import SiriusPosition, SiriusScene


class ConfirmSheet(Action, id="confirm_sheet", about=About("Check the sheet", bookkeeping=True)):
    def play(self, scene: SiriusScene) -> None:
        if scene.table.shared.sheet_checked:
            raise Refusal("The dots and modifiers have been checked already.")
        scene.table.shared.sheet_checked = True
        scene.record(None, events.SHEET_CHECKED, rulebook.DOTS)


def check_the_sheet(position: SiriusPosition) -> Iterator[Note]:
    if not position.table.shared.sheet_checked:
        dots = ", ".join(map(str, position.house_rules.dots))
        modifiers = ", ".join(map(words.number, position.house_rules.modifiers))
        text = (
            "The book says little of the health levels. Do these match your character sheet?\n"
            f"Dots: {dots}, plus Brawn in the first\nModifiers: {modifiers}"
        )
        agree = Offer("They match", ConfirmSheet(), at_once=True)
        yield Note(text, "", [agree, Offer("Change them", ChangeHouseRules())])


def suggest_rates(position: SiriusPosition, _wait: object) -> Iterator[Note]:
    off = {
        track: rate
        for track, rate in SUGGESTED_RATES.items()
        if not position.house_rules.rate(track)
    }
    if off:
        tracks = words.listed(map(words.label, off), "or")
        rates = words.listed(
            f"1 {words.label(track)} {words.every(rate)}" for track, rate in off.items()
        )
        change = ChangeHouseRules(settings={f"{track}_rate": rate for track, rate in off.items()})
        text = f"The book gives no healing rates, so no {tracks} comes back until you set one."
        rules = frozenset(rulebook.RATES[track] for track in off)
        yield Note(text, "", [Offer(f"Set the rates to {rates}", change, at_once=True)], rules)
