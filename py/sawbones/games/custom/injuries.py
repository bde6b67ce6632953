"""Named wounds that have rules of their own, and a table of them that a game master pastes in."""

import csv
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sawbones.engine import limits, words
from sawbones.engine.actions import wounds
from sawbones.engine.forms import Choice, Duration, Number, Pick, Text
from sawbones.engine.forms.fields import Pasted
from sawbones.engine.odds import Advice, Note, Offer, try_out
from sawbones.engine.play import Action, AnyPosition, Event, entered
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import AnyCharacter, Wound
from sawbones.engine.table.wounds import MOST_PENALTY

from .adapting import adopt
from .care import Press
from .editing import about_an_edit, free_key, has_notes, rewritten
from .interpreter.formulas import in_seconds
from .model.amounts import HIGHEST_ROLL, MOST_POINTS, NOTHING
from .model.nouns import Table, Trigger
from .model.parts import Penalty, Treatment
from .model.settings import LONGEST_NAME, LONGEST_PASSAGE, Part, as_word, key_for, spaced
from .rules import OwnPosition, OwnRules, OwnScene


def _treatment(position: OwnPosition, _so_far: object) -> Pick:
    treatments = position.house_rules.program.treatments.items()
    choices = [Choice(NOTHING, "Nothing"), *(Choice(key, each.name) for key, each in treatments)]
    return Pick("It needs", choices, default=NOTHING, menu=True, place="folded")


_HEALS_IN = "From when it is treated, if it needs that. Off, it heals with its harm."


class NameWound(wounds.NameWound, id="name_wound", about=wounds.NAMING):
    penalty: int = entered(Penalty("Penalty to rolls", -MOST_PENALTY, 0, default=0, place="folded"))
    treatment: str = entered(_treatment)
    heals_in: int = entered(
        Duration("It heals in", 0, limits.LONGEST_WAIT, default=0, place="folded", help=_HEALS_IN)
    )

    def wound(self, position: AnyPosition, character: AnyCharacter) -> Wound:
        wound = super().wound(position, character)
        wound.penalty, wound.heals_in = -self.penalty, self.heals_in
        wound.awaits = "" if self.treatment == NOTHING else self.treatment
        return wound


def before_naming(position: OwnPosition, naming: NameWound) -> Iterator[Advice]:
    program = position.house_rules.program
    buttons = (each for each in program.on.get("button", ()) if program.reach[each.id].wounds)
    if offers := [Offer(each.name, Press(who=[naming.who], button=each.key)) for each in buttons]:
        yield Note("Or leave it to the dice.", offers=offers)


class Injury(NamedTuple):
    low: int
    high: int
    name: str
    steps: str
    treatment: str


_RESULT = re.compile(r"(\d{1,3})(?:\s*(?:[-–—]|to)\s*(\d{1,3}))?")
_NUMBERED = re.compile(r"(\d{1,3}(?:\s*(?:[-–—]|to)\s*\d{1,3})?)[.:)]?\s+(.+)")
_PENALTY = re.compile(r"[-−–]?\s*(\d{1,2})")
_BLANK = re.compile(r"(?i)[-–—:\s]*|none|n/a|no")
_COLUMNS = {
    "penalty": ("penalty", "modifier"),
    "treatment": ("treat", "cure", "needs"),
    "time": ("heal", "time", "recover", "duration"),
    "place": ("place", "location", "where"),
}


def _cells(line: str) -> list[str]:
    if "|" in line or "\t" in line:
        cells = re.split(r"[|\t]", line.strip().strip("|"))
    else:
        (cells,) = csv.reader([line], skipinitialspace=True)
    cells = [" ".join(re.sub(r'["“”]', "'", cell).replace("*", "").split()) for cell in cells]
    numbered = None if _RESULT.fullmatch(cells[0]) else _NUMBERED.fullmatch(cells[0])
    return [*numbered.groups(), *cells[1:]] if numbered else cells


def _column(heading: str) -> str:
    named = (kind for kind, signs in _COLUMNS.items() if any(s in heading.lower() for s in signs))
    return next(named, "words")


def _guess(cell: str) -> str:
    if _PENALTY.fullmatch(cell):
        return "penalty"
    if re.fullmatch(r"[\dd+ ]+[a-zA-Z]+", cell) and re.search(r"\d", cell):
        return "time"
    return "treatment" if len(cell.split()) <= 3 else "words"


def _injury(cells: Sequence[str], headings: Sequence[str], keys: dict[str, str]) -> Injury:
    """`keys` has the treatments' keys, by their names."""
    if not ((result := _RESULT.fullmatch(cells[0])) and cells[1:] and cells[1]):
        raise Refusal("give its roll and then its name, as in “1-2 | Broken arm”.")
    low, high = (100 if end == "00" else int(end) for end in (result[1], result[2] or result[1]))
    name, said, treatment = Text("Its name").parse(cells[1]), [], ""
    step = f'wound "{name}"'
    for place, cell in enumerate(cells[2:], 2):
        if _BLANK.fullmatch(cell):
            continue
        kind = _column(headings[place]) if place < len(headings) else _guess(cell)
        if kind == "penalty" and (penalty := _PENALTY.fullmatch(cell)):
            step += f", penalty {penalty[1]}"
        elif kind == "time":
            in_seconds(cell)
            step += f", heals in {cell}"
        elif kind == "treatment" and not treatment:
            treatment = Text("Its treatment", longest=LONGEST_NAME).parse(words.sentence(cell))
            step += f", needs {spaced(keys.setdefault(as_word(cell), key_for(cell)))}"
        elif kind == "place":
            step += f', place "{cell}"'
        else:
            said.append(f'say "{cell}"')
    return Injury(low, high, name, "; ".join([step, *said]), treatment)


