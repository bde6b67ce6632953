"""A character under a table's own rules, and all that follows from their numbers."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple

from sawbones.engine.limits import Between, Countdown
from sawbones.engine.play import Position, Scene
from sawbones.engine.table import Character, NothingShared

from .model.amounts import MOST_POINTS
from .model.parts import STATES, Level, State, Track
from .model.rules import OwnRules

MOST_ARMOR = 99
FIGHT = "fight"
DYING = "dying"  # the timer

Points = Annotated[int, Between(1, MOST_POINTS)]


class Step(NamedTuple):
    """What one blow, or one cure, did to one track. The numbers are damage."""

    track: Track
    was: int
    now: int


@dataclass
class Patient:
    """The dicts go by a track's key, and leave out a track that has nothing to say."""

    sizes: dict[str, Points] = field(default_factory=dict)
    damage: dict[str, Points] = field(default_factory=dict)
    armor: Annotated[int, Between(0, MOST_ARMOR)] = 0
    failed: dict[str, Literal["out", "dying"]] = field(default_factory=dict)  # checks
    stable: bool = False
    dead: bool = False
    treated: list[str] = field(default_factory=list)  # tracks that heal only once treated
    tried: list[str] = field(default_factory=list)  # treatments that can't be repeated
    rest_needed: dict[str, Countdown] = field(default_factory=dict)  # to finish a period begun

    def size(self, track: Track) -> int:
        return self.sizes.get(track.key, track.size)

    def taken(self, track: Track) -> int:
        return self.damage.get(track.key, 0)

    def left(self, track: Track) -> int:
        return self.size(track) - self.taken(track)

    def counted(self, track: Track, damage: int | None = None) -> int:
        """The number that a track shows: now, or with this much damage."""
        damage = self.taken(track) if damage is None else damage
        return damage if track.counts_damage else self.size(track) - damage

    def set_damage(self, track: Track, damage: int) -> Step:
        step = Step(track, self.taken(track), max(0, min(self.size(track), damage)))
        if step.now:
            self.damage[track.key] = step.now
        else:
            self.damage.pop(track.key, None)
        return step

    def lose(self, rules: OwnRules, first: Track, points: int) -> list[Step]:
        """Take points off a track, and on down its spills. Return each track that they reached."""
        steps = []
        for track in rules.spilling_from(first):
            if points > 0:
                steps.append(step := self.set_damage(track, self.taken(track) + points))
                points -= step.now - step.was
        return steps

    def regain(self, track: Track, points: int) -> Step:
        self.failed.pop(track.key, None)
        return self.set_damage(track, self.taken(track) - points)

    def hurt_tracks(self, rules: OwnRules) -> list[Track]:
        return [track for track in rules.tracks if track.key in self.damage]

    def levels_reached(self, rules: OwnRules, track: Track) -> list[Level]:
        if not (damage := self.taken(track)):
            return []
        key, size = track.key, self.size(track)
        return [it for it in rules.levels if it.track == key and it.starts_from(size) <= damage]

    def level(self, rules: OwnRules, track: Track) -> Level | None:
        """The furthest level reached. Of several that start together, it is the worst."""

        def how_far(level: Level) -> tuple[int, int, int]:
            return level.starts_from(self.size(track)), STATES.index(level.state), -level.penalty

        return max(self.levels_reached(rules, track), key=how_far, default=None)

    def penalty(self, rules: OwnRules, track: Track) -> int:
        return min([level.penalty for level in self.levels_reached(rules, track)], default=0)

    def state_on(self, rules: OwnRules, track: Track) -> State:
        """What one track's levels, and any check failed on it, make them."""
        states = [level.state for level in self.levels_reached(rules, track)]
        return worst_of([*states, self.failed.get(track.key, "up")])

    def modifier(self, rules: OwnRules) -> int:
        penalties = [self.penalty(rules, track) for track in self.hurt_tracks(rules)]
        return sum(penalties) if rules.penalties == "add_up" else min(penalties, default=0)

    def state_unaided(self, rules: OwnRules) -> State:
        """What they would be, had nobody stabilized them."""
        if self.dead:
            return "dead"
        return worst_of([self.state_on(rules, track) for track in self.hurt_tracks(rules)])

    def state(self, rules: OwnRules) -> State:
        state = self.state_unaided(rules)
        return "out" if state == "dying" and self.stable else state


def worst_of(states: Iterable[State]) -> State:
    return max(states, key=STATES.index, default="up")


Person = Character[Patient]
OwnPosition = Position[Patient, OwnRules, NothingShared]
OwnScene = Scene[Patient, OwnRules, NothingShared]
