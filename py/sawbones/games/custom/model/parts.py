"""All that a table can say: tracks, levels, checks, treatments, and what dying is."""

from dataclasses import dataclass
from typing import Literal

from sawbones.engine.forms import Choice, Duration, Number, Pick, Toggle, Values
from sawbones.engine.limits import DAY, MINUTE, MONTH, YEAR

from .amounts import ALL, MOST_POINTS, NOTHING, DiceField, HealingField, PlaceField, damage_at
from .settings import NAME, Known, Part, setting

State = Literal["up", "out", "dying", "dead"]
STATES: tuple[State, ...] = ("up", "out", "dying", "dead")  # from best to worst

ANY, ANY_HIT, NUMBER = "any", "any_hit", "number"
WORST_PENALTY = -99

_STATE_CHOICES = (
    Choice("up", "Still up"),
    Choice("out", "Out of action"),
    Choice("dying", "Dying"),
    Choice("dead", "Dead"),
)
_COUNTING = (Choice("points_left", "Points left"), Choice("damage_taken", "Damage taken"))
_HEALS_WHEN = (
    Choice("always", "Always"),
    Choice("at_rest", "At rest"),
    Choice("once_treated", "Once treated"),
    Choice("fight_ends", "After a fight"),
    Choice("never", "Never"),
)
_ON_THE_CLOCK = ("always", "at_rest", "once_treated")


def _tracks(known: Known, _so_far: Values) -> list[Choice]:
    return [Choice(track.key, track.name) for track in known["tracks"]]


def _where_it_spills(known: Known, so_far: Values) -> list[Choice]:
    others = [it for it in _tracks(known, so_far) if it.value != so_far["key"]]
    return [Choice(NOTHING, "Nothing", "it is lost"), *others]


@dataclass(frozen=True, kw_only=True)
class Track(Part):
    kind, holder, most = "track", "tracks", 6

    name: str = setting(NAME)
    size: int = setting(
        Number(
            "Usual size",
            1,
            MOST_POINTS,
            default=10,
            leap=5,
            help="You can give each character a size of their own.",
        )
    )
    counts: Literal["points_left", "damage_taken"] = setting(
        Pick("It counts", _COUNTING, default="points_left")
    )
    armor: bool = setting(Toggle("Armor comes off a hit", default=False))
    spills_into: str = setting(
        Pick("Damage past its end spills into", (), default=NOTHING), choices=_where_it_spills
    )
    heals_when: Literal["always", "at_rest", "once_treated", "fight_ends", "never"] = setting(
        Pick("When it heals by itself", _HEALS_WHEN, default="always", section="Healing")
    )
    heals: str = setting(
        HealingField(
            "Points healed each time",
            default="1",
            suggestions=("1", "2", "1d4", "1d6", ALL),
            section="Healing",
        ),
        only_if=lambda it: it["heals_when"] != "never",
    )
    heals_every: int = setting(
        Duration("Heals every", 1, YEAR, default=DAY, section="Healing"),
        only_if=lambda it: it["heals_when"] in _ON_THE_CLOCK,
    )

    @property
    def heals_on_the_clock(self) -> bool:
        return self.heals_when in _ON_THE_CLOCK

    @property
    def counts_damage(self) -> bool:
        return self.counts == "damage_taken"

    @property
    def timer(self) -> str:
        return f"heal_{self.key}"


class _Penalty(Number):
    """A penalty of 2 and a penalty of −2 mean the same."""

    def parse(self, raw: object) -> int:
        either_sign = Number(self.label, self.low, -self.low, name=self.name)
        return -abs(either_sign.parse(raw))


_STARTS_WHEN = (
    Choice("points_left", "Points left fall to"),
    Choice("damage_taken", "Damage taken reaches"),
)


@dataclass(frozen=True, kw_only=True)
class Level(Part):
    kind, holder, most = "level", "levels", 24

    name: str = setting(NAME)
    track: str = setting(Pick("On the track", (), default=""), choices=_tracks)
    goes_by: Literal["points_left", "damage_taken"] = setting(
        Pick("It starts when", _STARTS_WHEN, default="points_left")
    )
    starts_at: str = setting(
        PlaceField(
            "Points, or a fraction of the track",
            default="1/2",
            suggestions=("0", "1/4", "1/2", "3/4", ALL),
        )
    )
    penalty: int = setting(
        _Penalty("Penalty to rolls", WORST_PENALTY, 0, default=0, help="Such as −2.")
    )
    state: Literal["up", "out", "dying", "dead"] = setting(
        Pick("At this level they are", _STATE_CHOICES, default="up")
    )

    def damage_needed(self, size: int) -> int:
        """It may lie outside a track of this size."""
        return damage_at(self.starts_at, self.goes_by == "points_left", size)

    def starts_from(self, size: int) -> int:
        """The damage at which it starts for someone whose track has this size."""
        return max(1, min(size, self.damage_needed(size)))


def _has_dice(so_far: Values) -> bool:
    return bool(so_far["dice"] != NOTHING)


def _targets(known: Known, so_far: Values) -> list[Choice]:
    tracks = [it._replace(hint="as it stands") for it in _tracks(known, so_far)]
    return [Choice(NUMBER, "A number"), *tracks]