def read_injuries(text: str, keys: dict[str, str]) -> list[Injury]:
    """Read lines, CSV or a Markdown table, and name every line that is wrong."""
    rows = [
        (number, _cells(line)) for number, line in enumerate(text.splitlines(), 1) if line.strip()
    ]
    rows = [row for row in rows if not all(map(_BLANK.fullmatch, row[1]))]
    has_headings = (
        rows[1:] and not _RESULT.fullmatch(rows[0][1][0]) and _RESULT.fullmatch(rows[1][1][0])
    )
    headings = rows.pop(0)[1] if has_headings else []
    is_numbered = any(_RESULT.fullmatch(cells[0]) for _, cells in rows)
    injuries: list[Injury] = []
    wrong: list[str] = []
    for place, (number, cells) in enumerate(rows, 1):
        try:
            injury = _injury(cells if is_numbered else [str(place), *cells], headings, keys)
            expected = injuries[-1].high + 1 if injuries and not wrong else injury.low
            injuries.append(injury)
            if injury.low != expected or injury.high < injury.low:
                raise Refusal(f"its rolls should run upward from {expected}.")
        except Refusal as refusal:
            wrong.append(f"Line {number}: {refusal.reason}")
    if wrong or not injuries[1:]:
        raise Refusal(
            "\n".join(wrong[:10]) or "Give at least two injuries, one on each line.", "text"
        )
    return injuries


def _dice_for(injuries: Sequence[Injury]) -> str:
    low, high = injuries[0].low, injuries[-1].high
    if not low or high % low or high > HIGHEST_ROLL or high == low:
        raise Refusal(f"No plain dice give from {low} to {high}. Start the rolls at 1.", "text")
    return f"{low}d{high // low}"


class InjuriesAdded(Event, private=True):
    table: str
    dice: str
    injuries: Sequence[str]
    treatments: Sequence[str]  # those that are new

    def words(self, name: str) -> str:
        new = f" New treatments: {words.listed(self.treatments)}." if self.treatments else ""
        return f"“{self.table}” is rolled on {self.dice}: {words.listed(self.injuries)}.{new}"


_WHEN = (
    Choice("empty_tracks", "When a track runs out"),
    Choice("big_hit", "On a big hit"),
    Choice("button", "Only when I tap it"),
)
_EXAMPLE = "One on each line, such as: 1-2 | Broken arm | −1 | Splint | 2 weeks"


def _at_least(_position: OwnPosition, so_far: "PasteInjuries") -> Number | None:
    return (
        Number("A hit of at least", 1, MOST_POINTS, default=10)
        if so_far.when == "big_hit"
        else None
    )


class PasteInjuries(Action, id="paste_injuries", about=about_an_edit("A table of injuries", "Add")):
    name: str = entered(Text("Name", default="Injuries", longest=LONGEST_NAME - 10))
    when: str = entered(Pick("It is rolled", _WHEN, default="empty_tracks", stacked=True))
    at_least: int | None = entered(_at_least)
    text: str = entered(
        Pasted("The table", default="", prose=True, longest=LONGEST_PASSAGE // 2, help=_EXAMPLE)
    )

    def play(self, scene: OwnScene) -> None:
        rules = scene.house_rules
        known = {as_word(each.name): key for key, each in rules.program.treatments.items()}
        keys = dict(known)
        injuries = read_injuries(self.text, keys)
        needed = {
            keys[as_word(each.treatment)]: each.treatment for each in injuries if each.treatment
        }
        new = {key: name for key, name in needed.items() if key not in rules.program.treatments}
        mark, dice = has_notes(rules), _dice_for(injuries)
        lines = (f'{each.low}-{each.high} = "{each.name}" {each.steps}' for each in injuries)
        key = free_key(Table, self.name, rules)
        parts: list[Part] = [
            Table(key=key, name=self.name, dice=dice, lines="\n".join(lines), house_rule=mark),
            *self._triggers(f"roll {spaced(key)}", rules),
            *(
                Treatment(key=key, name=name, track=NOTHING, for_wounds=True, house_rule=mark)
                for key, name in new.items()
            ),
        ]
        try:
            rules = rewritten(rules, {part.id: part for part in parts})
        except Refusal as refusal:
            raise Refusal(refusal.reason, "text") from None
        names = [injury.name for injury in injuries]
        scene.record(None, InjuriesAdded(self.name, dice, names, list(new.values())))
        adopt(scene, rules)

    def _triggers(self, do: str, rules: OwnRules) -> Iterator[Trigger]:
        """It always gets a button too."""
        names = {"button": f"Roll on {self.name}"} | {self.when: self.name}
        for when, name in names.items():
            yield Trigger(
                key=free_key(Trigger, name, rules),
                name=name,
                when=when,
                at_least=str(self.at_least or 1),
                offered="hit_sheet",
                if_="" if when == "button" else "not mook",
                do=do,
                house_rule=has_notes(rules),
            )


def before_pasting(position: OwnPosition, pasting: PasteInjuries) -> Iterator[Advice]:
    try:
        records = try_out(position, pasting).records if pasting.text else []
    except Refusal as refusal:
        yield Note(refusal.reason, "warn")
        return
    yield from (Note(each.words) for each in records if isinstance(each.event, InjuriesAdded))
