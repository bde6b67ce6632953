"""Each kind of field as form controls. Numbers are tapped, so only names need a keyboard."""

import json
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import groupby
from typing import Any, Literal

from htpy import (
    Element,
    Node,
    b,
    button,
    div,
    fieldset,
    h3,
    input,
    label,
    legend,
    option,
    p,
    select,
    small,
    span,
    textarea,
)
from markupsafe import Markup

from sawbones.engine import words
from sawbones.engine.actions.wounds import Place
from sawbones.engine.forms import (
    AnyField,
    Choice,
    Duration,
    Number,
    Numbers,
    Pasted,
    Pick,
    Search,
    Sequenced,
    Several,
    Split,
    Text,
    Toggle,
)
from sawbones.engine.limits import LONGEST_NOTES
from sawbones.engine.odds import Hint
from sawbones.engine.table import AnyCharacter, group_slot
from sawbones.ui.commands import play
from sawbones.ui.drafts import shown_value
from sawbones.ui.parts import number_keys
from sawbones.ui.parts.body import place_picker
from sawbones.ui.parts.controls import does, error, name_of, two_lines
from sawbones.ui.parts.marks import face, icon, mook_face
from sawbones.ui.parts.paste_box import paste_box
from sawbones.ui.parts.sequence import sequence
from sawbones.ui.state import Draft

Hints = Mapping[tuple[str, str], Hint]
Folds = Literal["", "mooks", "everyone"]  # whom a list to tick keeps out of the way
_MOST_ON_A_LINE = 5
_LEAP = 5  # for a number of each character's, such as their initiative
_FOR_A_DOCUMENT = {"rows": "14", "spellcheck": "false", "autocapitalize": "off"}
_FOR_A_SEARCH = {"type": "search", "enterkeyhint": "search", "autocapitalize": "off"}


