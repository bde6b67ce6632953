"""Each part of a table's rules, said in whole sentences."""

from collections.abc import Iterator

from sawbones.engine import words

from .model.amounts import ALL, NOTHING, amount_of, is_share
from .model.parts import (
    ANY,
    ANY_HIT,
    NUMBER,
    Check,
    Dying,
    Level,
    Roll,
    State,
    Track,
    Treatment,
)
from .model.rules import OwnRules
from .model.settings import Part

STATE_WORDS: dict[State, str] = {
    "up": "still up",
    "out": "out of action",
    "dying": "dying",
    "dead": "dead",
}


def describe(part: Part, rules: OwnRules) -> str:
    match part:
        case Track():
            return " ".join(_track(part, rules))
        case Level():
            return _level(part, rules)
        case Check():
            return _check(part, rules)
        case Treatment():
            return " ".join(_treatment(part, rules))
    assert isinstance(part, Dying)
    return " ".join(_dying(part, rules))


def points(healing: str) -> str:
    if healing == ALL:
        return "all its points"
    return f"{healing} points" if amount_of(healing).dice else words.plural(int(healing), "point")


def every(seconds: int) -> str:
    count, _, unit = words.duration(seconds).partition(" ")
    single = {"day": "day", "h": "hour", "min": "minute", "s": "second"}
    return f"every {single[unit] if count == '1' and unit in single else words.duration(seconds)}"


def _track(track: Track, rules: OwnRules) -> Iterator[str]:
    yield f"It counts {words.label(track.counts).lower()}, and its usual maximum is {track.size}."
    at_its_end = "Once it is full" if track.counts_damage else "Once it is at 0"
    if track.spills_into == NOTHING:
        yield f"{at_its_end}, further damage is ignored."
    else:
        yield f"{at_its_end}, further damage spills into {rules.track(track.spills_into).name}."
    healed, often = points(track.heals), every(track.heals_every)
    yield {
        "always": f"It heals {healed} {often}.",
        "at_rest": f"It heals {healed} for {often} of rest.",
        "once_treated": f"Once it has been treated, it heals {healed} {often}.",
        "fight_ends": f"It heals {healed} when the fight ends.",
        "never": "It never heals by itself.",
    }[track.heals_when]
    if track.armor:
        yield "Armor reduces the damage of each hit."


def _level(level: Level, rules: OwnRules) -> str:
    track, place = rules.track(level.track), level.starts_at
    damage, counts_down = level.starts_from(track.size), level.goes_by == "points_left"
    number = track.size - damage if counts_down else damage
    how_far = f"{place} of its maximum (so usually {number})" if is_share(place) else place
    if place == ALL:
        when = f"{track.name} has taken all the damage that it can"
    elif counts_down:
        falls = (
            f"the points left on {track.name} are" if track.counts_damage else f"{track.name} is"
        )
        when = f"{falls} down to {how_far}"
    else:
        when = f"the damage on {track.name} reaches {how_far}"
    effects = [] if level.state == "up" else [STATE_WORDS[level.state]]
    if level.penalty:
        effects.append(f"at {words.signed(level.penalty)} to rolls")
    effect = f"The character is {words.listed(effects)}." if effects else "It adds no penalty."
    return f"It starts when {when}. {effect}"


def _roll(roll: Roll, rules: OwnRules) -> str:
    target = str(roll.number)
    if roll.against != NUMBER:
        track = rules.track(roll.against)
        target = f"their present {'damage on ' if track.counts_damage else ''}{track.name}"
    more = "more" if roll.must_roll == "at_least" else "less"
    counts = roll.penalty_counts and any(level.penalty for level in rules.levels)
    penalty = ", with their penalty," if counts else ""
    return f"rolls {roll.dice}{penalty} and needs {target} or {more}"


def _check(check: Check, rules: OwnRules) -> str:
    track = rules.track(check.track).name
    when = f"Whenever damage reaches {track}"
    if check.level != ANY_HIT:
        level = next(it for it in rules.levels if it.key == check.level)
        when = f"When a hit brings {track} to {level.name}"
    failing = f"If they fail, they are {STATE_WORDS[check.failing]}."
    return f"{when}, the character {_roll(check, rules)}. {failing}"


def _treatment(treatment: Treatment, rules: OwnRules) -> Iterator[str]:
    if treatment.dice == NOTHING:
        yield "It needs no roll."
    else:
        yield f"The {treatment.rolled_by} {_roll(treatment, rules)}."
    effects = ["stabilizes the dying"] if treatment.stabilizes else []
    if treatment.track != NOTHING:
        track = "one track" if treatment.track == ANY else rules.track(treatment.track).name
        if treatment.heals == NOTHING:
            effects.append(f"counts as treating {track}")
        else:
            healed = "all the damage" if treatment.heals == ALL else points(treatment.heals)
            effects.append(f"heals {healed} on {track}")
    yield f"It {words.listed(effects)}."
    if treatment.repeats:
        yield "It can be repeated."
    else:
        yield "It can be tried once on each patient, until they are hit again."


def _dying(dying: Dying, rules: OwnRules) -> Iterator[str]:
    if dying.loses_points:
        lost = f"{words.plural(dying.points, 'point')} of {rules.track(dying.track).name}"
        yield f"Until they are stabilized, the dying lose {lost} {every(dying.every)}."
        yield "They die at a level that kills, or when no point is left to lose."
    else:
        yield f"Unless they are stabilized, the dying die after {words.duration(dying.after)}."
    if dying.mooks_die_at_once:
        yield "A mook dies at once instead."
    if not rules.allows_dying:
        yield "No level or check leaves anyone dying, so this is not in use."


def describe_penalties(rules: OwnRules) -> str:
    several = "they add up" if rules.penalties == "add_up" else "only the worst counts"
    return f"With penalties on several tracks, {several}."
