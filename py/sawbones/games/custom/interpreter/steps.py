"""The closed set of steps that a rule can take, each read from its words."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, Protocol

from sawbones.engine import limits, words
from sawbones.engine.refusal import Refusal

from ..model.amounts import ALL
from ..model.nouns import Counter, Decision, SheetNumber, Slot, State, Table, Trigger
from ..model.parts import Track, Treatment
from ..model.settings import LONGEST_NAME, Part, as_word, items_in, spaced
from .names import HEALER, Names
from .patient import LARGEST, MOST_IN_A_SLOT
from .run import Run, Stop

Step = Callable[[Run], object]

LONGEST_STEP = 600
HARMS, HEALS, TABLES, WOUNDS = "~harms", "~heals", "~tables", "~wounds"

_CONDITION = re.compile(r'(otherwise|else)?\s*(?:if\s+([^:"]+))?:\s*(.*)', re.IGNORECASE)
_A_STEP = re.compile(r'(?:"[^"]*"|[^;])+')
_A_DETAIL = re.compile(r'(?:"[^"]*"|\([^)]*\)|[^,])+')
_WOUND_DETAIL = re.compile(r"(?i)(penalty|place|needs|heals in) (.+)")
_GIVEN_NAME = re.compile(r"(?i)\b(?:let ([^;:=()\n]{1,40}?) be|ask ([^;:=()\n]{1,40}?) from) ")


class Checker(Protocol):
    """What steps need of the compiler."""

    names: Names

    def formula(self, text: str, rolls: bool = False, is_time: bool = False) -> str:
        """Compile it, and return the node that stands for it."""


class Line(NamedTuple):
    is_otherwise: bool
    condition: str
    rest: str


def split_line(line: str) -> Line:
    line = " ".join(line.replace("“", '"').replace("”", '"').split())
    if found := _CONDITION.fullmatch(line):
        return Line(bool(found[1]), (found[2] or "").strip(), found[3])
    return Line(False, "", line)


def steps_in(line: str) -> list[str]:
    return [step.strip() for step in _A_STEP.findall(line) if step.strip()]


def names_given_in(text: str) -> set[str]:
    return {spaced(as_word(let or ask)) for let, ask in _GIVEN_NAME.findall(text)}


class StepReader:
    """Reads one passage of steps, noting all that they may lead to."""

    def __init__(self, checker: Checker) -> None:
        self.checker, self.names = checker, checker.names
        self.uses: list[str] = []
        self.healed: list[Sequence[Track]] = []  # for each step that heals; empty for the usual
        self.count = 0

    def line(self, text: str) -> tuple[Line, list[Step]]:
        line = split_line(text)
        if line.condition:
            self.uses.append(self.checker.formula(line.condition))
        return line, [self.step(step) for step in steps_in(line.rest)]

    def step(self, text: str) -> Step:
        self.count += 1
        if len(text) > LONGEST_STEP:
            raise Refusal(f"a step can have at most {LONGEST_STEP} letters.")
        for pattern, read in _STEPS:
            if found := pattern.fullmatch(text):
                return read(self, *found.groups())
        verbs = words.listed(
            dict.fromkeys(pattern.pattern.split()[0] for pattern, _ in _STEPS), "or"
        )
        raise Refusal(f"“{text[:LONGEST_NAME]}” is no step. A step starts with {verbs}.")

    def _amount(self, text: str, key: str = "amount") -> Callable[[Run], int]:
        if as_word(text) == ALL:
            return lambda _: LARGEST
        self.uses += [self.checker.formula(text, rolls=True), f"~asks {key}"]
        return lambda run: run.amount(text, key)

    def _part(self, typed: str, *kinds: type[Part]) -> Any:
        if part := self.names.part(typed, *kinds):
            return part
        what = words.listed((kind.kind for kind in kinds), "or")
        raise Refusal(f"these rules have no {what} called “{typed[:LONGEST_NAME]}”.")

    def _changed(self, typed: str, *kinds: type[Part]) -> Any:
        part = self._part(typed, *kinds)
        if isinstance(part, State) and part.while_:
            raise Refusal(f"{part.name} holds by its “while”, so no step can change it.")
        self.uses += [f"~changes {part.id}", part.id]
        return part

    def _tracks(self, typed: str | None, event: str = "") -> Callable[[Run], Sequence[Track]]:
        listed = items_in(re.sub(r"^one of ", "", typed or "", flags=re.IGNORECASE))
        tracks = list(
            {track.key: track for track in (self._part(t, Track) for t in listed)}.values()
        )
        reached = tracks or self.names.program.tracks.values()
        self.uses += [f"{event} {track.key}" if event else track.id for track in reached]
        self.uses.append("~asks place")
        if event == "healing":
            self.healed.append(tracks)
        return lambda run: tracks or ([run.track] if run.track else [])

    def damage(self, amount: str, where: str | None = None) -> Step:
        points, tracks = self._amount(amount, "damage"), self._tracks(where, "damage")
        self.uses.append(HARMS)
        return lambda run: run.damage(points(run), tracks(run))

    def lose(self, amount: str, where: str | None = None) -> Step:
        points, tracks = self._amount(amount, "damage"), self._tracks(where)
        self.uses.append(HARMS)
        return lambda run: run.lose(points(run), tracks(run))

    def heal(self, amount: str, evenly: str | None = None, where: str | None = None) -> Step:
        points, tracks = self._amount(amount, "healing"), self._tracks(where, "healing")
        self.uses.append(HEALS)

        def heal(run: Run) -> None:
            if any(map(run.taken, tracks(run))):  # or there is nothing to roll for
                run.heal(points(run), tracks(run), bool(evenly))

        return heal

    def set(self, target: str, amount: str) -> Step:
        value, (_, write) = self._amount(amount), self._target(target)
        return lambda run: write(run, value(run))

    def add(self, amount: str, target: str, sign: int = 1) -> Step:
        value, (read, write) = self._amount(amount), self._target(target)
        return lambda run: write(run, read(run) + sign * value(run))

    def take(self, amount: str, target: str) -> Step:
        return self.add(amount, target, -1)

    def _target(self, typed: str) -> tuple[Callable[[Run], int], Callable[[Run, int], object]]:
        name, kinds = spaced(as_word(typed)), (Track, Counter, SheetNumber, State)
        if not self.names.part(typed, *kinds):
            if name in ("damage", "healing", *self.names.given):
                return lambda run: run.values.get(name, 0), self._let(name)
            if name.startswith("max "):
                return self._on_sheet(self._changed(typed[4:], Track))
        part = self._changed(typed, *kinds)
        if isinstance(part, Track):
            self.uses.append(HARMS)
            return lambda run: run.count(part), lambda run, value: run.set_shown(part, value)
        if isinstance(part, Counter):
            return lambda run: run.count(part), lambda run, value: run.set_count(part, value)
        if isinstance(part, State):
            self.uses += ["~asks time", self.checker.formula(part.lasts, True, is_time=True)]
            return lambda run: run.level(part), lambda run, value: run.set_level(part, value)
        return self._on_sheet(part)

    def _on_sheet(self, part: Any) -> tuple[Callable[[Run], int], Callable[[Run, int], object]]:
        if isinstance(part, Track) and part.sized_by:
            raise Refusal(f"the size of {part.name} is worked out, so no step can change it.")
        return lambda run: run.on_sheet(part.key), lambda run, value: run.set_on_sheet(part, value)

    def _let(self, name: str) -> Callable[[Run, int], object]:
        return lambda run, value: run.values.update({name: max(-(10**9), min(10**9, value))})

    def let(self, name: str, amount: str) -> Step:
        value, write = self._amount(amount), self._let(self._free_name(name))
        return lambda run: write(run, value(run))

    def _free_name(self, typed: str) -> str:
        name = spaced(as_word(typed))
        if name in self.names.by_phrase:
            raise Refusal(f"these rules have something called “{name}” already.")
        return name

    def ask(self, typed: str, least: str, most: str, prompt: str | None) -> Step:
        name, low, high = self._free_name(typed), self._amount(least), self._amount(most)
        self.uses.append(f"~asks {as_word(name)}")
        prompt = prompt or f"{words.sentence(name)} for {{name}}"
        return lambda run: run.ask_for(name, prompt, low(run), high(run))

    def put_on(self, typed: str, time: str | None = None) -> Step:
        if time and self.names.part(f"{typed} for {time}", State):
            typed, time = f"{typed} for {time}", None
        state = self._changed(typed, State)
        lasts = time or state.lasts
        self.uses += ["~asks time", self.checker.formula(lasts, rolls=True, is_time=True)]
        return lambda run: run.put_on(state, lasts)

    def end(self, typed: str) -> Step:
        state = self._changed(typed, State)
        return lambda run: run.end(state)

    def roll(self, typed: str) -> Step:
        table = self._part(typed, Table)
        self.uses += [table.id, TABLES]
        return lambda run: run.roll_on(table)

    def choose(self, typed: str) -> Step:
        decision = self._part(typed, Decision)
        self.uses.append(decision.id)
        return lambda run: run.decide(decision)

    def call(self, typed: str) -> Step:
        trigger = self._part(typed, Trigger)
        self.uses.append(trigger.id)

        def call(run: Run) -> None:
            with run.within(trigger):
                if run.allows(trigger.if_):
                    run.do(trigger.do)

        return call

    def fill(self, typed: str, text: str | None) -> Step:
        slot, text = self._changed(typed, Slot), _name(text) if text else ""
        self.uses.append("~asks name")
        return lambda run: run.fill(slot, text or "")

    def clear(self, one: str | None, typed: str) -> Step:
        slot = self._changed(typed, Slot)
        return lambda run: run.clear(slot, 1 if one else MOST_IN_A_SLOT)

    def move(self, source: str, target: str) -> Step:
        slots = self._changed(source, Slot), self._changed(target, Slot)
        return lambda run: run.move(*slots)

    def scar(self, text: str) -> Step:
        what = _name(text)
        return lambda run: run.scar(what)

    def scar_from(self, amount: str, typed: str) -> Step:
        loss, part = self._amount(amount), self._changed(typed, Track, SheetNumber)
        self._on_sheet(part)
        return lambda run: run.scar(part.name, part, loss(run))

    def wound(self, text: str, details: str) -> Step:
        name, given = _name(text), {}
        for detail in _A_DETAIL.findall(details):
            if not (found := _WOUND_DETAIL.fullmatch(detail.strip())):
                raise Refusal("a wound can have a penalty, a place, needs, and heals in.")
            given[found[1].lower()] = found[2]
        place = _name(given["place"].strip('"')) if "place" in given else ""
        awaits = self._part(given["needs"], Treatment).key if "needs" in given else ""
        penalty, time = self._amount(given.get("penalty", "0")), given.get("heals in", "")
        self.uses += [WOUNDS, "~asks time", self.checker.formula(time, rolls=True, is_time=True)]
        return lambda run: run.wound(name, place, abs(penalty(run)), awaits, time)

    def say(self, text: str) -> Step:
        return lambda run: run.say(text)

    def as_healer(self, text: str) -> Step:
        if text.lower().startswith("healer"):
            raise Refusal("a healer has no healer.")
        step = self.step(text)
        self.uses.append(HEALER)

        def as_healer(run: Run) -> None:
            if isinstance(healer := run.helper, Run):
                healer.values = run.values
                with suppress(Stop), healer.within(run.playing):
                    step(healer)

        return as_healer

    def die(self) -> Step:
        self.uses.append(HARMS)
        return Run.die


def _name(text: str) -> str:
    if not words.visible(text) or len(text) > limits.LONGEST_NAME:
        raise Refusal(f"a name has from 1 to {limits.LONGEST_NAME} letters.")
    return text.strip()


def _stop(_run: Run) -> None:
    raise Stop


_PART = r'([^()"]+)'
_STEPS: list[tuple[re.Pattern[str], Callable[..., Step]]] = [
    (re.compile(pattern, re.IGNORECASE), read)
    for pattern, read in (
        (rf"damage (.+) to {_PART}", StepReader.damage),
        (r"damage (.+)", StepReader.damage),
        (rf"lose (.+) from {_PART}", StepReader.lose),
        (r"lose (.+)", StepReader.lose),
        (rf"heal (.+) (evenly) on {_PART}", StepReader.heal),
        (rf"heal (.+)() on {_PART}", StepReader.heal),
        (r"heal (.+)", StepReader.heal),
        (r"set (.+?) to (.+)", StepReader.set),
        (rf"add (.+) to {_PART}", StepReader.add),
        (rf"take (.+) from {_PART}", StepReader.take),
        (r"let (.+?) be (.+)", StepReader.let),
        (r'ask (.{1,40}?) from (.+?) to ([^"]+?)(?: "(.*)")?', StepReader.ask),
        (r"put on (.+?)(?: for (.+))?", StepReader.put_on),
        (r"end (.+)", StepReader.end),
        (r"roll (.+)", StepReader.roll),
        (r"choose (.+)", StepReader.choose),
        (r"do (.+)", StepReader.call),
        (rf'fill {_PART[:-1]}?)(?: with "(.*)")?', StepReader.fill),
        (r"clear (one )?(.+)", StepReader.clear),
        (r"move (.+) to (.+)", StepReader.move),
        (r'scar "(.*)"', StepReader.scar),
        (rf"scar (.+) from {_PART}", StepReader.scar_from),
        (r'wound "([^"]*)"(.*)', StepReader.wound),
        (r'say "(.*)"', StepReader.say),
        (r"healer does (.+)", StepReader.as_healer),
        (r"stabilize", lambda _: Run.stabilize),
        (r"die", StepReader.die),
        (r"stop", lambda _: _stop),
        (r"nothing", lambda _: lambda _run: None),
    )
]


def in_order(lines: list[tuple[Line, list[Step]]]) -> Callable[[Run], None]:
    """An `otherwise` is played only if the `if` above it, and those between, were not."""

    def play(run: Run) -> None:
        was_played = False
        for (is_otherwise, condition, _), steps in lines:
            if is_otherwise and was_played:
                continue
            was_played = run.allows(condition)
            for step in steps if was_played else ():
                step(run)

    return play
