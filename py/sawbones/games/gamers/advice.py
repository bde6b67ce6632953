"""The odds beside a hit or a treatment, and the options for each patient after a conflict."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import partial

from sawbones.engine import words
from sawbones.engine.action import Values
from sawbones.engine.advice import Advice, Chances, Hint, Note, Offer, Tone, Treatment
from sawbones.engine.dice import Total
from sawbones.engine.healers import usual_healer
from sawbones.engine.odds import Odds, action_odds, mixed, walk
from sawbones.engine.time_passing import span_inputs, timeline
from sawbones.games.gamers import care, forecast, harm, rest
from sawbones.games.gamers.patient import GamersGame, GamersScene, GamersTable, Person
from sawbones.games.gamers.zeros import PERMANENT_LOSS, waking_level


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
    for weapon in harm.WEAPON_DICE if victims else ():
        drops, deaths = [], []
        for who in victims:
            odds = next(by_weapon[who])
            drops.append(1 - odds.chances.get(tracks[who].zeros, Fraction(0)))
            deaths.append(odds.chances.get(3, Fraction(0)))
            rests_on |= odds.rests_on
            yield None
        lines = [f"drops {_span(drops)}", *([f"dead {_span(deaths)}"] if max(deaths) else [])]
        tone: Tone = "bad" if 2 * max(drops) >= 1 else "warn" if max(drops) else ""
        yield Hint("weapon", weapon, lines, tone)
    if victims:
        placed = any(track.first_blood for track in tracks.values())
        how = "even if placed to stay up" if placed else "at first blood"
        yield Note(f"Chances that an attribute hits 0, {how}.", rests_on=rests_on)


def _span(chances: list[Fraction]) -> str:
    low, high = words.percent(min(chances)), words.percent(max(chances))
    return low if low == high else f"{low} to {high}"


def before_ending(_game: GamersGame, table: GamersTable, values: Values) -> Iterator[Advice]:
    for kind in table.fights:
        for who, person in table.characters.items():
            attribute = values.get(f"{kind}_{who}", "")
            if person.patient.track(kind).now.get(attribute) == 1:
                yield Note(f"Fatigue will zero {person.name}'s {words.label(attribute)}.", "bad")


def _care_odds(
    game: GamersGame, table: GamersTable, action: str, values: Values
) -> Odds[tuple[str, int]]:
    """Return the chance of each outcome, with the points that it would gain or lose."""
    who, kind = values["who"], values["track"]
    before = sum(table.characters[who].patient.track(kind).now.values())

    def measure(scene: GamersScene) -> tuple[str, int]:
        after = sum(scene.character(who).patient.track(kind).now.values())
        return scene.readings["roll"], after - before

    odds = action_odds(game, table, action, values, measure)
    return odds._replace(rests_on=odds.rests_on | {"care_attempts"})


def before_first_aid(game: GamersGame, table: GamersTable, values: Values) -> Iterator[Advice]:
    odds = _care_odds(game, table, "first_aid", values)
    # A fine healer can't simply fail, and that is worth a row too.
    chances = {(care.FAILURE, 0): Fraction(0)} | odds.chances
    results = sorted(chances, key=lambda result: care.OUTCOMES.index(result[0]))
    rows = [(f"{words.label(it)}: {_points(n)}", chances[it, n]) for it, n in results]
    yield Chances("First aid", rows, odds.rests_on)
    track = table.characters[values["who"]].patient.track(values["track"])
    if track.zeros:
        attribute, waiting = words.label(track.zeroed[0]), waking_level(track, table.options)
        success = max(n for outcome, n in results if outcome != care.TRIUMPH)
        if waiting > success:
            yield Note(
                f"Waiting gives {attribute} {waiting}, more than a success would. "
                "A point on it wakes them at once, and ends the wait.",
                "warn",
            )


def _points(change: int) -> str:
    if change == 0:
        return "no change"
    return f"recovers {change}" if change > 0 else f"{-change} more injury"


def before_trauma_care(game: GamersGame, table: GamersTable, values: Values) -> Iterator[Advice]:
    odds = _care_odds(game, table, "trauma_care", values)
    zeros = table.characters[values["who"]].patient.track(values["track"]).zeros
    works = odds.of(lambda result: result[1])
    final = zeros == 3 and table.options.care_attempts == "one"
    rows = [
        (f"Comes round, losing {PERMANENT_LOSS[zeros]} for good", works),
        ("No change, and no second try" if final else "No change", 1 - works),
    ]
    yield Chances("Trauma care", rows, odds.rests_on)


def treatments(
    game: GamersGame, table: GamersTable, person: Person, remembered: Mapping[str, str]
) -> Iterator[Treatment]:
    for kind in person.patient.hurt_tracks:
        healer, named = usual_healer(care.healers(table, person.id, kind), remembered)
        values: Values = {"who": person.id, "track": kind, "healer": healer}
        yield _first_aid(game, table, person, values, named)
        yield _trauma_care(game, table, person, values, named)
    if person.timers:
        yield _waiting(game, table, person)
    if person.patient.hurt_tracks:
        usual = (dm for dm in rest.SURROUNDINGS if str(dm) == remembered.get("surroundings"))
        yield _resting(game, table, person, next(usual, 0))


def _offer(title: str, action: str, values: Values) -> Offer:
    label = title if values["track"] == "physical" else f"{title} (mental)"
    return Offer(label, action, values, opens=True)


def _first_aid(
    game: GamersGame, table: GamersTable, person: Person, values: Values, healer: str
) -> Treatment:
    offer = _offer("First aid", "first_aid", values)
    if refusal := care.first_aid_refusal(person, values["track"], table.options):
        return Treatment(offer, refusal=refusal)
    odds = _care_odds(game, table, "first_aid", values)
    least = min(points for _, points in odds.chances if points > 0)
    helps, harms = odds.of(lambda it: it[1] > 0), odds.of(lambda it: it[1] < 0)
    gain = f"{words.percent(helps)} to recover {least} or more, by {healer}"
    risk = f"{words.percent(harms)} to add 2 injury"
    track = person.patient.track(values["track"])
    # With nowhere else for the points to go, they must go on the zero.
    if list(track.missing) == track.zeroed and least < (
        later := waking_level(track, table.options)
    ):
        risk += f"; may wake them at {least}, where waiting gives {later}"
    return Treatment(offer, gain, risk, "", float(odds.mean(lambda it: it[1])), odds.rests_on)


def _trauma_care(
    game: GamersGame, table: GamersTable, person: Person, values: Values, healer: str
) -> Treatment:
    offer = _offer("Trauma care", "trauma_care", values)
    if refusal := care.trauma_care_refusal(person, values["track"], table.options):
        return Treatment(offer, refusal=refusal)
    odds = _care_odds(game, table, "trauma_care", values)
    zeros = person.patient.track(values["track"]).zeros
    gain = f"{words.percent(odds.of(lambda it: it[1]))} to come round now, by {healer}"
    final = zeros == 3 and table.options.care_attempts == "one"
    risk = f"Loses {PERMANENT_LOSS[zeros]} for good" + ("; failure is final" if final else "")
    # It can't do worse than waiting, which costs the same loss, so it always comes first.
    return Treatment(offer, gain, risk, "", 100, odds.rests_on)


def _waiting(game: GamersGame, table: GamersTable, person: Person) -> Treatment:
    kind = min(person.timers, key=person.timers.__getitem__)
    track, seconds = person.patient.track(kind), person.timers[kind]
    ahead = timeline(game, table, person)
    offer = Offer(f"Wait {words.duration(seconds)}", "wait", span_inputs(seconds), opens=True)
    severe = track.zeros > 1
    risk = f"Loses {PERMANENT_LOSS[track.zeros]} for good" if severe else ""
    worth = track.zeros if severe else waking_level(track, table.options)
    return Treatment(offer, ahead.steps[0][1].rstrip("."), risk, "", worth, ahead.rests_on)


def _resting(game: GamersGame, table: GamersTable, person: Person, surroundings: int) -> Treatment:
    offer = Offer("Rest", "rest", opens=True)
    if not rest.can_recuperate(person):
        return Treatment(offer, refusal="Nobody recovers from three zeros by resting.")
    kinds, heals, rests_on = person.patient.hurt_tracks, [], frozenset[str]()
    for kind in kinds:
        state = forecast.condition(person, kind)
        odds = forecast.daily_odds(game, table.options, state, surroundings, None)
        chance = words.percent(odds.of(lambda outcome: rest.RECOVERY[outcome] > 0))
        heals.append(f"{chance} ({kind})" if len(kinds) > 1 else chance)
        rests_on |= odds.rests_on
    place = rest.SURROUNDINGS[surroundings].lower()
    gain = f"{words.listed(heals)} a day to heal, with no carer ({place})"
    risk = f"{words.percent(odds.chances[care.BALLS_UP])} a day to add 1 injury"
    return Treatment(offer, gain, risk + (" on each" if len(kinds) > 1 else ""), "", -1, rests_on)
