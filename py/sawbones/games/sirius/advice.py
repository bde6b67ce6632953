"""The odds beside a hit or a treatment, and warnings before time passes."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from sawbones.engine import words
from sawbones.engine.action import Values
from sawbones.engine.advice import Advice, Chances, Hint, Note, Offer
from sawbones.engine.limits import DAY, HOUR
from sawbones.engine.odds import Odds, action_odds, walk
from sawbones.games.sirius import harm, recovery
from sawbones.games.sirius.options import LEVELS
from sawbones.games.sirius.patient import (
    BLEEDING,
    SiriusGame,
    SiriusScene,
    SiriusTable,
    is_conscious,
)

SUGGESTED_RATES = {"bashing": (HOUR, "1 Bashing an hour"), "fatal": (DAY, "1 Fatal a day")}
_ONLY_HOW_LONG = ("daze_roll", "out_roll", "minutes")


class Fate(NamedTuple):
    dead: bool
    out: bool  # alive and unconscious
    critical: bool


def hit_odds(game: SiriusGame, table: SiriusTable, who: str, damage: str, n: int) -> Odds[Fate]:
    """Return what a hit of `n` points could do, if the AI spares nobody."""

    def play(scene: SiriusScene) -> Fate:
        harm.hit(scene, [who], damage, n)
        avatar = scene.character(who)
        dead = avatar.patient.dead
        critical = any(answer.key == "critical" for answer in scene.answers)
        return Fate(dead, not dead and not is_conscious(avatar), critical)

    return walk(game, table, play, {"verdict": "death"}, _ONLY_HOW_LONG)


def before_hit(game: SiriusGame, table: SiriusTable, values: Values) -> Iterator[Advice]:
    avatars = [table.characters[who] for who in values["who"]]
    if dead := [avatar.name for avatar in avatars if avatar.patient.dead]:
        yield Note(f"The dead can't be hit: {words.listed(dead)}.", "bad")
        return
    if len(avatars) == 1:
        for track in LEVELS:
            yield Hint("damage", track, [f"{avatars[0].patient.left(track, table.options)} left"])
    # Mooks are often alike, and one of each kind is enough.
    victims = {repr((it.patient, list(it.timers))): it.id for it in avatars}.values()
    rests_on: frozenset[str] = frozenset()
    if not victims:
        return
    for points in dict.fromkeys([*harm.HIT_GRID, values.get("points", 1)]):
        each = [hit_odds(game, table, who, values["damage"], points) for who in victims]
        rests_on = rests_on.union(*(odds.rests_on for odds in each))
        hint = _hint(points, each)
        if points in harm.HIT_GRID:
            yield hint
        else:  # it was typed, so it has no button to carry its odds
            yield Note(f"{points} points: {', '.join(hint.lines) or 'no roll'}.", hint.tone)
    whose = "The worst chance among them" if len(victims) > 1 else "Chances"
    yield Note(f"{whose}, if the AI spares nobody.", rests_on=rests_on)


def _hint(points: int, each: list[Odds[Fate]]) -> Hint:
    dead = max(odds.of(lambda fate: fate.dead) for odds in each)
    out = max(odds.of(lambda fate: fate.out) for odds in each)
    critical = any(fate.critical for odds in each for fate in odds.chances)
    lines = ["crit"] if critical else []
    for word, chance in (("dead", dead), ("out", out)):
        if chance:
            lines.append(word if chance == 1 else f"{word} {words.percent(chance)}")
    return Hint("points", str(points), lines, "bad" if dead else "warn" if lines else "")


def before_knock_out(game: SiriusGame, table: SiriusTable, values: Values) -> Iterator[Advice]:
    who = values["who"]
    inputs: Values = {"who": who, "approach": "front_relaxed"}
    rows, rests_on = [], frozenset[str]()
    for successes in range(1, 5):
        odds = action_odds(
            game,
            table,
            "knock_out",
            inputs,
            lambda scene: is_conscious(scene.character(who)),
            {"attacker_successes": successes},
            _ONLY_HOW_LONG,
        )
        attack = words.plural(successes, "success", "successes")
        rows.append((f"The attacker has {attack}", odds.chances.get(False, Fraction(0))))
        rests_on |= odds.rests_on
    yield Chances("Knocked out from the front", rows, rests_on)


def stabilizing_odds(game: SiriusGame, table: SiriusTable, values: Values) -> Odds[bool]:
    def stable(scene: SiriusScene) -> bool:
        return BLEEDING not in scene.character(values["who"]).timers

    return action_odds(game, table, "stabilize", values, stable)


def before_stabilizing(game: SiriusGame, table: SiriusTable, values: Values) -> Iterator[Advice]:
    odds = stabilizing_odds(game, table, values)
    works = odds.of(bool)
    rows = [("The bleeding stops", works), ("It goes on; try again", 1 - works)]
    yield Chances("Stabilizing", rows, odds.rests_on)


def who_dies_first(_game: SiriusGame, table: SiriusTable) -> Iterator[Note]:
    if deadlines := recovery.deadlines(table):
        (seconds, first), *others = deadlines
        text = f"{first} dies first, in {words.duration(seconds)}."
        if others:
            later = words.listed(f"{name} in {words.duration(left)}" for left, name in others)
            text += f" Then {later}."
        yield Note(text, "bad", rests_on=frozenset({"bleeding", "dots"}))


def before_ending(game: SiriusGame, table: SiriusTable, _values: Values) -> Iterator[Advice]:
    yield from who_dies_first(game, table)
    yield Note("Ending the fight changes nobody: bleeding and dazes run on the clock.")


def time_notes(table: SiriusTable) -> Iterator[Note]:
    off = {it: rate for it, rate in SUGGESTED_RATES.items() if not table.options.rate(it)}
    if off:
        label = "Use " + " and ".join(rate_words for _, rate_words in off.values())
        inputs = {f"{track}_rate": seconds for track, (seconds, _) in off.items()}
        text = "The game gives no healing rates, so time heals nothing until you set them."
        rules = frozenset(inputs)
        yield Note(text, "warn", [Offer(label, "house_rules", inputs)], rules)