class FieldPainter:
    def __init__(
        self,
        draft: Draft,
        values: dict[str, Any],
        hints: Hints | None = None,
        cast: Mapping[str, AnyCharacter] | None = None,
        helps: bool = True,
        folds: Folds = "",
    ) -> None:
        """Those in the `cast` get their faces. Without `helps`, fields' help is left out."""
        self.draft, self.values = draft, values
        self.hints, self.cast, self.helps = hints or {}, cast or {}, helps
        self.folds = folds

    def _whose(self, field: AnyField) -> Markup | None:
        """Some forms have a field for each character or group, which then gets their face."""
        if field.name == group_slot(field.label):
            return mook_face(field.label[:1])
        named = (character for character in self.cast.values() if character.name == field.label)
        character = next(named, None)
        return face(character) if character and field.name.endswith(character.id) else None

    def fields(self, fields: Sequence[AnyField]) -> Iterator[Node]:
        section = ""
        for (title, are_toggles), run in groupby(fields, _kind_of_run):
            if title != section and (section := title):
                yield h3[section]
            drawn = [self._wrapped(field, self._control(field)) for field in run]
            yield div(".toggles")[drawn] if are_toggles else drawn

    def trigger(self, field: AnyField, titled: bool = True) -> Node:
        """Draw a field whose values are the buttons that submit its form."""
        if isinstance(field, Number):
            control = self._number_buttons(field)
        elif isinstance(field, Pick):
            control = self._pick_buttons(field)
        elif isinstance(field, Split):
            control = self._split(field)
        else:
            suggestions = field.suggestions if isinstance(field, Text) else ()
            control = [
                div(".buttons")[
                    [_submits(suggestion)[name_of(suggestion)] for suggestion in suggestions]
                ],
                div(".typed")[self._text_input(field), _submits("", "primary")["Done"]],
            ]
        title = legend(class_=None if titled else "visually-hidden")[field.label]
        return self._wrapped(field, fieldset[title, control])

    def _wrapped(self, field: AnyField, control: Node) -> Node:
        about = p(".help")[field.help] if field.help and self.helps else None
        return div(".field", id=f"field-{field.name}")[control, about, self.error(field.name)]

    def error(self, name: str) -> Node:
        """One that has been mended leaves its room, so that nothing moves under the finger."""
        if name not in self.draft.errors and name in self.draft.mended:
            return p(".mended", data_was=self.draft.mended[name], aria_hidden="true")
        return error(self.draft.errors.get(name, ""), f"error-{name}")

    def _shown(self, field: AnyField) -> Any:
        return shown_value(field, self.draft, self.values)

    def _lines(self, field: AnyField, value: object) -> Sequence[str]:
        hint = self.hints.get((field.name, str(value)))
        return hint.lines if hint else ()

    def _tone(self, field: AnyField, value: object) -> str:
        hint = self.hints.get((field.name, str(value)))
        return hint.tone if hint else ""

    def _faulty(self, field: AnyField) -> dict[str, str]:
        if field.name not in self.draft.errors:
            return {}
        return {"aria-invalid": "true", "aria-describedby": f"error-{field.name}"}

    def _control(self, field: AnyField) -> Node:
        shown = self._shown(field)
        if isinstance(field, Sequenced):
            return sequence(field, shown, self.cast)
        if isinstance(field, Pasted):
            return paste_box(field, shown, self._faulty(field))
        if isinstance(field, Pick):
            return self._menu(field) if field.menu else self._chips(field)
        if isinstance(field, Toggle):
            box = input(type="checkbox", name=field.name, value="yes", checked=shown)
            return label(".toggle")[span[field.label], box]
        if isinstance(field, Numbers):
            parts = zip(field.parts, shown, strict=True)
            steppers = [
                self._stepper(field, part, typed_count, n)
                for n, (part, typed_count) in enumerate(parts)
            ]
            return fieldset[legend[field.label], steppers]
        if isinstance(field, Number):
            return self._presets(field) if field.grid else self._stepper(field, field, shown)
        if isinstance(field, Place):
            typed = label(".text")[span["Or type where"], self._text_input(field)]
            return [place_picker(field.name, field.label, shown), typed]
        if isinstance(field, Search):
            return label(".search")[icon("search"), self._text_input(field)]
        suggestions = field.suggestions if isinstance(field, Text) else ()
        chips = [
            does(play.put, [field.name, text], aria_pressed=str(text == shown).lower())[
                name_of(text)
            ]
            for text in suggestions
        ]
        return [
            label(".text")[span[field.label], self._text_input(field)],
            div(".buttons.suggestions")[chips]
            if chips and list(suggestions) != [field.default]
            else None,
        ]

    def _text_input(self, field: AnyField) -> Node:
        common = {"name": field.name, "dir": "auto", "aria-label": field.label} | self._faulty(
            field
        )
        if isinstance(field, Text) and field.prose:
            # HTML drops a line break at the very start, which would shift the lines' numbers.
            text = self._shown(field)
            box = _FOR_A_DOCUMENT if field.longest > LONGEST_NOTES else {"rows": "4"}
            content = ["\n" if text.startswith("\n") else None, text]
            if not getattr(field, "has_line_numbers", False):
                return textarea(common | box)[content]
            # The box is as tall as its text, so the numbers scroll with it.
            lines = max(text.count("\n") + 2, int(box["rows"]))
            numbers = span(aria_hidden="true")["\n".join(map(str, range(1, lines + 1)))]
            tall = textarea(common | box, rows=lines, wrap="off")[content]
            return span(".numbered")[numbers, tall]
        kind = {"autocapitalize": "words"}
        if isinstance(field, Search):
            kind = _FOR_A_SEARCH | {"placeholder": field.label}
        text = self._shown(field)
        if isinstance(field, Text) and field.stands_in and text == field.default:
            kind, text = kind | {"placeholder": text}, ""
        return input(common | kind, value=text, autocomplete="off")

    def _menu(self, field: Pick) -> Node:
        def text(choice: Choice) -> str:
            parts = [choice.label, choice.hint, *self._lines(field, choice.value)]
            return choice.refusal or " · ".join(filter(None, parts))

        chosen = self._shown(field)
        options = [
            option(
                value=choice.value, selected=choice.value == chosen, disabled=bool(choice.refusal)
            )[text(choice)]
            for choice in field.choices
            if not (choice.minor and choice.refusal)
        ]
        menu = select(self._faulty(field), name=field.name, aria_label=field.label)[options]
        return label(".menu")[span[field.label], menu]

    def _chips(self, field: Pick) -> Node:
        several = isinstance(field, Several)
        chosen = self._shown(field) if several else [str(self._shown(field))]
        kind = "checkbox" if several else "radio"
        listed = [
            choice
            for choice in field.choices
            if choice.value in chosen or not (choice.unlisted or (choice.minor and choice.refusal))
        ]
        is_open = field.name in self.draft.unfolded or not several
        folded = [] if is_open else self._folded(listed, chosen)
        chips = [
            _chip(
                kind,
                field.name,
                choice,
                choice.value in chosen,
                face(self.cast[choice.value]) if several and choice.value in self.cast else None,
                *self._lines(field, choice.value),
            )
            for choice in listed
            if choice not in folded
        ]
        layout = "stacked" if field.stacked else "many" if several else None
        layout = layout or ("crowded" if len(chips) > _MOST_ON_A_LINE else None)
        drawn: Node = div(class_=["chips", layout])[chips]
        if folded:
            unfold = does(play.unfold, field.name, "plain more", aria_expanded="false")
            rest = words.plural(len(folded), "mook") if chips else "Pick them one by one"
            drawn = [drawn if chips else None, unfold[rest, icon("chevron-down")]]
        whose = self._whose(field)
        return fieldset(class_="theirs" if whose else None)[
            legend[whose, name_of(field.label)],
            _shortcuts(field) if isinstance(field, Several) else None,
            drawn,
        ]

    def _folded(self, listed: list[Choice], chosen: Sequence[str]) -> list[Choice]:
        """A list stays folded until one of those in the fold is ticked."""
        folded = listed if self.folds == "everyone" else []
        if self.folds == "mooks":
            mooks = {who for who, character in self.cast.items() if character.is_mook}
            folded = [choice for choice in listed if choice.value in mooks]
        return [] if any(choice.value in chosen for choice in folded) else folded

    def _stepper(self, owner: AnyField, number: Number, text: str, part: int = 0) -> Node:
        def step(by: int) -> Node:
            size = f" by {abs(by)}" if abs(by) > 1 else ""
            said = f"{'Raise' if by > 0 else 'Lower'} {number.label}{size}"
            sign = words.signed(by) if size else words.signed(by)[0]
            return does(play.nudge, [owner.name, part, by], aria_label=said)[sign]

        box, whose = self._number_box(owner, number, text), self._whose(owner)
        leap = number.leap or (_LEAP if whose else 0)
        controls = [
            step(-leap) if leap else None,
            step(-1),
            box,
            step(1),
            step(leap) if leap else None,
        ]
        name = span(aria_hidden="true")[whose, number.label]
        return div(".stepper")[name, div[controls]]

    def _number_box(self, owner: AnyField, number: Number, text: str) -> Node:
        is_time = isinstance(number, Duration)
        wordy = is_time or number.letters or number.low < 0 or number_keys.takes_dice(number)
        return input(
            self._faulty(owner),
            name=owner.name,
            value=text,
            aria_label=number.label,
            inputmode="text" if wordy else "numeric",
            autocomplete="off",
            class_="long" if is_time else None,
        )

    def _unfolder(self, field: AnyField, unfolded: bool) -> Node:
        said, state = f"More: {field.label}", str(unfolded).lower()
        return does(play.unfold, field.name, aria_label=said, aria_expanded=state)[small["More"]]

    def _presets(self, field: Number) -> Node:
        shown = self._shown(field)
        unfolded = field.name in self.draft.unfolded or shown not in map(str, field.grid)
        stepper = self._stepper(field, field, shown) if unfolded else None
        if number_keys.is_long(field):
            title = legend[field.label, " ", b(".total")[shown]]
            return fieldset[title, stepper, number_keys.tens_and_units(field, shown)]
        presets = [
            does(play.put, [field.name, str(n)], aria_pressed=str(str(n) == shown).lower())[n]
            for n in field.grid
        ]
        return fieldset[
            legend[field.label],
            stepper,
            div(".grid", data_number=field.name)[presets, self._unfolder(field, unfolded)],
        ]

    def _consequence(self, field: Number, number: int) -> tuple[Sequence[str], str]:
        lines = [field.hint(number)] if field.hint else self._lines(field, number)
        return lines, self._tone(field, number)

    def _number_buttons(self, field: Number) -> Node:
        """The usual numbers take one tap, the rest up to 99 three, and any other the keypad."""
        consequence, unfolded = partial(self._consequence, field), self.draft.unfolded
        keypad_key = f"{field.name} keypad"
        is_long, shown = number_keys.is_long(field), self._shown(field)
        if keypad_key in unfolded:
            return [self._typed_number(field, keypad_key), number_keys.keypad(field, shown)]
        if is_long or field.name in unfolded:
            if not number_keys.fits_tens(field):
                return [self._typed_number(field, ""), number_keys.keypad(field, shown)]
            by_tens = number_keys.tens_then_answers(field, shown, consequence)
            return [self._typed_number(field, keypad_key), by_tens]
        more = [self._unfolder(field, False)] if len(field.grid) <= field.high - field.low else []
        numbers = field.grid
        if more and number_keys.takes_dice(field):  # nobody rolls for one of a few levels
            more.append(does(play.unfold, keypad_key)[small["Dice"]])
            numbers = numbers[:-1] if (len(numbers) + 1) % 6 == 0 else numbers  # to fill its lines
        return number_keys.answer_keys(field, numbers, consequence, more)

    def _typed_number(self, field: Number, keypad_key: str) -> Node:
        shown, is_on = self._shown(field), keypad_key in self.draft.unfolded
        keypad = does(
            play.unfold, keypad_key, aria_label="Keypad", aria_expanded=str(is_on).lower()
        )
        return div(".typed.number")[
            keypad[icon("calculator")] if keypad_key else None,
            self._number_box(field, field, shown),
            _submits("", "primary")[f"Use {shown}".strip()],
        ]

    def _pick_buttons(self, field: Pick) -> Node:
        last_time = self.values.get(field.name) if field.remember else None

        def draw(choice: Choice) -> Node:
            style = "primary" if choice.value == field.default else self._tone(field, choice.value)
            lines = two_lines(name_of(choice.label), choice.hint, *self._lines(field, choice.value))
            if choice.refusal:
                lines = two_lines(choice.label, _under_label(choice))
            return _submits(choice.value, style, bool(choice.refusal), choice.value == last_time)[
                lines
            ]

        minor = [draw(choice) for choice in field.choices if choice.minor]
        major = [draw(choice) for choice in field.choices if not choice.minor]
        if len(minor) > 2:
            return [div(".grid")[minor], div(".choices")[major]]
        return div(".choices")[minor, major]

    def _split(self, field: Split) -> Node:
        def draw(shares: dict[str, int]) -> Node:
            style = "primary whole" if shares == field.default else "whole"
            return _submits(json.dumps(shares), style)[
                two_lines(field.show(shares), field.outcome(shares))
            ]

        quick = div(".splits")[[draw(shares) for shares in reversed(field.quick_answers())]]
        if field.name not in self.draft.unfolded:
            return [
                does(play.unfold, field.name, "plain more")[
                    "Share the points out myself", icon("chevron-down")
                ],
                quick,
            ]
        typed = self._shown(field)
        steppers = [
            self._stepper(field, Number(words.label(place), 0, field.points), text, n)
            for n, (place, text) in enumerate(typed.items())
        ]
        shares = {
            part_key: int(n)
            for part_key, n in typed.items()
            if n.isdecimal() and len(n) < 4 and int(n)
        }
        placed = f"Place {sum(shares.values())} of {field.points}"
        return [steppers, _submits("", "primary whole")[placed, " ", small[field.outcome(shares)]]]


def _kind_of_run(field: AnyField) -> tuple[str, bool]:
    return field.section, isinstance(field, Toggle)


def _submits(value: str, style: str = "", disabled: bool = False, usual: bool = False) -> Element:
    return button(
        class_=f"button {style}".rstrip(),
        value=value or None,
        disabled=disabled,
        aria_current=usual and "true",
    )


@lru_cache(maxsize=512)
def _chip(
    kind: str, name: str, choice: Choice, checked: bool, picture: Markup | None, *lines: str
) -> Markup:
    disabled = bool(choice.refusal)
    box = input(type=kind, name=name, value=choice.value, checked=checked, disabled=disabled)
    said = two_lines(name_of(choice.label), _under_label(choice), *lines)
    return Markup(label(".chip")[box, picture, said])


def _under_label(choice: Choice) -> str:
    return (choice.why_not or choice.refusal) if choice.refusal else choice.hint


def _shortcuts(field: Several) -> Node:
    allowed = {choice.value for choice in field.choices if not choice.refusal}
    shortcuts = [
        does(play.put, [field.name, [value for value in values if value in allowed]])[name_of(name)]
        for name, values in (field.shortcuts or {}).items()
    ]
    return div(".shortcuts")[shortcuts] if shortcuts else None
