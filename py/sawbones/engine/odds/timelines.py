"""What is certain: found by letting time pass, or playing an action, on a copy."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from sawbones.engine.limits import LONGEST_WAIT
from sawbones.engine.odds.advice import Timeline
from sawbones.engine.odds.work import FEW_PLAYS
from sawbones.engine.play import (
    Action,
    AnyPosition,
    AnyRules,
    AnyScene,
    Position,
    Scene,
    Unanswered,
    Weight,
    pass_time,
    propose,
)
from sawbones.engine.table import AnyCharacter, HouseRules, Table


def try_out(position: AnyPosition, action: Action, quiet: bool = False) -> AnyScene:
    """Return how an action that rolls nothing would end, with each choice as the app proposes."""
    return action.run(Scene(position, propose, quiet))


def stand_in(rules: AnyRules, house_rules: HouseRules, *characters: AnyCharacter) -> AnyPosition:
    """Return a table with only these at it, for looking ahead apart from any campaign."""
    by_id = {character.id: character for character in characters}
    return Position(rules, Table("", house_rules, rules.shared(), [], characters=by_id))


def is_healing(position: AnyPosition, character: AnyCharacter) -> bool:
    by_a_timer = any(position.rules.timers[kind].heals for kind in character.timers)
    by_a_wound = any(wound.is_on_the_clock for wound in character.wounds)
    return by_a_timer or (by_a_wound and position.standing(character) != "dead")


def timeline(position: AnyPosition, character: AnyCharacter) -> Timeline:
    """Tell what time does to them, up to the first roll."""
    characters = {character.id: character}
    alone = replace(position.table, clock=0, turn_order=[], turn="", characters=characters)
    scene, timers_run = Scene(Position(position.rules, alone), propose), count(1)
    ahead, rolls_in = scene.character(character.id), None
    try:
        pass_time(scene, LONGEST_WAIT, lambda: next(timers_run) + scene.plays > FEW_PLAYS)
    except Unanswered:
        rolls_in = scene.table.clock
    steps = [record for record in scene.records if record.event.weight >= Weight.NEWS]
    goes_on = scene.table.clock if ahead.countdowns or rolls_in else None
    return Timeline(ahead, steps, frozenset(scene.rules_used), rolls_in, goes_on)


def timelines(position: AnyPosition) -> Iterator[Timeline]:
    """Yield one for each character who has anything on the clock."""
    for character in position.table.characters.values():
        if character.countdowns:
            yield timeline(position, character)
