"""Rules as a text that a person can read and edit: headings, and settings under them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from sawbones.engine import words
from sawbones.engine.forms import AnyField, Pick, Several, Values
from sawbones.engine.refusal import Refusal
from sawbones.engine.texts import as_text

from .nouns import KINDS, SheetNumber
from .settings import (
    LONGEST_NAME,
    Formula,
    Known,
    Lines,
    Part,
    Passage,
    Phrase,
    Steps,
    as_word,
    declared,
    items_in,
    key_for,
    settings_of,
    spaced,
)

LONGEST_TEXT = 40_000
MOST_MISTAKES_TOLD = 30

_A_KNOWN_HEADING = re.compile(
    r"\s*\[ *(?:game|track|level|check|treatment|dying|slot)\b.*\]", re.IGNORECASE
)
_HEADING = re.compile(r"\[([^\]]*)(\]?)\s*(.*)")
_SETTING = re.compile(r"([^=:]+)[=:](.*)")
_BEFORE_A_COMMENT = re.compile(r'(?:["“][^"“”]*["”]|\S|\s(?!#))*')
_QUOTES = "\"'“”‘’"


class Mistake(NamedTuple):
    part: str  # its id
    setting: str
    reason: str
    nth: int = 0  # which of the setting's lines


class Line(NamedTuple):
    number: int
    left: str
    value: str


@dataclass
class Section:
    kind: type[Part]
    title: str  # what follows the kind in its heading
    first: int  # the numbers of its first and last lines
    last: int
    settings: defaultdict[str, list[Line]] = field(default_factory=lambda: defaultdict(list))


def is_rules_text(text: str) -> bool:
    return any(map(_A_KNOWN_HEADING.match, text[:LONGEST_TEXT].splitlines()))


class Reading:
    """All that can be made of a text. A setting that is wrong takes its default, to read on."""

    def __init__(self, text: str) -> None:
        if len(text) > LONGEST_TEXT:
            raise Refusal(f"Rules can be at most {LONGEST_TEXT:,} letters long.")
        self.lines = as_text(text).splitlines()
        self.wrong: list[tuple[int, str]] = []  # by the number of the line
        self.idle: dict[str, list[str]] = {}  # settings that do nothing, by their part's id
        self.sections: dict[str, Section] = {}
        found = self._within_limits(list(self._sections()))
        # A track may spill into one that comes later, so parts are first known by name alone.
        self.known: dict[str, list[Any]] = {
            kind: [_named(section) for section in found[kind]] for kind in KINDS
        }
        placed: list[tuple[Section, Part]] = []
        for kind in KINDS:
            pairs = zip(self.known[kind], found[kind], strict=True)
            self.known[kind] = [self._read_part(part, section) for part, section in pairs]
            placed += zip(found[kind], self.known[kind], strict=True)
        self.parts: list[Part] = []
        for section, part in sorted(placed, key=lambda pair: pair[0].first):
            if self.sections.setdefault(part.id, section) is section:
                self.parts.append(part)
            else:
                self.wrong.append((section.first, f"another {part.kind} has this key already."))

    def refusal(self, mistakes: Sequence[Mistake]) -> Refusal:
        """Name each mistake by its line."""
        placed = [(self._line_of(mistake), mistake.reason) for mistake in mistakes]
        said = [self._say(*wrong) for wrong in sorted({*self.wrong, *placed})]
        more = len(said) - MOST_MISTAKES_TOLD
        ending = [f"And {words.plural(more, 'more mistake')}."] if more > 0 else []
        return Refusal("\n".join([*said[:MOST_MISTAKES_TOLD], *ending]))

    def with_part(self, part_id: str, written: Sequence[str]) -> list[str]:
        """Return the lines with one part's replaced, taken out, or added at the end."""
        section = self.sections.get(part_id)
        if not (section and section.first):
            return [*self.lines, "", *written]
        before, after = self.lines[: section.first - 1], self.lines[section.last :]
        comments = [line for line in self.lines[section.first : section.last] if _is_comment(line)]
        if not written:
            return [*before, *after[not "".join(after[:1]).strip() :]]
        return [*before, written[0], *comments, *written[1:], *after]

    def _line_of(self, mistake: Mistake) -> int:
        if not (section := self.sections.get(mistake.part)):
            return 0
        lines = section.settings.get(mistake.setting, [])
        return lines[mistake.nth].number if mistake.nth < len(lines) else section.first

    def _say(self, number: int, reason: str) -> str:
        if not number:
            return words.sentence(reason)
        return f"Line {number:,}, “{self.lines[number - 1].strip()[:LONGEST_NAME]}”: {reason}"

    def _sections(self) -> Iterator[Section]:
        section: Section | None = None
        is_lost = False  # under a heading that is wrong already
        for number, line in enumerate(map(str.strip, self.lines), 1):
            if not line or _is_comment(line):
                continue
            if heading := _HEADING.fullmatch(line):
                section = self._heading(number, *heading.groups())
                is_lost = not section
                yield from [section] if section else []
            elif section:
                self._setting(section, number, line)
            elif not is_lost:
                self.wrong.append((number, "this comes before any heading, such as [game]."))

    def _heading(self, number: int, inside: str, closed: str, after: str) -> Section | None:
        kind, _, title = " ".join(inside.replace(":", " ", 1).split()).partition(" ")
        if not closed:
            self.wrong.append((number, "a heading ends with ]."))
        elif after and not _is_comment(after):
            self.wrong.append((number, "a heading needs a line to itself."))
        if as_word(kind) in KINDS:
            return Section(KINDS[as_word(kind)], title, number, number)
        self.wrong.append((number, f"a heading starts with {words.listed(KINDS, 'or')}."))
        return None

    def _setting(self, section: Section, number: int, line: str) -> None:
        section.last, settings = number, declared(section.kind)
        if not (found := _SETTING.fullmatch(line)):
            self.wrong.append((number, "this should be a [heading], or read “setting = value”."))
            return
        word = as_word(found[1])
        name = next((name for name in (word, f"{word}_") if name in settings), "lines")
        if name not in settings:
            names = (f"“{spaced(name)}”" for name in settings if name != "house_rule")
            self.wrong.append(
                (number, f"there is no such setting. Use {words.listed(names, 'or')}.")
            )
        elif section.settings[name] and not isinstance(settings[name].field, Passage):
            self.wrong.append((number, "this repeats a setting under the same heading."))
        else:
            section.settings[name].append(Line(number, found[1].strip(), found[2].strip()))

    def _within_limits(self, sections: list[Section]) -> dict[str, list[Section]]:
        found = {}
        for word, kind in KINDS.items():
            own = [section for section in sections if section.kind is kind]
            if own[kind.most :]:
                limit = f"{kind.most} {word}s" if kind.most > 1 else f"one [{word}]"
                reason = f"a game can have at most {limit}, not {len(own):,}."
                self.wrong.append((own[kind.most].first, reason))
            found[word] = own[: kind.most] or [Section(kind, "", 0, 0)] * (kind.most == 1)
        return found

    def _read_part(self, part: Part, section: Section) -> Part:
        values: Values = {}
        for setting in settings_of(part, self.known, values):
            lines = section.settings.get(setting.name)
            values[setting.name] = setting.default
            try:
                if lines or setting.name == "name" or isinstance(setting, Pick):
                    values[setting.name] = _value(setting.but(label=""), lines or [])
            except Refusal as refusal:
                reason = refusal.reason.removeprefix(": ")
                reason = reason if lines else f"its “{spaced(setting.name)}” is missing: {reason}"
                self.wrong.append((lines[0].number if lines else section.first, reason))
        part = replace(part, **values)
        for name in section.settings.keys() - values.keys():
            cause = declared(section.kind)[name].ruled_out_by(vars(part))
            if cause in section.settings:
                self.idle.setdefault(part.id, []).append(name)
            else:  # They can't have meant the default, so the text would be misread.
                reason = f"this does nothing until you also set “{spaced(cause)}”."
                self.wrong.append((section.settings[name][0].number, reason))
        return part


