"""Letting time pass, and ending a fight, which time alone never does."""

from typing import Literal

from sawbones.engine import words
from sawbones.engine.actions.rounds import pass_rounds
from sawbones.engine.forms import Choice, Number, Pick, choices_of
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
from sawbones.engine.odds import Offer, is_healing, timelines
from sawbones.engine.play import (
    About,
    Action,
    AnyPosition,
    AnyScene,
    Happened,
    Weight,
    entered,
    pass_time,
)
from sawbones.engine.refusal import Refusal

_SECONDS_IN = {
    "seconds": 1,
    "minutes": MINUTE,
    "hours": HOUR,
    "days": DAY,
    "weeks": WEEK,
    "months": MONTH,
}
UNITS = choices_of("rounds", *_SECONDS_IN)
_USUAL_AMOUNTS = {
    "hours": (1, 2, 3, 4, 5, 6, 8, 10, 12, 18, 24),
    "days": (1, 2, 3, 4, 5, 6, 7, 10, 14, 21, 30),
    "weeks": tuple(range(1, 12)),
    "months": tuple(range(1, 12)),
}

UNTIL_HEALED_AT_MOST = LONGEST_REST_DAYS * DAY
CUT_SHORT = Happened(
    "“Until healed” stops after a year, and not everyone is whole yet.", Weight.GRAVE
)


def seconds_in(position: AnyPosition, amount: int, unit: str) -> int:
    size: int = position.house_rules.round_length if unit == "rounds" else _SECONDS_IN[unit]
    return amount * size


def _unit(position: AnyPosition, _so_far: object) -> Pick:
    """The screen lists only those that this game has a use for just now."""
    listed = [*(["rounds"] if position.table.fights else []), *position.rules.units_of_time]
    units = [unit._replace(unlisted=unit.value not in listed) for unit in UNITS]
    usual = position.rules.units_of_time[0]
    field = Pick("Unit", units, default="minutes", remember="unit", place="foot")
    return field.but(opens_at=lambda last: last if last in listed else usual)


def _amount(_position: AnyPosition, so_far: "Wait") -> Number:
    grid = _USUAL_AMOUNTS.get(so_far.unit, (1, 2, 3, 4, 5, 6, 10, 15, 20, 30, 45))
    # Each unit remembers its own amount, so 300 seconds never comes back as 300 days.
    remember = f"amount_of_{so_far.unit}"
    return Number(
        "How many", 1, LONGEST_WAIT, default=10, grid=grid, remember=remember, place="foot"
    )


def _until(position: AnyPosition, so_far: "Wait") -> Pick:
    length = words.duration(seconds_in(position, so_far.amount, so_far.unit))
    ends = [Choice("next", "Next event", minor=True), Choice("time", f"Wait {length}")]
    if any(timer.heals for timer in position.rules.timers.values()):
        ends.insert(1, Choice("healed", "Until healed", minor=True))
    return Pick("How long", ends, default="time", place="buttons")


_WAIT = About("Pass time", "Wait", "time", tab="Wait", may_ask=("warning",))


class Wait(Action, id="wait", about=_WAIT):
    unit: str = entered(_unit)
    amount: int = entered(_amount)
    until: Literal["time", "next", "healed"] = entered(_until)

    def play(self, scene: AnyScene) -> None:
        if (self.until, self.unit) == ("time", "rounds"):
            rounds = self._seconds(scene) // scene.house_rules.round_length
            pass_rounds(scene, scene.precedent.rounds_of(rounds) if scene.precedent else rounds)
        elif scene.precedent:
            pass_time(scene, scene.precedent.seconds)
        elif self.until == "healed":
            _wait_until_healed(scene)
        else:
            pass_time(
                scene, _next_event_in(scene) if self.until == "next" else self._seconds(scene)
            )
        scene.sum_up()

    def _seconds(self, position: AnyPosition) -> int:
        if (seconds := seconds_in(position, self.amount, self.unit)) > LONGEST_WAIT:
            raise Refusal(f"One wait can last at most {LONGEST_WAIT // YEAR} years.", "amount")
        return seconds


def _next_event_in(position: AnyPosition) -> int:
    soonest = min(
        (timeline.next_in for timeline in timelines(position) if timeline.next_in), default=0
    )
    if not soonest:
        raise Refusal("Nothing is due to happen.")
    return soonest


def _wait_until_healed(scene: AnyScene) -> None:
    def all_done() -> bool:
        return not any(
            is_healing(scene, character) for character in scene.table.characters.values()
        )

    if all_done():
        raise Refusal("Nobody is healing with time.")
    if pass_time(scene, UNTIL_HEALED_AT_MOST, all_done) and not all_done():
        scene.record(None, CUT_SHORT)


def wait_offer(seconds: int) -> Offer:
    """Open the form of a wait this long, in the largest unit that fits it."""
    unit = next(
        unit for unit in ("days", "hours", "minutes", "seconds") if seconds % _SECONDS_IN[unit] == 0
    )
    return Offer(
        f"Wait {words.duration(seconds)}", Wait(unit=unit, amount=seconds // _SECONDS_IN[unit])
    )


class EndFight(Action, id="end_fight", about=About("End the fight", shows="changes")):
    """A game in which more happens then has an action of its own under this id."""

    def play(self, scene: AnyScene) -> None:
        scene.end_fights()
