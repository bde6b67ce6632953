"""A hit: its dice, armor, resistance, and the rules that it sets off."""

from collections.abc import Iterator
from dataclasses import replace

from sawbones.engine.actions import conditions
from sawbones.engine.forms import AnyField, Choice, Pick, Text, Toggle, Values
from sawbones.engine.play import About, Action, AnyPosition, Event, entered, entered_each, victims
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import Condition

from .inputs import asked_for, begin_on_track, points_field, points_of
from .interpreter.events import Blow
from .interpreter.patient import ARMOR, Person
from .interpreter.run import Run
from .interpreter.shorthand import DEFENCES, UNTYPED
from .model.amounts import ALL, SumField
from .model.parts import Track
from .model.settings import as_word, spaced
from .rules import FIGHT, OwnPosition, OwnScene

_COMMON = ("Prone", "Stunned", "Poisoned", "Burning")


def track_field(tracks: list[Track]) -> Pick | None:
    if not (choices := [Choice(track.key, track.name) for track in tracks]):
        return None
    return Pick(
        "Track", choices, default=choices[0].value, place="foot" if choices[1:] else "hidden"
    )


def _track_hit(position: OwnPosition, _so_far: object) -> Pick | None:
    """A fight starts on the first track, and then stays on whichever was hit last."""
    if not (field := track_field(position.house_rules.program.targets)):
        return None
    in_a_fight = position.table.fights
    return field.but(remember="track", opens_at=lambda last: last if in_a_fight else field.default)


def has_armor(person: Person) -> bool:
    return bool(person.patient.sheet.get(ARMOR) or ARMOR in person.patient.dice)


def _ignore_armor(position: OwnPosition, so_far: "Hit") -> Toggle:
    track = position.house_rules.program.tracks.get(so_far.track or "")
    matters = track and track.armor and any(has_armor(position[who]) for who in so_far.who)
    return Toggle("This hit ignores armor", default=False, place="foot" if matters else "hidden")


def _asked(position: OwnPosition, so_far: "Hit") -> Iterator[AnyField]:
    people = [position[who] for who in so_far.who]
    for field in asked_for(position, "hit", people):
        if field.name == "type" and isinstance(field, Pick):
            matters = any(person.patient.lists.keys() & DEFENCES for person in people)
            yield field.but(menu=True, place="body" if matters else "folded")
        else:
            yield field


def _points(position: OwnPosition, _so_far: object) -> AnyField:
    whole = position.house_rules.program.whole
    return points_field(whole.damage_is_called, whole.highest_hit)


class Hit(Action, id="hit", about=About("Hit", may_ask=("check", "damage", "armor"), rolls=True)):
    who: list[str] = entered(victims)
    track: str | None = entered(_track_hit)
    ignore_armor: bool = entered(_ignore_armor)
    asked: Values = entered_each(_asked)
    points: int | str = entered(_points)

    def play(self, scene: OwnScene) -> None:
        people, whole = [scene.living(who) for who in self.who], scene.house_rules.program.whole
        if not people:
            raise Refusal("Pick who is hit.", "who")
        if whole.hits_start_a_fight:
            scene.start_fight(FIGHT)
        scene.cause = "" if (kind := self.asked.get("type", UNTYPED)) == UNTYPED else kind
        first = begin_on_track(scene, people[0], self.track, self.asked)
        # Dice are rolled once for all.
        points = points_of(
            first, self.points, "damage", 2 if first.value(whole.doubles_dice) else 1
        )
        for who in scene.one_by_one(self.who):
            is_first = who == self.who[0]
            run = first if is_first else begin_on_track(scene, scene[who], self.track, self.asked)
            self._strike(run, points)
            if not scene.quiet:  # so that each one's fall is told with their own hit
                scene.settle(scene[who])

    def _strike(self, run: Run, points: int) -> None:
        values = run.values
        values["points"] = values["damage"] = points
        if run.fire("before_armor"):
            run.blow = self._soften(run)
            if run.fire("after_armor"):
                run.damage(values["damage"], [run.track] if run.track else [])
            run.blow = Blow()
        run.react("hit", "damage", max(0, values["damage"]), list(run.landings))

    def _soften(self, run: Run) -> Blow:
        """Armor comes first, then resistance, and then vulnerability."""
        damage, stopped = max(0, run.values["damage"]), 0
        if run.track and run.track.armor and not self.ignore_armor:
            armor = run.number(ARMOR) + run.sum_of(run.patient.dice.get(ARMOR, ""), "armor")
            armor -= max(0, run.value(run.program.whole.pierces))
            if stopped := max(0, min(damage, armor)):
                run.scene.cite(run.rule("armor"))
        damage -= stopped
        if not run.program.whole.damage_types:
            run.values["damage"] = damage
            return Blow(stopped=stopped)
        kind, lists = self.asked["type"], run.patient.lists
        defences = tuple(key for key in DEFENCES if {kind, ALL} & set(lists.get(key, ())))
        damage //= 2 if "resists" in defences else 1
        damage *= 0 if "immune" in defences else 2 if "vulnerable" in defences else 1
        run.values["damage"] = damage
        if defences:
            run.scene.cite(run.rule("damage_types"))
        return Blow("" if kind == UNTYPED else spaced(kind), stopped, defences)


class Acts(Event):
    damage: str
    healing: str

    def words(self, name: str) -> str:
        deals = f"It deals {self.damage} damage each round. " if self.damage else ""
        return (deals + (f"It heals {self.healing} each round." if self.healing else "")).strip()


def _each_round(label: str) -> SumField:
    return SumField(f"{label} each round", place="folded", help="A number, or dice such as 1d6.")


class _Acting(Action):
    """A base, so that these come before the input whose buttons play the action."""

    who: list[str] = entered(victims)
    damage: str = entered(_each_round("Damage"))
    healing: str = entered(_each_round("Healing"))


def _name(position: OwnPosition, _so_far: object) -> Text:
    states = position.house_rules.program.own_states
    own = [state.name for state in states if not state.while_ and state.shown != "hidden"]
    return Text("Condition", default="", suggestions=[*dict.fromkeys([*own[:6], *_COMMON])])


class PutCondition(
    conditions.PutCondition, _Acting, id="condition", about=conditions.PutCondition.about
):
    name: str = entered(_name)

    def condition(self, position: AnyPosition) -> Condition:
        return replace(super().condition(position), damage=self.damage, healing=self.healing)

    def play(self, scene: OwnScene) -> None:
        states = scene.house_rules.program.own_states
        named = (state for state in states if as_word(state.name) == as_word(self.name))
        if not (state := next((each for each in named if each.levels > 1), None)):
            super().play(scene)
            for who in self.who if self.damage or self.healing else ():
                scene.record(
                    scene[who], Acts(self.damage, self.healing), scene.rules.book.conditions
                )
            return
        for person in map(scene.living, self.who):  # it has levels, so it gains one
            if (level := (run := Run(scene, person)).level(state)) >= state.levels:
                raise Refusal(f"{person.name} has all the levels of {state.name} already.")
            run.set_level(state, level + 1)
            person.set_timer(state.timer, self.condition(scene).left)
