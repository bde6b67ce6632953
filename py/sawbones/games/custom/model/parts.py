"""The short way to say the usual things: tracks, levels, checks, treatments and dying."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from sawbones.engine.forms import Choice, Duration, Number, Pick, Several, Toggle, Values
from sawbones.engine.limits import DAY, MINUTE, MONTH, YEAR

from .amounts import ALL, MOST_POINTS, NOTHING, DiceField, HealingField, PlaceField, damage_at
from .settings import NAME, Formula, Known, Part, Phrase, Steps, setting

Standing = Literal["up", "out", "dying", "dead"]
STANDINGS: tuple[Standing, ...] = ("up", "out", "dying", "dead")  # from best to worst

ANY, ANY_HIT, NUMBER = "any", "any_hit", "number"
A_CHOICE = "their choice"  # no key has a space in it
WORST_PENALTY = -99

STANDING_CHOICES = (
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


def track_choices(known: Known, _so_far: Values) -> list[Choice]:
    return [Choice(track.key, track.name) for track in known["track"]]


def _other_tracks(known: Known, so_far: Values) -> list[Choice]:
    return [track for track in track_choices(known, so_far) if track.value != so_far["key"]]


def _where_it_spills(known: Known, so_far: Values) -> list[Choice]:
    others = _other_tracks(known, so_far)
    picked = [Choice(A_CHOICE, "Their choice", "the victim picks")] if others[1:] else []
    return [Choice(NOTHING, "Nothing", "it is lost"), *others, *picked]


def drawing(*ways: str) -> Pick:
    return Pick("Drawn as", [Choice(way, way.capitalize()) for way in ways], default=ways[0])


@dataclass(frozen=True, kw_only=True)
class Track(Part):
    kind, most = "track", 16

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
    among: Sequence[str] = setting(
        Several("They pick among", (), default=[]),
        only_if={"spills_into": [A_CHOICE]},
        choices=_other_tracks,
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
        unless={"heals_when": ["never"]},
    )
    heals_every: int = setting(
        Duration("Heals every", 1, YEAR, default=DAY, section="Healing"),
        only_if={"heals_when": _ON_THE_CLOCK},
    )
    drawn: str = setting(drawing("bar", "boxes", "dots", "clock"), rare=True)
    sized_by: str = setting(
        Formula("Size worked out as", help="Such as 16 + brawn.", lasting=True), rare=True
    )
    may_be_absent: bool = setting(Toggle("Its size can be 0", default=False), rare=True)
    lowest: str = setting(Formula("It can fall to", help="Such as −10.", lasting=True), rare=True)
    takes_hits: bool = setting(Toggle("A hit can be aimed at it", default=True), rare=True)
    takes_healing: bool = setting(Toggle("Healing can be aimed at it", default=True), rare=True)

    @property
    def smallest(self) -> int:
        return 0 if self.may_be_absent else 1

    @property
    def counts_damage(self) -> bool:
        return self.counts == "damage_taken"

    @property
    def spills(self) -> list[str]:
        if self.spills_into == A_CHOICE:
            return list(self.among)
        return [] if self.spills_into == NOTHING else [self.spills_into]


class Penalty(Number):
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
    kind, most = "level", 24

    name: str = setting(NAME)
    track: str = setting(Pick("On the track", (), default=""), choices=track_choices)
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
        Penalty("Penalty to rolls", WORST_PENALTY, 0, default=0, help="Such as −2.")
    )
    state: Literal["up", "out", "dying", "dead"] = setting(
        Pick("At this level they are", STANDING_CHOICES, default="up")
    )

    def damage_needed(self, size: int) -> int:
        """It may lie outside a track of this size."""
        return damage_at(self.starts_at, self.goes_by == "points_left", size)

    def starts_from(self, size: int) -> int:
        """The damage at which it starts for someone whose track has this size."""
        return max(1, min(size, self.damage_needed(size)))


_NO_DICE = {"dice": [NOTHING]}


def _targets(known: Known, so_far: Values) -> list[Choice]:
    tracks = [
        track._replace(hint="the points left on it") for track in track_choices(known, so_far)
    ]
    return [Choice(NUMBER, "A number"), *tracks]


_USUAL_DICE = ("1d20", "2d6", "3d6", "1d100")
_PASSES = (Choice("at_least", "At least"), Choice("at_most", "At most"))


@dataclass(frozen=True, kw_only=True)
class Roll(Part):
    """What a check and a treatment have in common."""

    name: str = setting(NAME)
    dice: str = setting(DiceField("Dice", default="1d20", suggestions=_USUAL_DICE))
    must_roll: Literal["at_least", "at_most"] = setting(
        Pick("To pass, the roll must be", _PASSES, default="at_least"), unless=_NO_DICE
    )
    against: str = setting(
        Pick("Compared with", (), default=NUMBER), unless=_NO_DICE, choices=_targets
    )
    number: int = setting(
        Number("The number", 0, MOST_POINTS, default=10, leap=5),
        only_if={"against": [NUMBER]},
        unless=_NO_DICE,
    )
    penalty_counts: bool = setting(
        Toggle("The roller's penalty counts", default=True), unless=_NO_DICE
    )
    plus: str = setting(
        Formula("Added to the roll", help="Such as the healer's medicine."),
        unless=_NO_DICE,
        rare=True,
    )


def _occasions(known: Known, so_far: Values) -> list[Choice]:
    levels = [level for level in known["level"] if level.track == so_far["track"]]
    reaching = [Choice(level.key, level.name, "on reaching it") for level in levels]
    return [Choice(ANY_HIT, "On every hit"), *reaching]


_WHEN = "When it is rolled"


@dataclass(frozen=True, kw_only=True)
class Check(Roll):
    kind, most = "check", 8

    track: str = setting(
        Pick("For damage to", (), default="", section=_WHEN), choices=track_choices
    )
    level: str = setting(
        Pick("It is rolled", (), default=ANY_HIT, section=_WHEN), choices=_occasions
    )
    failing: Literal["out", "dying", "dead"] = setting(
        Pick("Failing leaves them", STANDING_CHOICES[1:], default="out", section="If it is failed")
    )


def _what_it_treats(known: Known, so_far: Values) -> list[Choice]:
    either = Choice(ANY, "Any one track", "picked each time")
    return [either, *track_choices(known, so_far), Choice(NOTHING, "No track")]


_ROLLERS = (Choice("healer", "The healer"), Choice("patient", "The patient"))
_EFFECT = "What it does"


@dataclass(frozen=True, kw_only=True)
class Treatment(Roll):
    kind, most = "treatment", 24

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
        Pick("Rolled by", _ROLLERS, default="healer"), unless=_NO_DICE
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
        unless={"track": [NOTHING]},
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
    for_wounds: bool = setting(
        Toggle("It is only for named wounds that need it", default=False),
        rare=True,
    )
    routine: bool = setting(
        Toggle("Part of Treat everyone", default=True, help="Not for a potion or a spell."),
        rare=True,
    )
    if_: str = setting(Formula("It can be given only if"), rare=True)
    otherwise: str = setting(Phrase("If it can't, say"), rare=True)
    effect: str = setting(Phrase("Its odds say that it", help="Such as: clears stress."), rare=True)
    do: str = setting(Steps("If it works, also do"), rare=True)
    on_failing: str = setting(Steps("If it fails, do"), unless=_NO_DICE, rare=True)

    def treats(self, track: Track) -> bool:
        return self.track in (ANY, track.key)


_HOW = (
    Choice("after_a_time", "Die after a time"),
    Choice("by_losing_points", "Lose points"),
    Choice("by_other_rules", "Go by other rules", "such as a roll each turn"),
)
_LOSING = {"dies": ["by_losing_points"]}


@dataclass(frozen=True, kw_only=True)
class Dying(Part):
    kind, most = "dying", 1

    dies: Literal["after_a_time", "by_losing_points", "by_other_rules"] = setting(
        Pick("Until they are stabilized, the dying", _HOW, default="after_a_time")
    )
    after: int = setting(
        Duration("They die after", 1, MONTH, default=10 * MINUTE),
        only_if={"dies": ["after_a_time"]},
    )
    points: int = setting(
        Number("Points lost each time", 1, MOST_POINTS, default=1), only_if=_LOSING
    )
    track: str = setting(
        Pick("From the track", (), default=""), only_if=_LOSING, choices=track_choices
    )
    every: int = setting(Duration("Every", 1, DAY, default=MINUTE), only_if=_LOSING)
    mooks_die_at_once: bool = setting(
        Toggle(
            "Mooks die at once", default=False, help="A mook who would be dying is dead instead."
        )
    )
