"""What a rule needs to know before it can go on."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, Literal, NamedTuple

from sawbones.engine.forms import AnyField
from sawbones.engine.play.dice import AnyDice
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import Answer, Rule, Term

# When a question is put to the table rather than settled by the app:
#   always       only the table can answer it
#   player       it belongs to someone at the table, who answers for that character
#   real_dice    only when the table rolls every die itself
#   never        the table has handed this one to the app
Asking = Literal["always", "player", "real_dice", "never"]
DiceMode = Literal["players", "app", "table"]
Details = Callable[[], Sequence[Any]] | None  # advice to show with a question

WARNING, CARRY_ON = "warning", "carry_on"
PART = "part"  # the key of an answer that only marks where a part of an action begins


class Question(NamedTuple):
    key: str
    prompt: str
    who: str  # the id of the character that it is about, if any
    asking: Asking
    rule: Rule | None
    make_field: Callable[[], AnyField]  # deferred, since most questions are never shown
    dice: AnyDice | None = None
    read: Callable[[Any], Hashable] | None = None  # set when only this outcome of a roll matters
    terms: Sequence[Term] = ()
    details: Details = None

    @property
    def field(self) -> AnyField:
        return self.make_field().but(name=self.key)

    def is_asked(self, mode: DiceMode) -> bool:
        if self.asking in ("always", "never"):
            return self.asking == "always"
        if self.dice is None or mode == "players":
            return self.asking == "player"
        return mode == "table"

    def answer(
        self, value: Any, by: Literal["table", "app", "rule"], faces: Sequence[str] = ()
    ) -> Answer:
        return Answer(
            self.key, value, by, list(faces), self.who, self.dice.kind if self.dice else ""
        )


class Unanswered(Exception):
    """Stops a rule at a question. It is run again from the top once there is an answer."""

    def __init__(self, question: Question) -> None:
        super().__init__(question.prompt)
        self.question = question


Answerer = Callable[[Question], Answer]


def propose(question: Question) -> Answer:
    """Answer as a look ahead does: take the proposal, carry on through warnings, roll nothing."""
    if question.dice:
        raise Unanswered(question)
    value = CARRY_ON if question.key == WARNING else question.field.default
    if value is None:
        raise Refusal(f"There are no odds for “{question.prompt}”: the table decides it.")
    return question.answer(value, "app")
