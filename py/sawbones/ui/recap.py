"""An account of play as plain text, to read aloud or to paste into the group's chat."""

from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple

from sawbones.engine import words
from sawbones.engine.actions.notes import note_label
from sawbones.engine.campaign import Campaign
from sawbones.engine.campaign.audience import (
    Sighting,
    is_bookkeeping,
    is_shown,
    known_of,
    players_lines,
    shown_to_players,
)
from sawbones.engine.game import AnyGame
from sawbones.engine.play import Position
from sawbones.engine.table import AnyCharacter, AnyTable, Entry, Log
from sawbones.ui.casualties import casualty_report
from sawbones.ui.direction import in_reading_order

# Entries with no evening on record could span years, so only this many count as the latest one.
LATEST_UNDATED = 60


class Span(NamedTuple):
    kind: Literal["evening", "fight", "everything"]
    number: int = 0  # as an entry's `evening` or `fight` has it

    @property
    def title(self) -> str:
        if self.kind == "evening":
            return words.evening(self.number) if self.number else "Recent entries"
        return f"Fight {self.number}" if self.kind == "fight" else "The whole campaign"

    def holds(self, entry: Entry) -> bool:
        return self.kind == "everything" or getattr(entry, self.kind) == self.number


def latest_evening(campaign: Campaign) -> Span:
    last = campaign.last_entry
    return Span("evening", last.evening if last else 0)


class _Sentence(NamedTuple):
    text: str
    looks_of: str = ""  # the id of the enemy whose looks it gives to the players


class _Passage(NamedTuple):
    """What a recap keeps of an entry, so that years of them needn't be held whole."""

    evening: int
    fight: int
    round: int
    at: int
    needs_its_time: bool  # a wait tells of time itself, and a note stands outside it
    label: str
    corrected: bool
    sentences: list[_Sentence]

    @property
    def text(self) -> str:
        text = " ".join(sentence.text for sentence in self.sentences)
        labelled = f"{self.label}: {text}" if self.label else text
        return f"{labelled} (Corrected.)" if self.corrected else labelled


def _passage(entry: Entry, sentences: list[_Sentence]) -> _Passage:
    label = note_label(entry)
    when = entry.evening, entry.fight, entry.round, entry.until
    needs_its_time = entry.until == entry.at and not label
    return _Passage(*when, needs_its_time, label, entry.corrected, sentences)


def _without_repeats(passages: Iterable[_Passage]) -> Iterator[_Passage]:
    """Tell the players how an enemy looks only when that changes."""
    looks: dict[str, str] = {}
    for passage in passages:
        news = [
            sentence
            for sentence in passage.sentences
            if looks.get(sentence.looks_of) != sentence.text
        ]
        looks |= {sentence.looks_of: sentence.text for sentence in news if sentence.looks_of}
        if news:
            yield passage._replace(sentences=news)