_USUAL_DICE = ("1d20", "2d6", "3d6", "1d100")
_PASSES = (Choice("at_least", "At least"), Choice("at_most", "At most"))


@dataclass(frozen=True, kw_only=True)
class Roll(Part):
    """What a check and a treatment have in common."""

    name: str = setting(NAME)
    dice: str = setting(DiceField("Dice", default="1d20", suggestions=_USUAL_DICE))
    must_roll: Literal["at_least", "at_most"] = setting(
        Pick("To pass, the roll must be", _PASSES, default="at_least"), only_if=_has_dice
    )
    against: str = setting(
        Pick("Compared with", (), default=NUMBER), only_if=_has_dice, choices=_targets
    )
    number: int = setting(
        Number("The number", 0, MOST_POINTS, default=10, leap=5),
        only_if=lambda it: _has_dice(it) and it["against"] == NUMBER,
    )
    penalty_counts: bool = setting(
        Toggle("The roller's penalty counts", default=True), only_if=_has_dice
    )


def _occasions(known: Known, so_far: Values) -> list[Choice]:
    levels = [it for it in known["levels"] if it.track == so_far["track"]]
    reaching = [Choice(level.key, level.name, "on reaching it") for level in levels]
    return [Choice(ANY_HIT, "On every hit"), *reaching]


_WHEN = "When it is rolled"


@dataclass(frozen=True, kw_only=True)
class Check(Roll):
    kind, holder, most = "check", "checks", 8

    track: str = setting(Pick("For damage to", (), default="", section=_WHEN), choices=_tracks)
    level: str = setting(
        Pick("It is rolled", (), default=ANY_HIT, section=_WHEN), choices=_occasions
    )
    failing: Literal["out", "dying", "dead"] = setting(
        Pick("Failing leaves them", _STATE_CHOICES[1:], default="out", section="If it is failed")
    )


def _what_it_treats(known: Known, so_far: Values) -> list[Choice]:
    either = Choice(ANY, "Any one track", "picked each time")
    return [either, *_tracks(known, so_far), Choice(NOTHING, "No track")]


_ROLLERS = (Choice("healer", "The healer"), Choice("patient", "The patient"))
_EFFECT = "What it does"


@dataclass(frozen=True, kw_only=True)
class Treatment(Roll):
    kind, holder, most = "treatment", "treatments", 8

    dice: str = setting(
        DiceField(
            "Dice to roll for success",
            default=NOTHING,
            optional=True,
            suggestions=(NOTHING, *_USUAL_DICE),
            help="With nothing to roll, it always works.",
        )
    )
    rolled_by: Literal["healer", "patient"] = setting(
        Pick("Rolled by", _ROLLERS, default="healer"), only_if=_has_dice
    )
    track: str = setting(
        Pick("It treats", (), default=ANY, section=_EFFECT), choices=_what_it_treats
    )
    heals: str = setting(
        HealingField(
            "Points healed at once",
            default=NOTHING,
            optional=True,
            suggestions=(NOTHING, "1", "1d6", "2d6", ALL),
            section=_EFFECT,
        ),
        only_if=lambda it: it["track"] != NOTHING,
    )
    stabilizes: bool = setting(Toggle("It stabilizes the dying", default=False, section=_EFFECT))
    repeats: bool = setting(
        Toggle(
            "It can be repeated",
            default=True,
            help="If not, each patient gets one try until they are hit again.",
            section=_EFFECT,
        )
    )

    def treats(self, track: Track) -> bool:
        return self.track in (ANY, track.key)


_HOW = (Choice("after_a_time", "Die after a time"), Choice("by_losing_points", "Lose points"))


def _loses_points(so_far: Values) -> bool:
    return bool(so_far["dies"] == "by_losing_points")


@dataclass(frozen=True, kw_only=True)
class Dying(Part):
    kind, holder, most = "dying", "dying", 1

    dies: Literal["after_a_time", "by_losing_points"] = setting(
        Pick("Until they are stabilized, the dying", _HOW, default="after_a_time")
    )
    after: int = setting(
        Duration("They die after", 1, MONTH, default=10 * MINUTE),
        only_if=lambda it: not _loses_points(it),
    )
    points: int = setting(
        Number("Points lost each time", 1, MOST_POINTS, default=1), only_if=_loses_points
    )
    track: str = setting(
        Pick("From the track", (), default=""), only_if=_loses_points, choices=_tracks
    )
    every: int = setting(Duration("Every", 1, DAY, default=MINUTE), only_if=_loses_points)
    mooks_die_at_once: bool = setting(
        Toggle("Mooks die at once", default=False, help="The clock then never stops for them.")
    )

    @property
    def id(self) -> str:
        return self.kind

    @property
    def place(self) -> str:
        return self.kind

    @property
    def loses_points(self) -> bool:
        return _loses_points(vars(self))

    @property
    def period(self) -> int:
        return self.every if self.loses_points else self.after


LISTED: tuple[type[Part], ...] = (Track, Level, Check, Treatment)  # a game has several of these
