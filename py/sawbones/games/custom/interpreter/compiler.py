"""Making a program of some parts, and finding every mistake in them that takes the whole to see."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import inf

from sawbones.engine import words
from sawbones.engine.forms import Number
from sawbones.engine.refusal import Refusal

from ..model.amounts import amount_of
from ..model.nouns import ON_THE_CLOCK, Counter, Decision, Slot, State, Table, Trigger, entries
from ..model.parts import ANY, Track
from ..model.settings import Formula, Part, Steps, as_word, declared
from ..model.text import Mistake
from .checks import mistakes_in
from .formulas import ROLLS, Compiled, compile_formula, in_seconds
from .graph import Endless, Graph
from .names import (
    ALL_TRACKS,
    ANY_DAMAGE,
    ANY_HEALING,
    HEALER,
    HELD,
    LOOKS_BACK,
    MODIFIER,
    STANDING,
    THE_ROLL,
    Names,
)
from .program import Answer, Band, Program, Reach
from .run import MOST_REPEATS
from .sheet import read_creatures
from .shorthand import spelt_out, spills
from .steps import HARMS, HEALS, TABLES, WOUNDS, StepReader, in_order, names_given_in, split_line

_RANGE = re.compile(
    r"(natural )?([+-]?\d{1,4})(?:\s*(?:-|to)\s*([+-]?\d{1,4})|\s*(\+|or more)|\s*(or less))?"
)
_WORK_OF_A_ROLL = 100  # in words
_TESTS = ("critical", "natural", "range", "pass", "fail", "otherwise")  # in the order tried
_LABELLED = re.compile(r'["“]([^"”]+)["”]\s*(.*)')
# The settings that are read whenever a part's own value is.
_READ_WITH_IT = {
    Track: ("sized_by", "lowest"),
    Counter: ("size",),
    Slot: ("size",),
    State: ("while_",),
}


def compile_parts(parts: Sequence[Part]) -> tuple[Program, list[Mistake]]:
    compiler = _Compiler(parts)
    return compiler.program, compiler.mistakes


class _Compiler:
    def __init__(self, parts: Sequence[Part]) -> None:
        self.program = program = Program(parts, spelt_out(parts))
        passages = (text for part in parts for text in vars(part).values() if isinstance(text, str))
        self.names = Names(program, names_given_in("\n".join(passages)))
        self.graph, self.mistakes = Graph(), list(mistakes_in(program))
        self._compiled: dict[str, Compiled] = {}
        self._readers: dict[str, StepReader] = {}
        self._note_usual_values()
        for part in parts:
            self._compile(part)
        # What is spelt out can only repeat a mistake, but a circle is worth finding all the same.
        known = len(self.mistakes)
        for part in program.parts:
            if part.made_for or isinstance(part, Trigger):
                self._compile(part)
        if known:
            del self.mistakes[known:]
        self.mistakes += read_creatures(program)
        self._link()
        self._refuse_the_endless()
        if not self.mistakes:
            self._note_reaches()

    @contextmanager
    def _at(self, part: Part, setting: str, nth: int = 0) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.mistakes.append(Mistake(part.source, setting, refusal.reason, nth))

    def _note_usual_values(self) -> None:
        for key, number in self.program.numbers.items():
            try:
                field = number.field()
            except Refusal:
                continue  # the checks have told of it
            self.program.usual[key] = number.as_number(field.default)
            last = max(1, len(number.words) - 1) if len(number.words) != 1 else 0
            self.program.bounds[key] = field.limits if isinstance(field, Number) else (0, last)

    def formula(
        self, text: str, rolls: bool = False, is_time: bool = False, lasting: bool = False
    ) -> str:
        if not text:
            return "="
        source = in_seconds(text) if is_time else text
        if source not in self._compiled:
            self._compiled[source] = compile_formula(source, self.names)
        read, uses, passing, size = self._compiled[source]
        if ROLLS in uses and not rolls:
            raise Refusal("dice can't be rolled here. Roll them in a table or a step.")
        if passing and lasting:
            raise Refusal(
                f"this is worked out at any time, and “{passing}” has a value only at some."
            )
        self.program.formulas[text] = read
        self.program.looks_back |= LOOKS_BACK in uses
        self.graph.leads_to[f"={text}"], self.graph.weight[f"={text}"] = uses, size
        return f"={text}"

    def _steps(self, part: Part, setting: str, lines: Sequence[tuple[int, str]]) -> str:
        """Compile lines that are numbered within their setting, and return their text."""
        reader, read = StepReader(self), []
        for nth, line in lines:
            with self._at(part, setting, nth):
                if split_line(line).is_otherwise and nth == lines[0][0]:
                    raise Refusal("an “otherwise” needs an “if” on the line above it.")
                read.append(reader.line(line))
        text = "\n".join(line for _, line in lines)
        self.program.steps[text], self._readers[text] = in_order(read), reader
        self.graph.leads_to[f"!{text}"], self.graph.weight[f"!{text}"] = (
            reader.uses,
            5 * reader.count,
        )
        return text

    def _compile(self, part: Part) -> None:
        nodes: dict[str, str] = {}
        for name, setting in declared(type(part)).items():
            field, text = setting.field, getattr(part, name)
            if isinstance(field, Steps):
                nodes[name] = "!" + self._steps(part, name, list(enumerate(text.split("\n"))))
            elif isinstance(field, Formula):
                is_timed = isinstance(part, Trigger) and part.when in ON_THE_CLOCK
                lasting = field.lasting or (name == "if_" and is_timed)
                with self._at(part, name):
                    nodes[name] = self.formula(text, field.rolls, field.is_time, lasting)
        if isinstance(part, State):
            self.formula(part.starts_from)
        if isinstance(part, Table):
            nodes |= {f"!{band.label}": f"!{band.steps}" for band in self._bands(part)}
            nodes["="] = f"~asks {as_word(part.asked_as) or part.key}"
            nodes |= {MODIFIER: MODIFIER} if part.penalty_counts else {}
            nodes |= {HEALER: HEALER} if part.rolled_by == "healer" else {}
        if isinstance(part, Decision):
            for place, answer in enumerate(self._answers(part)):
                nodes |= {f"={place}": f"={answer.guard}", f"!{place}": f"!{answer.steps}"}
            nodes["="] = f"~asks {as_word(part.asked_as) or part.key}"
            self.graph.times[part.id] = MOST_REPEATS if part.while_ else 1
        own = _READ_WITH_IT.get(type(part), nodes)
        self.graph.leads_to[part.id] = [node for name, node in nodes.items() if name in own]
        self.graph.leads_to[f"{part.id}:rest"] = [nodes[name] for name in nodes if name not in own]

    def _grouped(self, part: Table | Decision) -> dict[str, list[tuple[int, str]]]:
        """A result or an answer goes on over all the lines that repeat its left side."""
        groups: dict[str, list[tuple[int, str]]] = {}
        for nth, (left, right) in enumerate(entries(part.lines)):
            groups.setdefault(left, []).append((nth, right))
        return groups

    def _bands(self, table: Table) -> list[Band]:
        bands: list[Band] = []
        if table.dice and amount_of(table.dice).way != "total" and table.read != "total":
            reason = "Fate dice and exploding dice can only be added up."
            self.mistakes.append(Mistake(table.id, "dice", reason))
        for left, ((nth, first), *more) in self._grouped(table).items():
            labelled = _LABELLED.fullmatch(first)
            label, rest = labelled.groups() if labelled else (words.folded(left), first)
            steps = self._steps(table, "lines", [(nth, rest), *more])
            if any(band.label == label and band.steps != steps for band in bands):
                label = f"{label} ({left})"
            with self._at(table, "lines", nth):
                bands.append(Band(*_band_test(left), label, steps))
        if not (bands or table.made_for or table.lines):
            self.mistakes.append(Mistake(table.id, "", "it needs a result, such as “1-3 = die”."))
        self.program.bands[table.key] = sorted(bands, key=lambda band: _TESTS.index(band.test))
        return bands

    def _answers(self, decision: Decision) -> list[Answer]:
        answers: list[Answer] = []
        for left, ((nth, first), *more) in self._grouped(decision).items():
            label, _, hint = (part.strip() for part in left.partition("|"))
            _, guard, rest = split_line(first)
            with self._at(decision, "lines", nth):
                self.formula(guard)
                if not as_word(label) or as_word(label) in (as_word(a.label) for a in answers):
                    raise Refusal("each answer needs words of its own.")
            ends = as_word(rest) in ("", "nothing") and not more
            steps = "" if ends else self._steps(decision, "lines", [(nth, rest), *more])
            answers.append(Answer(words.sentence(label), hint, guard, steps))
        if not answers:
            self.mistakes.append(
                Mistake(decision.id, "", "it needs an answer, such as “Fall = die”.")
            )
        self.program.answers[decision.key] = answers
        return answers

    def _link(self) -> None:
        program, leads_to = self.program, self.graph.leads_to
        self.graph.weight |= {ROLLS: _WORK_OF_A_ROLL, TABLES: _WORK_OF_A_ROLL}
        # One hit or one row may go through all of these.
        at_once = [each for each in program.triggers.values() if each.when != "called"]
        leads_to[program.whole.id] += [part.id for part in (*at_once, *program.states.values())]
        leads_to[STANDING] = [state.id for state in program.felling]
        for node, when in ((ANY_DAMAGE, "damage"), (ANY_HEALING, "healing")):
            leads_to[node] = [f"~asks {when}", *(each.id for each in program.on.get(when, ()))]
        leads_to[ANY_DAMAGE].append(HARMS)
        leads_to[ALL_TRACKS] = [track.id for track in program.tracks.values()]
        for state in program.modifying:
            leads_to[MODIFIER] += [state.id, f"={state.modifier}"]
        for key, raisers in program.raisers.items():
            raised = program.tracks.get(key) or program.numbers[key]
            for state in raisers:
                leads_to[raised.id] += [state.id, f"={state.by}"]
        for key in program.tracks:
            reached = {
                "damage": [each.key for each in spills(key, program.tracks)],
                "healing": [key],
            }
            for when, keys in reached.items():
                triggers = program.on.get(when, ())
                leads_to[f"{when} {key}"] = [t.id for t in triggers if t.track in (ANY, *keys)]

    def _roots(self) -> list[str]:
        return [
            *(part.id for part in self.program.parts if part is not self.program.whole),
            self.program.whole.id,
            STANDING,
            MODIFIER,
            ANY_DAMAGE,
            ANY_HEALING,
        ]

    def _refuse_the_endless(self) -> None:
        by_id = {part.id: part for part in self.program.parts}
        for root in [*self._roots(), *(f"{part_id}:rest" for part_id in by_id)]:
            try:
                self.graph.cost(root)
            except Endless as endless:
                self.graph.excuse(endless.path)
                ids = [node.removesuffix(":rest") for node in endless.path]
                if ids == [self.program.whole.id]:  # it is their sum, so name the largest
                    ids = [max(self.graph.leads_to[root], key=self.graph.cost)]
                on_it = [by_id[each] for each in ids if each in by_id] or [self.program.whole]
                reason = "this sets off more than Sawbones can play at once. Make it simpler."
                if endless.is_a_circle:
                    names = [part.name for part in on_it]
                    circle = " → ".join(names if ids[0] in by_id else [*names, names[0]])
                    reason = f"this goes round in a circle: {circle}."
                self.mistakes.append(Mistake(on_it[0].source, "", reason))

    def _note_reaches(self) -> None:
        program, graph = self.program, self.graph
        nodes = {root: graph.reach(root) | graph.reach(f"{root}:rest") for root in self._roots()}
        # Death comes of harm, or of a change to anything that a deadly state or timer goes by.
        deadly = {HARMS}
        watched = [state.id for state in program.felling if state.standing != "out"]
        while True:
            watched += [
                f"={trigger.if_}" for trigger in program.timed if deadly & nodes[trigger.id]
            ]
            watched += [state.id for state in program.states.values() if deadly & nodes[state.id]]
            read = (node for root in set(watched) for node in graph.reach(root))
            changes = {f"~changes {node.removeprefix(f'{HELD} ')}" for node in read}
            if changes <= deadly:
                break
            deadly |= changes
        self._note_tones(deadly)
        by_id = {part.id: part for part in program.parts}
        for root, reach in nodes.items():
            part = by_id.get(root)
            steps = self._readers.get(getattr(part, "do", getattr(part, "then", "")))
            program.reach[root] = Reach(
                asks=tuple(sorted(node[6:] for node in reach if node.startswith("~asks "))),
                rolls_tables=TABLES in reach,
                heals=bool(steps and HEALS in steps.uses),
                may_kill=bool(deadly & reach),
                needs_a_healer=HEALER in reach,
                wounds=WOUNDS in reach,
            )
            if isinstance(part, Trigger) and steps and len(steps.healed) == steps.count:
                first = list(program.tracks.values())[:1]
                program.only_heals[part.key] = [t for each in steps.healed for t in each or first]

    def _note_tones(self, deadly: set[str]) -> None:
        parts = (*self.program.counters.values(), *self.program.states.values())
        tones = {
            f"~changes {part.id}": vars(part).get("tone") or vars(part)["shown"] for part in parts
        }
        tones |= dict.fromkeys([*deadly, WOUNDS], "bad") | {HEALS: "good"}
        for band in (band for bands in self.program.bands.values() for band in bands):
            found = {tones.get(node) for node in self.graph.reach(f"!{band.steps}")}
            is_good, is_bad = bool(found & {"good", "help"}), bool(found & {"bad", "harm"})
            self.program.tones[band.steps] = (
                "" if is_good == is_bad else "good" if is_good else "bad"
            )
            if self._reads_the_roll(f"!{band.steps}"):
                self.program.read_the_roll.add(band.steps)

    def _reads_the_roll(self, node: str) -> bool:
        """A table that it leads to has a roll of its own."""
        if THE_ROLL not in self.graph.reach(node) or node.startswith(f"{Table.kind}_"):
            return False
        return node == THE_ROLL or any(map(self._reads_the_roll, self.graph.leads_to[node]))


def _band_test(typed: str) -> tuple[str, float, float]:
    text = " ".join(words.folded(typed).replace("−", "-").replace("–", "-").split())
    if text in ("critical", "pass", "fail", "otherwise"):
        return text, 0, 0
    if not (found := _RANGE.fullmatch(text)):
        raise Refusal(
            "this is no setting of a table, nor a result such as 1, 2-9, 10+, 0 or less, "
            "natural 20, critical, pass, fail or otherwise."
        )
    natural, start, end, or_more, or_less = found.groups()
    low, high = -inf if or_less else int(start), inf if or_more else int(end or start)
    if low > high:
        raise Refusal("give the lower number first.")
    return "natural" if natural else "range", low, high
