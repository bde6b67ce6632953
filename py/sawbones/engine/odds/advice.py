"""What the app can tell the table before it decides. Games work it out, and screens draw it."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple, Self

from sawbones.engine.play import Action, Record
from sawbones.engine.table import AnyCharacter, Rule

Tone = Literal["", "good", "warn", "bad"]
RulesUsed = frozenset[Rule]


class Toned(str):
    """A result's words, which also colour its share of a roll's odds."""

    tone: Tone

    def __new__(cls, label: str, tone: Tone = "") -> Self:
        outcome = super().__new__(cls, label)
        outcome.tone = tone
        return outcome


class Offer(NamedTuple):
    """A button that opens an action's form with some inputs given, or plays it at once."""

    label: str
    action: Action
    at_once: bool = False


class Hint(NamedTuple):
    """What picking one value of a field would do."""

    field: str
    value: str
    lines: Sequence[str]
    tone: Tone = ""


class Note(NamedTuple):
    text: str
    tone: Tone = ""
    offers: Sequence[Offer] = ()
    rules_used: RulesUsed = frozenset()


class Share(NamedTuple):
    """One plain outcome, as a part of a bar."""

    words: str
    chance: Fraction
    tone: Tone = ""


class Chances(NamedTuple):
    title: str
    rows: Sequence[tuple[str, Fraction]]  # the full table
    rules_used: RulesUsed
    plain: Sequence[Share] = ()  # the same in a few outcomes, best first, if they add up to 1


def shares(outcomes: Iterable[tuple[str, Fraction, Tone]]) -> list[Share]:
    """Join the outcomes that read alike, and leave out what can't happen."""
    joined: dict[tuple[str, Tone], Fraction] = {}
    for text, chance, tone in outcomes:
        joined[text, tone] = joined.get((text, tone), 0) + chance
    return [Share(text, chance, tone) for (text, tone), chance in joined.items() if chance]


class Cards(NamedTuple):
    """Hands on the table, each under its caption. A blank rank is a card that is still to come."""

    hands: Sequence[tuple[str, Sequence[str]]]
    goal: str
    rules_used: RulesUsed = frozenset()


class Forecast(NamedTuple):
    """One patient's chance to be whole, from day 0 on."""

    name: str
    detail: str
    by_day: Sequence[Fraction]
    rules_used: RulesUsed

    def day_reaching(self, tenths: int) -> int | None:
        day = bisect_left(self.by_day, Fraction(tenths, 10))  # the chances never fall
        return day if day < len(self.by_day) else None


class Timeline(NamedTuple):
    """What time alone is certain to do to one character. All times are seconds from now."""

    character: AnyCharacter  # as they would be at its end
    steps: Sequence[Record]
    rules_used: RulesUsed
    rolls_in: int | None = None  # it ends at a roll, since nothing is certain from there
    cut_at: int | None = None  # it ends with more to come: at that roll, or for its length

    @property
    def next_in(self) -> int | None:
        return self.steps[0].at if self.steps else self.cut_at


class Treatment(NamedTuple):
    offer: Offer
    gain: str = ""
    risk: str = ""
    refusal: str = ""
    worth: float = 0  # orders one patient's options, best first
    rules_used: RulesUsed = frozenset()
    needed: bool = False  # it is refused, yet it is the care that they need: Treat says why
    brief: str = ""  # the gain in a few words, for a row's button


# None is a pause: long work yields it so that a tap can be handled in between.
Advice = Hint | Note | Chances | Cards | Forecast | Timeline | None
