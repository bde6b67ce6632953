"""Spelling out tracks, levels, checks, treatments and dying as states, tables and triggers.

The parts made here have a dot in their keys, which no part that was written can have. A tilde
marks a built-in name, which a part of that name would otherwise hide.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ..model.amounts import ALL, NOTHING
from ..model.nouns import Input, SheetNumber, State, Table, TagList, Trigger, Whole
from ..model.parts import ANY, ANY_HIT, NUMBER, Check, Dying, Level, Roll, Track, Treatment
from ..model.settings import Part
from .patient import ARMOR

UNTYPED = "untyped"
DEFENCES = {"resists": "Resistant to", "immune": "Immune to", "vulnerable": "Vulnerable to"}

_WHEN_IT_HEALS = {"at_rest": "each_period_of_rest", "fight_ends": "fight_ends"}
_WORSE_IF = {"out": "~up", "dying": "(~up or ~out)", "dead": "not dead"}
_SPECIAL_HITS = {
    "big_hit": ("hit", "~damage >= ({})"),
    "hit_while_down": ("hit", "~damage > 0 and ~down before"),
    "empty_tracks": ("damage", "~empty tracks >= ({0}) and ~empty tracks before < ({0})"),
}


def spelt_out(parts: Sequence[Part]) -> list[Part]:
    tracks = {part.key: part for part in parts if isinstance(part, Track)}
    keys = {part.id for part in parts}
    spelt: list[Part] = []
    for part in parts:
        made = [replace(each, made_for=part.id) for each in _made_for(part, tracks)]
        spelt += [_plain(part) if isinstance(part, Trigger) else part]
        spelt += [each for each in made if each.id not in keys]
        keys.update(each.id for each in made)
    armored = next((track for track in tracks.values() if track.armor), None)
    if armored and f"number_{ARMOR}" not in keys:
        spelt.append(SheetNumber(key=ARMOR, name="Armor", made_for=armored.id))
    return spelt


def _plain(trigger: Trigger) -> Trigger:
    if trigger.when not in _SPECIAL_HITS:
        return trigger
    when, test = _SPECIAL_HITS[trigger.when]
    also = f" and ({trigger.if_})" if trigger.if_ else ""
    return replace(trigger, when=when, if_=test.format(trigger.at_least) + also)


def _made_for(part: Part, tracks: Mapping[str, Track]) -> Iterator[Part]:
    match part:
        case Whole(damage_types=types) if types:
            yield Input(key="type", name="Type", choices=f"{UNTYPED}, {types}")
            for key, name in DEFENCES.items():
                yield TagList(key=key, name=name, choices=f"{types}, {ALL}")
        case Track():
            yield from _healing(part)
        case Level() if part.track in tracks:
            yield State(
                key=f"level.{part.key}",
                name=part.name,
                while_=f"[{part.id}]",
                standing=part.state,
                modifier=str(part.penalty or ""),
                shown="hidden",
                level_on=part.track,
                starts_from=f"start of [{part.id}]",
            )
        case Check() if part.track in tracks:
            yield from _check(part, tracks[part.track])
        case Treatment():
            if part.dice != NOTHING:
                yield _table(part, "roll", part.rolled_by)
            if not part.repeats:
                yield _mark("tried", part, ends_on_damage=ANY, until="not ~hurt")
        case Dying(dies="after_a_time"):
            yield _while_dying(part.after, "die")
        case Dying(dies="by_losing_points") if part.track in tracks:
            spent = [
                f"[{each.id}] left <= ({each.lowest or 0})" for each in spills(part.track, tracks)
            ]
            lose = f"lose {part.points} from [track_{part.track}]"
            yield _while_dying(part.every, f"{lose}\nif {' and '.join(spent)}: die")


def spills(key: str, tracks: Mapping[str, Track]) -> list[Track]:
    """A track, and all that its damage can reach."""
    keys = [key]
    for reached in keys:  # which grows as they are found
        keys += [onward for onward in tracks[reached].spills if onward not in keys]
    return [tracks[reached] for reached in keys]


def _mark(what: str, part: Part, **settings: Any) -> State:
    return State(key=f"{what}.{part.key}", name=part.name, shown="hidden", **settings)


def _healing(track: Track) -> Iterator[Part]:
    whole = f"not damage on [{track.id}]"
    holds = "" if track.heals_when == "fight_ends" else "not dying"
    if track.heals_when == "once_treated":
        yield _mark("treated", track, ends_on_damage=track.key, until=whole)
        holds += f" and [state_treated.{track.key}]"
    if track.heals_when != "never":
        yield Trigger(
            key=f"heal.{track.key}",
            name=track.name,
            when=_WHEN_IT_HEALS.get(track.heals_when, "each_period"),
            every=track.heals_every,
            if_=holds,
            do=f"heal {track.heals} on [{track.id}]",
        )


def _table(roll: Roll, key: str, roller: str, lines: str = "") -> Table:
    whose = "healer's " if roller == "healer" else ""
    return Table(
        key=f"{roll.kind}.{roll.key}",
        name=roll.name,
        dice=roll.dice,
        plus=roll.plus,
        against=str(roll.number) if roll.against == NUMBER else f"{whose}[track_{roll.against}]",
        must_roll=roll.must_roll,
        penalty_counts=roll.penalty_counts,
        rolled_by=roller,
        asked_as=key,
        lines=lines,
    )


def _check(check: Check, track: Track) -> Iterator[Part]:
    failing, ends = "die", {"ends_on_healing": track.key, "until": f"not damage on [{track.id}]"}
    for standing in ("out", "dying"):  # a correction by hand puts these on
        yield _mark(standing, track, standing=standing, **ends)
    if check.failing != "dead":
        yield _mark("failed", check, standing=check.failing, **ends)
        failing = f"put on [state_failed.{check.key}]"
    yield (table := _table(check, "check", "patient", f"fail = {failing}"))
    holds = _WORSE_IF[check.failing]
    if check.level != ANY_HIT:
        holds += f" and [level_{check.level}] and not [level_{check.level}] before"
    yield Trigger(
        key=f"check.{check.key}",
        name=check.name,
        when="damage",
        track=check.track,
        if_=holds,
        do=f"roll [{table.id}]",
    )


def _while_dying(every: int, steps: str) -> Trigger:
    return Trigger(
        key="dying.", name="Dying", when="each_period", every=every, if_="dying", do=steps
    )
