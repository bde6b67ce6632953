"""What waiting would bring, all found by looking ahead."""

from collections.abc import Iterable, Iterator, Sequence

from sawbones.engine import words
from sawbones.engine.actions.names import names_in_brief
from sawbones.engine.actions.waiting import UNTIL_HEALED_AT_MOST, EndFight, Wait, wait_offer
from sawbones.engine.game import AnyGame
from sawbones.engine.limits import LONGEST_WAIT
from sawbones.engine.odds import (
    FEW_PLAYS,
    Advice,
    Hint,
    Note,
    Offer,
    Outlook,
    Timeline,
    Treatment,
    Work,
    as_is,
    danger,
    danger_words,
    finish,
    how_long,
    is_dead,
    is_healing,
    look_ahead,
    recovery,
    timeline,
    timelines,
)
from sawbones.engine.odds.prospects import how_likely, largest_unit
from sawbones.engine.play import AnyPosition
from sawbones.engine.table import AnyCharacter, Rule


def fight_first(position: AnyPosition) -> Iterator[Note]:
    if fights := words.listed(position.fight_names):
        yield Note(
            f"Passing time doesn't end the {fights}.", "warn", [Offer("End it first", EndFight())]
        )


def dangers(position: AnyPosition) -> list[tuple[AnyCharacter, Outlook]]:
    """All who may die unaided, soonest first."""
    everyone = position.table.characters.values()
    found = [(victim, outlook) for victim in everyone if (outlook := danger(position, victim))]
    return sorted(found, key=lambda pair: pair[1].likely_in or 0)


def _fate(victim: AnyCharacter, outlook: Outlook) -> str:
    if outlook.chance == 1:
        return f"{victim.name} {danger_words(outlook)}"
    return f"{victim.name} may die ({how_likely(outlook)})"


def who_dies_first(position: AnyPosition, _action: object = None) -> Iterator[Note]:
    if fates := [_fate(*pair) for pair in dangers(position)]:
        yield Note(f"Without help, {words.listed(fates)}.", "bad")


def deaths_within(position: AnyPosition, seconds: int) -> str:
    soon = (pair for pair in dangers(position) if (pair[1].likely_in or 0) <= seconds)
    return words.listed(_fate(*pair) for pair in soon)


def before_waiting(game: AnyGame, position: AnyPosition) -> Iterator[Advice]:
    ahead: list[Timeline] = []
    for story in timelines(position):
        ahead.append(story)
        yield None
    yield from fight_first(position)
    if due := [story for story in ahead if story.next_in]:
        first = min(due, key=lambda story: story.next_in or 0)
        soonest = words.duration(first.next_in or 0)
        yield Note(f"The next event is in {soonest}: {_next_event(first)}")
        yield Hint("until", "next", [soonest])
    else:
        yield Note("Nothing is due to happen.")
        yield Hint("until", "next", ["none is due"])
    unhealed = [*who_dies_first(position), *_left_unhealed(game, position, ahead)]
    yield from unhealed
    yield from (story for story in ahead if story.steps)
    yield (yield from _until_healed(position, everyone=not unhealed))


def _next_event(story: Timeline) -> str:
    if story.steps:
        return story.steps[0].words
    name = story.character.name
    return f"Dice are rolled for {name}." if story.rolls_in else f"{name}'s clock is still running."


def _left_unhealed(game: AnyGame, position: AnyPosition, ahead: list[Timeline]) -> Iterator[Note]:
    """The party is warned of wherever they are, and others only on stage."""
    stories = {story.character.id: story for story in ahead}
    troubles = []
    for character in position.table.characters.values():
        story = stories.get(character.id)
        final = story.character if story else character
        is_known = not (story and story.cut_at) and not is_dead(position, final)
        if is_known and (character.on_stage or character.in_party):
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


def _has_stopped_healing(position: AnyPosition, character: AnyCharacter) -> bool:
    return not is_healing(position, character)


def _until_healed(position: AnyPosition, everyone: bool) -> Work[Hint]:
    outlooks, healing = [], look_ahead(position, _has_stopped_healing)
    for character in position.table.characters.values():
        if is_healing(position, character):
            outlook = yield from healing.outlook(as_is(character))
            outlooks.append(outlook)
    if not outlooks:
        return Hint("until", "healed", ["nobody is healing"])
    return how_long_until_healed(position, outlooks, everyone)


def how_long_until_healed(
    position: AnyPosition, outlooks: Sequence[Outlook | None], everyone: bool = True
) -> Hint:
    known = [outlook for outlook in outlooks if outlook and outlook.likely_in]
    slowest = max(known, key=lambda outlook: outlook.likely_in or 0, default=None)
    seconds = slowest.likely_in if slowest and len(known) == len(outlooks) else None
    for victim, outlook in dangers(position):
        if (outlook.likely_in or 0) <= min(seconds or LONGEST_WAIT, UNTIL_HEALED_AT_MOST):
            verb = "dies" if outlook.is_certain else "may die"
            return Hint("until", "healed", [f"{victim.name} {verb} first"], "bad")
    length = "stops at a year"
    if slowest and seconds and seconds <= UNTIL_HEALED_AT_MOST:
        length = how_long(slowest._replace(is_certain=all(each.is_certain for each in known)))
    return Hint("until", "healed", [length] if everyone else [length, "for those who can"])


def waiting_as_care(
    position: AnyPosition, character: AnyCharacter, worth: float
) -> Iterator[Treatment]:
    """Offer the wait that does all that time can for them, with its gain and its cost."""
    if not (character.timers or is_healing(position, character)):
        return
    if outlook := danger(position, character):
        risk = _fate(character, outlook)
        yield Treatment(Offer("Pass time", Wait()), "", risk, "", -1, outlook.rules_used)
    elif found := _what_time_does(position, character):
        seconds, gain, used = found
        risk = deaths_within(position, seconds)
        yield Treatment(wait_offer(seconds), gain, risk, "", -1 if risk else worth, used)


def _what_time_does(
    position: AnyPosition, character: AnyCharacter
) -> tuple[int, str, frozenset[Rule]] | None:
    """Return how long to wait, what that gains, and by which rules."""
    story = timeline(position, character)
    if story.cut_at:
        outlook = finish(recovery(position, character, plays=FEW_PLAYS))
        if not (outlook and outlook.likely_in):
            return None
        seconds = min(outlook.likely_in, UNTIL_HEALED_AT_MOST)
        unit = largest_unit(seconds)
        return -(-seconds // unit) * unit, f"Heals in {how_long(outlook)}", outlook.rules_used
    if not story.steps:
        return None
    was, now = position.reported_values(character), position.reported_values(story.character)
    gains = [each.words for each in position.rules.sheet.changes(was, now) if not each.stat.sayings]
    if position.standing(character) != position.standing(story.character):
        gains.insert(0, "Wakes up")
    last = story.steps[-1]
    return last.at, ", ".join(gains) or last.words.rstrip("."), story.rules_used
