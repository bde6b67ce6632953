"""Weighing any care by playing it and looking ahead, for a game with no triage of its own."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Any, NamedTuple

from sawbones.engine import words
from sawbones.engine.odds.advice import Chances, Offer, Tone, Treatment, shares
from sawbones.engine.odds.lookahead import Cases, Outlook, as_is, is_dead, likeness
from sawbones.engine.odds.prospects import dying, how_likely, is_safe, is_up
from sawbones.engine.odds.walking import Odds, action_odds
from sawbones.engine.odds.work import FEW_PLAYS, TooLarge, finish
from sawbones.engine.play import Action, AnyPosition, AnyScene, filled_in
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import AnyCharacter

Hurt = Callable[[Any, Any], int]  # the points that a character has to heal, in a position

# In points healed: a life outweighs waking, and waking outweighs any healing.
_LIFE, _WAKING, _MOST_POINTS, _ANY_GAIN = 10_000, 100, 50, 2


class Effect(NamedTuple):
    """What care did at once. The better sorts higher."""

    lives: bool
    saved: bool  # time could have killed them, and now it can't
    rises: int  # 1 if it put them back in action, and -1 if it felled them
    points: int  # healed, or below 0 if it hurt
    starts_healing: bool
    changes: bool  # anything at all that an account would tell

    @property
    def worth(self) -> int:
        return _WAKING * self.rises + min(self.points, _MOST_POINTS) + 5 * self.starts_healing

    @property
    def helps(self) -> bool:
        return self.lives and (self.saved or self.worth > 0 or (self.changes and not self.worth))

    @property
    def tone(self) -> Tone:
        return "good" if self.helps else "warn" if self.lives and not self.worth else "bad"


class Weighed(NamedTuple):
    effects: Odds[Effect]
    cases: Cases  # the patient afterwards, to look further ahead from
    does: str  # the words for a change that is neither points nor standing

    @property
    def rows(self) -> list[tuple[Effect, str, Fraction]]:
        """Each way that it can go, best first. Ways that differ only in points are one row."""
        alike: dict[Effect, list[Effect]] = {}
        for effect in sorted(self.effects.chances, reverse=True):
            sign = max(-1, min(1, effect.points))
            alike.setdefault(effect._replace(points=sign), []).append(effect)
        groups = alike.values()
        return [
            (ways[0], _in_words(ways, self.does), self.effects.of(ways.__contains__))
            for ways in groups
        ]

    def chances(self, title: str) -> Chances:
        rows = [(words.sentence(text), chance) for _, text, chance in self.rows]
        plain = shares((words.sentence(text), chance, way.tone) for way, text, chance in self.rows)
        return Chances(title, rows, self.effects.rules_used, plain)


def weigh(
    position: AnyPosition, care: Action, patient: AnyCharacter, hurt: Hurt, does: str = ""
) -> Weighed:
    """Play care that is filled in, through every way that it can go."""
    afterwards: dict[object, tuple[AnyCharacter, Effect]] = {}
    before, timers = position.reported_values(patient), position.rules.timers
    # A timer that can kill may be no threat to this patient.
    is_in_danger = not is_safe(position, patient) and (
        (unaided := _death(position, as_is(patient))) is None or unaided.chance > 0
    )

    def measure(scene: AnyScene) -> object:
        after = scene[patient.id]
        effect = Effect(
            lives=not is_dead(scene, after),
            saved=is_in_danger and is_safe(scene, after),
            rises=is_up(scene, after) - is_up(position, patient),
            points=hurt(position, patient) - hurt(scene, after),
            starts_healing=any(timers[kind].heals for kind in after.timers.keys() - patient.timers),
            changes=scene.reported_values(after) != before,
        )
        afterwards[key := likeness(after)] = (after, effect)
        return key

    ends, effects = action_odds(position, care, measure, plays=FEW_PLAYS), dict[Effect, Fraction]()
    for key, chance in ends.chances.items():
        effect = afterwards[key][1]
        effects[effect] = effects.get(effect, 0) + chance
    cases = [(afterwards[key][0], chance) for key, chance in ends.chances.items()]
    return Weighed(Odds(effects, ends.rules_used), cases, does or "takes effect")


def as_treatment(
    position: AnyPosition, offer: Offer, patient: AnyCharacter, hurt: Hurt, does: str = ""
) -> Treatment:
    """Put an offer of care in words, and rank it. If the rule refuses it, that is the reason."""
    try:
        care = filled_in(position, offer.action)
        weighed = weigh(position, care, patient, hurt, does)
    except TooLarge:
        return Treatment(offer, "It has too many ways to go for odds", worth=_ANY_GAIN)
    except Refusal as refusal:
        return Treatment(offer, refusal=refusal.reason)
    gains, risks = [], []
    for effect, text, chance in weighed.rows:
        said = words.sentence(text) if chance == 1 else f"{words.percent(chance)}: {text}"
        if effect.helps:
            gains.append(said)
        elif effect.tone == "bad":
            risks.append(said)
    worth = float(weighed.effects.mean(lambda effect: effect.worth)) + _ANY_GAIN * bool(gains)
    unaided, aided = (_death(position, cases) for cases in (as_is(patient), weighed.cases))
    if unaided and aided and unaided.chance != aided.chance:
        worth += _LIFE * float(unaided.chance - aided.chance)
        if aided.chance:
            gains.append(f"Chance to die: {how_likely(unaided)} → {how_likely(aided)}")
    gain, used = ". ".join(gains) or "It can't help", weighed.effects.rules_used
    brief = words.percent(weighed.effects.of(lambda effect: effect.helps))
    if healer := position.table.characters.get(care.inputs.get("healer", "")):
        brief += f" by {healer.name}"
    return Treatment(offer, gain, ". ".join(risks), "", worth, used, brief=brief)


def _death(position: AnyPosition, cases: Cases) -> Outlook | None:
    return finish(dying(position).outlook(cases, FEW_PLAYS))


def _in_words(ways: list[Effect], does: str) -> str:
    if not ways[0].lives:
        return "kills them"
    return words.listed(_phrases(ways[0], [abs(way.points) for way in ways], does)) or "no change"


def _phrases(effect: Effect, points: list[int], does: str) -> Iterator[str]:
    if effect.rises:
        yield "puts them back in action" if effect.rises > 0 else "puts them out of action"
    elif effect.saved:
        yield "stops them dying"
    if effect.points:
        least = f"{min(points)} to " if min(points) < max(points) else ""
        verb = "heals" if effect.points > 0 else "costs them"
        yield f"{verb} {least}{words.plural(max(points), 'point')}"
    if effect.starts_healing and not effect.saved:
        yield "lets time heal them"
    if effect.changes and not (effect.saved or effect.worth):
        yield does
