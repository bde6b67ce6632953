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
    points = min(points, avatar.patient.missing(track, scene.house_rules))
    change_points(scene, avatar, track, points, by, events.Regained)
    _feel_better(scene, avatar, track)


def _feel_better(scene: SiriusScene, avatar: Avatar, track: Track) -> None:
    patient = avatar.patient
    if track == "bashing":
        patient.knocked_out = patient.out_at_zero = False
        return
    if BLEEDING in avatar.timers and not patient.is_incapacitated("fatal", scene.house_rules):
        del avatar.timers[BLEEDING]
    if BLEEDING not in avatar.timers:
        patient.passed_out = False


def _bleed(scene: SiriusScene, avatar: Avatar) -> None:
    change_points(scene, avatar, "fatal", -1, rulebook.INCAPACITATION, events.Bled)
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
    patient.out_at_zero &= patient.knocked_out
    if patient.dead:
        patient.knocked_out = patient.out_at_zero = patient.passed_out = False
        avatar.timers.clear()
        return
    if not (patient.left("bashing", rules) or patient.knocked_out):
        patient.knocked_out = patient.out_at_zero = True
        scene.record(avatar, events.KNOCKED_OUT, rulebook.EVERY_HIT)
    for track in LEVELS:
        if not (lost := patient.lost(track)):
            _feel_better(scene, avatar, track)
        mends = lost and not (track == "fatal" and BLEEDING in avatar.timers)
        avatar.keep_timer(track, rules.rate(track) if mends else 0)


def reconcile(scene: SiriusScene, avatar: Avatar) -> None:
    was, old = scene.before.table.characters.get(avatar.id), scene.before.house_rules
    patient, rules = avatar.patient, scene.house_rules
    if was is None or patient.dead:
        return
    if was.patient.dead:
        patient.set_left("fatal", patient.left("fatal", rules), rules)
    if patient.out_at_zero and patient.left("bashing", rules):
        _feel_better(scene, avatar, "bashing")
    for track in LEVELS:
        # A track that only grows has regained nothing, unless that takes it out of its last level.
        rose = was.patient.is_incapacitated(track, old) > patient.is_incapacitated(track, rules)
        if rose or patient.lost(track) < was.patient.lost(track):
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
    elif rules.bleeding != old.bleeding and not patient.passed_out:
        avatar.timers.pop(BLEEDING, None)
