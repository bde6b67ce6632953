"""A hit, in its three steps: the points, the critical roll, and the incapacitation roll."""

from typing import Literal

from sawbones.engine import words
from sawbones.engine.forms import Choice, Number, Pick, Text, Toggle
from sawbones.engine.play import About, Action, Total, entered, victims
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import Rule, Term

from . import events, numbers, rulebook
from .numbers import BLEEDS_EVERY, CRITICAL, Track
from .patient import BLEEDING, DAZED, OUT, Avatar, SiriusPosition, SiriusScene, daze_terms
from .pools import brawn_dice, passes, pool_of

Damage = Literal["bashing", "fatal", "head"]  # "head" is Fatal that shock armor turned to Bashing

FIGHT = "fight"
BRAWN = "Brawn"
POINTS = Number("Points of damage", 1, 99, grid=range(1, 18), leap=5, place="buttons")
_DAMAGES = [
    Choice("bashing", "Bashing"),
    Choice("fatal", "Fatal"),
    Choice("head", "Head shot", "on shock armor"),
]
_CRITICAL_RULES = {
    "fatal": rulebook.CRITICAL,
    "head": rulebook.SHOCK_ARMOR,
    "bashing": rulebook.BASHING_CRITICAL,
}
_QUESTIONS = ("critical", "verdict", "aptitude", "daze_roll", "out_roll", "incapacitation")


def _ignore_armor(position: SiriusPosition, hit: "Hit") -> Toggle:
    armored = any(
        position[who].patient.armor or position[who].patient.shock_armor for who in hit.who
    )
    return Toggle("This hit ignores armor", default=False, place="foot" if armored else "hidden")


class Hit(Action, id="hit", about=About("Hit", may_ask=_QUESTIONS, rolls=True)):
    who: list[str] = entered(victims)
    damage: Damage = entered(Pick("Damage", _DAMAGES, default="fatal", remember="damage"))
    ignore_armor: bool = entered(_ignore_armor)
    points: int = entered(POINTS)

    def play(self, scene: SiriusScene) -> None:
        avatars = [scene.living(who) for who in self.who]
        scene.start_fight(FIGHT)
        for avatar in avatars:
            self._strike(scene, avatar)

    def _strike(self, scene: SiriusScene, avatar: Avatar) -> None:
        patient, rules = avatar.patient, scene.house_rules
        stopped = 0 if self.ignore_armor else min(patient.armor, self.points)
        turned = self.damage == "fatal" and patient.shock_armor and not self.ignore_armor
        damage: Damage = "bashing" if turned else self.damage
        track: Track = "fatal" if damage == "fatal" else "bashing"
        points, was = self.points - stopped, patient.left(track, rules)
        if not points:
            scene.record(avatar, events.ARMOR_HOLDS, rulebook.ARMOR)
            return

        patient.set_left(track, left := max(0, was - points), rules)
        terms = [
            Term("points before", was, rulebook.DOTS),
            Term("damage", -self.points, rulebook.TRACKS),
        ]
        terms += [Term("armor", stopped, rulebook.ARMOR)] if stopped else []
        terms += (
            [Term("nothing carries over", points - was, rulebook.TRACKS)] if points > was else []
        )
        how = " from a head shot" if damage == "head" else " through shock armor" if turned else ""
        how += f" after {stopped} armor" if stopped else ""
        took = events.PointsChanged(
            "takes", points, track, left, patient.level_name(track, rules), how
        )
        scene.record(avatar, took, rulebook.ARMOR if turned else rulebook.TRACKS, terms)

        if points >= CRITICAL and not patient.dead:
            _critical(scene, avatar, damage, points)
        if patient.is_incapacitated(track, rules) and not patient.dead:
            (_bashed_down if track == "bashing" else _cut_down)(scene, avatar)
        scene.settle(avatar)


def _critical(scene: SiriusScene, avatar: Avatar, damage: Damage, points: int) -> None:
    deadly, rule = damage != "bashing", _CRITICAL_RULES[damage]
    terms = [brawn_dice(avatar), *daze_terms(avatar)]
    if points > CRITICAL:
        over = rulebook.CRITICAL if damage == "fatal" else rulebook.CRITICAL_SCOPE
        terms.append(Term(f"points over {CRITICAL}", CRITICAL - points, over))
    stakes = ("dazed", "death or permanent injury" if deadly else "out cold")
    prompt = f"{avatar.name}'s Brawn roll against a critical hit"
    scene.cite(rulebook.CRITICAL_SCOPE)
    if passes(scene, "critical", prompt, avatar, pool_of(scene.house_rules, *terms), rule, stakes):
        _daze(scene, avatar, rulebook.DAZE)
    elif not deadly:
        dice, each = Total(1, 6), numbers.OUT_FOR_A_PIP
        put_out(
            scene,
            avatar,
            roll_time(scene, avatar, "out_roll", dice, each, rulebook.CRITICAL_SCOPE),
            rule,
        )
    elif _is_spared(scene, avatar):
        _maim(scene, avatar)
        _daze(scene, avatar, rulebook.SPARED)
    else:
        avatar.patient.dead = True
        scene.notice(avatar, rule)


