"""Stat blocks, copied as plain text or Markdown, down to the one-line kind."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sawbones.engine import limits, words
from sawbones.engine.forms import Number
from sawbones.engine.forms.numbers import as_typed_plainly
from sawbones.engine.importing.found import Fact, Found, Remarks, quoted, refuse, without_markup
from sawbones.engine.importing.labels import ABILITIES, Labels, meaning_of

_LONGEST_STAT_LINE = 500
_LINES_UP_TO_A_NAME = 6
_LINES_TRIED = 2000
_OPENERS = ("hit_points", "armor_class", "dice")  # a stat block begins with one of these
_USUAL_LABELS = (
    r"(?:(?:max(?:imum)?|current|temp(?:orary)?) )?(?:hit points|hit protection|hp)"
    r"|armou?r class|armou?r|ac|hit dice|hd|initiative|willpower|wil|"
    + "|".join(f"{ability}|{ability[:3]}" for ability in ABILITIES)
)
_VALUE = (
    r"(?:\d*d\d+(?: ?[-+] ?\d+)?|[-+]?\d+(?:[.,]\d+| ?/ ?\d+|[-+]\d+)?)\**(?![\w%])"
    r"(?: ?\([^()]*\)| ?\[[^\[\]]*\])*"
)
_MODIFIERS = r"(?: [-+]\d+\b)*"
_DAMAGE_LIST = re.compile(r"(?i)((?:damage )?(?:resistances|immunities|vulnerabilities))[: ]+(.+)")
_POINTS_AT_THE_END = re.compile(r"(?i)[,;] (hp):? (\d+)\.?$")  # after a monster's attacks and saves
_SECTION = re.compile(r"(?i)(?:\w+ )?(?:traits|actions|reactions|description|tactics):?")
_KIND = re.compile(  # the line under a name, such as "Huge Plant, Neutral"
    r"(?i)(?:tiny|small|medium|large|huge|gargantuan)\b.*,.*|warband scale"
)
_NO_CONTENT = re.compile(r"[-=_:{}\s]*|(?:```|:::|\{\{)[\w, ]*|(?i:(?:stat|score|mod|save| )+)")


class _Line(NamedTuple):
    number: int
    text: str
    is_heading: bool


class _Stats(NamedTuple):
    name: str  # if it stands on the same line
    facts: list[Fact]
    rest: str


class _Scanner:
    """Reads the stats in a line, by the usual labels and this game's own."""

    def __init__(self, labels: Labels) -> None:
        numbers = (field for field in labels.sheet.values() if isinstance(field, Number))
        own = sorted((field.short_label for field in numbers), key=len, reverse=True)
        label = rf"(?:{_USUAL_LABELS}|{'|'.join(map(re.escape, own)) or 'hp'})"
        self.only_labels = re.compile(rf"(?i){label}(?::| {label})*")
        self._fact = re.compile(
            rf"(?i)(?:({label})[ :=.]*+({_VALUE}){_MODIFIERS}|(\d+(?:/\d+)?) ?({label})\b)[ ,;.]*"
        )
        self._after_a_name = re.compile(r"(?i)[ :,(–—-]+(?=\d+(?:/\d+)? ?hp\b|(?:hp|ac|hd)\W*\d)")

    def stats(self, text: str) -> _Stats:
        if len(text) > _LONGEST_STAT_LINE:
            return _Stats("", [], text)
        name, place, facts = "", 0, []
        if not self._fact.match(text) and (gap := self._after_a_name.search(text)):
            name, place = text[: gap.start()].strip('"'), gap.end()
        while found := self._fact.match(text, place):
            facts.append(Fact(found[1] or found[4], found[2] or found[3]))
            place = found.end()
        labelled = {meaning_of(fact.label) for fact in facts}
        if facts and "hit_points" not in labelled and (last := _POINTS_AT_THE_END.search(text)):
            facts.append(Fact(last[1], last[2]))
            text = text[: last.start()]
        has_points = any(meaning_of(fact.label) in ("hit_points", "dice") for fact in facts)
        if name and not (
            has_points and _could_be_a_name(name) and not re.search(r"[,;] ?\d", name)
        ):
            return _Stats("", [], text)
        return _Stats(name, facts, text[place:])


def are_in(lines: Sequence[str], labels: Labels) -> bool:
    scanner = _Scanner(labels)
    read = [scanner.stats(line.text) for line in _tidied(lines[:_LINES_TRIED], scanner)]
    nameless = {meaning_of(fact.label) for line in read if not line.name for fact in line.facts}
    # One label alone may be a name, such as Dex, and "Al, HP 23" may be one row of a list.
    return (
        len(nameless) > 1
        or not nameless.isdisjoint(_OPENERS)
        or any(len(line.facts) > 2 for line in read)
        or (bool(read) and all(line.name for line in read))
    )