def _is_comment(line: str) -> bool:
    return line.lstrip().startswith(("#", ";"))


def _named(section: Section) -> Part:
    if section.kind.most == 1:
        return section.kind()
    given = section.settings.get("name")
    name = given[0].value if given else words.sentence(section.title)
    return section.kind(key=key_of(section.kind, section.title or name), name=name)


def key_of(kind: type[Part], title: str) -> str:
    is_armor = kind is SheetNumber and as_word(title) == "armor"
    return "armor" if is_armor else key_for(title)


def _value(setting: AnyField, lines: Sequence[Line]) -> Any:
    if not lines:
        return setting.parse(setting.default)
    if isinstance(setting, Lines):
        return setting.parse("\n".join(f"{line.left} = {_bare(line.value)}" for line in lines))
    if isinstance(setting, Steps | Formula):
        return setting.parse("\n".join(_bare(line.value) for line in lines))
    if setting.name == "name" or isinstance(setting, Passage):  # these may hold any letters
        return setting.parse("\n".join(line.value for line in lines))
    typed = lines[0].value.partition(" #")[0].strip()
    if isinstance(setting, Several):
        return setting.parse([picked(setting, item) for item in items_in(typed)])
    if isinstance(setting, Phrase):
        return setting.parse(typed)
    typed = typed.strip(_QUOTES)
    return setting.parse(picked(setting, typed) if isinstance(setting, Pick) else typed)


def _bare(value: str) -> str:
    return "".join(_BEFORE_A_COMMENT.findall(value)[:1])


def picked(setting: Pick, typed: str) -> str:
    """By key first, since one part's name may be another's key."""
    values = [choice.value for choice in setting.choices]
    return next((key for key in (as_word(typed), key_for(typed)) if key in values), typed)


def written(part: Part, known: Known) -> Iterator[str]:
    """Yield a part's heading and settings."""
    yield f"[{spaced(part.id)}]"
    for setting in settings_of(part, known, {}):
        about, name = declared(type(part))[setting.name], spaced(setting.name)
        value: Any = setting.default
        if value == about.field.default and (about.rare or value == ""):
            continue
        if isinstance(setting, Lines):
            yield from value.splitlines()
        elif isinstance(setting, Passage):
            yield from (f"{name} = {line}" for line in value.splitlines() if line.strip())
        elif isinstance(setting, Several):
            yield f"{name} = {', '.join(map(spaced, value))}"
        else:
            yield f"{name} = {spaced(value) if isinstance(setting, Pick) else setting.show(value)}"
