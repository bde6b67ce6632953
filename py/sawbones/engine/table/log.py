"""What happened at the table, as finished words and numbers that no later rule change rewrites."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

from sawbones.engine.limits import Count, Moment
from sawbones.engine.table.rulebook import Origin

Value = bool | int | str | list[str] | list[int] | dict[str, int]
Inputs = dict[str, Value]

# Whose eyes a line is for. The players get a line of their own, with no numbers in it, for anyone
# outside the party. A line from an older release, which kept no record of who had been hidden, is
# "unknown".
Audience = Literal["all", "game_master", "players", "unknown"]


class LoggedTerm(NamedTuple):
    label: str
    value: int
    rule: str


class Line(NamedTuple):
    at: Moment
    who: str
    text: str
    rule: str
    terms: list[LoggedTerm]
    headline: bool  # part of the result, and not only of the working
    grave: bool  # a fall, a death, a scar or the like, which must never be cut off
    audience: Audience
    people: list[str]  # the ids of those whom it names, besides `who`
    unnamed: str  # the text without their names, for when the players may not know of them


class Answer(NamedTuple):
    key: str
    value: Value
    by: Literal["table", "app", "rule"]  # "rule": there was only one legal answer
    faces: list[str]
    who: str  # the id of the character that it was about, if any
    dice: str  # the kind of roll that it answers; blank for a choice


@dataclass
class Entry:
    at: Moment
    action: str
    caption: str
    inputs: Inputs
    answers: list[Answer]
    lines: list[Line]
    until: Moment = 0  # the clock when it was over
    rules: dict[str, Origin] = field(default_factory=dict)  # those used, as they stood then
    evening: Count = 0  # when that sitting began, in seconds since 1970; 0 if unknown
    fight: Count = 0  # which of the campaign's fights it was in; 0 if none
    round: Count = 0
    minor: bool = False  # a turn or a round, which the Log shows only if something came of it
    replayable: bool = False
    corrected: bool = False

    @property
    def working(self) -> list[Line]:
        """Every line for the game master."""
        return [line for line in self.lines if line.audience != "players"]

    @property
    def summary(self) -> str:
        return self.summary_for("")

    def summary_for(self, who: str) -> str:
        """Return the result, or just one character's part in it if they have one."""
        headlines = [line for line in self.working if line.headline]
        if own := [line for line in headlines if who and line.who == who]:
            how_long = [line for line in headlines[:1] if self.until > self.at and not line.who]
            headlines = how_long + own
        return " ".join(line.text for line in headlines) or self.caption

    @property
    def text(self) -> str:
        return "\n".join([self.caption, *(line.text for line in self.working)])

    def is_about(self, who: str) -> bool:
        return not who or any(line.who == who for line in self.lines)


class StoredPage(Protocol):
    """Older entries, kept packed until somebody reads them."""

    @property
    def size(self) -> int: ...

    def entries(self, about: str = "") -> list[Entry]: ...

    def results(self) -> list[Entry]:
        """Return the entries with only their headlines, which is far quicker."""


@dataclass
class Log:
    pages: list[StoredPage] = field(default_factory=list)
    recent: list[Entry] = field(default_factory=list)

    def __len__(self) -> int:
        return sum(page.size for page in self.pages) + len(self.recent)

    def __iter__(self) -> Iterator[Entry]:
        for page in self.pages:
            yield from page.entries()
        yield from self.recent

    def newest_first(self, about: str = "") -> Iterator[Entry]:
        yield from (entry for entry in reversed(self.recent) if entry.is_about(about))
        for page in reversed(self.pages):
            yield from reversed(page.entries(about))

    def results_newest_first(self) -> Iterator[Entry]:
        """The same for a reader who needs no entry's working."""
        yield from reversed(self.recent)
        for page in reversed(self.pages):
            yield from reversed(page.results())

    def pop(self) -> Entry:
        # The entry before is unpacked too, since it becomes the result in view.
        while len(self.recent) < 2 and self.pages:
            self.recent[:0] = self.pages[-1].entries()
            self.pages.pop()
        return self.recent.pop()