def read(lines: Sequence[str], labels: Labels, remarks: Remarks, most: int) -> list[Found]:
    scanner = _Scanner(labels)
    blocks: list[Found] = []
    waiting: list[_Line] = []  # since the last line of stats; the next name is among them
    is_past_stats = is_one_liner = False

    def put_by(passed: list[_Line]) -> None:
        if blocks:
            blocks[-1].note += [line.text for line in passed]
        elif passed:
            remarks.add(f"What stands above the first name is left out: {quoted(passed[0].text)}.")

    for line in _tidied(lines, scanner):
        if len(blocks) > most:
            break
        name, facts, rest = scanner.stats(line.text)
        # Within a longer block, such a line tells of a web, a rope or a summoned beast.
        if (
            name
            and blocks
            and not is_one_liner
            and (is_past_stats or len(facts) < 4 or rest == ")")
        ):
            name, facts = "", []
        if not is_past_stats and blocks and (found := _DAMAGE_LIST.fullmatch(line.text)):
            name, facts, rest = "", [Fact(found[1], found[2])], ""
        begins = bool(facts) and (
            bool(name)
            or not blocks
            or _begins_another(facts[0], blocks[-1], waiting, is_past_stats)
        )
        place = len(waiting) if name else _place_of_name(waiting) if begins else None
        if begins and place is not None:
            put_by(waiting[:place])
            title = waiting[place] if place < len(waiting) else line._replace(text=name)
            blocks.append(Found(f"Line {title.number}", title.text))
            waiting, is_past_stats, is_one_liner = waiting[place + 1 :], False, bool(name)
        elif begins and not (is_past_stats and _is_in_mid_sentence(waiting)):
            raise refuse(f"Line {line.number}: these numbers have no name above them.")
        elif is_past_stats or not facts:
            waiting.append(line)
            is_past_stats |= bool(blocks and _SECTION.fullmatch(line.text))
            continue
        put_by([*waiting, line._replace(text=rest)] if rest.strip(")") else waiting)
        blocks[-1].facts += facts
        waiting = []
    put_by(waiting)
    if any(block.note for block in blocks):
        remarks.add("The rest of a stat block is kept as its private note.")
    return blocks


def _begins_another(first: Fact, block: Found, waiting: list[_Line], is_past_stats: bool) -> bool:
    meaning = meaning_of(first.label)
    if meaning in _OPENERS and (is_past_stats or any(line.is_heading for line in waiting)):
        return True
    return not is_past_stats and any(meaning_of(fact.label) == meaning for fact in block.facts)


def _place_of_name(waiting: list[_Line]) -> int | None:
    """A heading wins. Otherwise it is the nearest short line that isn't the creature's kind."""
    if _is_in_mid_sentence(waiting):
        return None
    nearest = range(len(waiting))[::-1][:_LINES_UP_TO_A_NAME]
    places = [place for place in nearest if _could_be_a_name(waiting[place].text)]
    return next((place for place in places if waiting[place].is_heading), next(iter(places), None))


def _is_in_mid_sentence(waiting: list[_Line]) -> bool:
    """A PDF's lines are wrapped, so the "AC 10" of a web or a tentacle can begin one."""
    last = waiting[-1].text if waiting else ""
    is_prose = not (_could_be_a_name(last) or _KIND.fullmatch(last))
    return bool(last) and is_prose and last.endswith(("(", " has", " with", ",", ";"))


def _could_be_a_name(text: str) -> bool:
    return (
        len(text) <= limits.LONGEST_NAME
        and len(text.split()) <= 8
        and not (text.endswith((".", ",", ";", "(")) and " " in text)
        and not (_SECTION.fullmatch(text) or _KIND.fullmatch(text))
    )


def _tidied(lines: Sequence[str], scanner: _Scanner) -> Iterator[_Line]:
    """Drop markup and empty lines, and join up what a table or a narrow column has parted."""
    held: _Line | None = None
    for line in _plain(lines):
        if held and (joined := _joined(held.text, line.text, scanner)):
            held = held._replace(text=joined)
            continue
        if held:
            yield held
        held = line
    if held:
        yield held


def _joined(above: str, below: str, scanner: _Scanner) -> str:
    if scanner.only_labels.fullmatch(above):
        return _under_their_labels(above, below)
    runs_on = above.endswith((",", ";")) or below[0].islower()
    is_list = len(above) < _LONGEST_STAT_LINE and _DAMAGE_LIST.fullmatch(above)
    return f"{above} {below}" if is_list and runs_on else ""


def _under_their_labels(above: str, below: str) -> str:
    values = re.findall(_VALUE, below[:_LONGEST_STAT_LINE])
    if not re.match(r"[-+]?\d", below):
        return ""
    if len(values) > 1 and len(values) == len(above.split()):
        return " ".join(map(" ".join, zip(above.split(), values, strict=True)))
    return f"{above} {below}"


def _plain(lines: Sequence[str]) -> Iterator[_Line]:
    is_front_matter = bool(lines) and lines[0].strip() == "---" and "---" in lines[2:20]
    start = lines.index("---", 2) + 1 if is_front_matter and ": " in lines[1] else 0
    for number, line in enumerate(lines[start:], start + 1):
        text = line.lstrip("> \t")
        bare = without_markup(text.lstrip("#")).replace("**", "").replace("|", " ")
        bare = " ".join(re.sub(r"[−–](?= ?\d)", "-", words.visible(bare)).split())
        if any(map(str.isdigit, bare)):
            bare = as_typed_plainly(bare) if not bare.isascii() and len(bare) < 60 else bare
        if not _NO_CONTENT.fullmatch(bare):
            yield _Line(number, bare.removeprefix("Name: "), text.startswith("#"))
