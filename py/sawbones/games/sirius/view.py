"""How an avatar reads at the table: the dots of the character sheet."""

from collections.abc import Iterator

from sawbones.engine import words
from sawbones.engine.game import Dots, Status, Tag
from sawbones.engine.odds import Tone, danger, danger_words, stand_in

from .house_rules import SiriusRules
from .numbers import BLEEDING, DAZED, LEVELS, OUT
from .patient import Avatar, brawn_dice, can_sprint, is_conscious, modifier
from .pools import Pool
from .sheet import RULES


def status(avatar: Avatar, rules: SiriusRules) -> Status:
    patient, timers = avatar.patient, avatar.timers
    if patient.dead:
        return Status("Dead", "dead", "bad", 0.001)
    awake, total = is_conscious(avatar), modifier(avatar, rules)
    level = patient.wound_modifier(rules).label
    severity = (
        (patient.bashing_lost + 2 * patient.fatal_lost) / 300 + bool(timers) + 2 * (not awake)
    )
    parts, looks = [], [level.lower() if awake else "unconscious"]
    dying = ""
    if BLEEDING in timers and (outlook := danger(stand_in(RULES, rules, avatar), avatar)):
        parts += ["Bleeding", dying := danger_words(outlook)]
        looks.append("bleeding")
        severity = 10 + 1 / (outlook.likely_in or 1)
    if patient.keeps_down:
        parts.append("Passed out" if patient.passed_out else "Knocked out")
        if BLEEDING not in timers:
            points = words.listed(f"1 {words.label(track)}" for track in patient.keeps_down)
            parts.append(f"needs {points} back to wake")
    if OUT in timers:
        parts.append(f"Out cold for {words.duration(timers[OUT])}")
    if awake:
        if DAZED in timers:
            parts.append(f"Dazed and limping for {words.duration(timers[DAZED])}")
            looks.append("dazed")
        if patient.hurt_tracks or not parts:
            parts.append(level)
        if total:
            parts.append(f"{words.signed(total)} to rolls")
        if not (can_sprint(avatar, rules) or DAZED in timers):
            parts.append("can't sprint")
    tone: Tone = "bad" if BLEEDING in timers or not awake else "warn" if total else ""
    tags = tuple(_tags(avatar, rules))
    return Status(
        " · ".join(parts), words.listed(looks), tone, severity, tags, words.sentence(dying)
    )


def _tags(avatar: Avatar, rules: SiriusRules) -> Iterator[Tag]:
    patient, timers = avatar.patient, avatar.timers
    if patient.keeps_down:
        yield Tag("Passed out" if patient.passed_out else "Knocked out", "bad")
    if OUT in timers:
        yield Tag(f"Out cold {words.duration(timers[OUT])}", "bad")
    if not is_conscious(avatar):
        return
    if DAZED in timers:
        yield Tag(f"Dazed {words.duration(timers[DAZED])}", "warn", icon="zap")
    elif patient.hurt_tracks:
        level = patient.wound_modifier(rules).label
        yield Tag(level if can_sprint(avatar, rules) else f"{level}, no sprint")
    if total := modifier(avatar, rules):
        yield Tag(words.signed(total), "warn", icon="dices")


def tracks(avatar: Avatar, rules: SiriusRules, _in_full: bool) -> list[Dots]:
    patient = avatar.patient
    levels = tuple(patient.dots(rules))
    return [
        Dots(
            words.label(track),
            patient.left(track, rules),
            levels,
            "accent" if track == "fatal" else "",
        )
        for track in LEVELS
    ]


def facts(avatar: Avatar, rules: SiriusRules) -> Iterator[tuple[str, str]]:
    patient = avatar.patient
    yield "Brawn", f"{patient.brawn}, which rolls {Pool(rules, [brawn_dice(avatar)]).name}"
    yield "First Aid", words.plural(patient.first_aid, "die", "dice")
    if patient.armor or patient.shock_armor:
        yield "Armor", f"{patient.armor}{', and shock armor' if patient.shock_armor else ''}"
    for track in LEVELS:
        left = f"{patient.left(track, rules)} of {patient.size(rules)} left"
        yield words.label(track), f"{left}, {patient.level_name(track, rules)}"
