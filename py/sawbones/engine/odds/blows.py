"""What a blow would do, for the buttons that record it."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from sawbones.engine import words
from sawbones.engine.odds.advice import Hint, Note
from sawbones.engine.odds.walking import action_odds
from sawbones.engine.play import AnyPosition, AnyScene
from sawbones.engine.table import AnyCharacter, Rule

# Something that may be true of a character, by the words for it, with the worst first.
Fates = Mapping[str, Callable[[Any, Any], bool]]  # each takes a position and the character

FALLS: Fates = {
    "dies": lambda position, it: position.standing(it) == "dead",
    "out": lambda position, it: position.standing(it) == "out",
}


def unlike(characters: Iterable[AnyCharacter]) -> list[AnyCharacter]:
    """Mooks are often alike, and one of each kind is enough for odds."""
    return list({repr((it.patient, it.role, list(it.timers))): it for it in characters}.values())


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
    used: frozenset[Rule] = frozenset()
    for value in dict.fromkeys([*buttons, getattr(blow, field) or buttons[0]] if victims else ()):
        chances = dict.fromkeys(fates, Fraction(0))
        for victim in victims:
            alone = replace(blow, who=[victim.id], **{field: value})
            odds = action_odds(position, alone, _new_fate(position, victim, fates), given, ignore)
            chances = {
                it: max(most, odds.chances.get(it, Fraction(0))) for it, most in chances.items()
            }
            used |= odds.rules_used
        hint = _hint(field, str(value), chances)
        typed = Note(f"With {value}: {''.join(hint.lines) or 'nobody falls'}.", hint.tone)
        yield hint if value in buttons else typed
    if victims:
        whom = "any one of them" if len(blow.who) > 1 else victims[0].name
        text = f"Each button shows the worst that could happen to {whom}. {caveat}"
        yield Note(text.rstrip(), rules_used=used)


def _new_fate(before: AnyPosition, victim: AnyCharacter, fates: Fates) -> Callable[[AnyScene], str]:
    open_fates = {it: holds for it, holds in fates.items() if not holds(before, victim)}
    return lambda scene: next(
        (it for it, holds in open_fates.items() if holds(scene, scene[victim.id])), ""
    )


def _hint(field: str, value: str, chances: Mapping[str, Fraction]) -> Hint:
    for n, (fate, chance) in enumerate(chances.items()):
        if chance:
            text = fate if chance == 1 else f"{words.percent(chance)} {fate}"
            return Hint(field, value, [text], "warn" if n else "bad")
    return Hint(field, value, [])
