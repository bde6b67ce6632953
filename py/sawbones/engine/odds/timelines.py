"""What is certain: found by letting time pass, or playing an action, on a copy."""

from collections.abc import Iterator
from dataclasses import replace

from sawbones.engine.limits import LONGEST_WAIT
from sawbones.engine.odds.advice import Timeline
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
    by_id = {it.id: it for it in characters}
    return Position(rules, Table("", house_rules, rules.shared(), [], characters=by_id))


def is_healing(position: AnyPosition, character: AnyCharacter) -> bool:
    return any(position.rules.timers[kind].heals for kind in character.timers)


def timeline(position: AnyPosition, character: AnyCharacter, quiet: bool = False) -> Timeline:
    alone = replace(position.table, clock=0, characters={character.id: character})
    scene = Scene(Position(position.rules, alone), propose, quiet)
    ahead = scene.character(character.id)
    healing, healed_in = is_healing(scene, ahead), 0
    dies_in = rolls_in = None

    def watch() -> bool:
        nonlocal healing, healed_in, dies_in
        if healing and not (healing := is_healing(scene, ahead)):
            healed_in = scene.table.clock
        if dies_in is None and scene.standing(ahead) == "dead" != position.standing(character):
            dies_in = scene.table.clock
        return False

    try:
        pass_time(scene, LONGEST_WAIT, watch)
    except Unanswered:
        rolls_in = scene.table.clock
    steps = [record for record in scene.records if record.event.weight >= Weight.NEWS]
    healed_in = LONGEST_WAIT if healing else healed_in
    return Timeline(ahead, steps, frozenset(scene.rules_used), healed_in, dies_in, rolls_in)


def timelines(position: AnyPosition) -> Iterator[Timeline]:
    """Yield one for each character who has anything on the clock."""
    for character in position.table.characters.values():
        if character.countdowns:
            yield timeline(position, character)


def time_to_live(rules: AnyRules, character: AnyCharacter, house_rules: HouseRules) -> int | None:
    """Return the seconds until they would die if left alone, if that is certain."""
    timers = rules.under(house_rules).timers
    if not any(timers[kind].kills for kind in character.timers):
        return None
    return timeline(stand_in(rules, house_rules, character), character, quiet=True).dies_in
