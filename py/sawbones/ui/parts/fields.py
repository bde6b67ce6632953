"""Each kind of field as form controls. Numbers are tapped, so only names need a keyboard."""

import json
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

from htpy import (
    Element,
    Node,
    button,
    div,
    fieldset,
    fragment,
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
from sawbones.engine.forms import (
    AnyField,
    Choice,
    Duration,
    Number,
    Numbers,
    Pick,
    Sequenced,
    Several,
    Split,
    Text,
    Toggle,
)
from sawbones.engine.limits import LONGEST_NOTES
from sawbones.engine.odds import Hint
from sawbones.ui.commands import play
from sawbones.ui.drafts import shown_value
from sawbones.ui.parts.controls import does, error, name_of, two_lines
from sawbones.ui.parts.sequence import sequence
from sawbones.ui.state import Draft

Hints = Mapping[tuple[str, str], Hint]
_LONGEST_NARROW_HINT = 9
_FOR_A_DOCUMENT = {"rows": "14", "spellcheck": "false", "autocapitalize": "off"}
_NUMBER_BUTTON = Markup(button(class_="%s", value="%s")["%s"])
_FIELD = Markup(div(".field", id="field-%s")["%s%s%s"])


class FieldPainter:
    def __init__(
        self,
        draft: Draft,
        values: dict[str, Any],
        hints: Hints | None = None,
        tags: Mapping[str, Node] | None = None,
    ) -> None:
        self.draft, self.values = draft, values
        self.hints, self.tags = hints or {}, tags or {}

    def fields(self, fields: Sequence[AnyField]) -> Iterator[Node]:
        section = ""
        for field in fields:
            if field.section != section and (section := field.section):
                yield h3[section]
            yield self._wrapped(field, self._control(field))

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
                div(".buttons")[[_submits(it)[name_of(it)] for it in suggestions]],
                div(".typed")[self._text_input(field), _submits("", "primary")["Done"]],
            ]
        title = legend(class_=None if titled else "visually-hidden")[field.label]
        return self._wrapped(field, fieldset[title, control])

    def _wrapped(self, field: AnyField, control: Node) -> Node:
        about = p(".help")[field.help, " ", self.tags.get(field.name)] if field.help else ""
        return _FIELD % (field.name, fragment[control], about, self.error(field.name) or "")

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
            return sequence(field, shown)
        if isinstance(field, Pick):
            return self._menu(field) if field.menu else self._chips(field)
        if isinstance(field, Toggle):
            box = input(type="checkbox", name=field.name, value="yes", checked=shown)
            return label(".toggle")[span[field.label], box]
        if isinstance(field, Numbers):
            parts = zip(field.parts, shown, strict=True)
            steppers = [self._stepper(field, part, it, n) for n, (part, it) in enumerate(parts)]
            return fieldset[legend[field.label], steppers]
        if isinstance(field, Number):
            return self._presets(field) if field.grid else self._stepper(field, field, shown)
        suggestions = field.suggestions if isinstance(field, Text) else ()
        chips = [does(play.put, [field.name, it])[name_of(it)] for it in suggestions]
        return [
            label(".text")[span[field.label], self._text_input(field)],
            div(".buttons")[chips] if chips and list(suggestions) != [field.default] else None,
        ]

    def _text_input(self, field: AnyField) -> Node:
        common = {"name": field.name, "dir": "auto", "aria-label": field.label} | self._faulty(
            field
        )
        if isinstance(field, Text) and field.prose:
            # HTML drops a line break at the very start, which would shift the lines' numbers.
            text = self._shown(field)
            box = _FOR_A_DOCUMENT if field.longest > LONGEST_NOTES else {"rows": "4"}
            return textarea(common | box)["\n" if text.startswith("\n") else None, text]
        return input(common, value=self._shown(field), autocomplete="off", autocapitalize="words")

    def _menu(self, field: Pick) -> Node:
        def text(it: Choice) -> str:
            parts = [it.label, it.hint, *self._lines(field, it.value)]
            return it.refusal or " · ".join(filter(None, parts))

        chosen = self._shown(field)
        options = [
            _blank_option(it.value == chosen, bool(it.refusal)) % (it.value, text(it))
            for it in field.choices
            if not (it.minor and it.refusal)
        ]
        menu = select(self._faulty(field), name=field.name, aria_label=field.label)[options]
        return label(".menu")[span[field.label], menu]

    def _chips(self, field: Pick) -> Node:
        several = isinstance(field, Several)
        chosen = self._shown(field) if several else [str(self._shown(field))]
        kind = "checkbox" if several else "radio"
        chips = [
            _chip(kind, field.name, it, it.value in chosen, *self._lines(field, it.value))
            for it in field.choices
            if not (it.unlisted or (it.minor and it.refusal))
        ]
        layout = "many" if several else "six" if len(chips) == 6 else None
        layout = "stacked" if field.stacked else layout
        return fieldset[
            legend[name_of(field.label)],
            _shortcuts(field) if isinstance(field, Several) else None,
            div(class_=["chips", layout])[chips],
        ]

    def _stepper(self, owner: AnyField, number: Number, text: str, part: int = 0) -> Node:
        def step(by: int) -> Node:
            size = f" by {abs(by)}" if abs(by) > 1 else ""
            said = f"{'Raise' if by > 0 else 'Lower'} {number.label}{size}"
            sign = words.signed(by) if size else words.signed(by)[0]
            return does(play.nudge, [owner.name, part, by], aria_label=said)[sign]

        wordy = isinstance(number, Duration) or number.letters or number.low < 0
        box = input(
            self._faulty(owner),
            name=owner.name,
            value=text,
            aria_label=number.label,
            inputmode="text" if wordy else "numeric",
            autocomplete="off",
            class_="long" if isinstance(number, Duration) else None,
        )
        leap = number.leap
        controls = [
            step(-leap) if leap else None,
            step(-1),
            box,
            step(1),
            step(leap) if leap else None,
        ]
        return div(".stepper")[span(aria_hidden="true")[number.label], div[controls]]

    def _unfolder(self, field: AnyField, unfolded: bool) -> Node:
        said = f"Other number: {field.label}"
        return does(play.unfold, field.name, aria_label=said, aria_expanded=str(unfolded).lower())[
            small["Other"]
        ]

    def _presets(self, field: Number) -> Node:
        shown = self._shown(field)
        unfolded = field.name in self.draft.unfolded or shown not in map(str, field.grid)
        presets = [
            does(play.put, [field.name, str(n)], aria_pressed=str(str(n) == shown).lower())[n]
            for n in field.grid
        ]
        return fieldset[
            legend[field.label],
            self._stepper(field, field, shown) if unfolded else None,
            div(".grid", data_number=field.name)[presets, self._unfolder(field, unfolded)],
        ]

    def _number_buttons(self, field: Number) -> Node:
        lines = {n: [field.hint(n)] if field.hint else self._lines(field, n) for n in field.grid}
        numbers = [_number_button(n, self._tone(field, n), *lines[n]) for n in field.grid]
        wide = field.hint and any(len(it[0]) > _LONGEST_NARROW_HINT for it in lines.values())
        unfolded = field.name in self.draft.unfolded
        has_more = len(field.grid) <= field.high - field.low
        return [
            self._typed_number(field) if unfolded else None,
            div(class_=["grid", "numbers", "wide" if wide else None], data_number=field.name)[
                numbers, self._unfolder(field, unfolded) if has_more else None
            ],
        ]

    def _typed_number(self, field: Number) -> Node:
        shown = self._shown(field)
        return [self._stepper(field, field, shown), _submits("", "primary whole")[f"Use {shown}"]]

    def _pick_buttons(self, field: Pick) -> Node:
        last_time = self.values.get(field.name) if field.remember else None

        def draw(it: Choice) -> Node:
            style = "primary" if it.value == field.default else self._tone(field, it.value)
            lines = two_lines(name_of(it.label), it.hint, *self._lines(field, it.value))
            if it.refusal:
                lines = two_lines(it.label, _under_label(it))
            return _submits(it.value, style, bool(it.refusal), it.value == last_time)[lines]

        minor = [draw(it) for it in field.choices if it.minor]
        major = [draw(it) for it in field.choices if not it.minor]
        if len(minor) > 2:
            return [div(".grid")[minor], div(".choices")[major]]
        return div(".choices")[minor, major]

    def _split(self, field: Split) -> Node:
        def draw(shares: dict[str, int]) -> Node:
            style = "primary whole" if shares == field.default else "whole"
            return _submits(json.dumps(shares), style)[
                two_lines(field.show(shares), field.outcome(shares))
            ]

        quick = div(".stack")[[draw(shares) for shares in reversed(field.quick_answers())]]
        if field.name not in self.draft.unfolded:
            return [
                does(play.unfold, field.name, "button quiet whole")["Share the points out myself"],
                quick,
            ]
        typed = self._shown(field)
        steppers = [
            self._stepper(field, Number(words.label(place), 0, field.points), text, n)
            for n, (place, text) in enumerate(typed.items())
        ]
        shares = {it: int(n) for it, n in typed.items() if n.isdecimal() and len(n) < 4 and int(n)}
        placed = f"Place {sum(shares.values())} of {field.points}"
        return [steppers, _submits("", "primary whole")[placed, " ", small[field.outcome(shares)]]]


