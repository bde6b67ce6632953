"""What "How deadly is it?" takes for granted under rules that are data."""

from collections.abc import Iterator

from sawbones.engine.game.assumptions import Assumptions, Cure
from sawbones.engine.play import Action

from .care import Treat, awaits_treatment
from .interpreter.patient import Person
from .resting import TakeRest
from .rules import OwnPosition, OwnScene


def _lie_down(scene: OwnScene, person: Person) -> None:
    person.patient.resting = True
    body = scene.house_rules.of(person)
    for track in body.hurt_tracks():
        if awaits_treatment(body, track):
            person.patient.states[f"treated.{track.key}"] = 1


def _cures(position: OwnPosition, person: Person) -> Iterator[Cure]:
    body = position.house_rules.of(person)
    program = body.program
    at_rest = "at rest" if "each_period_of_rest" in program.on else ""
    awaits = any(awaits_treatment(body, track) for track in body.hurt_tracks())
    yield Cure("once treated" if awaits else at_rest, begins=_lie_down)

    kinds = sorted(program.rests.values(), key=lambda rest: rest.takes)
    rests = [TakeRest(rest=rest.key, who=[person.id]) for rest in kinds]
    for kind, rest in zip(kinds, rests, strict=True):
        if kind.takes:
            yield Cure(f"by {kind.name.lower()}", [rest])

    routine = [key for key, treatment in program.treatments.items() if treatment.routine]
    care = [Treat(who=person.id, treatment=key) for key in routine]
    if kinds:
        is_counted = not kinds[-1].takes
        yield Cure(
            "with care and rest", [*care, *rests], is_counted=is_counted, is_last_resort=True
        )


def _anyone_gives(position: OwnPosition, care: Action) -> bool:
    """What is not routine takes a potion or a spell, which the party may not have."""
    return isinstance(care, Treat) and not care.healer and care.part(position).routine


ASSUMPTIONS = Assumptions(
    said="Any choice takes its first option, and damage goes where {name} has most left.",
    anyone_gives=_anyone_gives,
    cures=_cures,
    whole=lambda position, person: not position.house_rules.of(person).is_hurt(),
)
