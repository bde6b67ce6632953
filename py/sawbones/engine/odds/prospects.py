"""What the table most wants to know of someone's future, in any game."""

from fractions import Fraction

from sawbones.engine import words
from sawbones.engine.limits import DAY, HOUR, MINUTE
from sawbones.engine.odds.lookahead import Advance, LookAhead, Outlook, Test, as_is, is_dead, wait
from sawbones.engine.odds.timelines import is_healing
from sawbones.engine.odds.work import FEW_PLAYS, MOST_PLAYS, Work, finish
from sawbones.engine.play import AnyPosition
from sawbones.engine.table import AnyCharacter, HouseRules

_MOST_KEPT, _MOST_STATES_KEPT = 8, 5_000
_kept: dict[object, tuple[HouseRules, LookAhead]] = {}


def look_ahead(
    position: AnyPosition, goal: Test, step: Advance = wait, hopeless: Test = is_dead
) -> LookAhead:
    """Return one that is kept between taps, so that a state is played once for everyone."""
    house_rules, table = position.house_rules, position.table
    setting = (position.rules, id(house_rules), tuple(table.fights), repr(table.shared))
    key = (setting, goal, step, hopeless)
    _, ahead = _kept.pop(key, (None, None))
    if ahead is None or len(ahead) > _MOST_STATES_KEPT:
        ahead = LookAhead(position, goal, step, hopeless)
    _kept[key] = (house_rules, ahead)  # holding the rules keeps their id from being used again
    if len(_kept) > _MOST_KEPT:
        del _kept[next(iter(_kept))]
    return ahead


def is_safe(position: AnyPosition, character: AnyCharacter) -> bool:
    return not any(position.rules.timers[kind].kills for kind in character.timers)


def is_healed(position: AnyPosition, character: AnyCharacter) -> bool:
    """Whether they live, and time has healed all that it can."""
    is_over = is_safe(position, character) and not is_healing(position, character)
    return is_over and not is_dead(position, character)


def is_up(position: AnyPosition, character: AnyCharacter) -> bool:
    return position.standing(character) == "up"


def dying(position: AnyPosition) -> LookAhead:
    """Looks for death, if time passes and nobody helps."""
    return look_ahead(position, is_dead, hopeless=is_safe)


def chance_of_death(position: AnyPosition, character: AnyCharacter) -> Fraction:
    return finish(dying(position).chance(as_is(character)))


def danger(position: AnyPosition, character: AnyCharacter) -> Outlook | None:
    """Return their outlook if they may die unaided. It is quick enough for a row."""
    if is_safe(position, character):
        return None
    outlook = finish(dying(position).outlook(as_is(character), FEW_PLAYS))
    return outlook if outlook and outlook.chance else None


def recovery(
    position: AnyPosition, character: AnyCharacter, step: Advance = wait, plays: int = MOST_PLAYS
) -> Work[Outlook | None]:
    return look_ahead(position, is_healed, step).outlook(as_is(character), plays)


def largest_unit(seconds: int) -> int:
    return next((unit for unit in (DAY, HOUR, MINUTE) if seconds >= unit), 1)


def roughly(seconds: int) -> str:
    """To the nearest whole day, hour or minute, whichever is the largest that fits."""
    unit = largest_unit(seconds)
    return words.duration((seconds + unit // 2) // unit * unit)


def how_long(outlook: Outlook) -> str:
    """Such as "45 min", or "about 11 days" if it goes by dice."""
    seconds = outlook.likely_in or 0
    return words.duration(seconds) if outlook.is_certain else f"about {roughly(seconds)}"


def how_likely(outlook: Outlook) -> str:
    if not outlook.runs:
        return words.percent(outlook.chance)
    return f"about {words.percent(outlook.chance)} (±{outlook.error:.0%})"


def danger_words(outlook: Outlook) -> str:
    """Such as "dies in 45 min", or "40% to die unaided"."""
    if outlook.chance == 1:
        return f"{'likely dies' if outlook.runs else 'dies'} in {how_long(outlook)}"
    return f"{how_likely(outlook)} to die unaided"
