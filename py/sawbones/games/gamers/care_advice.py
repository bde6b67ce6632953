"""The odds of first aid and trauma care, and whether a better healer could give them."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple, get_args

from sawbones.engine import words
from sawbones.engine.actions.waiting import wait_offer
from sawbones.engine.odds import Advice, Chances, Note, Odds, action_odds

from . import rulebook as rules
from .care import Care, FirstAid, TraumaCare, has_one_try, skill_words
from .numbers import BALLS_UP_INJURY, PERMANENT_LOSS, UNCONSCIOUS, Outcome
from .patient import GamersPosition, GamersScene, Person, state_words
from .zeros import waking_level


class Result(NamedTuple):
    """How care ends, with its points placed as the app proposes."""

    outcome: Outcome
    gained: int = 0
    falls_to: str = ""  # their state, if it is worse than it was
    wakes_at: int = 0  # what their one zero becomes

    @property
    def effect(self) -> str:
        if self.outcome == "balls-up":
            fall = f", leaving them {self.falls_to}" if self.falls_to else ""
            return f"{BALLS_UP_INJURY} more injury{fall}"
        return f"heals {words.plural(self.gained, 'point')}" if self.gained else "no change"


def care_odds(position: GamersPosition, care: Care) -> Odds[Result]:
    before = position[care.who].patient.track(care.track)

    def measure(scene: GamersScene) -> Result:
        after = scene[care.who].patient.track(care.track)
        return Result(
            scene.outcomes["roll"],
            sum(after.now.values()) - sum(before.now.values()),
            state_words(after.zeros, care.track) if after.zeros > before.zeros else "",
            after.now[before.zeroed[0]] if before.zeros == UNCONSCIOUS else 0,
        )

    odds = action_odds(position, care, measure)
    return odds._replace(rules_used=odds.rules_used | {rules.CARE_ATTEMPTS})


def is_last_chance(position: GamersPosition, care: TraumaCare) -> bool:
    track = position[care.who].patient.track(care.track)
    return track.is_dead_or_crippled and has_one_try(position)


def loss_words(zeros: int) -> str:
    return f"loses {words.plural(PERMANENT_LOSS[zeros], 'point')} of an attribute for good"


def better_healer(position: GamersPosition, care: Care) -> tuple[Person, int] | None:
    """Return the best of the party who outdoes the chosen healer, and how soon they can help."""
    chosen = position.table.characters.get(care.healer)
    to_beat = chosen.patient.skill(care.track) if chosen else care.skill or 0
    better = [
        (it, max(it.timers.values(), default=0))
        for it in position.table.party
        if it.on_stage and not it.patient.is_dead_or_crippled
        if it.patient.skill(care.track) > to_beat
    ]
    return max(better, key=lambda it: (it[0].patient.skill(care.track), -it[1]), default=None)


def _one_try(position: GamersPosition, care: Care) -> Iterator[Note]:
    if has_one_try(position) and (better := better_healer(position, care)):
        healer, seconds = better
        skill = skill_words(care.track, healer.patient.skill(care.track))
        text = f"There is only one try, and {healer.name} is a better healer ({skill})"
        if not seconds:
            yield Note(f"{text}.", "warn")
        elif healer.id != care.who:
            wakes = f"{text} who wakes in {words.duration(seconds)}."
            yield Note(wakes, "warn", [wait_offer(seconds)])


def before_first_aid(position: GamersPosition, care: FirstAid) -> Iterator[Advice]:
    odds = care_odds(position, care)
    # A fine healer can't simply fail, and that is worth a row too.
    chances = {Result("failure"): Fraction(0)} | odds.chances
    results = sorted(chances, key=lambda it: get_args(Outcome).index(it.outcome))
    rows = [(f"{words.label(it.outcome)}: {it.effect}", chances[it]) for it in results]
    yield Chances("First aid", rows, odds.rules_used)
    person = position[care.who]
    track = person.patient.track(care.track)
    if track.zeros:
        attribute, waiting = words.label(track.zeroed[0]), waking_level(track, position.house_rules)
        if waiting > max(it.gained for it in results if it.outcome != "triumph"):
            yield Note(
                f"Left alone, {person.name}'s {attribute} comes back at {waiting} in "
                f"{words.duration(person.timers[care.track])}. Healing it now gives less, "
                "and ends that wait.",
                "warn",
            )
    yield from _one_try(position, care)


def before_trauma_care(position: GamersPosition, care: TraumaCare) -> Iterator[Advice]:
    odds = care_odds(position, care)
    zeros = position[care.who].patient.track(care.track).zeros
    works = odds.of(lambda it: it.gained)
    final = ", and there is no second try" if is_last_chance(position, care) else ""
    rows = [
        (f"Success: each zero goes to 1, and the patient {loss_words(zeros)}", works),
        (f"Failure: no change{final}", 1 - works),
    ]
    yield Chances("Trauma care", rows, odds.rules_used)
    yield from _one_try(position, care)