@dataclass(eq=False)
class Recap:
    span: Span
    for_players: bool = False
    about: str = ""  # one character's id, or blank for everyone
    text: str = ""
    report: str = ""  # the lines that it opens with
    table: AnyTable | None = None  # the one that `text` ends on

    def writing(self, campaign: Campaign) -> Iterator[float]:
        """Start on `text` afresh. Each step of the result gives the share that is done."""
        self.text, self.table = "", campaign.table
        log = Log(list(campaign.log.pages), list(campaign.log.recent))  # play may go on meanwhile
        return self._write(campaign.game, campaign.table, log)

    def _write(self, game: AnyGame, table: AnyTable, log: Log) -> Iterator[float]:
        passages = yield from self._gather(game, table, log)
        only = table.characters.get(self.about)
        title = self.span.title
        if only and not (self.for_players and known_of(table, only.id) == "nothing"):
            title += f": {only.name}"
        story = list(_story(passages, table.start_date, self.span)) or [
            "",
            "There is nothing to tell.",
        ]
        ending = self._how_everyone_stands(game, table)
        heading = f"{table.name} ({game.title.name})"
        report = [] if self.about else list(casualty_report(game, table))
        lines = [heading, title, *(report and ["", *report]), *story, *ending, ""]
        self.report = in_reading_order("\n".join([heading, *report])) if report else ""
        self.text = in_reading_order("\n".join(lines))

    def _gather(
        self, game: AnyGame, table: AnyTable, log: Log
    ) -> Generator[float, None, list[_Passage]]:
        """Read from the newest entry back, and no further than the span goes."""
        passages, has_begun, size = [], False, len(log)
        # Only its working says that an entry is about a healer.
        entries = log.newest_first() if self.about else log.results_newest_first()
        for n, entry in enumerate(entries):
            if n == LATEST_UNDATED and self.span == Span("evening", 0):
                break
            if self.span.holds(entry):
                has_begun = True
                if sentences := self._told(game, table, entry):
                    passages.append(_passage(entry, sentences))
            elif has_begun and entry.action:  # a gap may lie in the middle of the span
                break
            yield n / size
        return list(_without_repeats(reversed(passages)))

    def _told(self, game: AnyGame, table: AnyTable, entry: Entry) -> list[_Sentence]:
        if is_bookkeeping(game, entry) or not (is_shown(entry) and entry.is_about(self.about)):
            return []
        if not self.for_players:
            return [_Sentence(entry.summary_for(self.about))]
        return [
            _Sentence(line.text, line.who if line.audience == "players" else "")
            for line in players_lines(game, table, entry)
            if not self.about or line.who in ("", self.about)
        ]

    def _how_everyone_stands(self, game: AnyGame, table: AnyTable) -> Iterator[str]:
        sighted: list[Sighting] = []
        if self.for_players:
            table, sighted, *_ = shown_to_players(game, Position(game.rules, table))
        states = [
            (character.id, character.name, character.in_party, _state(game, table, character))
            for character in table.characters.values()
        ]
        states += [
            (sighting.id, sighting.name, False, f"{words.sentence(sighting.looks)}.")
            for sighting in sighted
        ]
        states = [state for state in states if self.about in ("", state[0])]
        if not states:
            return
        yield ""
        yield f"How everyone stands now, on {words.moment(table.clock, table.start_date)}"
        alike: dict[str, list[str]] = {}
        for _, name, in_party, state in states:
            if in_party:
                yield f"{name}: {state}"
            else:
                alike.setdefault(state, []).append(name)
        yield from (f"{words.listed(names)}: {state}" for state, names in alike.items())


def _state(game: AnyGame, table: AnyTable, character: AnyCharacter) -> str:
    said = [game.view.status(character, table.house_rules).words]
    if character.conditions:
        said.append(
            f"Conditions: {words.listed(condition.name for condition in character.conditions)}"
        )
    if character.scars:
        said.append(f"Scars: {words.listed(scar.words for scar in character.scars)}")
    if wounds := [wound.title for wound in character.open_wounds]:
        said.append(f"Wounds: {words.listed(wounds)}")
    if scars := [wound.title for wound in character.wounds if wound.is_scar]:
        said.append(f"Scarred by: {words.listed(scars)}")
    if not character.on_stage:
        said.append("Off stage")
    return " ".join(f"{sentence}." for sentence in said)


def _story(passages: list[_Passage], start_date: str, span: Span) -> Iterator[str]:
    """Lay the passages out in paragraphs: one for each fight, and one for each day between."""

    def paragraph(passage: _Passage) -> tuple[int, int, str]:
        return passage.evening, passage.fight, words.day(passage.at)

    last_evening, last_fight, last_day = span.number if span.kind == "evening" else 0, 0, ""
    for (evening, fight, day), grouped in groupby(passages, paragraph):
        run = list(grouped)
        if evening and evening != last_evening:
            yield from ("", f"Played on {words.evening(evening)}")
        yield ""
        if day != last_day or evening != last_evening:
            yield words.day(run[0].at, start_date)
        yield from _fight(run, is_new=fight != last_fight) if fight else _between_fights(run)
        last_evening, last_fight, last_day = evening, fight, day


def _fight(passages: list[_Passage], is_new: bool) -> Iterator[str]:
    first = passages[0]
    if is_new:
        happens = "is under way" if first.round > 1 else "breaks out"
        yield f"A fight {happens} at {words.time_of_day(first.at)}."
    counts_rounds = passages[-1].round > 1  # a table that doesn't stays in round 1 throughout
    for number, in_round in groupby(passages, lambda passage: passage.round):
        if counts_rounds:
            yield f"Round {number}"
        yield from (passage.text for passage in in_round)


def _between_fights(passages: list[_Passage]) -> Iterator[str]:
    last_time = ""
    for passage in passages:
        time = words.time_of_day(passage.at)
        if passage.needs_its_time and time != last_time:
            last_time = time
            yield f"At {time}: {passage.text}"
        else:
            yield passage.text
