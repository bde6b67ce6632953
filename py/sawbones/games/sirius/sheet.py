"""An avatar's stats, and the rules that hold them together."""

from typing import Any

from sawbones.engine import words
from sawbones.engine.forms import Duration, Number, Toggle
from sawbones.engine.limits import YEAR
from sawbones.engine.play import Rules
from sawbones.engine.table import Sheet, Standing, Stat, declared_stats, reading

from . import rulebook, upkeep
from .harm import FIGHT
from .house_rules import SiriusRules
from .numbers import BLEEDS_EVERY, LEVELS, Track
from .patient import (
    BLEEDING,
    DAZED,
    OUT,
    Avatar,
    Patient,
    Setup,
    can_sprint,
    is_conscious,
    modifier,
)

AvatarStat = Stat[Patient, SiriusRules]


def _track_stats(track: Track) -> list[AvatarStat]:
    points: AvatarStat = Stat(
        track,
        "in_play",
        lambda avatar, rules: avatar.patient.left(track, rules),
        lambda avatar, rules, left: avatar.patient.set_left(track, left, rules),
        Number(f"{words.label(track)} points", 0, 0),
        fit=lambda field, avatar, table: field.but(high=avatar.patient.size(table.house_rules)),
    )
    return [
        points,
        reading(f"{track}_level", lambda it, rules: it.patient.level_name(track, rules).lower()),
    ]


def _time_left(timer: str, label: str) -> AvatarStat:
    return Stat(
        f"{timer}_for",
        "mark",
        lambda avatar, _: avatar.timers.get(timer, 0),
        lambda avatar, _, seconds: avatar.set_timer(timer, seconds),
        Duration(label, 0, YEAR, name=timer),
    )


_STATS: list[Stat[Patient, Any]] = [
    *_track_stats("bashing"),
    *_track_stats("fatal"),
    *declared_stats(Patient),
    Stat(
        BLEEDING,
        "in_play",
        lambda avatar, _: BLEEDING in avatar.timers,
        lambda avatar, _, bleeds: avatar.set_timer(BLEEDING, BLEEDS_EVERY * bleeds),
        Toggle("Bleeding"),
        says={True: "{name} is bleeding.", False: "{name} stops bleeding."},
        rule=rulebook.BLEEDING,
    ),
    _time_left(DAZED, "Dazed for"),
    _time_left(OUT, "Out cold for"),
    reading(
        DAZED,
        lambda it, _: DAZED in it.timers,
        {True: "{name} is dazed.", False: "{name}'s daze ends."},
        rulebook.DAZE,
    ),
    reading(
        "conscious",
        lambda it, _: is_conscious(it),
        {True: "{name} wakes.", False: "{name} is unconscious."},
        rulebook.WAKING,
    ),
    reading("modifier", modifier),
    reading("can_sprint", can_sprint),
]


def _standing(avatar: Avatar, _rules: SiriusRules) -> Standing:
    return "dead" if avatar.patient.dead else "up" if is_conscious(avatar) else "out"


def _fault(avatar: Avatar, rules: SiriusRules) -> str:
    patient = avatar.patient
    if patient.left("bashing", rules) < 0 or patient.left("fatal", rules) < 1 - patient.dead:
        return "there is more damage than the tracks hold"
    if patient.dead and avatar.timers:
        return "the dead have no timers"
    for track in LEVELS:
        if track in avatar.timers and not (rules.rate(track) and patient.lost(track)):
            return f"a timer heals {words.label(track)} that can't heal"
    return ""


RULES = Rules(
    rulebook.BOOK,
    Sheet(Patient, _STATS, _standing, _fault),
    SiriusRules,
    Setup,
    fights={FIGHT: "fight"},
    timers=upkeep.TIMERS,
    settle=upkeep.settle,
    reconcile=upkeep.reconcile,
)
