"""The `wait` action, and looking ahead at what waiting would bring."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from sawbones.engine import words
from sawbones.engine.action import Action, Values
from sawbones.engine.advice import Advice, Hint, Note, Offer, Timeline
from sawbones.engine.clock import pass_time
from sawbones.engine.fields import Field, Number, Option, Pick
from sawbones.engine.limits import (
    DAY,
    HOUR,
    LONGEST_REST_DAYS,
    LONGEST_WAIT,
    MINUTE,
    MONTH,
    WEEK,
    YEAR,
)
from sawbones.engine.questions import propose
from sawbones.engine.refusal import Refusal
from sawbones.engine.scene import AnyScene, Scene
from sawbones.engine.table import AnyCharacter, AnyTable

if TYPE_CHECKING:
    from sawbones.engine.game import AnyGame

UNITS = {
    "seconds": 1,
    "minutes": MINUTE,
    "hours": HOUR,
    "days": DAY,
    "weeks": WEEK,
    "months": MONTH,
}
_SHORT = {"seconds": "Sec", "minutes": "Min"}


def actions(game: "AnyGame") -> tuple[Action, ...]:
    # A game with a rest of its own heals there, not by waiting.
    heals = not any(action.place == "time" for action in game.actions)

    def fields(_table: AnyTable, values: Values) -> Iterator[Field]:
        units = [Option(unit, _SHORT.get(unit, words.label(unit))) for unit in UNITS]
        yield Pick("unit", "Unit", units, default="minutes", remember="unit", at_hand=True)
        grid = (1, 2, 3, 4, 6, 8, 10, 14, 15, 30, 45)
        yield Number("amount", "How many", 1, LONGEST_WAIT, default=10, grid=grid, at_hand=True)
        length = words.duration(values["amount"] * UNITS[values["unit"]])
        ends = [Option("next", "Next event", minor=True), Option("time", f"Wait {length}")]
        if heals:
            ends.insert(1, Option("healed", "Until healed", minor=True))
        yield Pick("until", "How long", ends, default="time", fires=True)

    return (Action("wait", "Pass time", fields, wait, "time", "Wait", advise),)


def wait(scene: AnyScene, unit: str, amount: int, until: str) -> None:
    start = scene.table.clock
    if until == "time":
        if amount * UNITS[unit] > LONGEST_WAIT:
            raise Refusal(f"One wait can last at most {LONGEST_WAIT // YEAR} years.", "amount")
        pass_time(scene, amount * UNITS[unit])
    elif not any(character.timers for character in scene.table.characters.values()):
        raise Refusal("Nothing is due to happen, and nobody is healing with time.")
    elif until == "next":
        pass_time(scene, LONGEST_WAIT, done=lambda: any(it.headline for it in scene.lines))
    else:
        pass_time(scene, LONGEST_REST_DAYS * DAY, done=lambda: False)
    passed = scene.table.clock - start
    running = any(character.timers for character in scene.table.characters.values())
    cut_short = until == "healed" and passed == LONGEST_REST_DAYS * DAY and running
    sum_up(scene, f"{words.duration(passed)} later.", cut_short)


def wait_offer(seconds: int) -> Offer:
    """Open the form of a wait this long, in the largest unit that fits it."""
    unit = next(it for it in ("days", "hours", "minutes", "seconds") if seconds % UNITS[it] == 0)
    inputs: Values = {"unit": unit, "amount": seconds // UNITS[unit]}
    return Offer(f"Wait {words.duration(seconds)}", "wait", inputs, opens=True)


def sum_up(scene: AnyScene, headline: str, cut_short: bool) -> None:
    """Close a long account with where it left everyone, so the result in view is the outcome."""
    scene.lines = [line._replace(headline=False) for line in scene.lines]
    scene.announce(None, headline)
    if cut_short:
        scene.announce(None, "“Until healed” stops after a year, and not everyone is whole yet.")
    for who, character in scene.table.characters.items():
        before = scene.before.characters[who]
        if character.patient != before.patient or before.timers.keys() - character.timers.keys():
            status = scene.game.status(character, scene.options)
            scene.announce(character, f"{character.name}: {status.words}.")


def timeline(game: "AnyGame", table: AnyTable, character: AnyCharacter) -> Timeline:
    """Find what time alone would do to one character, by letting it pass on a copy."""
    scene = Scene(game, replace(table, clock=0, characters={character.id: character}), propose)
    pass_time(scene, LONGEST_WAIT, done=lambda: False)
    steps = [(line.at, line.text) for line in scene.lines if line.headline]
    warned = any(answer.key == "warning" for answer in scene.answers)
    return Timeline(character.name, steps, frozenset(scene.cited - {""}), warned)


def fight_first(game: "AnyGame", table: AnyTable) -> Iterator[Note]:
    if table.fights:
        fights = words.listed(game.fights[kind] for kind in table.fights)
        end = Offer("End it first", "end_fight", opens=True)
        yield Note(f"Passing time doesn't end the {fights}.", "warn", [end])


def advise(game: "AnyGame", table: AnyTable, _values: Values) -> Iterator[Advice]:
    timelines, healed_in = [], 0
    stuck: dict[str, list[str]] = {}
    for character in table.characters.values():
        if reason := game.why_no_healing(character, table.options):
            stuck.setdefault(reason, []).append(character.name)
        if character.timers and (ahead := timeline(game, table, character)).steps:
            timelines.append(ahead)
            healed_in = max(healed_in, 0 if ahead.deadly else ahead.steps[-1][0])
            yield None
    yield from fight_first(game, table)
    if timelines:
        soonest, what = min((it.steps[0] for it in timelines), key=lambda step: step[0])
        yield Note(f"Next, in {words.duration(soonest)}: {what}")
        yield Hint("until", "next", [words.duration(soonest)])
    else:
        yield Note("Nothing is due to happen.")
    for reason, names in stuck.items():
        yield Note(f"{words.listed(names)} won't heal: {reason}.", "warn")
    yield from game.time_notes(table)
    yield from timelines
    if healed_in:
        too_long = healed_in > LONGEST_REST_DAYS * DAY
        yield Hint(
            "until", "healed", ["stops at a year" if too_long else words.duration(healed_in)]
        )
