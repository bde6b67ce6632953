"""What a rule needs to know before it can go on."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

from sawbones.engine.dice import AnyDice
from sawbones.engine.fields import Field
from sawbones.engine.log import Answer, Term
from sawbones.engine.refusal import Refusal

# When a question is put to the table rather than settled by the app:
#   always       only the table can answer it
#   player       it belongs to a character whose player answers for them
#   real_dice    only when the table rolls every die itself
#   never        the table has handed this one to the app
Asking = Literal["always", "player", "real_dice", "never"]
DiceMode = Literal["players", "app", "table"]


class Question(NamedTuple):
    key: str
    prompt: str
    who: str  # the id of the character that it is about, if any
    asking: Asking
    rule: str
    make_field: Callable[[], Field]  # deferred, since most questions are never shown
    dice: AnyDice | None = None
    read: Callable[[Any], str] | None = None  # set when only this reading of a roll matters
    terms: Sequence[Term] = ()
    details: Callable[[], Sequence[Any]] | None = None  # advice to show with it
    verb: str = "Roll"  # what the table does with real dice or cards

    @property
    def field(self) -> Field:
        return self.make_field()

    def is_asked(self, mode: DiceMode) -> bool:
        if self.asking in ("always", "never"):
            return self.asking == "always"
        if self.dice is None or mode == "players":
            return self.asking == "player"
        return mode == "table"


class Unanswered(Exception):
    """Stops a rule at a question. It is run again from the top once there is an answer."""

    def __init__(self, question: Question) -> None:
        super().__init__(question.prompt)
        self.question = question


Answerer = Callable[[Question], Answer]


def propose(question: Question) -> Answer:
    """Answer a choice as a look ahead does: take the proposal, and carry on through warnings."""
    value = "carry_on" if question.key == "warning" else question.field.default
    if value is None:
        raise Refusal(f"There are no odds for “{question.prompt}”: the table decides it.")
    return Answer(question.key, value, "app", [])
