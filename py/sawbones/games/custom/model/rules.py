"""A whole set of rules. One that is impossible can't be made, by a form, a text or a save."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from sawbones.engine import words
from sawbones.engine.forms import Choice, Pick, Text, saved
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import HouseRules

from .amounts import NOTHING
from .parts import LISTED, Check, Dying, Level, Track, Treatment
from .settings import LONGEST_NAME, Part, key_for, settings_of

_PENALTIES = (Choice("worst_counts", "The worst counts"), Choice("add_up", "They add up"))
_NAMING = "It is shown to anyone with whom you share them."
_ONE_EACH = "Each track brings one penalty: the worst of the levels reached on it."


@dataclass(frozen=True, kw_only=True)
class OwnRules(HouseRules):
    """The defaults are the first starter."""

    name: str = saved(
        Text("Name of these rules", default="Hit points", longest=LONGEST_NAME, help=_NAMING)
    )
    penalties: Literal["worst_counts", "add_up"] = saved(
        Pick("With penalties on several tracks", _PENALTIES, default="worst_counts", help=_ONE_EACH)
    )
    tracks: tuple[Track, ...] = (
        Track(key="hit_points", name="Hit points", size=12, armor=True, heals="1d4"),
    )
    levels: tuple[Level, ...] = (
        Level(key="badly_hurt", name="Badly hurt", track="hit_points", starts_at="1/2"),
        Level(key="down", name="Down", track="hit_points", starts_at="0", state="dying"),
    )
    checks: tuple[Check, ...] = ()
    treatments: tuple[Treatment, ...] = (
        Treatment(key="first_aid", name="First aid", dice="1d20", track=NOTHING, stabilizes=True),
        Treatment(key="bandage", name="Bandage", heals="1d4", repeats=False),
    )
    dying: Dying = field(default_factory=Dying)

    def __post_init__(self) -> None:
        for kind in LISTED:
            check_how_many(kind, len(self.all_of(kind)))
            _check_apart(self.all_of(kind))
        for part in self.parts:
            _check_settings(part, self)
        for track in self.tracks:
            _check_spills_end(track, self)
        for level in self.levels:
            _check_is_on_its_track(level, self.track(level.track))
        for treatment in self.treatments:
            if treatment.track == NOTHING and not treatment.stabilizes:
                raise fault_in(treatment, "It must treat a track, or stabilize the dying.", "track")

    def all_of(self, kind: type[Part]) -> Sequence[Part]:
        return [part for part in self.parts if type(part) is kind]

    @property
    def parts(self) -> list[Part]:
        return [*self.tracks, *self.levels, *self.checks, self.dying, *self.treatments]

    @property
    def uses_armor(self) -> bool:
        return any(track.armor for track in self.tracks)

    @property
    def allows_dying(self) -> bool:
        states = [*(it.state for it in self.levels), *(it.failing for it in self.checks)]
        return "dying" in states

    def track(self, key: str) -> Track:
        return next(track for track in self.tracks if track.key == key)

    def treatment(self, key: str) -> Treatment:
        return next(treatment for treatment in self.treatments if treatment.key == key)

    def levels_on(self, track: Track) -> list[Level]:
        return [level for level in self.levels if level.track == track.key]

    def spilling_from(self, track: Track) -> Iterator[Track]:
        """Yield a track, the one that it spills into, and so on."""
        yield track
        while track.spills_into != NOTHING:
            yield (track := self.track(track.spills_into))


def fault_in(part: Part, reason: str, setting: str = "") -> Refusal:
    return Refusal(f"{words.sentence(part.place)}. {reason}", setting)


def check_how_many(kind: type[Part], count: int) -> None:
    if count > kind.most:
        raise Refusal(f"A game can have at most {kind.most} {kind.holder}, not {count:,}.")
    if kind is Track and not count:
        raise Refusal("A game needs at least one track.")


def _check_apart(parts: Sequence[Part]) -> None:
    keys, names = set(), set()
    for part in parts:
        # Two tracks may each have a level called Hurt.
        name = (part.track if isinstance(part, Level) else "", words.folded(part.name))
        if name in names:
            raise fault_in(part, f"Another {part.kind} has this name already.", "name")
        if part.key in keys:
            raise fault_in(part, f"Another {part.kind} has the key “{part.key}” already.")
        if part.key != key_for(part.key):
            raise fault_in(part, f"Its key can't be “{part.key[:LONGEST_NAME]}”.")
        keys.add(part.key)
        names.add(name)


def _check_settings(part: Part, rules: OwnRules) -> None:
    for setting in settings_of(part, vars(rules)):
        value = getattr(part, setting.name)
        try:
            if setting.parse(value) != value:
                raise setting.refuse(f"this should read “{setting.parse(value)}”.")
        except Refusal as refusal:
            raise fault_in(part, refusal.reason, setting.name) from None


def _check_spills_end(start: Track, rules: OwnRules) -> None:
    passed: list[Track] = []
    for track in rules.spilling_from(start):
        if track in passed:
            circle = " → ".join(it.name for it in [*passed[passed.index(track) :], track])
            reason = f"Its damage would spill in a circle: {circle}. One of them must not spill."
            raise fault_in(track, reason, "spills_into")
        passed.append(track)


def _check_is_on_its_track(level: Level, track: Track) -> None:
    damage = level.damage_needed(track.size)
    if damage > track.size:
        reason = f"It starts at {damage:,} damage, but {track.name} has a size of {track.size}."
        raise fault_in(level, reason, "starts_at")
    if damage < 1:
        reason = f"It would hold even when {track.name}, with a size of {track.size}, is unhurt."
        raise fault_in(level, reason, "starts_at")
