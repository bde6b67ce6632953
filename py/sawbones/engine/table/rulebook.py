"""A game's rules in our own words: the one source of the Rules screen, the docs and origins."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, Self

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

    def says(self, text: str, table: Rows = ()) -> Self:
        self.text, self.table = text, table
        return self


class Rulebook:
    """Write it from front to back: a `chapter`, its rules, and so on.

    It closes with the rulings that hold in every game.
    """

    def __init__(self, rounds: Origin = "assumed") -> None:
        self._chapters: dict[str, list[Rule]] = {}
        self.chapter("At every table")
        self.rounds = self.setting("round_length", "Rounds", rounds).says(
            "Each round moves the clock on by the length of a round. Sawbones has no rule for "
            "initiative, so the table sets the turn order."
        )
        self.conditions = self.rule("conditions", "assumed", "Conditions").says(
            "A condition that the table names is only a reminder. It changes no roll or number."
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
        self._writing.append(rule := Rule(id, origin, title))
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

    def __iter__(self) -> Iterator[Rule]:
        return (rule for _, chapter in self.chapters for rule in chapter)
