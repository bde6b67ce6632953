"""Putting the facts that were found on a game's sheet."""

import re
from dataclasses import dataclass, field

from sawbones.engine import limits, words
from sawbones.engine.forms import AnyField, Number, Pick, Several, Values
from sawbones.engine.forms.dice_text import WrittenDice, dice_in
from sawbones.engine.forms.numbers import as_typed_plainly
from sawbones.engine.importing.damage_lists import sort_out
from sawbones.engine.importing.found import Fact, Found, Remarks, a_few, quoted, without_markup
from sawbones.engine.importing.labels import (
    ABILITIES,
    GROUP,
    NAME,
    NOTES,
    Labels,
    Target,
    meaning_of,
)
from sawbones.engine.importing.tables import LOWEST_LIKELY_CLASS
from sawbones.engine.refusal import Refusal

_LONGEST_VALUE = 600
_NOTHING = ("na", "n/a", "-", "–", "—", "none", "null")
_NUMBER = re.compile(r"[-+−]?\d[\d.,]*")
_PLACE_IN_A_LIST = re.compile(r"^\d{1,3}[.)]\s+")
_NAME_WITH_NUMBERS = re.compile(r"([,;:|=\t]|\s[-–])\s*\d|\s\d+\s+\d+$")
_COUNT_OF_HIT_DICE = re.compile(r"([1-9]\d?) ?([-+] ?\d{1,2})?\**")
_ASIDE = re.compile(r"([^(\[]*)(.*)", re.DOTALL)


@dataclass
class Fitted:
    found: Found
    name: str
    numbers: Values = field(default_factory=dict)  # for the sheet; only those that were given
    left: Values = field(default_factory=dict)  # what is left of them, if they are hurt
    group: str = ""
    note: str = ""


def fit(found: Found, labels: Labels, remarks: Remarks) -> Fitted:
    return _Fitter(found, labels, remarks).fitted()


