"""The rolls and choices of an entry, as a correction gives them to its questions again."""

from collections.abc import Sequence

from sawbones.engine.play import Question
from sawbones.engine.play.dice import MoreDiceNeeded
from sawbones.engine.play.questions import PART
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import Answer


class KeptAnswers:
    """Each waits for the same question about the same character."""

    def __init__(self, answers: Sequence[Answer], given_away: Sequence[str] = ()) -> None:
        """The dice of those who are `given_away` go to whoever took their place in the entry."""
        self._waiting: dict[tuple[str, str, str], list[Answer]] = {}
        self._given_away = [*given_away, ""] if given_away else []
        part = ""
        for answer in answers:
            if (answer.key, answer.by) == (PART, "rule"):
                part = str(answer.value)
            elif answer.by != "rule":
                self._waiting.setdefault((part, answer.key, answer.who), []).append(answer)

    def take(self, question: Question, part: str) -> Answer | None:
        for who in (question.who, *self._given_away):
            if waiting := self._waiting.get((part, question.key, who)):
                return waiting.pop(0)
        return None


def read_again(answer: Answer, question: Question) -> Answer | None:
    """Return what an old answer comes to now, if it settles the question by itself."""
    dice = question.dice
    if not dice:
        return None if answer.dice else _choice_again(answer, question)
    if thrown := faces_that_count(answer, question):
        try:
            value, faces = dice.throw_again(thrown)
        except MoreDiceNeeded:
            return None
        return question.answer(value, answer.by, faces)
    return _if_legal(answer, question) if dice.still_holds(answer.dice, answer.value) else None


def faces_that_count(answer: Answer, question: Question) -> Sequence[str]:
    dice = question.dice
    return answer.faces if dice and dice.can_show(answer.dice, answer.faces) else ()


def _choice_again(answer: Answer, question: Question) -> Answer | None:
    if answer.by != "app":
        return _if_legal(answer, question)
    proposal = question.field.default  # It took the proposal, which may now be another.
    still_the_apps = answer.who == question.who and proposal is not None
    return question.answer(proposal, "app") if still_the_apps else None


def _if_legal(answer: Answer, question: Question) -> Answer | None:
    try:
        return question.answer(question.field.parse(answer.value), answer.by, answer.faces)
    except Refusal:
        return None
