"""Resting: for any length of time, or by the kinds of rest that the rules name."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import ClassVar, Literal, cast

from sawbones.engine import words
from sawbones.engine.actions import waiting
from sawbones.engine.forms import AnyField, Choice, Number, Pick, Several, Values
from sawbones.engine.limits import LONGEST_REST_DAYS
from sawbones.engine.odds import is_healing
from sawbones.engine.play import About, Action, entered, entered_each, name_choices, pass_time
from sawbones.engine.refusal import NothingToChange, Refusal
from sawbones.engine.table import clone, shortcuts_among

from .care import forbids, pick_among
from .inputs import asked_for, begin, healers, needs_a_healer
from .interpreter.patient import Person
from .interpreter.run import Run
from .model import nouns
from .rules import OwnPosition, OwnScene
from .upkeep import settle

_UNITS = [unit for unit in waiting.UNITS if unit.value in ("minutes", "hours", "days", "weeks")]
_TOO_LONG = f"One rest can last at most {LONGEST_REST_DAYS} days."


def _resters(position: OwnPosition, _so_far: object) -> Several:
    living = [person for person in position.table.characters.values() if not person.patient.dead]
    choices = name_choices(living)
    field = Several("Who rests", choices, place="folded", shortcuts=shortcuts_among(living))
    # A program that names nobody rests everyone, but the screen leaves enemies unticked.
    party = [person.id for person in living if person.in_party]
    everyone = [person.id for person in living]
    return field.starting_at(everyone).but(opens_at=lambda usual: party or usual)


@contextmanager
def lying_down(scene: OwnScene, people: list[Person]) -> Iterator[None]:
    for person in people:
        person.patient.resting = True
        settle(scene, person)
    yield
    for person in people:
        person.patient.resting = False
        settle(scene, person)


def _amount(_position: OwnPosition, so_far: "Rest") -> Number:
    grid, remember = (1, 2, 3, 4, 6, 7, 8, 10, 14, 21, 30), f"rest_of_{so_far.unit}"
    return Number("How many", 1, 999, default=1, grid=grid, remember=remember, place="foot")


def _until(position: OwnPosition, so_far: "Rest") -> Pick:
    length = words.duration(waiting.seconds_in(position, so_far.amount, so_far.unit))
    ends = [Choice("healed", "Until healed", minor=True), Choice("time", f"Rest {length}")]
    return Pick("How long", ends, default="time", place="buttons")


_REST = About("Rest", "Rest", "time", may_ask=("warning", "healing"))


class Rest(Action, id="rest", about=_REST):
    resters: list[str] = entered(_resters)
    unit: str = entered(Pick("Unit", _UNITS, default="days", remember="rest_unit", place="foot"))
    amount: int = entered(_amount)
    until: Literal["time", "healed"] = entered(_until)

    def play(self, scene: OwnScene) -> None:
        people = [scene.character(who) for who in self.resters]
        seconds = waiting.seconds_in(scene, self.amount, self.unit)
        if self.until == "time" and seconds > waiting.UNTIL_HEALED_AT_MOST:
            raise Refusal(_TOO_LONG, "amount")
        with lying_down(scene, people):
            if scene.precedent or self.until == "time":
                pass_time(scene, scene.precedent.seconds if scene.precedent else seconds)
            else:
                _rest_until_healed(scene, people)
        scene.sum_up("rest")


def _rest_until_healed(scene: OwnScene, people: list[Person]) -> None:
    def all_done() -> bool:
        return not any(is_healing(scene, person) for person in people)

    if all_done():
        raise Refusal("Rest would heal nobody who is resting.")
    if pass_time(scene, waiting.UNTIL_HEALED_AT_MOST, all_done) and not all_done():
        scene.record(None, waiting.CUT_SHORT)


def _kind(position: OwnPosition, so_far: "TakeRest") -> Pick:
    return pick_among(
        "Kind of rest", list(position.house_rules.program.rests.values()), so_far.named
    )


def _healer(position: OwnPosition, so_far: "TakeRest") -> Pick | None:
    rest, rules = so_far.part(position), position.house_rules
    if not (so_far.who and needs_a_healer(position, rest)):
        return None
    return healers(
        position, max(so_far.who, key=lambda who: rules.of(position[who]).all_damage()), rest
    )


def _asked(position: OwnPosition, so_far: "TakeRest") -> Iterator[AnyField]:
    return asked_for(position, so_far.rest, [position[who] for who in so_far.who])


def _times(position: OwnPosition, so_far: "TakeRest") -> Number:
    most = waiting.UNTIL_HEALED_AT_MOST // max(1, takes := so_far.part(position).takes)
    field = Number("How many in a row", 1, min(LONGEST_REST_DAYS, most), default=1)
    return field.but(place="folded" if takes else "hidden")


def _how_often(position: OwnPosition, so_far: "TakeRest") -> Pick:
    rest = so_far.part(position)
    label = f"Rest {words.duration(so_far.times * rest.takes)}" if rest.takes else rest.name
    healed = Choice("healed", "Until healed", minor=True, unlisted=not rest.takes)
    return Pick("How long", [healed, Choice("time", label)], default="time", place="buttons")


_TAKE_A_REST = About(
    "Take a rest",
    "Rest",
    "time",
    offered_under=lambda rules: rules.program.rests,
    may_ask=("warning",),
)


class TakeRest(Action, id="take_rest", about=_TAKE_A_REST):
    named: ClassVar[str] = ""

    rest: str = entered(_kind)
    who: list[str] = entered(_resters)
    healer: str | None = entered(_healer)
    asked: Values = entered_each(_asked)
    times: int = entered(_times)
    until: Literal["time", "healed"] = entered(_how_often)

    def part(self, position: OwnPosition) -> nouns.Rest:
        return position.house_rules.program.rests[self.rest]

    def play(self, scene: OwnScene) -> None:
        rest, people = self.part(scene), [scene.character(who) for who in self.who]
        runs = [self._run(scene, person) for person in people]
        if all(reasons := [forbids(rest, run) for run in runs]):
            raise Refusal(next(iter(reasons), "Pick who rests."))
        times = self.times if self.until == "time" else _times(scene, self).high
        if scene.precedent and rest.takes:
            times = -(-scene.precedent.seconds // rest.takes)
        with lying_down(scene, people):
            for _ in range(times):
                before = [clone(person.patient) for person in people]
                if not self.once(scene, people):
                    break
                pairs = zip(people, before, strict=True)
                changed = (person for person, was in pairs if person.patient != was)
                is_over = not any(scene.house_rules.of(person).is_hurt() for person in changed)
                if self.until == "healed" and is_over and not scene.precedent:
                    break
        if rest.takes:
            scene.sum_up(rest.name.lower())
        elif not (scene.quiet or scene.records) and scene.table == scene.before.table:
            raise NothingToChange("That would change nothing.")

    def _run(self, scene: OwnScene, person: Person) -> Run:
        run = begin(scene, person, self.part(scene), self.asked, self.healer)
        run.is_chosen = self.until == "time" and self.times == 1
        return run

    def once(self, scene: OwnScene, people: list[Person]) -> bool:
        """Return False if it helps nobody, or the table stopped the clock."""
        helped = helped_by_rest(self._run(scene, person) for person in people)
        if has_passed := bool(helped) and pass_time(scene, self.part(scene).takes):
            finish_rest(helped)
        return has_passed


def helped_by_rest(runs: Iterable[Run]) -> list[Run]:
    """Each is playing a rest, which goes by how they are when it begins."""
    return [run for run in runs if not run.patient.dead and run.allows(_rest_of(run).if_)]


def finish_rest(runs: Iterable[Run]) -> None:
    for run in runs:
        if not run.patient.dead:
            run.play(rest := _rest_of(run), rest.do)
            run.scene.settle(run.person)


def _rest_of(run: Run) -> nouns.Rest:
    return cast(nouns.Rest, run.playing)
