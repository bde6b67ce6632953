"""What a rule is handed: a private copy of the table, a way to ask, and a way to tell."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from sawbones.engine import limits, words
from sawbones.engine.dice import Dice
from sawbones.engine.fields import Field, Option, Pick
from sawbones.engine.log import Answer, Line, Term
from sawbones.engine.questions import Answerer, Asking, Question
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import Character, H, P, S, Scar, Table, clone

if TYPE_CHECKING:
    from sawbones.engine.game import Game

V = TypeVar("V")
Details = Callable[[], Sequence[Any]] | None


class Scene(Generic[P, H, S]):
    """One run of one action. Change a character only through `character` or `everyone`."""

    def __init__(
        self, game: "Game[P, H, S]", before: Table[P, H, S], answerer: Answerer, quiet: bool = False
    ) -> None:
        self.game = game
        self.before = before
        # Options and templates are replaced whole, never changed, so they need no copy.
        self.table = Table(
            before.name,
            before.options,
            clone(before.shared),
            before.templates,
            before.clock,
            list(before.fights),
            before.characters_added,
            dict(before.characters),
        )
        self.quiet = quiet  # odds need no log
        self.lines: list[Line] = []
        self.answers: list[Answer] = []
        self.cited: set[str] = set()
        self.readings: dict[str, str] = {}  # how the last check of each key came out
        self._answerer = answerer
        self._copied: dict[str, Character[P]] = {}
        self._hands_off = False

    @property
    def options(self) -> H:
        return self.table.options

    def character(self, who: str) -> Character[P]:
        if who not in self._copied:
            self._copied[who] = self.table.characters[who] = clone(self.table.characters[who])
        return self._copied[who]

    def everyone(self) -> list[Character[P]]:
        return [self.character(who) for who in self.table.characters]

    def finish(self) -> Table[P, H, S]:
        """Settle whoever was touched, and return the table, sharing all that didn't change."""
        for who, character in list(self._copied.items()):
            if who in self.table.characters:
                self.game.settle(self, character)
                if character == self.before.characters.get(who):
                    self.table.characters[who] = self.before.characters[who]
        return self.table

    def start_fight(self, kind: str, rule: str = "") -> None:
        if kind not in self.table.fights:
            self.table.fights.append(kind)
            self.tell(None, f"A {self.game.fights[kind]} begins.", rule)

    def scar(self, character: Character[P], what: str, loss: int) -> None:
        if len(character.scars) >= limits.MOST_SCARS:
            raise Refusal(f"{character.name} has {limits.MOST_SCARS} scars. Remove some by hand.")
        character.scars.append(Scar(what, loss, self.table.clock))

    def tell(
        self,
        about: Character[P] | None,
        text: str,
        rule: str = "",
        terms: Sequence[Term] = (),
        headline: bool = False,
    ) -> None:
        """Add a line to the log. Headlines are what the table sees without asking for more."""
        self.cited.add(rule)
        if terms:
            self.cited.update([term.rule for term in terms if term.value])
        if self.quiet:
            return
        if len(self.lines) >= limits.MOST_LOG_LINES:
            raise Refusal("That is too much to record in one step. Take it in shorter steps.")
        origin, options = self.game.origin, self.options
        working = [Term(t.label, t.value, t.rule, origin(t.rule, options)) for t in terms]
        who = about.id if about else ""
        self.lines.append(
            Line(self.table.clock, who, text, rule, origin(rule, options), working, headline)
        )

    def announce(
        self, about: Character[P] | None, text: str, rule: str = "", terms: Sequence[Term] = ()
    ) -> None:
        self.tell(about, text, rule, terms, headline=True)

    @contextmanager
    def hands_off(self, wanted: bool = True) -> Iterator[None]:
        """Inside this, the app rolls and takes every proposal, whoever the question is for."""
        earlier, self._hands_off = self._hands_off, wanted
        yield
        self._hands_off = earlier

    def roll(
        self,
        key: str,
        prompt: str,
        dice: Dice[V],
        rule: str,
        *,
        about: Character[P] | None = None,
        own: bool = False,
        hint: Callable[[V], str] = lambda _: "",
        terms: Sequence[Term] = (),
        asking: Asking | None = None,
        details: Details = None,
    ) -> V:
        """Roll dice. An `own` roll is the character's to make; any other is the game master's."""
        question = Question(
            key,
            prompt,
            about.id if about else "",
            asking or self._asking(about if own else None),
            rule,
            lambda: dice.field(key, prompt, hint),
            dice,
            terms=terms,
            details=details,
        )
        answer = self._answer(question)
        self.tell(about, "" if self.quiet else _thrown(question, answer) + ".", rule, terms)
        return answer.value  # type: ignore[return-value]

    def check(
        self,
        key: str,
        prompt: str,
        dice: Dice[int],
        rule: str,
        read: Callable[[int], str],
        *,
        about: Character[P] | None = None,
        own: bool = True,
        terms: Sequence[Term] = (),
        asking: Asking | None = None,
        verb: str = "Roll",
    ) -> str:
        """Roll a total, add `terms`, and learn only how `read` reads the roll.

        Since the rule can't see the total, odds need try only one total of each reading.
        """
        question = Question(
            key,
            prompt,
            about.id if about else "",
            asking or self._asking(about if own else None),
            rule,
            lambda: dice.field(key, prompt, read),
            dice,
            read,
            terms,
            verb=verb,
        )
        answer = self._answer(question)
        rolled: int = answer.value  # type: ignore[assignment]
        reading, text = read(rolled), ""
        self.readings[key] = reading
        terms = [Term(dice.name, rolled, rule), *terms]
        if not self.quiet:
            total = sum(term.value for term in terms)
            modified = f", making {words.number(total)}" if total != rolled else ""
            text = f"{_thrown(question, answer)}{modified}: {reading}."
        self.tell(about, text, rule, terms if len(terms) > 1 else ())
        return reading

    def ask(
        self, field: Field, rule: str, about: Character[P] | None, details: Details = None
    ) -> Any:
        """Ask for a field's value. If it has a default, that is what a mook would answer."""
        self.cited.add(rule)
        if (only := field.only_answer()) is not None:
            self.answers.append(Answer(field.name, only, "rule", []))
            return only
        asking = "always" if field.default is None else self._asking(about)
        who = about.id if about else ""
        question = Question(
            field.name, field.label, who, asking, rule, lambda: field, details=details
        )
        return self._answer(question).value

    def warn(self, about: Character[P], warning: str, rule: str) -> None:
        """Make sure that the table means it. Cancelling the action is the other answer."""
        field = Pick("warning", warning, [Option("carry_on", "Carry on")])
        self._answer(Question(field.name, warning, about.id, "always", rule, lambda: field))

    def _asking(self, owner: Character[P] | None) -> Asking:
        if self._hands_off:
            return "never"
        return "player" if owner and owner.asks else "real_dice"

    def _answer(self, question: Question) -> Answer:
        answer = self._answerer(question)
        self.answers.append(answer)
        return answer


AnyScene = Scene[Any, Any, Any]


def _thrown(question: Question, answer: Answer) -> str:
    value = answer.value
    shown = str(value) if isinstance(value, int) else question.field.show(value)
    source = "by the app" if answer.by == "app" else "at the table"
    faces = f": {', '.join(answer.faces)}" if answer.faces else ""
    name = question.dice.name if question.dice else ""
    return f"{question.prompt}: {shown} ({name} {source}{faces})"
