"""What a blow would do, for the buttons that record it."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any

from sawbones.engine import words
from sawbones.engine.odds.advice import Hint, Note
from sawbones.engine.odds.lookahead import likeness
from sawbones.engine.odds.walking import Odds, action_odds
from sawbones.engine.play import AnyPosition, AnyScene
from sawbones.engine.table import AnyCharacter, Rule

# Something that may be true of a character, by the words for it, with the worst first.
Fates = Mapping[str, Callable[[Any, Any], bool]]  # each takes a position and the character

FALLS: Fates = {
    "dies": lambda position, victim: position.standing(victim) == "dead",
    "out": lambda position, victim: position.standing(victim) == "out",
}


def unlike(characters: Iterable[AnyCharacter]) -> list[AnyCharacter]:
    """Mooks are often alike, and one of each kind is enough for odds."""
    return list({likeness(character): character for character in characters}.values())


def consequences(
    position: AnyPosition,
    blow: Any,
    field: str,
    buttons: Sequence[object],
    fates: Fates = FALLS,
    given: Mapping[str, object] | None = None,
    ignore: Collection[str] = (),
    caveat: str = "",
) -> Iterator[Hint | Note]:
    """Give each button the worst fate that it may newly bring on any of `blow.who`, and its chance.

    A value that was typed has no button, so it gets a note.
    """
    victims = unlike(position[who] for who in blow.who)
    new_fates = {victim.id: _new_fate(position, victim, fates) for victim in victims}
    used: frozenset[Rule] = frozenset()
    for value in dict.fromkeys([*buttons, getattr(blow, field) or buttons[0]] if victims else ()):
        each = [
            action_odds(position, blow.but(who=[who], **{field: value}), new_fate, given, ignore)
            for who, new_fate in new_fates.items()
        ]
        used = used.union(*(odds.rules_used for odds in each))
        hint = _hint(field, str(value), fates, each)
        if value in buttons:
            yield hint
        else:
            yield Note(f"With {value}: {''.join(hint.lines) or 'nobody falls'}.", hint.tone)
    if victims:
        whom = "the one most at risk" if len(blow.who) > 1 else victims[0].name
        text = f"Each button shows its worst result for {whom}. {caveat}"
        yield Note(text.rstrip(), rules_used=used)


def _new_fate(before: AnyPosition, victim: AnyCharacter, fates: Fates) -> Callable[[AnyScene], str]:
    open_fates = {fate: holds for fate, holds in fates.items() if not holds(before, victim)}
    return lambda scene: next(
        (fate for fate, holds in open_fates.items() if holds(scene, scene[victim.id])), ""
    )


def _hint(field: str, value: str, fates: Fates, each: list[Odds[str]]) -> Hint:
    for n, fate in enumerate(fates):
        if chances := [odds.chances[fate] for odds in each if fate in odds.chances]:
            chance = max(chances)
            text = fate if chance == 1 else f"{words.percent(chance)} {fate}"
            return Hint(field, value, [text], "warn" if n else "bad")
    return Hint(field, value, [])
