"""Zeroing out, and waking."""

from collections.abc import Mapping

from sawbones.engine import words
from sawbones.engine.forms import Choice, Pick
from sawbones.engine.limits import DAY
from sawbones.engine.play import Event, Weight
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import Rule, Term, limited, total

from . import rulebook as rules
from .house_rules import GamersHouseRules
from .numbers import ATTRIBUTES, OUT_FOR, PERMANENT_LOSS, STATES, UNCONSCIOUS, UP
from .patient import GamersScene, Levels, Person, Track, state_words


class Woke(Event, weight=Weight.GRAVE):
    """A track has no zero any more."""

    kind: str
    levels: Levels  # those that waking itself has raised
    other_zeros: int  # on the other track, which keep them out

    @property
    def new_values(self) -> Mapping[str, object]:
        return {**self.levels, self.kind: STATES[UP]}

    def words(self, name: str) -> str:
        raised = words.listed(
            f"{words.label(attribute)} {level}" for attribute, level in self.levels.items()
        )
        if not self.other_zeros:
            return f"{name} wakes with {raised}." if raised else f"{name} wakes."
        better = f"is back to {raised}" if raised else f"has no {self.kind} zero now"
        still = state_words(self.other_zeros, other_track(self.kind))
        return f"{name} {better}, but is still {still}."


class LostForGood(Event, weight=Weight.GRAVE, new_values={"full_{attribute}": "now"}):
    sentence = "{name}'s full {attribute:label} falls from {was} to {now} for good."
    attribute: str
    was: int
    now: int


def other_track(kind: str) -> str:
    return "mental" if kind == "physical" else "physical"


def loss_words(person: Person, kind: str) -> str:
    loss = words.plural(PERMANENT_LOSS[person.patient.track(kind).zeros], "point")
    return f"{person.name} loses {loss} of an attribute for good"


def restart_timer(person: Person, kind: str) -> None:
    person.set_timer(kind, OUT_FOR.get(person.patient.track(kind).zeros, 0))


def waking_terms(track: Track, house_rules: GamersHouseRules) -> list[Term]:
    """What the one zeroed attribute would wake at."""
    full = track.full[track.zeroed[0]]
    terms = [Term(f"half of {full}, rounded down", full // 2, rules.WAKING)]
    if house_rules.waking == "no_better" and track.before_zero:
        terms = limited(terms, "no better than before", rules.WAKING, high=track.before_zero)
    return limited(terms, "at least 1", rules.TIMERS, low=1)


def waking_level(track: Track, house_rules: GamersHouseRules) -> int:
    return total(waking_terms(track, house_rules))


def wake(scene: GamersScene, person: Person, kind: str, levels: Levels, by: Rule) -> None:
    track = person.patient.track(kind)
    terms = waking_terms(track, scene.house_rules) if by is rules.WAKING else ()
    track.move(levels)
    restart_timer(person, kind)
    other = person.patient.track(other_track(kind))
    scene.record(person, Woke(kind, levels, other.zeros), by, terms)


def wake_in_time(scene: GamersScene, person: Person, kind: str) -> None:
    track = person.patient.track(kind)
    if track.zeros > UNCONSCIOUS:
        wake_scarred(scene, person, kind, rules.ZEROS)
    else:
        levels = {track.zeroed[0]: waking_level(track, scene.house_rules)}
        wake(scene, person, kind, levels, rules.WAKING)


def wake_scarred(scene: GamersScene, person: Person, kind: str, by: Rule) -> None:
    """From two or three zeros: each goes to 1, and one of them is marked for life."""
    track = person.patient.track(kind)
    zeroed, loss = track.zeroed, PERMANENT_LOSS[track.zeros]
    lowered = {attribute: max(1, track.full[attribute] - loss) for attribute in zeroed}
    which = Pick(
        f"Which of {person.name}'s attributes loses {words.plural(loss, 'point')} for good?",
        [
            Choice(
                attribute,
                words.label(attribute),
                f"full {track.full[attribute]} → {lowered[attribute]}",
            )
            for attribute in zeroed
        ],
        default=max(zeroed, key=track.full.__getitem__),
    )
    scarred = scene.ask("scar", which, rules.PERMANENT_LOSS, person, for_good=True)
    wake(scene, person, kind, dict.fromkeys(zeroed, 1), by)
    was, now = track.full[scarred], lowered[scarred]
    if now < was:
        track.full[scarred] = now
        scene.scar(person, words.label(scarred), was - now)
        scene.record(person, LostForGood(scarred, was, now), rules.SCAR)


def reconcile(scene: GamersScene, person: Person) -> None:
    """Zeros that are set or lifted by hand start and end the wait, but leave no scar."""
    earlier = scene.before.table.characters.get(person.id, person)
    for kind in ATTRIBUTES:
        track, was = person.patient.track(kind), earlier.patient.track(kind)
        if person.timers.get(kind, 0) > DAY:
            raise Refusal("Someone who is out must wake within a day.", f"timer_{kind}")
        if track.zeroed != was.zeroed and track.zeros == UNCONSCIOUS:
            track.before_zero = was.now[track.zeroed[0]]
        if track.zeros != was.zeros:
            restart_timer(person, kind)
            if track.zeros == UP:
                wake(scene, person, kind, {}, rules.BOOK.by_hand)


def settle(scene: GamersScene, person: Person) -> None:
    if person.patient.rested_at and not person.patient.hurt_tracks:
        person.patient.rested_at = person.patient.surroundings = 0
    for kind in ATTRIBUTES:
        track = person.patient.track(kind)
        zeros = track.zeros
        track.most_zeros = max(track.most_zeros, zeros) if track.is_hurt else 0
        if zeros != UNCONSCIOUS:
            track.before_zero = 0
        if zeros not in OUT_FOR:
            person.timers.pop(kind, None)
        if kind not in scene.table.fights:
            track.first_blood = False