class _Fitter:
    def __init__(self, found: Found, labels: Labels, remarks: Remarks) -> None:
        self._found, self._labels, self._remarks = found, labels, remarks
        self._result = Fitted(found, self._name())
        self._for_the_note: list[str] = []
        self._dice: WrittenDice | None = None
        self._given = {meaning_of(fact.label): fact.text for fact in found.facts}

    def fitted(self) -> Fitted:
        placed = [(fact, self._target(fact)) for fact in self._found.facts]
        full = {target.field.name for _, target in placed if target and target.part == "full"}
        for fact, target in placed:
            if len(fact.text) > _LONGEST_VALUE:
                raise self._found.refuse(f"{quoted(fact.text)} is too long for {fact.label}.")
            if target and _is_nothing(fact.text, target.field):
                if isinstance(target.field, Number):
                    self._remark(f"{target.field.short_label} is not given, so it is the usual.")
            elif target:
                # Beside a maximum, plain hit points are those that are left.
                is_left = target.part == "plain" and target.field.name in full
                self._put(target._replace(part="left") if is_left else target, fact.text)
        self._set_aside([fact for fact, target in placed if not target])
        self._settle_points()
        if self._found.is_stat_block:
            self._complete_stat_block()
        self._result.note = self._note()
        return self._result

    def _target(self, fact: Fact) -> Target | None:
        """A little "Armor" is what another game takes off each hit, and no armor class."""
        target = self._labels.target(fact.label)
        stops_damage = meaning_of(fact.label) == "armor" and fact.text.isdecimal()
        if target and target.field.name == "armor_class" and stops_damage:
            return target if _size(fact.text[:3]) >= LOWEST_LIKELY_CLASS else None
        return target

    def _remark(self, remark: str) -> None:
        self._remarks.add(remark, self._result.name)

    def _name(self) -> str:
        found = self._found
        if len(found.name) > _LONGEST_VALUE:
            raise found.refuse(f"{quoted(found.name)} is too long for a name.")
        name = without_markup(_PLACE_IN_A_LIST.sub("", found.name.strip()))
        if not name:
            raise found.refuse("the name is missing.")
        if _NUMBER.fullmatch(name):
            raise found.refuse(f"{quoted(name)} is a number, where a name should be.")
        if not found.is_stat_block and _NAME_WITH_NUMBERS.search(name):
            raise found.refuse(
                f"in {quoted(name)}, the name and the numbers run together. "
                "Part them with commas, semicolons or tabs, the same on every line."
            )
        return str(self._parsed(NAME, name))

    def _parsed(self, field: AnyField, value: object) -> object:
        try:
            return field.parse(value)
        except Refusal as refusal:
            raise self._found.refuse(f"{quoted(str(value))} doesn't fit. {refusal}") from None

    def _keep(self, values: Values, field: AnyField, value: object) -> None:
        value = self._parsed(field, value)
        if values.setdefault(field.name, value) != value:
            raise self._found.refuse(f"{field.short_label} is given twice.")

    def _put(self, target: Target, text: str) -> None:
        field = target.field
        if field is GROUP:
            self._result.group = str(self._parsed(GROUP, text))
        elif target.part == "dice" or field is self._labels.dice:
            self._put_dice(as_typed_plainly(text))
        elif isinstance(field, Number):
            self._put_number(field, as_typed_plainly(text), target.part == "left")
        elif isinstance(field, Several):
            kinds, unsure = sort_out(text, field)
            self._keep(self._result.numbers, field, kinds)
            if unsure:
                self._for_the_note.append(f"{field.short_label}: {unsure}")
                self._remark(
                    f"part of {field.short_label} holds only at times or is no kind of damage. "
                    "It is in the note, for you to apply."
                )
        else:
            self._keep(self._result.numbers, field, text)

    def _put_dice(self, text: str) -> None:
        self._dice = dice_in(text)
        if count := _COUNT_OF_HIT_DICE.fullmatch(text.partition("(")[0].strip()):
            self._dice = WrittenDice(int(count[1]), 8, int((count[2] or "0").replace(" ", "")))
            self._remark("hit dice with no size are taken as d8.")
        elif not self._dice and any(map(str.isdigit, text)):
            self._remark("the hit dice can't be read, and are left out.")

    def _put_number(self, field: Number, text: str, is_left: bool) -> None:
        main, aside = _ASIDE.findall(text)[0]
        if field is self._labels.points and (dice := dice_in(text)):
            self._dice, aside = dice, ""
            if dice_in(main) or not main.strip():
                return
        elif field.name == "armor_class" and (other := re.fullmatch(r"\[(-?\d{1,2})\]", aside)):
            main, aside = max(main.strip(), other[1], key=_size), ""
            self._remark("of two armor classes, the ascending one is used.")
        elif aside and field.name not in ("initiative", *map(str.lower, ABILITIES)):
            self._for_the_note.append(f"{field.short_label} {text}")
        *left, full = re.split(r"/| of ", main.strip() or text, maxsplit=1)
        if is_left or left:
            self._keep(self._result.left, field.but(low=-field.high), (left or [full])[0].strip())
        if left or not is_left:
            self._keep(self._result.numbers, field, self._as_the_sheet_has_it(field, full.strip()))

    def _as_the_sheet_has_it(self, field: Number, text: str) -> object:
        """A stat block gives an ability's score, where a sheet may want its modifier."""
        text = text.removesuffix(".0")
        wants_modifier = words.label(field.name) in ABILITIES and field.low < 0
        is_abbreviated = any(fact.label.lower() == field.name[:3] for fact in self._found.facts)
        is_score = is_abbreviated or self._found.is_stat_block or _size(text) >= 8
        if wants_modifier and is_score and text.isdecimal():
            self._remarks.add(f"Each {words.label(field.name)} score is turned into its modifier.")
            return _modifier(text)
        return text

    def _set_aside(self, facts: list[Fact]) -> None:
        facts = [fact for fact in facts if fact.label != "Current HP"]
        if not facts:
            return
        self._for_the_note.append(", ".join(map(" ".join, facts)))
        labels = a_few(list(dict.fromkeys(fact.label for fact in facts)), 12)
        self._remarks.add(f"The sheet has no place for {labels}, so that goes in the note.")
        if "armor" in self._labels.sheet and "armor_class" in map(meaning_of, dict(facts)):
            self._remarks.add("An armor class takes nothing off a hit, so it is not used as Armor.")

    def _settle_points(self) -> None:
        numbers, left = self._result.numbers, self._result.left
        points, dice = self._labels.points, self._dice
        if points and dice and points.name not in numbers:
            self._keep(numbers, points, max(1, dice.average))
            self._remark(f"{points.short_label} is the average of the dice.")
        if points and dice and self._labels.dice:
            self._keep_dice(self._labels.dice, dice, numbers[points.name])
        for name, value in list(left.items()):
            if name in self._labels.sheet and name not in numbers:
                self._keep(numbers, self._labels.sheet[name], value)
            if name in numbers and value > numbers[name]:
                label = self._labels.sheet[name].short_label
                raise self._found.refuse(f"{label} of {value} is above the full {numbers[name]}.")
            if value == numbers.get(name):
                del left[name]
        if points and type(armor := numbers.get("armor")) is int and armor >= LOWEST_LIKELY_CLASS:
            self._remark(
                "that much Armor comes off every hit. An armor class doesn't belong there."
            )

    def _keep_dice(self, field: AnyField, dice: WrittenDice, points: int) -> None:
        """Some tools give only the dice, and leave out what Constitution adds to each."""
        score = self._score("constitution")
        with_bonus = dice._replace(plus=dice.dice * _modifier(score)) if score else dice
        if not dice.plus and with_bonus.average == points:
            dice = with_bonus
        if dice.dice + dice.plus <= points <= max(1, dice.dice * dice.sides + dice.plus):
            self._keep(self._result.numbers, field, str(dice))
        else:
            self._remark("the hit dice could never give these points, so they are left out.")

    def _score(self, ability: str) -> str:
        score: str = _ASIDE.findall(self._given.get(ability, ""))[0][0].strip()
        return score if score.isdecimal() else ""

    def _complete_stat_block(self) -> None:
        numbers, labels = self._result.numbers, self._labels
        if labels.points and labels.points.name not in numbers:
            raise self._found.refuse(f"this stat block has no {labels.points.short_label}.")
        if not numbers:
            wanted = a_few([field.short_label for field in labels.in_order], 4)
            raise self._found.refuse(f"this is for another game. The sheet here has {wanted}.")
        if "armor_class" in labels.sheet and "armor_class" not in numbers:
            self._remark("no armor class could be read, so it is the usual one.")
        score = self._score("dexterity")
        is_fifth_edition = "wisdom" in self._given and score
        if is_fifth_edition and "initiative" in labels.sheet and "initiative" not in numbers:
            self._keep(numbers, labels.sheet["initiative"], _modifier(score))

    def _note(self) -> str:
        note = "\n".join([*self._for_the_note, *self._found.note]).strip()
        if len(note) > limits.LONGEST_NOTES:
            self._remark(f"the note is cut short at {limits.LONGEST_NOTES:,} letters.")
            note = note[: limits.LONGEST_NOTES - 1] + "…"
        return NOTES.parse(note)


def _is_nothing(text: str, field: AnyField) -> bool:
    choices = [choice.value for choice in field.choices] if isinstance(field, Pick) else []
    return text.casefold() in _NOTHING and text.casefold() not in choices


def _size(text: str) -> int:
    return int(text) if text.isdecimal() else 0


def _modifier(score: str) -> int:
    return (int(score) - 10) // 2
