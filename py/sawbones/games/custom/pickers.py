"""Building a trigger's If and Do from picks, for someone who would rather not write them."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from sawbones.engine.forms import AnyField, Choice, Pick, Text, Values

from .interpreter.program import Program
from .model.nouns import State, Trigger
from .model.parts import ANY
from .model.settings import LONGEST_FORMULA, Part, spaced

ALWAYS, WRITTEN, NO_MORE = "always", "written", "no_more"
MOST_STEPS = 4

_TESTS = {"==": "is", ">=": "is at least", "<=": "is at most", "!=": "is not"}
_FLAGS = {
    "up": "They are up",
    "down": "They are down",
    "dying": "They are dying",
    "hurt": "They are hurt",
    "mook": "They are a mook",
    "not mook": "They are not a mook",
}
_AFTER_HARM = {"damage": "The damage", "left over": "The damage left over"}
# Each step's words, its label, and the kinds of part that it can name.
_VERBS = {
    "put on knocked out for {time}": ("Knock them out", ()),
    "put on {part}": ("Put on a state", ("state",)),
    "end {part}": ("End a state", ("state",)),
    "heal {amount} on {part}": ("Heal", ("track",)),
    "damage {amount} to {part}": ("Deal damage", ("track",)),
    "lose {amount} from {part}": ("Lose points", ("track",)),
    "add {amount} to {part}": ("Add to a counter or number", ("counter", "number")),
    "take {amount} from {part}": ("Take from a counter or number", ("counter", "number")),
    "roll {part}": ("Roll on a table", ("table",)),
    "choose {part}": ("Offer a choice", ("choice",)),
    "fill {part}": ("Fill a slot", ("slot",)),
    'say "{words}"': ("Say something", ()),
    'wound "{words}"': ("Leave a named wound", ()),
    'scar "{words}"': ("Leave a scar", ()),
    "stabilize": ("Stabilize them", ()),
    "die": ("They die", ()),
}
_KNOCKED_OUT = State(key="knocked_out", name="Knocked out", standing="out", ends_on_healing=ANY)


class Gap(NamedTuple):
    """What a step leaves to be filled in."""

    label: str
    usual: str = ""
    help: str = ""


_GAPS = {
    "time": Gap("For how long", "1 minute", "Such as 1d6 rounds. Healing wakes them sooner."),
    "amount": Gap("How much", "1", "A number, or dice."),
    "part": Gap("Which"),
    "words": Gap("The words"),
}
_A_GAP = re.compile(r"\{(\w+)\}")


def _named(program: Program, kinds: tuple[str, ...]) -> list[Choice]:
    parts: list[Part] = [part for part in program.written if part.kind in kinds]
    changeable = (part for part in parts if part.kind != "state" or not vars(part)["while_"])
    return [Choice(spaced(part.key), part.name) for part in changeable]


def _menu(label: str, name: str, choices: list[Choice], start: str) -> Pick:
    default = start if any(choice.value == start for choice in choices) else choices[0].value
    return Pick(label, choices, name=name, menu=True).starting_at(default)


def _box(name: str, gap: Gap, start: str) -> Text:
    return Text(gap.label, name=name, longest=LONGEST_FORMULA, help=gap.help).starting_at(start)


def if_fields(
    trigger: Trigger, program: Program, formula: AnyField, values: Values
) -> Iterator[AnyField]:
    flags = _FLAGS | {spaced(state.key): f"They have {state.name}" for state in program.own_states}
    is_harm = "hit" in values["when"] or values["when"] in ("damage", "empty_tracks")
    numbers = [Choice(*pair) for pair in _AFTER_HARM.items() if is_harm]
    numbers += _named(program, ("track", "counter", "number"))
    found = re.fullmatch(r"(.+?) (==|>=|<=|!=) ((?:(?! and | or ).)+)", trigger.if_)
    subject, test, value = found.groups() if found else (trigger.if_ or ALWAYS, "==", "0")
    if subject not in ([number.value for number in numbers] if found else [ALWAYS, *flags]):
        subject = WRITTEN
    choices = [Choice(ALWAYS, "Always"), *(Choice(*flag) for flag in flags.items()), *numbers]
    yield _menu("If", "if_what", [*choices, Choice(WRITTEN, "A formula")], subject)
    if values["if_what"] == WRITTEN:
        yield formula.but(label="The formula")
    elif values["if_what"] not in (ALWAYS, *flags):
        yield _menu("Test", "if_test", [Choice(*pair) for pair in _TESTS.items()], test)
        about = "A number, or such as max hit points / 2."
        yield _box("if_value", Gap("Compared with", help=about), value)


def _picked_step(step: str, program: Program) -> tuple[str, dict[str, Any]] | None:
    for verb, (_, kinds) in _VERBS.items():
        pattern = _A_GAP.sub(r'(?P<\1>[^"]+)' if '"' in verb else r"(?P<\1>[^;:]+)", verb)
        if found := re.fullmatch(pattern, step):
            gaps = found.groupdict()
            if not kinds or any(each.value == gaps["part"] for each in _named(program, kinds)):
                return verb, gaps
    return None


def do_fields(
    trigger: Trigger, program: Program, steps: AnyField, values: Values
) -> Iterator[AnyField]:
    picked = [_picked_step(step, program) for step in trigger.do.splitlines()]
    if not all(picked) or len(picked) > MOST_STEPS:
        picked = [(WRITTEN, {})]
    verbs = [
        Choice(verb, label)
        for verb, (label, kinds) in _VERBS.items()
        if not kinds or _named(program, kinds)
    ]
    for place in range(1, MOST_STEPS + 1):
        verb, gaps = next(filter(None, picked[place - 1 :]), (NO_MORE, {}))
        name, is_first = f"do_{place}", place == 1
        choices = (
            [*verbs, Choice(WRITTEN, "Steps, written out")]
            if is_first
            else [Choice(NO_MORE, "Nothing more"), *verbs]
        )
        yield _menu("Do" if is_first else "And then", name, choices, verb)
        if (verb := values[name]) in (NO_MORE, WRITTEN):
            yield from [steps.but(label="The steps")] if verb == WRITTEN else []
            return
        for gap in _A_GAP.findall(verb):
            start = gaps.get(gap, _GAPS[gap].usual)
            if gap == "part":
                yield _menu("Which", f"{name}_part", _named(program, _VERBS[verb][1]), start)
            else:
                yield _box(f"{name}_{gap}", _GAPS[gap], start)


def as_settings(values: Values) -> Values:
    """Turn the picks into a trigger's own settings."""
    settings = {name: value for name, value in values.items() if not re.match(r"(if|do)_.", name)}
    if (subject := values["if_what"]) != WRITTEN:
        test = f" {values['if_test']} {values['if_value']}" if "if_test" in values else ""
        settings["if_"] = "" if subject == ALWAYS else subject + test
    if values["do_1"] != WRITTEN:
        steps = []
        for name in (f"do_{place}" for place in range(1, MOST_STEPS + 1)):
            if values.get(name, NO_MORE) != NO_MORE:
                gaps = {gap: values.get(f"{name}_{gap}", "") for gap in _GAPS}
                gaps["words"] = re.sub('["“”]', "'", gaps["words"])
                steps.append(values[name].format(**gaps))
        settings["do"] = "\n".join(steps)
    return settings


def states_needed(part: Part, program: Program) -> dict[str, Part]:
    """Knocking out is a pick even in rules that have no state for it yet."""
    knocks_out = isinstance(part, Trigger) and "put on knocked out" in part.do
    is_lacking = knocks_out and _KNOCKED_OUT.key not in program.states
    return {_KNOCKED_OUT.id: _KNOCKED_OUT} if is_lacking else {}
