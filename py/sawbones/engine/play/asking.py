"""The half of a scene that asks for rolls and choices, and keeps the record."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar, cast

from sawbones.engine import limits, words
from sawbones.engine.forms import Choice, Field, Pick, Values
from sawbones.engine.play.dice import Dice
from sawbones.engine.play.events import Event, Record, Rolled
from sawbones.engine.play.questions import (
    CARRY_ON,
    PART,
    WARNING,
    Answerer,
    Asking,
    Details,
    Question,
)
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import Answer, AnyCharacter, AnyTable, Inputs, Rule, Term, total

V = TypeVar("V")
K = TypeVar("K", bound=Hashable)


class Asker:
    table: AnyTable

    def __init__(self, answerer: Answerer, quiet: bool) -> None:
        self.quiet = quiet  # odds need no record
        self.records: list[Record] = []
        self.answers: list[Answer] = []
        self.asked = 0  # those of them that the answerer gave
        self.rules_used: set[Rule] = set()
        self.outcomes: dict[str, Any] = {}  # how the last check of each key came out
        self._reported: defaultdict[str, Values] = defaultdict(dict)  # by character
        self.part = ""  # of an action that plays several others
        self.inputs_as_played: Inputs = {}  # what such an action settled as it went
        self._answerer = answerer
        self._app_decides = False
        self._work = 0

    def spend(self, work: int) -> None:
        self._work += work
        if self._work > limits.MOST_WORK:
            raise Refusal("These rules have too much to do at once. Take it in shorter steps.")

    @property
    def plays(self) -> int:
        """What all that was done here counts for, in the limits on odds."""
        return 1 + self._work // limits.WORK_IN_A_PLAY

    def begin_part(self, name: str) -> None:
        """Mark the answers from here on, so that a correction gives them to this part alone."""
        self.part = name
        self.answers.append(Answer(PART, name, "rule", [], "", ""))

    def cite(self, *rules: Rule) -> None:
        """Note rules that bear on this action, besides those of its events."""
        self.rules_used.update(rules)

    def record(
        self,
        about: AnyCharacter | None,
        event: Event,
        by: Rule | None = None,
        terms: Sequence[Term] = (),
    ) -> None:
        """Record that something happened, by which rule, and with what working."""
        if by:
            self.rules_used.add(by)
        for _, value, rule in terms:
            if rule and value:
                self.rules_used.add(rule)
        if self.quiet:
            return
        if len(self.records) >= limits.MOST_LOG_LINES:
            raise Refusal("That is too much to record in one step. Take it in shorter steps.")
        self.records.append(Record(self.table.clock, about, event, by, terms))
        if about:
            self._reported[about.id].update(event.new_values)

    @contextmanager
    def app_decides(self, wanted: bool = True) -> Iterator[None]:
        """Inside this, the app rolls and takes every proposal, whoever the question is for."""
        earlier, self._app_decides = self._app_decides, wanted
        yield
        self._app_decides = earlier

    def roll(
        self,
        key: str,
        prompt: str,
        dice: Dice[V],
        by: Rule | None,
        *,
        about: AnyCharacter | None = None,
        own: bool = False,
        hint: Callable[[V], str] = lambda _: "",
        terms: Sequence[Term] = (),
        asking: Asking | None = None,
        details: Details = None,
    ) -> V:
        """Roll dice. An `own` roll is the character's to make; any other is the game master's."""
        who, asking = about.id if about else "", asking or self._asking_roll(about if own else None)
        question = Question(
            key,
            prompt,
            who,
            asking,
            by,
            lambda: dice.field(prompt, hint),
            dice,
            None,
            terms,
            details,
        )
        answer = self._answer(question)
        self.record(about, Rolled(question, answer), by, terms)
        return cast(V, answer.value)

    def roll_time(
        self, key: str, prompt: str, dice: Dice[int], each: int, by: Rule, about: AnyCharacter
    ) -> int:
        """Roll for how long something lasts, and return seconds: `each` for every pip."""

        def hint(pips: int) -> str:
            return words.duration(each * pips)

        return each * self.roll(key, prompt, dice, by, about=about, hint=hint)

    def check(
        self,
        key: str,
        prompt: str,
        dice: Dice[int],
        by: Rule,
        read: Callable[[int], K],
        *,
        about: AnyCharacter | None = None,
        own: bool = True,
        terms: Sequence[Term] = (),
        asking: Asking | None = None,
    ) -> K:
        """Roll a total, and learn only the outcome that `read` gives it. Its `str` is its words.

        Since the rule can't see the total, odds need try only one total of each outcome.
        """

        def field() -> Field[int]:
            return dice.field(prompt, lambda rolled: str(read(rolled)))

        who, asking = about.id if about else "", asking or self._asking_roll(about if own else None)
        question = Question(key, prompt, who, asking, by, field, dice, read, terms)
        answer = self._answer(question)
        rolled = cast(int, answer.value)
        self.outcomes[key] = outcome = read(rolled)
        added = total(terms)
        working = [Term(dice.name, rolled, by), *terms] if terms else ()
        self.record(
            about, Rolled(question, answer, rolled + added if added else None, outcome), by, working
        )
        return outcome

    def ask(
        self,
        key: str,
        field: Field[V],
        by: Rule | None,
        about: AnyCharacter | None,
        details: Details = None,
        for_good: bool = False,
    ) -> V:
        """Ask for a choice. If the field has a default, that is what a mook would answer.

        One that is `for_good` is asked as usual even while the app decides the rest.
        """
        if by:
            self.rules_used.add(by)
        who = about.id if about else ""
        if (only := field.only_answer()) is not None:
            self.answers.append(Answer(key, cast(Any, only), "rule", [], who, ""))
            return only
        asking: Asking = "player" if about and not about.is_mook else "real_dice"
        if field.default is None:
            asking = "always"
        elif self._app_decides and not for_good:
            asking = "never"
        question = Question(key, field.label, who, asking, by, lambda: field, details=details)
        return cast(V, self._answer(question).value)

    def warn(self, about: AnyCharacter, warning: str, by: Rule) -> None:
        """Make sure that the table means it. Cancelling the action is the other answer."""
        field = Pick(warning, [Choice(CARRY_ON, "Carry on")])
        self._answer(Question(WARNING, warning, about.id, "always", by, lambda: field))

    def _asking_roll(self, roller: AnyCharacter | None) -> Asking:
        if self._app_decides:
            return "never"
        return "player" if roller and roller.in_party else "real_dice"

    def _answer(self, question: Question) -> Answer:
        answer = self._answerer(question)
        self.answers.append(answer)
        self.asked += 1
        return answer
