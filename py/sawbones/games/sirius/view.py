"""How an avatar reads at the table: the dots of the character sheet."""

from collections.abc import Iterator
from functools import lru_cache

from htpy import Node, b, path, span, svg
from markupsafe import Markup

from sawbones.engine import words
from sawbones.engine.game import Status
from sawbones.engine.odds import Tone, time_to_live

from .house_rules import SiriusRules
from .numbers import BLEEDING, DAZED, LEVELS, OUT, Track
from .patient import Avatar, brawn_dice, can_sprint, is_conscious, modifier
from .pools import Pool
from .sheet import RULES

_PITCH, _GAP = 10, 6
_NARROWEST = 21 * _PITCH + 3 * _GAP  # Brawn 5 with the usual dots, so that rows line up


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
    if left := time_to_live(RULES, avatar, rules):
        parts += ["Bleeding", f"dies in {words.duration(left)}"]
        looks.append("bleeding")
        severity = 10 + 1 / left
    if patient.keeps_down:
        parts.append("Passed out" if patient.passed_out else "Knocked out")
        if BLEEDING not in timers:
            points = words.listed(f"1 {words.label(it)}" for it in patient.keeps_down)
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
    return Status(" · ".join(parts), words.listed(looks), tone, severity)


def tracks(avatar: Avatar, rules: SiriusRules, _in_full: bool) -> Node:
    dots = tuple(avatar.patient.dots(rules))
    return span(".health")[[_track(it, dots, avatar.patient.lost(it)) for it in LEVELS]]


@lru_cache(maxsize=256)
def _track(track: Track, levels: tuple[int, ...], lost: int) -> Markup:
    """Draw a track as two paths, crosses and dots, so that a long table stays light."""
    in_level = [level for level, count in enumerate(levels) for _ in range(count)]
    centres = [5 + n * _PITCH + level * _GAP for n, level in enumerate(in_level)]
    crosses = "".join(f"M{x - 3} 2l6 6m0-6l-6 6" for x in centres[:lost])
    dots = "".join(f"M{x} 5h.01" for x in centres[lost:])
    box = f"0 0 {max(_NARROWEST, centres[-1] + 5)} 10"
    marks = [path(".lost", d=crosses), path(".left", d=dots)]
    drawn, left = svg(".dots", viewBox=box, aria_hidden="true")[marks], sum(levels) - lost
    return Markup(span(f".track.{track}")[span[words.label(track)], drawn, b[f" {left} "]])


def facts(avatar: Avatar, rules: SiriusRules) -> Iterator[tuple[str, str]]:
    patient = avatar.patient
    yield "Brawn", f"{patient.brawn}, which rolls {Pool(rules, [brawn_dice(avatar)]).name}"
    yield "First Aid", words.plural(patient.first_aid, "die", "dice")
    if patient.armor or patient.shock_armor:
        yield "Armor", f"{patient.armor}{', and shock armor' if patient.shock_armor else ''}"
    for track in LEVELS:
        left = f"{patient.left(track, rules)} of {patient.size(rules)} left"
        yield words.label(track), f"{left}, {patient.level_name(track, rules)}"
