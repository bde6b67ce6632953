"""What follows with no roll: from time, from regaining points, and from changed numbers."""

from functools import partial

from sawbones.engine.play import Timer
from sawbones.engine.table import Rule

from . import events, rulebook
from .harm import change_points
from .house_rules import SiriusRules
from .numbers import BLEEDING, BLEEDS_EVERY, DAZED, LEVELS, OUT, Track
from .patient import Avatar, SiriusScene, is_conscious


def regain(scene: SiriusScene, avatar: Avatar, track: Track, points: int, by: Rule) -> None:
    change_points(scene, avatar, track, min(points, avatar.patient.lost(track)), by, "regains")
    _feel_better(scene, avatar, track)


def _feel_better(scene: SiriusScene, avatar: Avatar, track: Track) -> None:
    patient = avatar.patient
    if track == "bashing":
        patient.knocked_out = False
        return
    if BLEEDING in avatar.timers and not patient.is_incapacitated("fatal", scene.house_rules):
        del avatar.timers[BLEEDING]
    if BLEEDING not in avatar.timers:
        patient.passed_out = False


def _bleed(scene: SiriusScene, avatar: Avatar) -> None:
    change_points(scene, avatar, "fatal", -1, rulebook.INCAPACITATION, "bleeds")
    avatar.timers[BLEEDING] = BLEEDS_EVERY


def _is_last_drop(avatar: Avatar, rules: SiriusRules) -> bool:
    return avatar.patient.left("fatal", rules) == 1


def _come_to(scene: SiriusScene, avatar: Avatar) -> None:
    if not is_conscious(avatar):
        scene.record(avatar, events.STILL_UNDER, rulebook.WAKING)


def _mend(track: Track, scene: SiriusScene, avatar: Avatar) -> None:
    regain(scene, avatar, track, 1, rulebook.RATES[track])


TIMERS = {
    BLEEDING: Timer(_bleed, "Next bleeds in", kills=_is_last_drop, death="{name} bleeds to death"),
    DAZED: Timer(SiriusScene.notice, heals=True),
    OUT: Timer(_come_to, heals=True),
    "bashing": Timer(partial(_mend, "bashing"), "Regains Bashing in", heals=True),
    "fatal": Timer(partial(_mend, "fatal"), "Regains Fatal in", heals=True),
}


def settle(scene: SiriusScene, avatar: Avatar) -> None:
    patient, rules = avatar.patient, scene.house_rules
    _fit_damage(avatar, rules)
    if patient.dead:
        patient.knocked_out = patient.passed_out = False
        avatar.timers.clear()
        return
    if not (patient.left("bashing", rules) or patient.knocked_out):
        patient.knocked_out = True
        scene.record(avatar, events.KNOCKED_OUT, rulebook.EVERY_HIT)
    for track in LEVELS:
        if not (lost := patient.lost(track)):
            _feel_better(scene, avatar, track)
        mends = lost and not (track == "fatal" and BLEEDING in avatar.timers)
        avatar.keep_timer(track, rules.rate(track) if mends else 0)


def _fit_damage(avatar: Avatar, rules: SiriusRules) -> None:
    """Tracks that shrink keep their damage, but never kill."""
    patient, size = avatar.patient, avatar.patient.size(rules)
    patient.bashing_lost = min(patient.bashing_lost, size)
    patient.fatal_lost = min(patient.fatal_lost, size if patient.dead else size - 1)


def reconcile(scene: SiriusScene, avatar: Avatar) -> None:
    was, old = scene.before.table.characters.get(avatar.id), scene.before.house_rules
    patient, rules = avatar.patient, scene.house_rules
    if was is None or patient.dead:
        return
    _fit_damage(avatar, rules)
    for track in LEVELS:
        if patient.left(track, rules) > was.patient.left(track, old):
            _feel_better(scene, avatar, track)
        if track in avatar.timers and rules.rate(track) not in (0, old.rate(track)):
            points, served = divmod(old.rate(track) - avatar.timers[track], rules.rate(track))
            avatar.timers[track] = rules.rate(track) - served
            if points:
                regain(scene, avatar, track, points, rulebook.RATES[track])
    down = patient.is_incapacitated("fatal", rules)
    was_down = was.patient.is_incapacitated("fatal", old)
    if down and rules.bleeding == "always" and not (was_down and old.bleeding == "always"):
        avatar.keep_timer(BLEEDING, BLEEDS_EVERY)
    elif was_down and not down:
        _feel_better(scene, avatar, "fatal")
    elif rules.bleeding != old.bleeding and not patient.passed_out:
        avatar.timers.pop(BLEEDING, None)
