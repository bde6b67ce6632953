"""The odds beside each weapon."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import Any

from sawbones.engine import words
from sawbones.engine.odds import Advice, Hint, Note, Odds, Tone, unlike, walk
from sawbones.engine.play import Total

from .harm import Hit
from .numbers import DEAD_OR_CRIPPLED, WEAPONS
from .patient import GamersPosition, GamersScene, state_words
from .totals import odds_for_each

_NEXT_ZERO = ("knockout", "severe wound", "dead or crippled")  # by the zeros that they have


@lru_cache(maxsize=128)  # since victims are ticked one at a time
def hit_odds(position: GamersPosition, who: str, **inputs: Any) -> list[Odds[int]]:
    """Return, weapon by weapon, the chance of each number of zeros that a victim is left with."""
    blows = {dice: Hit(who=[who], weapon=weapon, **inputs) for weapon, dice in WEAPONS.items()}

    def after_rolling(dice: Total, total: int) -> Odds[int]:
        def zeros_left(scene: GamersScene) -> int:
            blows[dice].play(scene)
            return scene[who].patient.track(blows[dice].kind).zeros

        return walk(position, zeros_left, {"damage": total})

    return list(odds_for_each(blows, after_rolling))


def before_hit(position: GamersPosition, hit: Hit) -> Iterator[Advice]:
    """Each weapon shows one chance: that of the next zero, for the victim who is most at risk."""
    tracks = {who: position[who].patient.track(hit.kind) for who in hit.who}
    by_weapon: dict[str, list[Odds[int]]] = {}
    blow = {name: given for name, given in hit.inputs.items() if name not in ("who", "weapon")}
    for victim in unlike(map(position.__getitem__, hit.who)):
        by_weapon[victim.id] = hit_odds(position, victim.id, **blow)
        yield None
    if not by_weapon:
        return

    def danger(who: str) -> Fraction:
        had = tracks[who].zeros
        return sum((odds.mean(lambda n: n * (n > had)) for odds in by_weapon[who]), Fraction(0))

    who = max(by_weapon, key=danger)
    had = tracks[who].zeros
    for weapon, odds in zip(WEAPONS, by_weapon[who], strict=True):
        chance = 1 - odds.chance(had)
        tone: Tone = "bad" if 2 * chance >= 1 else "warn" if chance else ""
        yield Hint("weapon", weapon, [f"{words.percent(chance)} {_NEXT_ZERO[had]}"], tone)

    whose = "each victim's" if len(by_weapon) == 1 < len(hit.who) else f"{position[who].name}'s"
    text = f"The weapons show {whose} chance to be {state_words(had + 1, hit.kind)}"
    text += " or worse" if max(by_weapon[who][-1].chances) > had + 1 else ""
    text += ", even if they spread the injury." if tracks[who].first_blood else " at first blood."
    text += " Nobody else is more at risk." if len(by_weapon) > 1 else ""
    death = by_weapon[who][-1].chance(DEAD_OR_CRIPPLED)
    if death and had + 1 < DEAD_OR_CRIPPLED:
        text += f" A huge weapon may even leave them dead or crippled ({words.percent(death)})."
    yield Note(text, rules_used=frozenset().union(*(odds.rules_used for odds in by_weapon[who])))