@lru_cache(maxsize=256)
def _submits(value: str, style: str = "", disabled: bool = False, usual: bool = False) -> Element:
    return button(
        class_=f"button {style}".rstrip(),
        value=value or None,
        disabled=disabled,
        aria_current=usual and "true",
    )


@lru_cache(maxsize=256)
def _number_button(n: int, tone: str, *lines: str) -> Markup:
    return _NUMBER_BUTTON % (f"button {tone}".rstrip(), n, two_lines(n, *lines))


@lru_cache(maxsize=512)
def _chip(kind: str, name: str, it: Choice, checked: bool, *lines: str) -> Markup:
    said = two_lines(name_of(it.label), _under_label(it), *lines)
    return _blank_chip(kind, checked, bool(it.refusal)) % (name, it.value, said)


@cache
def _blank_chip(kind: str, checked: bool, disabled: bool) -> Markup:
    box = input(type=kind, name="%s", value="%s", checked=checked, disabled=disabled)
    return Markup(label(".chip")[box, "%s"])


@cache
def _blank_option(selected: bool, disabled: bool) -> Markup:
    return Markup(option(value="%s", selected=selected, disabled=disabled)["%s"])


def _under_label(choice: Choice) -> str:
    return (choice.why_not or choice.refusal) if choice.refusal else choice.hint


def _shortcuts(field: Several) -> Node:
    allowed = {it.value for it in field.choices if not it.refusal}
    shortcuts = [
        does(play.put, [field.name, [it for it in values if it in allowed]])[name_of(name)]
        for name, values in (field.shortcuts or {}).items()
    ]
    return div(".shortcuts")[shortcuts] if shortcuts else None
