"""What waiting would bring, all read from the characters' timelines."""

from collections.abc import Iterable, Iterator

from sawbones.engine import words
from sawbones.engine.actions.names import names_in_brief
from sawbones.engine.actions.waiting import UNTIL_HEALED_AT_MOST, EndFight, Wait, wait_offer
from sawbones.engine.game import AnyGame
from sawbones.engine.odds import (
    Advice,
    Hint,
    Note,
    Offer,
    Timeline,
    Treatment,
    time_to_live,
    timeline,
    timelines,
)
from sawbones.engine.play import AnyPosition
from sawbones.engine.table import AnyCharacter


def fight_first(position: AnyPosition) -> Iterator[Note]:
    if kinds := position.table.fights:
        fights = words.listed(position.rules.fights[kind] for kind in kinds)
        yield Note(
            f"Passing time doesn't end the {fights}.", "warn", [Offer("End it first", EndFight())]
        )


def deaths_ahead(position: AnyPosition) -> list[tuple[int, str]]:
    """The seconds that each dying character has left, and their name, soonest first."""
    rules, house_rules = position.rules, position.house_rules
    left = {
        it.name: time_to_live(rules, it, house_rules) for it in position.table.characters.values()
    }
    return sorted((seconds, name) for name, seconds in left.items() if seconds)


def who_dies_first(position: AnyPosition, _action: object = None) -> Iterator[Note]:
    if deaths := deaths_ahead(position):
        fates = words.listed(f"{name} dies in {words.duration(left)}" for left, name in deaths)
        yield Note(f"Without help, {fates}.", "bad")


def before_waiting(game: AnyGame, position: AnyPosition) -> Iterator[Advice]:
    ahead: list[Timeline] = []
    for it in timelines(position):
        ahead.append(it)
        yield None
    yield from fight_first(position)
    if due := [(it.next_in, it) for it in ahead if it.next_in]:
        seconds, first = min(due, key=lambda pair: pair[0])
        what = (
            first.steps[0].words if first.steps else f"Dice are rolled for {first.character.name}."
        )
        yield Note(f"The next event is in {words.duration(seconds)}: {what}")
        yield Hint("until", "next", [words.duration(seconds)])
    else:
        yield Note("Nothing is due to happen.")
        yield Hint("until", "next", ["none is due"])
    unhealed = [*who_dies_first(position), *_left_unhealed(game, position, ahead)]
    yield from unhealed
    yield from (it for it in ahead if it.steps)
    yield _until_healed(ahead, everyone=not unhealed)


def _left_unhealed(game: AnyGame, position: AnyPosition, ahead: list[Timeline]) -> Iterator[Note]:
    at_the_end = {it.character.id: it for it in ahead}
    troubles = []
    for character in position.table.on_stage:
        end = at_the_end.get(character.id)
        final = end.character if end else character
        if position.standing(final) != "dead" and not (end and end.rolls_in):
            troubles.append((character, game.advisor.left_unhealed(final, position.house_rules)))
    return will_not_heal("Waiting", troubles)


def will_not_heal(
    doing: str, troubles: Iterable[tuple[AnyCharacter, Iterable[str]]]
) -> Iterator[Note]:
    """Yield a note for each kind of trouble, naming all who have it."""
    sufferers: dict[str, list[AnyCharacter]] = {}
    for character, theirs in troubles:
        for trouble in theirs:
            sufferers.setdefault(trouble, []).append(character)
    for trouble, characters in sufferers.items():
        yield Note(
            f"{doing} won't heal {trouble}. That goes for {names_in_brief(characters)}.", "warn"
        )


def _until_healed(ahead: list[Timeline], everyone: bool) -> Hint:
    seconds = max((it.healed_in for it in ahead), default=0)
    if not seconds:
        return Hint("until", "healed", ["nobody is healing"])
    if dying := [
        it for it in ahead if it.dies_in and it.dies_in <= min(seconds, UNTIL_HEALED_AT_MOST)
    ]:
        first = min(dying, key=lambda it: it.dies_in or 0)
        return Hint("until", "healed", [f"{first.character.name} dies first"], "bad")
    if any(it.rolls_in for it in ahead):
        return Hint("until", "healed", ["depends on the dice"])
    length = "stops at a year" if seconds > UNTIL_HEALED_AT_MOST else words.duration(seconds)
    return Hint("until", "healed", [length] if everyone else [length, "for those who can"])


def waiting_as_care(
    position: AnyPosition, character: AnyCharacter, worth: float
) -> Iterator[Treatment]:
    """Offer the wait that does all that time can for them, with its gain and its cost."""
    if not character.timers:
        return
    ahead = timeline(position, character)
    if ahead.dies_in:
        risk = f"{character.name} dies in {words.duration(ahead.dies_in)}"
        yield Treatment(Offer("Pass time", Wait()), "", risk, "", -1, ahead.rules_used)
    elif ahead.steps:
        seconds, sheet = ahead.steps[-1].at, position.rules.sheet
        changes = sheet.changes(
            position.told_values(character), position.told_values(ahead.character)
        )
        gains = [it.words for it in changes if not it.stat.says]
        if position.standing(character) != position.standing(ahead.character):
            gains.insert(0, "Wakes up")
        gain = ", ".join(gains) or ahead.steps[-1].words.rstrip(".")
        risks = [
            f"{name} dies after {words.duration(left)}"
            for left, name in deaths_ahead(position)
            if left <= seconds
        ]
        risk = words.listed(risks)
        yield Treatment(
            wait_offer(seconds), gain, risk, "", -1 if risks else worth, ahead.rules_used
        )
