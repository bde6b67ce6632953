"""What happened, as data. Rules record events, and all that is said of play is drawn from them."""

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from enum import IntEnum
from string import Formatter
from typing import Any, ClassVar, NamedTuple, Self, cast, dataclass_transform

from sawbones.engine import words
from sawbones.engine.play.questions import Question
from sawbones.engine.table import Answer, AnyCharacter, Change, Rule, Term


class Weight(IntEnum):
    DETAIL = 0  # shown only in the working
    NEWS = 1  # part of the result, a step of a timeline, and a "next event"
    GRAVE = 2  # the same, and stays in the result even of a long wait or rest


class Named(NamedTuple):
    """Someone whom an event names, besides the character whom it is about."""

    id: str
    name: str

    @classmethod
    def of(cls, character: AnyCharacter) -> Self:
        return cls(character.id, character.name)

    def __str__(self) -> str:
        return self.name


_WayToSay = Callable[[Any], str]
_WAYS_TO_SAY: dict[str, _WayToSay] = {
    "": str,
    "time": words.duration,
    "label": words.label,
    "number": words.number,
    "points": lambda count: words.plural(count, "point"),
}


@dataclass_transform(frozen_default=True)
class Event:
    """A subclass is a frozen dataclass, and puts its data into words with `sentence`.

    `sentence` has `{name}` for the character, and the data as `{verb}`, `{track:label}`,
    `{now:number}`, `{lost:points}` or `{seconds:time}`. An event whose words take more thought
    overrides `words` instead.

    Anyone else whom it names is a datum of type `Named`, so that they can be kept from the players.

    `new_values` lists the stats that those words give, each with its value, or the name of the
    datum that holds it: `new_values={"{track}": "left"}`. The scene reports the other changes.
    """

    sentence: ClassVar[str]
    is_private: ClassVar[bool] = False  # never for the players, even if it is about the party
    _weight: ClassVar[Weight] = Weight.NEWS
    _new_values: ClassVar[Mapping[str, object]] = {}

    def __init_subclass__(
        cls,
        weight: Weight = Weight.NEWS,
        private: bool = False,
        new_values: Mapping[str, object] | None = None,
    ) -> None:
        cls._weight, cls.is_private = weight, private
        cls._new_values = new_values or cls._new_values
        dataclasses.dataclass(frozen=True, eq=False, repr=False)(cls)

    @property
    def people(self) -> list[Named]:
        return [datum for datum in vars(self).values() if isinstance(datum, Named)]

    def naming_nobody(self) -> Self:
        """Return the same event, with "someone" in place of each of its people."""
        unnamed = {
            key: datum._replace(name="someone")
            for key, datum in vars(self).items()
            if isinstance(datum, Named)
        }
        return cast(Self, dataclasses.replace(cast(Any, self), **unnamed))

    @property
    def weight(self) -> Weight:
        return self._weight

    @property
    def new_values(self) -> Mapping[str, object]:
        if not self._new_values:
            return self._new_values
        return {
            key.format_map(vars(self)): getattr(self, value) if isinstance(value, str) else value
            for key, value in self._new_values.items()
        }

    def words(self, name: str) -> str:
        """Return whole sentences. `name` is that of the character it is about, if any."""
        said = ""
        for text, datum, way, _ in Formatter().parse(self.sentence):
            said += text
            if datum:
                say = _WAYS_TO_SAY[way or ""]
                said += say(name if datum == "name" else getattr(self, datum))
        return said


class Record(NamedTuple):
    at: int
    about: AnyCharacter | None
    event: Event
    rule: Rule | None
    terms: Sequence[Term]

    @property
    def words(self) -> str:
        return self.event.words(self.about.name if self.about else "")


class Happened(Event):
    """An event with no data of its own. Make each a constant, by which it is known."""

    text: str  # with `{name}` for the character
    importance: Weight = Weight.NEWS
    stats: Mapping[str, object] = dataclasses.field(default_factory=dict)

    @property
    def weight(self) -> Weight:
        return self.importance

    @property
    def new_values(self) -> Mapping[str, object]:
        return self.stats

    def words(self, name: str) -> str:
        return self.text.replace("{name}", name)


class Became(Event, weight=Weight.GRAVE):
    """A watched stat has reached a value that it has a saying for."""

    key: str
    value: object
    saying: str

    @property
    def new_values(self) -> Mapping[str, object]:
        return {self.key: self.value}

    def words(self, name: str) -> str:
        return self.saying.replace("{name}", name)


class Changed(Event):
    """Whatever an action changed in a character that nothing else in its result has told."""

    changes: Sequence[Change]

    @property
    def new_values(self) -> Mapping[str, object]:
        return {change.stat.key: change.now for change in self.changes}

    def words(self, name: str) -> str:
        return f"{name}: {', '.join(change.words for change in self.changes)}."


class Rolled(Event, weight=Weight.DETAIL):
    question: Question
    answer: Answer
    total: int | None = None  # with its modifiers, if they change it
    outcome: object = None

    def words(self, name: str) -> str:
        assert self.question.dice
        roller = "The app" if self.answer.by == "app" else "You"
        text = f"{roller} {self.question.dice.account(self.answer.value)}"
        if len(self.answer.faces) > 1:
            text += f" ({', '.join(self.answer.faces)})"
        if self.total is not None:
            text += f", or {words.number(self.total)} with modifiers"
        outcome = "" if self.outcome is None else f": {self.outcome}"
        return f"{self.question.prompt}{outcome}. {text}."


class FightBegan(Event, weight=Weight.DETAIL):
    sentence = "A {fight} begins."
    fight: str  # the game's word for it


class FightEnded(Event):
    fights: Sequence[str]

    def words(self, name: str) -> str:
        verb = "is" if len(self.fights) == 1 else "are"
        return f"The {words.listed(self.fights)} {verb} over."


class ConditionEnded(Event, weight=Weight.GRAVE):
    sentence = "{condition} ends for {name}."
    condition: str


class TimePassed(Event, weight=Weight.GRAVE):
    seconds: int
    doing: str = ""  # such as "rest"

    def words(self, name: str) -> str:
        if not self.seconds:  # The table stopped the clock in someone's last minute.
            return "No time passes."
        length = words.duration(self.seconds)
        return f"{length} of {self.doing}." if self.doing else f"{length} later."


class StoppedInTime(Event, weight=Weight.GRAVE):
    death: str  # as the game's timer says it

    def words(self, name: str) -> str:
        return f"The clock stops just before {self.death.replace('{name}', name)}."