def _is_spared(scene: SiriusScene, avatar: Avatar) -> bool:
    fates = [
        Choice("death", "Death", f"{avatar.name} dies"),
        Choice("permanent_injury", "Permanent injury", "loses an Aptitude dot, and is dazed"),
    ]
    prompt = f"{avatar.name} fails the roll. What does the game master decide?"
    # The app never proposes the death of anyone but a mook.
    verdict = Pick(prompt, fates, default="death" if avatar.is_mook else None)
    return bool(scene.ask("verdict", verdict, rulebook.CRITICAL, avatar) != "death")


def _maim(scene: SiriusScene, avatar: Avatar) -> None:
    patient = avatar.patient
    known = [BRAWN, *(scar.what for it in scene.table.characters.values() for scar in it.scars)]
    names = [name for name in dict.fromkeys(known) if name != BRAWN or patient.brawn]
    aptitude = scene.ask(
        "aptitude", Text("Which Aptitude loses a dot?", suggestions=names), rulebook.SPARED, avatar
    )
    if words.folded(aptitude) == words.folded(BRAWN):
        if not patient.brawn:
            raise Refusal(f"{avatar.name} has no Brawn dot to lose.", "aptitude")
        aptitude = BRAWN
        patient.brawn -= 1
    scene.scar(avatar, aptitude, 1)
    scene.record(avatar, events.DotLost(aptitude), rulebook.SPARED)
    scene.settle(avatar)


def roll_time(
    scene: SiriusScene, avatar: Avatar, key: str, dice: Total, each: int, by: Rule
) -> int:
    """Return seconds: `each` for every pip."""
    prompt = f"How long it lasts for {avatar.name}"
    return each * scene.roll(
        key, prompt, dice, by, about=avatar, hint=lambda pips: words.duration(each * pips)
    )


def _daze(scene: SiriusScene, avatar: Avatar, by: Rule) -> None:
    dice = Total(1, scene.house_rules.die)
    seconds = roll_time(scene, avatar, "daze_roll", dice, numbers.DAZED_FOR_A_PIP, rulebook.DAZE)
    avatar.timers[DAZED] = max(avatar.timers.get(DAZED, 0), seconds)
    scene.record(avatar, events.Dazed(avatar.timers[DAZED]), by)


def put_out(scene: SiriusScene, avatar: Avatar, seconds: int, by: Rule) -> None:
    avatar.timers[OUT] = max(avatar.timers.get(OUT, 0), seconds)
    scene.record(avatar, events.OutCold(avatar.timers[OUT]), by)


def _holds_on(scene: SiriusScene, avatar: Avatar, stakes: tuple[str, str]) -> bool:
    pool = pool_of(scene.house_rules, brawn_dice(avatar), *daze_terms(avatar))
    prompt = f"{avatar.name}'s Brawn roll for being Incapacitated"
    scene.cite(rulebook.EVERY_HIT)
    return passes(scene, "incapacitation", prompt, avatar, pool, rulebook.INCAPACITATION, stakes)


def _bashed_down(scene: SiriusScene, avatar: Avatar) -> None:
    """At 0 there is no roll, and settling knocks them out."""
    patient = avatar.patient
    rolls = patient.left("bashing", scene.house_rules) and not patient.knocked_out
    if rolls and not _holds_on(scene, avatar, ("holds on", "knocked out")):
        patient.knocked_out = True
        scene.record(avatar, events.KNOCKED_OUT, rulebook.INCAPACITATION)


def _cut_down(scene: SiriusScene, avatar: Avatar) -> None:
    if avatar.patient.passed_out and BLEEDING in avatar.timers:
        return
    always = scene.house_rules.always_bleeds
    holds = _holds_on(
        scene, avatar, ("holds on, but bleeds" if always else "holds on", "passes out, bleeding")
    )
    if not holds:
        avatar.patient.passed_out = True
        scene.record(avatar, events.PASSED_OUT, rulebook.INCAPACITATION)
    if always or not holds:
        avatar.keep_timer(BLEEDING, BLEEDS_EVERY)
        scene.notice(avatar, rulebook.BLEEDING if holds else rulebook.INCAPACITATION)
