"""Rules as a short text that a person can read and edit. It is an INI file, with no quoting."""

import configparser
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from sawbones.engine import words
from sawbones.engine.forms import AnyField, Pick, Values, fields_of
from sawbones.engine.refusal import Refusal

from .parts import LISTED, Dying, Track
from .rules import OwnRules, check_how_many
from .settings import LONGEST_NAME, Known, Part, as_word, key_for, setting_names, settings_of

LONGEST_TEXT = 20_000

_PREFACE = (
    "# Rules for Sawbones. To use them, choose Restore or import.",
    "# To add a part, copy one and give it a [heading] of its own.",
)
_GAME = "game"
_KINDS = (_GAME, *(kind.kind for kind in LISTED), Dying.kind)
_A_HEADING = re.compile(rf"\s*\[ *(?:{'|'.join(_KINDS)})\b.*\]", re.IGNORECASE)
_QUOTES = "\"'“”‘’"


def write_text(rules: OwnRules) -> str:
    lines = [*_PREFACE, *_section(_GAME, fields_of(rules))]
    for part in rules.parts:
        lines += _section(_spaced(part.id), settings_of(part, vars(rules)))
    return "\n".join(lines) + "\n"


def _section(heading: str, fields: Iterable[AnyField]) -> Iterator[str]:
    yield ""
    yield f"[{heading}]"
    for field in fields:
        value: Any = field.default
        shown = _spaced(value) if isinstance(field, Pick) else field.show(value)
        yield f"{_spaced(field.name)} = {shown}"


def _spaced(word: str) -> str:
    return word.replace("_", " ")


def is_rules_text(text: str) -> bool:
    return any(map(_A_HEADING.match, text[:LONGEST_TEXT].splitlines()))


class _Section(NamedTuple):
    heading: str
    kind: str
    title: str  # what follows the kind in its heading
    settings: Mapping[str, str]

    def fault(self, reason: str) -> Refusal:
        return Refusal(f"Under [{self.heading[: 2 * LONGEST_NAME]}], {reason}")


def read_text(text: str) -> OwnRules:
    if len(text) > LONGEST_TEXT:
        raise Refusal(f"Rules can be at most {LONGEST_TEXT:,} letters long.")
    sections = list(_sections(text))
    of_kind = {kind: [it for it in sections if it.kind == kind] for kind in _KINDS}
    for kind in LISTED:
        check_how_many(kind, len(of_kind[kind.kind]))
    # A track may spill into one that comes later, so the tracks are first known by name alone.
    parts: dict[str, Any] = {"tracks": [_named(Track, it) for it in of_kind[Track.kind]]}
    for kind in LISTED:
        read = [_read_part(_named(kind, it), it, parts) for it in of_kind[kind.kind]]
        parts[kind.holder] = tuple(read)
    parts["dying"] = _read_part(Dying(), _the_one(Dying.kind, of_kind[Dying.kind]), parts)
    game = _the_one(_GAME, of_kind[_GAME])
    fields = fields_of(OwnRules(name="Our rules"))
    _check_known(game, [field.name for field in fields])
    return OwnRules(**{field.name: _value(field, game) for field in fields}, **parts)


def _sections(text: str) -> Iterator[_Section]:
    # No heading can hold a line break, so none is taken for the parser's section of defaults.
    parser = configparser.ConfigParser(interpolation=None, default_section="\n")
    parser.optionxform = as_word  # type: ignore[assignment, method-assign]
    # To the parser, an indented line would carry on the one above it.
    lines = [line.strip() for line in text.removeprefix("\ufeff").splitlines()]
    try:
        parser.read_file(lines)
    except configparser.Error as error:
        raise Refusal(_what_is_wrong(error, lines)) from None
    for heading in parser.sections():
        kind, _, title = " ".join(heading.replace(":", " ", 1).split()).partition(" ")
        section = _Section(heading, as_word(kind), title, dict(parser[heading]))
        if section.kind not in _KINDS:
            raise section.fault(f"a heading starts with {words.listed(_KINDS, 'or')}.")
        yield section


def _what_is_wrong(error: Any, lines: list[str]) -> str:
    number = getattr(error, "lineno", None) or error.errors[0][0]
    problems: dict[type, str] = {
        configparser.MissingSectionHeaderError: "comes before any heading, such as [game]",
        configparser.DuplicateSectionError: "repeats a heading. Give each part its own",
        configparser.DuplicateOptionError: "repeats a setting under the same heading",
    }
    problem = problems.get(type(error), "should be a [heading], or read “setting = value”")
    return f"Line {number:,}, “{lines[number - 1][:LONGEST_NAME]}”, {problem}."


def _the_one(kind: str, sections: list[_Section]) -> _Section:
    if len(sections) > 1:
        raise sections[1].fault(f"the rules can have only one [{kind}].")
    return sections[0] if sections else _Section(kind, kind, "", {})


def _named(kind: type[Part], section: _Section) -> Part:
    name = section.settings.get("name", words.sentence(section.title))
    return kind(key=key_for(section.title or name), name=name)


def _read_part(part: Part, section: _Section, known: Known) -> Part:
    """A setting that is left out takes its default. One that doesn't matter here is ignored."""
    _check_known(section, setting_names(type(part)))
    values: Values = {}
    for field in settings_of(part, known, values):
        values[field.name] = _value(field, section)
    return replace(part, **values)


def _check_known(section: _Section, names: list[str]) -> None:
    for name in section.settings:
        if name not in names:
            known = words.listed((f"“{_spaced(it)}”" for it in names), "or")
            raise section.fault(f"“{_spaced(name)[:LONGEST_NAME]}” is no setting. Use {known}.")


def _value(field: AnyField, section: _Section) -> Any:
    typed = section.settings.get(field.name, field.default)
    line = f"{_spaced(field.name)} = {str(typed)[:LONGEST_NAME]}".strip()
    if field.name != "name" and isinstance(typed, str):  # a name may hold any letters
        typed = typed.partition(" #")[0].strip().strip(_QUOTES)
    if isinstance(field, Pick):
        # By key first, since one part's name may be another's key.
        keys = (as_word(str(typed)), key_for(str(typed)))
        values = [choice.value for choice in field.choices]
        typed = next((key for key in keys if key in values), typed)
    try:
        return field.but(label=f"“{line}”").parse(typed)
    except Refusal as refusal:
        raise section.fault(refusal.reason) from None
