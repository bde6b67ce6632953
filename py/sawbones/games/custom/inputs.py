"""What the forms of a hit, some care or a rest ask for on behalf of the rules."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from sawbones.engine import words
from sawbones.engine.forms import AnyField, Pick, Values
from sawbones.engine.odds import FEW_PLAYS, walk
from sawbones.engine.odds.lookahead import likeness
from sawbones.engine.play import OUTSIDER, Skill, healer_field
from sawbones.engine.refusal import Refusal

from .interpreter.events import PASS
from .interpreter.patient import Person
from .interpreter.run import Run
from .model.amounts import MOST_POINTS, PointsField
from .model.nouns import Rest, Trigger
from .model.parts import STANDINGS, Treatment
from .model.settings import Part, spaced
from .rules import OwnPosition, OwnScene

GRID = range(1, 18)

_HINDRANCES = {"up": "", "out": "out of action", "dying": "dying", "dead": "dead"}


def points_field(label: str, highest: int = MOST_POINTS) -> PointsField:
    return PointsField(label, 1, highest, grid=GRID[:highest], leap=5, place="buttons")


def points_of(run: Run, points: int | str, key: str, times: int = 1) -> int:
    return run.sum_of(points, key, times) if isinstance(points, str) else points


def asked_for(position: OwnPosition, key: str, people: Sequence[Person]) -> Iterator[AnyField]:
    """An input called `points` comes last, since its values are the buttons."""
    rules = position.house_rules
    for asked in sorted(rules.program.inputs_for(key), key=lambda asked: asked.key == "points"):
        if asked.key == "points":
            yield points_field(asked.name, max(1, asked.highest)).but(name="points")
        elif not asked.if_ or any(rules.of(person).allows(asked.if_) for person in people):
            yield asked.field()
        else:
            yield asked.field().but(place="hidden")


def begin(
    scene: OwnScene, person: Person, part: Part, asked: Values, healer: str | None = None
) -> Run:
    """Make ready to play a part that the table asked for, with what its form was given."""
    run = Run(scene, person, None if healer in (None, OUTSIDER) else scene.character(str(healer)))
    run.playing, run.is_chosen = part, isinstance(part, Treatment | Trigger | Rest)
    for key, value in asked.items():
        if key == "points":
            run.values[key] = points_of(run, value, "amount")
        else:
            run.values[spaced(key)] = run.program.inputs[key].as_number(value)
    return run


def begin_on_track(scene: OwnScene, person: Person, key: str | None, asked: Values) -> Run:
    program = scene.house_rules.program
    track = program.tracks.get(key or "")
    run = begin(scene, person, track or program.whole, asked)
    run.track = track
    return run


def needs_a_healer(position: OwnPosition, part: Treatment | Trigger | Rest) -> bool:
    reach = position.house_rules.program.reach
    roll = reach.get(f"table_{part.kind}.{part.key}")
    return reach[part.id].needs_a_healer or bool(roll and roll.needs_a_healer)


def healers(position: OwnPosition, who: str, part: Treatment | Trigger | Rest) -> Pick:
    """Rank them by playing the care as each would give it."""
    rules, skills = position.house_rules, dict[object, Skill]()
    table = rules.program.tables.get(f"{part.kind}.{part.key}")

    def play(scene: OwnScene, healer: str) -> int:
        run = Run(scene, scene.character(who), scene.character(healer))
        if table:
            with run.within(part):
                return run.roll_on(table, announce=False) == PASS
        run.play(part, part.do)
        return -_harm(run)

    def skill(healer: Person) -> Skill:
        key = likeness(healer), healer.id == who
        if key not in skills:
            try:
                odds = walk(position, lambda scene: play(scene, healer.id), plays=FEW_PLAYS)
                rank = odds.mean(int)
            except Refusal:
                rank = Fraction(0)
            chance = f"{words.percent(rank)} to succeed" if table else ""
            skills[key] = Skill(float(rank), chance, _HINDRANCES[rules.of(healer).standing()])
        return skills[key]

    return healer_field(position, who, skill, remember="healer").but(place="top")


def _harm(run: Run) -> int:
    """How badly off someone is, only to compare one healer's care with another's."""
    lasting = sum(map(len, run.patient.slots.values())) + len(run.ailments())
    lasting -= sum(run.program.states[key].shown == "help" for key in run.patient.states)
    signs = {"good": -1, "bad": 1}
    counts = run.patient.counts.items()
    counted = sum(signs.get(run.program.counters[key].tone, 0) * count for key, count in counts)
    return 1000 * STANDINGS.index(run.standing()) + 20 * lasting + run.all_damage() + counted
