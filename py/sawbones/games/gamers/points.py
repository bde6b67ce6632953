"""Placing points of injury or of healing on a track, as its owner chooses or the app proposes."""

from collections.abc import Mapping

from sawbones.engine import words
from sawbones.engine.forms import Shares, Split, levelling
from sawbones.engine.play import Event
from sawbones.engine.table import Rule

from . import rulebook as rules
from .house_rules import GamersHouseRules
from .numbers import HIGHEST
from .patient import GamersScene, Levels, Person, Track, state_words
from .zeros import restart_timer, wake, waking_level


class Moved(Event):
    """Attributes have gone down or up."""

    was: Levels
    now: Levels  # only those that moved
    why: Rule

    @property
    def new_values(self) -> Mapping[str, object]:
        return self.now

    def words(self, name: str) -> str:
        leads = {
            rules.FIRST_BLOOD: "First blood: ",
            rules.FATIGUE: f"{name} is fatigued: ",
            rules.RECUPERATION: f"{name} heals: ",
            rules.PLACING: f"{name}'s ",
        }
        return f"{leads.get(self.why, '')}{_moves(self.was, self.now)}."


class Wasted(Event):
    sentence = "That wastes {lost:points} of the injury."
    lost: int


def _moves(was: Levels, now: Levels) -> str:
    return ", ".join(
        f"{words.label(attribute)} {was[attribute]} → {level}" for attribute, level in now.items()
    )


def _lowered(track: Track, shares: Shares) -> Levels:
    return {attribute: max(0, track.now[attribute] - share) for attribute, share in shares.items()}


def _raised(track: Track, shares: Shares) -> Levels:
    return {
        attribute: min(track.full[attribute], track.now[attribute] + share)
        for attribute, share in shares.items()
    }


def place_injury(scene: GamersScene, victim: Person, kind: str, points: int, by: Rule) -> None:
    track = victim.patient.track(kind)
    room, spills = track.above_zero, scene.house_rules.overflow == "spills"
    split = Split(
        f"Where does {victim.name} take {points} injury?",
        points,
        room,
        lambda shares: injury_outcome(track, kind, shares),
        wasteful=not spills,
        default=staying_up(track, points, wasteful=not spills),
    )
    bearing = rules.OVERFLOW if points > min(room.values()) else by
    shares = scene.ask("place", split, bearing, victim)
    injure(scene, victim, kind, shares, bearing if spills else by, points - sum(shares.values()))


def staying_up(track: Track, points: int, wasteful: bool) -> Shares:
    """Wear down the highest attribute; if a zero can't be avoided, give up as little as can be."""
    left = track.above_zero
    if wasteful and points > sum(left.values()) - len(left):
        return {min(left, key=left.__getitem__): points}
    return levelling(points, left, {attribute: -level for attribute, level in left.items()})


def injury_outcome(track: Track, kind: str, shares: Shares) -> str:
    now = _lowered(track, shares)
    new_zeros = list(now.values()).count(0)
    state = state_words(track.zeros + new_zeros, kind) if new_zeros else "no new zero"
    return f"{_moves(track.now, now)} · {state}"


def injure(
    scene: GamersScene, victim: Person, kind: str, shares: Shares, by: Rule, unplaced: int = 0
) -> None:
    track = victim.patient.track(kind)
    was, now = dict(track.now), _lowered(track, shares)
    track.move(now)
    scene.record(victim, Moved(was, now, by), by)
    if wasted := unplaced + sum(
        max(0, share - was[attribute]) for attribute, share in shares.items()
    ):
        by = by if by is rules.FIRST_BLOOD else rules.OVERFLOW
        scene.record(victim, Wasted(wasted), by)
    if zeroed := [attribute for attribute in now if now[attribute] == 0]:
        track.before_zero = was[zeroed[0]]
        restart_timer(victim, kind)
        scene.cite(rules.TIMERS)
        scene.notice(victim)


def place_healing(scene: GamersScene, person: Person, kind: str, points: int, by: Rule) -> None:
    track, house_rules = person.patient.track(kind), scene.house_rules
    split = Split(
        f"Where does {person.name} heal {words.plural(points, 'point')}?",
        points,
        track.missing,
        lambda shares: _healing_outcome(track, shares, house_rules),
        default=_mending(track, points, house_rules),
    )
    was, now = dict(track.now), _raised(track, scene.ask("place", split, rules.PLACING, person))
    track.move(now)
    scene.record(person, Moved(was, now, by), by)
    if any(was[attribute] == 0 for attribute in now):
        wake(scene, person, kind, {}, rules.WOKEN_EARLY)


def _mending(track: Track, points: int, house_rules: GamersHouseRules) -> Shares:
    """Raise the lowest attribute, but leave a zero to its timer if that can give it more."""
    room, levels = track.missing, dict(track.now)
    for zero in track.zeroed:
        waiting = waking_level(track, house_rules)
        fits_elsewhere = points <= sum(room.values()) - room[zero]
        levels[zero] = HIGHEST + points if fits_elsewhere and points < waiting else 1 - waiting
    return levelling(points, room, levels)


def _healing_outcome(track: Track, shares: Shares, house_rules: GamersHouseRules) -> str:
    now = _raised(track, shares)
    text = _moves(track.now, now)
    if not track.zeros:
        return text
    zero, waiting = track.zeroed[0], waking_level(track, house_rules)
    later = f"waiting would give {words.label(zero)} {waiting}"
    if zero not in now:
        return f"{text} · stays unconscious, and {later}"
    return f"{text} · lifts the zero now" + (f", but {later}" if waiting > now[zero] else "")
