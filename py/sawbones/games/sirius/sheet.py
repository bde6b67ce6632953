"""An avatar's stats, and the rules that hold them together."""

from collections.abc import Iterator

from sawbones.engine.forms import AnyField, Duration, Number, Toggle
from sawbones.engine.limits import YEAR
from sawbones.engine.play import Rules
from sawbones.engine.table import AnyTable, Sheet, Standing, Stat, declared_stats, reading
from sawbones.engine.words import label

from . import harms, rulebook, upkeep
from .house_rules import SiriusRules
from .numbers import BLEEDING, BLEEDS_EVERY, BRAWN, DAZED, FIGHT, LEVELS, OUT, Track
from .patient import Avatar, Patient, Setup, can_sprint, is_conscious, modifier

_DAZE = {True: "{name} is dazed.", False: "{name}'s daze ends."}
_WAKING = {True: "{name} wakes.", False: "{name} is unconscious."}


def _track_stats(track: Track) -> Iterator[Stat[Patient, SiriusRules]]:
    def fit(field: AnyField, avatar: Avatar, table: AnyTable) -> AnyField:
        size = avatar.patient.size(table.house_rules)
        return field.but(label=f"{field.label} left, of {size}", high=size)

    yield Stat(
        track,
        "in_play",
        lambda avatar, rules: avatar.patient.left(track, rules),
        lambda avatar, rules, left: avatar.patient.set_left(track, left, rules),
        Number(f"{label(track)} points", 0, 0),
        fit=fit,
    )
    yield reading(
        f"{track}_level",
        lambda character, rules: character.patient.level_name(track, rules).lower(),
    )


def _time_left(timer: str, title: str, help: str = "") -> Stat[Patient, SiriusRules]:
    """A timer that can be started and stopped by hand."""
    return Stat(
        f"{timer}_for",
        "mark",
        lambda avatar, _: avatar.timers.get(timer, 0),
        lambda avatar, _, seconds: avatar.set_timer(timer, seconds),
        Duration(title, 0, YEAR, name=timer, help=help),
    )


_STATS: list[Stat[Patient, SiriusRules]] = [
    *(stat for track in LEVELS for stat in _track_stats(track)),
    *declared_stats(Patient),
    Stat(
        BLEEDING,
        "in_play",
        lambda avatar, _: BLEEDING in avatar.timers,
        lambda avatar, _, bleeds: avatar.set_timer(BLEEDING, BLEEDS_EVERY * bleeds),
        Toggle("Bleeding"),
        sayings={True: "{name} is bleeding.", False: "{name} stops bleeding."},
        rule=rulebook.BLEEDING,
    ),
    _time_left(DAZED, "Dazed for"),
    _time_left(OUT, "Out cold for", "Unconscious for a set time, as after a surprise knock-out."),
    reading(DAZED, lambda avatar, _: DAZED in avatar.timers, _DAZE, rulebook.DAZE),
    reading("conscious", lambda avatar, _: is_conscious(avatar), _WAKING, rulebook.WAKING),
    reading("modifier", modifier),
    reading("can_sprint", can_sprint),
]


def _standing(avatar: Avatar, _rules: SiriusRules) -> Standing:
    return "dead" if avatar.patient.dead else "up" if is_conscious(avatar) else "out"


def _fault(avatar: Avatar, rules: SiriusRules) -> str:
    patient = avatar.patient
    if patient.dead and avatar.timers:
        return "the dead have no timers"
    idle = (
        level
        for level in LEVELS
        if level in avatar.timers and not (rules.rate(level) and patient.lost(level))
    )
    return next((f"a timer heals {label(track)} that can't heal" for track in idle), "")


RULES = Rules(
    rulebook.BOOK,
    Sheet(Patient, _STATS, _standing, _fault, scars={BRAWN: "brawn"}),
    SiriusRules,
    Setup,
    fights={FIGHT: "fight"},
    timers=upkeep.TIMERS,
    settle=upkeep.settle,
    reconcile=upkeep.reconcile,
    harms=harms.harms,
)
