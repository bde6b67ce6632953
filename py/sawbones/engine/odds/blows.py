"""What a blow would do, for the buttons that record it."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any

from sawbones.engine import words
from sawbones.engine.odds.advice import Advice, Hint, Note, Tone
from sawbones.engine.odds.lookahead import is_dead, likeness
from sawbones.engine.odds.walking import Odds, action_odds
from sawbones.engine.odds.work import FEW_PLAYS, TooLarge
from sawbones.engine.play import AnyPosition, AnyScene
from sawbones.engine.table import AnyCharacter, Rule

# Something that may be true of a character, by the words for it, with the worst first.
Fates = Mapping[str, Callable[[Any, Any], bool]]  # each takes a position and the character
Said = tuple[str, Tone]
Brief = Callable[[Any, Any], Said]  # takes a character as they were, and as they are

_NOTHING: Said = ("", "")

FALLS: Fates = {
    "dies": is_dead,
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
    brief: Brief | None = None,
) -> Iterator[Advice]:
    """Give each button the worst fate that it may newly bring on any of `blow.who`, and its chance.

    If it can bring none, it gets the `brief` that all its results share. A value that was typed
    has no button, so it gets a note.
    """
    is_for_one = isinstance(blow.who, str)
    victims = unlike(position[who] for who in ([blow.who] if is_for_one else blow.who))
    measures = {victim.id: _measure(position, victim, fates, brief) for victim in victims}
    used: frozenset[Rule] = frozenset()
    for value in dict.fromkeys([*buttons, getattr(blow, field) or buttons[0]] if victims else ()):
        each = []
        try:
            for who, measure in measures.items():
                yield None
                aimed = blow.but(who=who if is_for_one else [who], **{field: value})
                each.append(action_odds(position, aimed, measure, given, ignore, FEW_PLAYS))
        except TooLarge:
            continue
        used = used.union(*(odds.rules_used for odds in each))
        text, tone = _worst(fates, each)
        if value in buttons:
            yield Hint(field, str(value), [text] if text else [], tone)
        else:
            yield Note(f"With {value}: {text or 'nobody falls'}.", tone)
    if victims:
        whom = victims[0].name if is_for_one or len(blow.who) == 1 else "the one most at risk"
        text = f"Each button shows its worst result for {whom}. {caveat}"
        yield Note(text.rstrip(), rules_used=used)


def _measure(
    before: AnyPosition, victim: AnyCharacter, fates: Fates, brief: Brief | None
) -> Callable[[AnyScene], str | Said]:
    open_fates = {fate: holds for fate, holds in fates.items() if not holds(before, victim)}

    def measure(scene: AnyScene) -> str | Said:
        after = scene[victim.id]
        fate = next((fate for fate, holds in open_fates.items() if holds(scene, after)), "")
        return fate or (brief(victim, after) if brief else _NOTHING)

    return measure


def _worst(fates: Fates, each: list[Odds[str | Said]]) -> Said:
    for n, fate in enumerate(fates):
        if chance := max(odds.chance(fate) for odds in each):
            return (
                fate if chance == 1 else f"{words.percent(chance)} {fate}",
                "warn" if n else "bad",
            )
    first, *others = {result for odds in each for result in odds.chances}
    return _NOTHING if others or isinstance(first, str) else first
