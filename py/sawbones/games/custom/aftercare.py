"""The Aftermath's plan and camp, from whatever treatments and rests the rules have."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from itertools import takewhile

from sawbones.engine import words
from sawbones.engine.forms import AnyField, Choice, Pick, Toggle, Values
from sawbones.engine.game.aftercare import (
    Aftercare,
    Night,
    Way,
    by_rest,
    companions,
    rest_fields,
    tries_to_save,
    with_only,
)
from sawbones.engine.limits import DAY
from sawbones.engine.play import filled_in, pass_time

from . import triage
from .care import Treat, awaits_treatment
from .inputs import asked_for, begin, healers, needs_a_healer
from .interpreter.patient import Person
from .interpreter.run import Run
from .model.amounts import NOTHING
from .model.nouns import Rest
from .resting import finish_rest, helped_by_rest, lying_down
from .rules import OwnPosition, OwnScene

_ALL_DAY = "all day"  # rest of no named kind; no rest's key has a space


def _ways(position: OwnPosition, person: Person, helpers: Sequence[Person]) -> Iterator[Way]:
    position = with_only(position, [*helpers, person])
    body = position.house_rules.of(person)
    tries = tries_to_save(position, person)
    options = triage.treatments(
        position, person, {"healer": helpers[0].id} if not helpers[1:] else {}
    )
    for care in takewhile(lambda care: isinstance(care.offer.action, Treat), options):
        if care.refusal or care.worth <= 0:
            continue
        treat = filled_in(position, care.offer.action)
        assert isinstance(treat, Treat)
        treatment, track = treat.part(position), body.program.tracks.get(treat.track or "")
        is_for_a_wound = any(wound.awaits == treatment.key for wound in person.open_wounds)
        is_awaited = bool(tries or is_for_a_wound or (track and awaits_treatment(body, track)))
        need = track.key if track and not is_for_a_wound else treatment.key
        yield Way(
            "dying" if tries else need,
            treatment.name,
            treat,
            care.gain,
            care.risk,
            care.worth,
            held=not treatment.routine,
            tops_up=treatment.repeats and treatment.heals != NOTHING and not is_awaited,
            tries=tries or 1,
            rules_used=care.rules_used,
        )


def _nightly(position: OwnPosition) -> Pick:
    """The usual rest is a night's sleep: the longest that leaves some of the day."""
    program = position.house_rules.program
    rests = [rest for rest in program.rests.values() if rest.takes <= DAY]
    choices = [Choice(rest.key, rest.name) for rest in rests]
    timed = [rest for rest in rests if rest.takes]
    if not timed or "each_period_of_rest" in program.on:
        choices.append(Choice(_ALL_DAY, "Rest all day"))
    usual = max(timed, key=lambda rest: rest.takes % DAY).key if timed else _ALL_DAY
    field = Pick("Each night", choices, default=usual, menu=len(choices) > 3)
    return field if choices[1:] else field.but(place="hidden")


def _longer(position: OwnPosition) -> list[Rest]:
    return [rest for rest in position.house_rules.program.rests.values() if rest.takes > DAY]


def _routine(position: OwnPosition, so_far: Values) -> Iterator[AnyField]:
    yield from rest_fields(position, _nightly(position))
    party, rests = companions(position.table), position.house_rules.program.rests
    taken = [key for key in by_rest(so_far, [member.id for member in party]) if key in rests]
    for rest in _longer(position):
        label = f"{rest.name}, after {words.duration(rest.takes)}"
        yield Toggle(label, name=f"takes_{rest.key}", default=False)
        taken += [rest.key] if so_far[f"takes_{rest.key}"] else []
    for key in taken:
        for field in asked_for(position, key, party):
            usual = 1 if field.default is None else field.default
            label = f"{rests[key].name}: {field.label}"
            yield field.but(name=f"{key}.{field.name}", label=label, default=usual, place="body")


def _night(scene: OwnScene, night: Night) -> bool:
    """Everyone gets up together, at the day's end, so the longest rest begins first."""
    rests, groups = scene.house_rules.program.rests, by_rest(night.routine, night.campers)
    lengths = {key: rests[key].takes if key in rests else DAY for key in groups}
    morning, runs = scene.table.clock + DAY, []
    with ExitStack() as lying:
        for key in sorted(groups, key=lambda key: -lengths[key]):
            if not pass_time(scene, morning - lengths[key] - scene.table.clock):
                return False
            lying.enter_context(lying_down(scene, [scene.character(who) for who in groups[key]]))
            if key in rests:
                runs += _begun(scene, night, rests[key], groups[key])
        if not pass_time(scene, morning - scene.table.clock):
            return False
        finish_rest(runs)
        for rest in _longer(scene):
            is_due = (night.number + 1) * DAY // rest.takes > night.number * DAY // rest.takes
            if is_due and night.routine[f"takes_{rest.key}"]:
                resters = [who for ids in groups.values() for who in ids]
                finish_rest(_begun(scene, night, rest, resters))
    return True


def _begun(scene: OwnScene, night: Night, rest: Rest, resters: Sequence[str]) -> list[Run]:
    asked = {
        field.name: night.routine[f"{rest.key}.{field.name}"]
        for field in asked_for(scene, rest.key, [])
    }
    return helped_by_rest(
        begin(scene, scene.character(who), rest, asked, _tender(scene, night, rest, who))
        for who in resters
    )


def _tender(scene: OwnScene, night: Night, rest: Rest, who: str) -> str | None:
    if not needs_a_healer(scene, rest):
        return None
    best_first = (choice for choice in healers(scene, who, rest).choices if not choice.refusal)
    able = [choice.value for choice in best_first if choice.value in night.campers]
    named = night.routine.get("healer")
    return named if named in able else next(iter(able), None)


AFTERCARE = Aftercare(ways=_ways, routine=_routine, night=_night)
