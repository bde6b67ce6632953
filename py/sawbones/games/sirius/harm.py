"""A hit, in its three steps: the points, the critical roll, and the incapacitation roll."""

from typing import Literal

from sawbones.engine import words
from sawbones.engine.forms import Choice, Number, Pick, Text, Toggle, choices_of
from sawbones.engine.play import About, Action, Total, entered, victims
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

Damage = Literal["bashing", "fatal", "head"]  # "head" is Fatal that shock armor turned to Bashing

POINTS = Number("Points of damage", 1, 99, grid=range(1, 18), leap=5, place="buttons")
_DAMAGES = [*choices_of(*LEVELS), Choice("head", "Head shot", "Bashing, in shock armor")]
_QUESTIONS = ("critical", "verdict", "aptitude", "daze_roll", "out_roll", "incapacitation")


def _ignore_armor(position: SiriusPosition, hit: "Hit") -> Toggle:
    armored = any(position[it].patient.armor or position[it].patient.shock_armor for it in hit.who)
    return Toggle("This hit ignores armor", default=False, place="foot" if armored else "hidden")


class Hit(Action, id="hit", about=About("Hit", may_ask=_QUESTIONS, rolls=True)):
    who: list[str] = entered(victims)
    damage: Damage = entered(Pick("Damage", _DAMAGES, default="fatal", remember="damage"))
    ignore_armor: bool = entered(_ignore_armor)
    points: int = entered(POINTS)

    def play(self, scene: SiriusScene) -> None:
        scene.start_fight(FIGHT)
        for avatar in map(scene.living, self.who):
            armor = 0 if self.ignore_armor else avatar.patient.armor
            if self.points > armor:
                self._strike(scene, avatar, armor)
            else:
                scene.record(avatar, events.ARMOR_HOLDS, rulebook.ARMOR)

    def _strike(self, scene: SiriusScene, avatar: Avatar, armor: int) -> None:
        patient, rules, points = avatar.patient, scene.house_rules, self.points - armor
        turned = self.damage == "fatal" and patient.shock_armor and not self.ignore_armor
        damage: Damage = "bashing" if turned else self.damage
        track: Track = "fatal" if damage == "fatal" else "bashing"
        how = " from a head shot" if damage == "head" else " through shock armor" if turned else ""
        how += f" after {armor} armor" if armor else ""
        by = rulebook.ARMOR if armor or turned else rulebook.TRACKS
        change_points(scene, avatar, track, -points, by, "takes", how)
        if points >= CRITICAL and not patient.dead:
            _critical(scene, avatar, damage, points)
        if patient.is_incapacitated(track, rules) and not patient.dead:
            (_bashed_down if track == "bashing" else _cut_down)(scene, avatar)
        if not scene.quiet:  # so that each one's fall is told with their own hit
            scene.settle(avatar)


def change_points(
    scene: SiriusScene, avatar: Avatar, track: Track, by: int, rule: Rule, verb: str, how: str = ""
) -> None:
    patient, rules = avatar.patient, scene.house_rules
    was, level = patient.left(track, rules), 0 if scene.quiet else patient.level(track, rules)
    patient.set_left(track, left := max(0, was + by), rules)
    scene.cite(rule, rulebook.DOTS)
    if scene.quiet:
        return
    terms = [Term("points before", was), Term(verb, by, rule)]
    if was + by < 0:
        terms.append(Term("nothing carries over", -by - was, rulebook.TRACKS))
    now, by_time = patient.level(track, rules), rule is rulebook.RATES[track]
    event = events.Mended if by_time and now == level else events.PointsChanged
    scene.record(avatar, event(verb, abs(by), track, left, STATES[track][now], how), rule, terms)


def _critical(scene: SiriusScene, avatar: Avatar, damage: Damage, points: int) -> None:
    deadly, rule = damage != "bashing", rulebook.CRITICALS[damage]
    terms = [brawn_dice(avatar), *daze_terms(avatar)]
    if points > CRITICAL:
        over = rule if damage == "fatal" else rulebook.CRITICAL_SCOPE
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
    known = [BRAWN, *(scar.what for it in scene.table.characters.values() for scar in it.scars)]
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
    rolls = avatar.patient.left("bashing", scene.house_rules) and not avatar.patient.knocked_out
    if rolls and not _holds_on(scene, avatar, "holds on", "knocked out"):
        avatar.patient.knocked_out = True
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
