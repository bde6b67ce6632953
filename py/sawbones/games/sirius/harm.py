"""A hit, in its three steps: the points, the critical roll, and the incapacitation roll."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from sawbones.engine import words
from sawbones.engine.forms import Choice, Number, Pick, Text, Toggle, choices_of
from sawbones.engine.play import About, Action, Event, Total, entered, victims
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import Rule, Term

from . import events, numbers, rulebook
from .numbers import (
    BLEEDING,
    BLEEDS_EVERY,
    BRAWN,
    CRITICAL,
    DAZED,
    FIGHT,
    LEVELS,
    OUT,
    STATES,
    Track,
)
from .patient import Avatar, SiriusPosition, SiriusScene, brawn_dice, daze_terms
from .pools import PassOrFail

# Entries from before a head shot could be Fatal are stored as "shocked_head", and stay as played.
Damage = Literal["bashing", "fatal", "head", "shocked_head"]

POINTS = Number("Points of damage", 1, 99, grid=range(1, 18), leap=5, place="buttons")
_DAMAGE = Pick(
    "Damage",
    [
        *choices_of(*LEVELS),
        Choice("head", "To the head"),
        Choice("shocked_head", "Bashing to the head", unlisted=True),
    ],
    default="fatal",
    remember="damage",
    # One aimed shot says nothing of the next.
    opens_at=lambda last: last if last in LEVELS else "fatal",
)
_QUESTIONS = ("critical", "verdict", "aptitude", "daze_roll", "out_roll", "incapacitation")


def _ignore_armor(position: SiriusPosition, hit: "Hit") -> Toggle:
    worn = {(position[who].patient.armor, position[who].patient.shock_armor) for who in hit.who}
    armor, shock = next(iter(worn)) if len(worn) == 1 else (0, False)
    kind = ("shock armor" if shock else "armor") + (f" ({armor})" if armor else "")
    is_worn = any(map(any, worn))
    return Toggle(f"Ignore their {kind}", default=False, place="foot" if is_worn else "hidden")


def _points(position: SiriusPosition, hit: "Hit") -> Number:
    is_armored = not hit.ignore_armor and any(position[who].patient.armor for who in hit.who)
    return POINTS.but(label="Damage before armor") if is_armored else POINTS


class Hit(Action, id="hit", about=About("Hit", may_ask=_QUESTIONS, rolls=True)):
    who: list[str] = entered(victims)
    damage: Damage = entered(_DAMAGE)
    ignore_armor: bool = entered(_ignore_armor)
    points: int = entered(_points)

    def play(self, scene: SiriusScene) -> None:
        scene.start_fight(FIGHT)
        scene.cause = self.damage if self.damage in LEVELS else "head"
        for avatar in map(scene.living, scene.one_by_one(self.who)):
            armor = 0 if self.ignore_armor else avatar.patient.armor
            if self.points > armor:
                self._strike(scene, avatar, armor)
            else:
                scene.record(avatar, events.ARMOR_HOLDS, rulebook.ARMOR)

    def track_on(self, avatar: Avatar) -> Track:
        is_turned = avatar.patient.shock_armor and not self.ignore_armor
        return "fatal" if self.damage in ("fatal", "head") and not is_turned else "bashing"

    def critical_on(self, avatar: Avatar) -> Rule:
        if self.track_on(avatar) == "fatal":
            return rulebook.CRITICAL
        return rulebook.BASHING_CRITICAL if self.damage in LEVELS else rulebook.SHOCK_ARMOR

    def _strike(self, scene: SiriusScene, avatar: Avatar, armor: int) -> None:
        patient, points, track = avatar.patient, self.points - armor, self.track_on(avatar)
        to_the_head = self.damage not in LEVELS
        shocked = track == "bashing" != self.damage
        struck = partial(events.Struck, armor=armor, to_the_head=to_the_head, shocked=shocked)
        by = rulebook.ARMOR if armor or shocked else rulebook.TRACKS
        change_points(scene, avatar, track, -points, by, struck)
        if points >= CRITICAL and not patient.dead:
            _critical(scene, avatar, self.critical_on(avatar), points)
        if patient.is_incapacitated(track, scene.house_rules) and not patient.dead:
            (_bashed_down if track == "bashing" else _cut_down)(scene, avatar)
        if not scene.quiet:  # so that each one's fall is told with their own hit
            scene.settle(avatar)


def change_points(
    scene: SiriusScene,
    avatar: Avatar,
    track: Track,
    by: int,
    rule: Rule,
    event: Callable[[int, Track, int, str], Event],
) -> None:
    patient, rules = avatar.patient, scene.house_rules
    was, level = patient.left(track, rules), 0 if scene.quiet else patient.level(track, rules)
    patient.set_left(track, left := max(0, was + by), rules)
    scene.cite(rule, rulebook.DOTS)
    if scene.quiet:
        return
    terms = [Term("points before", was), Term("lost" if by < 0 else "regained", by, rule)]
    if was + by < 0:
        terms.append(Term("nothing carries over", -by - was, rulebook.TRACKS))
    now = patient.level(track, rules)
    event = events.Mended if rule is rulebook.RATES[track] and now == level else event
    scene.record(avatar, event(abs(by), track, left, STATES[track][now]), rule, terms)


def _critical(scene: SiriusScene, avatar: Avatar, rule: Rule, points: int) -> None:
    deadly = rule is not rulebook.BASHING_CRITICAL
    terms = [brawn_dice(avatar), *daze_terms(avatar)]
    if points > CRITICAL:
        over = rule if rule is rulebook.CRITICAL else rulebook.CRITICAL_SCOPE
        terms.append(Term(f"points over {CRITICAL}", CRITICAL - points, over))
    failing = "death or permanent injury" if deadly else "out cold"
    pool = PassOrFail(scene.house_rules, terms)
    prompt = f"{avatar.name}'s Brawn roll against a critical"
    scene.cite(rulebook.CRITICAL_SCOPE)
    if pool.is_passed(scene, "critical", prompt, rule, avatar, "dazed", failing):
        _daze(scene, avatar, rulebook.DAZE)
    elif not deadly:
        put_out(scene, avatar, "out_roll", Total(1, 6), numbers.OUT_FOR_A_PIP, rule)
    elif _verdict(scene, avatar) == "death":
        avatar.patient.dead = True
        scene.notice(avatar, rule)
    else:
        _maim(scene, avatar)
        _daze(scene, avatar, rulebook.SPARED)


def _verdict(scene: SiriusScene, avatar: Avatar) -> str:
    fates = [
        Choice("death", "Death", f"{avatar.name} dies"),
        Choice("permanent_injury", "Permanent injury", "loses an Aptitude dot, and is dazed"),
    ]
    prompt = f"{avatar.name} fails the roll. What does the game master decide?"
    # The app never proposes the death of anyone but a mook.
    verdict = Pick(prompt, fates, default="death" if avatar.is_mook else None)
    return str(scene.ask("verdict", verdict, rulebook.CRITICAL, avatar))


def _maim(scene: SiriusScene, avatar: Avatar) -> None:
    known = [
        BRAWN,
        *(scar.what for character in scene.table.characters.values() for scar in character.scars),
    ]
    names = [name for name in dict.fromkeys(known) if name != BRAWN or avatar.patient.brawn]
    which = Text("Which Aptitude loses a dot?", suggestions=names)
    aptitude = scene.ask("aptitude", which, rulebook.SPARED, avatar)
    if words.folded(aptitude) == words.folded(BRAWN):
        if not avatar.patient.brawn:
            raise Refusal(f"{avatar.name} has no Brawn dot to lose.", "aptitude")
        aptitude = BRAWN
        avatar.patient.brawn -= 1
    scene.scar(avatar, aptitude, 1)
    scene.record(avatar, events.DotLost(aptitude), rulebook.SPARED)
    scene.settle(avatar)


def _daze(scene: SiriusScene, avatar: Avatar, by: Rule) -> None:
    dice, each = Total(1, scene.house_rules.die), numbers.DAZED_FOR_A_PIP
    seconds = scene.roll_time("daze_roll", "Time dazed", dice, each, rulebook.DAZE, avatar)
    avatar.timers[DAZED] = max(avatar.timers.get(DAZED, 0), seconds)
    scene.record(avatar, events.Dazed(avatar.timers[DAZED]), by)


def put_out(scene: SiriusScene, avatar: Avatar, key: str, dice: Total, each: int, by: Rule) -> None:
    ruled = by if by is rulebook.KNOCK_OUT else rulebook.CRITICAL_SCOPE
    seconds = scene.roll_time(key, "Time out cold", dice, each, ruled, avatar)
    avatar.timers[OUT] = max(avatar.timers.get(OUT, 0), seconds)
    scene.record(avatar, events.OutCold(avatar.timers[OUT]), by)


def _holds_on(scene: SiriusScene, avatar: Avatar, *stakes: str) -> bool:
    pool = PassOrFail(scene.house_rules, [brawn_dice(avatar), *daze_terms(avatar)])
    prompt = f"{avatar.name}'s Brawn roll to hold on"
    scene.cite(rulebook.EVERY_HIT)
    return pool.is_passed(scene, "incapacitation", prompt, rulebook.INCAPACITATION, avatar, *stakes)


def _bashed_down(scene: SiriusScene, avatar: Avatar) -> None:
    """At 0 there is no roll, and settling knocks them out."""
    patient = avatar.patient
    rolls = patient.left("bashing", scene.house_rules) and not patient.knocked_out
    if rolls and not _holds_on(scene, avatar, "holds on", "knocked out"):
        patient.knocked_out = True
        scene.record(avatar, events.KNOCKED_OUT, rulebook.INCAPACITATION)


def _cut_down(scene: SiriusScene, avatar: Avatar) -> None:
    if avatar.patient.passed_out and BLEEDING in avatar.timers:
        return
    always = scene.house_rules.bleeding == "always"
    passing = "holds on, but bleeds" if always else "holds on"
    if not (holds := _holds_on(scene, avatar, passing, "passes out, bleeding")):
        avatar.patient.passed_out = True
        scene.record(avatar, events.PASSED_OUT, rulebook.INCAPACITATION)
    if always or not holds:
        avatar.keep_timer(BLEEDING, BLEEDS_EVERY)
        scene.notice(avatar, rulebook.BLEEDING if holds else rulebook.INCAPACITATION)
