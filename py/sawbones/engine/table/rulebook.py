"""A game's rules in our own words: the one source of the Rules screen, the docs and origins."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self

from sawbones.engine import words
from sawbones.engine.table.table import HouseRules

Origin = Literal["printed", "wider", "assumed", "house", ""]
Rows = Sequence[Sequence[object]]  # the first row is the heading

# What the table calls each origin, and what it means.
ORIGINS: dict[Origin, tuple[str, str]] = {
    "printed": ("from the book", "The game's text on harm and healing says so."),
    "wider": ("elsewhere in the book", "It comes from another part of the same game's rules."),
    "assumed": ("our ruling", "The game is silent or unclear, so Sawbones has made a ruling."),
    "house": ("house rule", "This campaign has set it."),
}

UNOFFICIAL = (
    "Sawbones is unofficial: the games' authors neither made nor endorse it. "
    "It covers only harm and healing, and you need the game itself to play."
)


@dataclass(eq=False)
class Rule:
    id: str  # saved in the log, so it never changes
    origin: Origin
    title: str
    text: str = ""
    setting: str = ""  # the name of the house rule that changes it
    table: Rows = ()
    usual: object = None  # the game's usual house rules
    _wording: Callable[[Any], str] | None = None

    def says(self, text: str, table: Rows = ()) -> Self:
        self.text, self.table = text, table
        return self

    def varies(self, wording: Callable[[Any], str], table: Rows = ()) -> Self:
        """For a text that is made from the house rules. Its `text` is that of the usual ones."""
        self._wording = wording
        return self.says(wording(self.usual), table)

    def either(self, usually: str, otherwise: str, both: str = "") -> Self:
        """For a setting with two values. The one in force is told first, and then the other."""

        def wording(house_rules: object) -> str:
            if getattr(house_rules, self.setting) == getattr(self.usual, self.setting):
                parts = [usually, both, f"With the house rule: {otherwise}"]
            else:
                parts = [otherwise, both, f"Without the house rule: {usually}"]
            return " ".join(filter(None, parts))

        return self.varies(wording)

    def text_under(self, house_rules: object) -> str:
        return self._wording(house_rules) if self._wording else self.text


class Rulebook:
    """Write it from front to back: a `chapter`, its rules, and so on.

    It closes with the rulings that hold in every game.
    """

    def __init__(self, rounds: Origin = "assumed", usual: HouseRules | None = None) -> None:
        self._chapters: dict[str, list[Rule]] = {}
        self._usual = usual or HouseRules()
        self.chapter("At every table")
        self.rounds = self.setting("round_length", "Rounds", rounds).varies(
            lambda house: (
                f"Each round moves the clock on by {words.duration(house.round_length)}. "
                "The table sets the turn order."
            ),
        )
        self.conditions = self.rule("conditions", "assumed", "Conditions").says(
            "A condition that the table names is only a reminder. It changes no roll or number. "
            "With a turn order, one that lasts some rounds ends when the turn on which it was "
            "given has come round that many times. With none, the round that is on is the first. "
            "The table may instead end it with this round, or as someone's turn starts or ends."
        )
        self.off_stage = self.rule("off_stage", "assumed", "Off stage").says(
            "Someone off stage takes no part in a fight. Time passes for them as for anyone."
        )
        self.by_hand = self.rule("by_hand", "assumed", "Changing numbers by hand").says(
            "A correction, an edit or a changed house rule brings about whatever follows from the "
            "new numbers, such as waking, without a roll, unless the same form says otherwise."
        )

    def chapter(self, title: str) -> None:
        self._writing = self._chapters[title] = []

    def rule(self, id: str, origin: Origin, title: str) -> Rule:
        self._writing.append(rule := Rule(id, origin, title, usual=self._usual))
        return rule

    def setting(self, name: str, title: str, origin: Origin = "assumed") -> Rule:
        """Add a rule that the house rule of this name changes."""
        rule = self.rule(name, origin, title)
        rule.setting = name
        return rule

    @property
    def chapters(self) -> list[tuple[str, list[Rule]]]:
        common, *own = self._chapters.items()
        return [*own, common]

    @property
    def by_setting(self) -> dict[str, Rule]:
        return {rule.setting: rule for rule in self}

    def __iter__(self) -> Iterator[Rule]:
        return (rule for _, chapter in self.chapters for rule in chapter)
