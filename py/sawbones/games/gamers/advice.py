"""The odds beside a hit or a treatment."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from sawbones.engine import words
from sawbones.engine.action import Values
from sawbones.engine.advice import Advice, Chances, Hint, Note, Tone
from sawbones.engine.dice import Total
from sawbones.engine.odds import Odds, action_odds, mixed, walk
from sawbones.games.gamers import care, harm
from sawbones.games.gamers.patient import GamersGame, GamersScene, GamersTable
from sawbones.games.gamers.zeros import PERMANENT_LOSS, state_words, waking_level


def hit_odds(game: GamersGame, table: GamersTable, values: Values, who: str) -> Iterator[Odds[int]]:
    """Yield, weapon by weapon, the chance of each number of zeros that a victim is left with."""
    kind = harm.ATTACKS[values["attack"]][0]
    # A weapon matters only by what it rolls, so each total is played once for all of them.
    after_rolling: dict[int, Odds[int]] = {}

    def play(weapon: str, scene: GamersScene) -> int:
        inputs: Values = values | {"who": [who], "weapon": weapon}
        harm.hit(scene, **inputs)
        return scene.character(who).patient.track(kind).zeros

    def learn(weapon: str, low: int, high: int) -> None:
        for total in {low, high} - after_rolling.keys():
            after_rolling[total] = walk(game, table, partial(play, weapon), {"damage": total})
        # More injury never leaves fewer zeros, so between two like totals all are alike.
        if after_rolling[low].chances == after_rolling[high].chances:
            after_rolling.update(dict.fromkeys(range(low + 1, high), after_rolling[low]))
        elif high - low > 1:
            learn(weapon, low, (low + high) // 2)
            learn(weapon, (low + high) // 2, high)

    for weapon, dice in harm.WEAPON_DICE.items():
        totals = Total(dice, 6).weights()
        learn(weapon, max(after_rolling, default=min(totals)), max(totals))
        yield mixed([(ways, after_rolling[total]) for total, ways in totals.items()])


def before_hit(game: GamersGame, table: GamersTable, values: Values) -> Iterator[Advice]:
    kind = harm.ATTACKS[values["attack"]][0]
    tracks = {who: table.characters[who].patient.track(kind) for who in values["who"]}
    for who, track in tracks.items():
        if track.zeros == 3:
            yield Note(f"{table.characters[who].name} has no {kind} attribute left to hit.", "bad")
            return
    # Mooks are often alike, and one of each kind is enough.
    victims = {repr(track): who for who, track in tracks.items()}.values()
    rests_on: frozenset[str] = frozenset()
    by_weapon = {who: hit_odds(game, table, values, who) for who in victims}
    danger = dict.fromkeys(victims, Fraction(0))
    for weapon in harm.WEAPON_DICE if victims else ():
        drops, deaths = [], []
        for who in victims:
            odds = next(by_weapon[who])
            drops.append(1 - odds.chances.get(tracks[who].zeros, Fraction(0)))
            deaths.append(odds.chances.get(3, Fraction(0)))
            danger[who] += drops[-1] + deaths[-1]
            rests_on |= odds.rests_on
            yield None
        lines = [f"drops {_span(drops)}", *([f"dead {_span(deaths)}"] if max(deaths) else [])]
        tone: Tone = "bad" if 2 * max(drops) >= 1 else "warn" if max(drops) else ""
        yield Hint("weapon", weapon, lines, tone)
    if victims:
        placed = any(track.first_blood for track in tracks.values())
        how = "even if placed to stay up" if placed else "at first blood"
        text = f"Chances that an attribute hits 0, {how}."
        if len(set(danger.values())) > 1:
            worst = table.characters[max(danger, key=danger.__getitem__)]
            text += f" {worst.name} is most at risk."
        yield Note(text, rests_on=rests_on)


def _span(chances: list[Fraction]) -> str:
    low, high = words.percent(min(chances)), words.percent(max(chances))
    return low if low == high else f"{low} to {high}"


def before_ending(_game: GamersGame, table: GamersTable, values: Values) -> Iterator[Advice]:
    for kind in table.fights:
        for who, person in table.characters.items():
            attribute = values.get(f"{kind}_{who}", "")
            if person.patient.track(kind).now.get(attribute) == 1:
                yield Note(f"Fatigue will zero {person.name}'s {words.label(attribute)}.", "bad")


class Result(NamedTuple):
    """How care ends, with its points placed as the app proposes."""

    outcome: str
    gained: int = 0
    falls_to: str = ""  # their state, if it is worse than it was
    wakes_at: int = 0  # what their one zero becomes


def care_odds(game: GamersGame, table: GamersTable, action: str, values: Values) -> Odds[Result]:
    who, kind = values["who"], values["track"]
    before = table.characters[who].patient.track(kind)

    def measure(scene: GamersScene) -> Result:
        after = scene.character(who).patient.track(kind)
        return Result(
            scene.readings["roll"],
            sum(after.now.values()) - sum(before.now.values()),
            state_words(kind, after.zeros) if after.zeros > before.zeros else "",
            after.now[before.zeroed[0]] if before.zeros == 1 else 0,
        )

    odds = action_odds(game, table, action, values, measure)
    return odds._replace(rests_on=odds.rests_on | {"care_attempts"})


def before_first_aid(game: GamersGame, table: GamersTable, values: Values) -> Iterator[Advice]:
    odds = care_odds(game, table, "first_aid", values)
    # A fine healer can't simply fail, and that is worth a row too.
    chances = {Result(care.FAILURE): Fraction(0)} | odds.chances
    results = sorted(chances, key=lambda it: care.OUTCOMES.index(it.outcome))
    rows = [(f"{words.label(it.outcome)}: {effect(it)}", chances[it]) for it in results]
    yield Chances("First aid", rows, odds.rests_on)
    track = table.characters[values["who"]].patient.track(values["track"])
    if track.zeros:
        attribute, waiting = words.label(track.zeroed[0]), waking_level(track, table.options)
        success = max(it.gained for it in results if it.outcome != care.TRIUMPH)
        if waiting > success:
            yield Note(
                f"Waiting gives {attribute} {waiting}, more than a success would. "
                "A point on it wakes them at once, and ends the wait.",
                "warn",
            )


def effect(result: Result) -> str:
    if result.outcome == care.BALLS_UP:
        fall = f", and {result.falls_to}" if result.falls_to else ""
        return f"{care.BALLS_UP_INJURY} more injury{fall}"
    return f"recovers {result.gained}" if result.gained else "no change"


def before_trauma_care(game: GamersGame, table: GamersTable, values: Values) -> Iterator[Advice]:
    odds = care_odds(game, table, "trauma_care", values)
    zeros = table.characters[values["who"]].patient.track(values["track"]).zeros
    works = odds.of(lambda it: it.gained)
    final = zeros == 3 and table.options.care_attempts == "one"
    rows = [
        (f"Comes round, losing {PERMANENT_LOSS[zeros]} for good", works),
        ("No change, and no second try" if final else "No change", 1 - works),
    ]
    yield Chances("Trauma care", rows, odds.rests_on)
