"""What follows by itself: states that end, deaths, and the timers of rules that go by the clock."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal

from sawbones.engine import limits
from sawbones.engine.odds import stand_in
from sawbones.engine.play import AnyRules, Scene, Timer, Unanswered, propose

from .interpreter.names import ANY_DAMAGE, ANY_HEALING
from .interpreter.patient import Person
from .interpreter.pen import Pen
from .interpreter.program import Program
from .interpreter.run import Run
from .model.nouns import State, Trigger
from .rules import OwnRules, OwnScene

HURTING, HEALING = "conditions_hurt", "conditions_heal"  # the timers of conditions that act

_WORK_OF_A_TIMER, _WORK_OF_KEEPING_ONE = 300, 40
_TURNS: dict[str, Literal["start", "end"]] = {"turn_starts": "start", "turn_ends": "end"}

Due = Callable[[Run], object]


def timers_for(program: Program, rules: Callable[[], AnyRules]) -> Iterator[tuple[str, Timer]]:
    """`rules` returns those that these will be part of."""

    def timer(due: Due, reach_of: str, label: str = "") -> Timer:
        reach = program.reach[reach_of]
        play = partial(_play, due)
        kills = partial(_is_certain_to_kill, play, rules) if reach.may_kill else None
        return Timer(play, label, reach.heals, kills)

    # Actions can't list the questions that some rules may ask, so this timer lists them all.
    asks = tuple({key: None for reach in program.reach.values() for key in reach.asks})
    yield HURTING, timer(_take_damage, ANY_DAMAGE)._replace(turn="start", may_ask=asks)
    yield HEALING, timer(_regain, ANY_HEALING)._replace(turn="start", heals=True)
    for trigger in program.timed:
        made = timer(partial(_go_off, trigger), trigger.id, _label(trigger, program))
        if turn := _TURNS.get(trigger.when):
            made = made._replace(turn=turn, stops=program.reach[trigger.id].rolls_tables)
        yield trigger.timer, made
    for state in program.own_states:
        if not state.while_:
            made = timer(partial(_wear_off, state), state.id, f"{state.name} ends in")
            yield state.timer, made._replace(heals=made.heals or state.shown == "harm")


def _label(trigger: Trigger, program: Program) -> str:
    if trigger.made_for == program.dying.id:
        return "Dies in" if program.dying.dies == "after_a_time" else "Next loses points in"
    if trigger.when != "each_period":
        return ""
    return f"{trigger.name} next heals in" if trigger.made_for else f"{trigger.name} is next in"


def _play(due: Due, scene: OwnScene, person: Person) -> None:
    scene.spend(_WORK_OF_A_TIMER)
    run = Run(scene, person)
    run.is_routine = True
    due(run)


def _is_certain_to_kill(
    play: Callable[[OwnScene, Person], None],
    rules: Callable[[], AnyRules],
    person: Person,
    house_rules: OwnRules,
) -> bool:
    scene = Scene(stand_in(rules(), house_rules, person), propose, quiet=True)
    try:
        play(scene, copy := scene.character(person.id))
    except Unanswered:
        return False
    return _standing(house_rules.of(copy)) == "dead"


def _go_off(trigger: Trigger, run: Run) -> None:
    if run.has_work(trigger) and run.allows(trigger.if_):
        if trigger.made_for:
            run.scene.cite(run.rule("stable" if trigger.made_for == "dying" else "healing"))
        run.play(trigger, trigger.do)


def _wear_off(state: State, run: Run) -> None:
    run.patient.states.pop(state.key, None)
    run.play(state, state.then)


def _take_damage(run: Run) -> None:
    for condition in list(run.person.conditions):
        if condition.damage and run.standing() != "dead":
            run.damage(run.sum_of(condition.damage, "damage"), run.program.targets[:1])


def _regain(run: Run) -> None:
    for condition in list(run.person.conditions):
        if condition.healing and (hurt := run.hurt_tracks()):
            run.heal(run.sum_of(condition.healing, "healing"), hurt[-1:])


def fight_ends(scene: OwnScene, person: Person) -> None:
    Run(scene, person).fire("fight_ends")


def _standing(pen: Pen) -> str:
    standing = pen.standing()
    dies_at_once = pen.person.is_mook and pen.program.dying.mooks_die_at_once
    return "dead" if standing == "dying" and dies_at_once else standing


def settle(scene: OwnScene, person: Person) -> None:
    pen, patient = scene.house_rules.of(person), person.patient
    # Usual values are written out, so that they go along when someone is handed to another table.
    if not pen.program.usual.keys() <= patient.sheet.keys():
        patient.sheet = pen.program.usual | patient.sheet
    while _drop_what_has_ended(pen):
        pass
    if patient.dead:
        person.timers.clear()
    else:
        _keep_timers(pen)
    scene.spend(pen.work + _WORK_OF_KEEPING_ONE * len(pen.program.timed))


def _drop_what_has_ended(pen: Pen) -> bool:
    """Return whether anything went, since more may then follow. Nothing ever comes back."""
    patient, program = pen.patient, pen.program
    held = len(patient.states) + len(patient.counts)
    for key in list(patient.states):
        if (until := program.states[key].until) and pen.value(until):
            del patient.states[key]
    was_stable = patient.stable
    patient.stable = was_stable and pen.standing_unaided() == "dying"
    patient.dead = _standing(pen) == "dead"
    for key, count in list(patient.counts.items()):
        counter = program.counters[key]
        pen.set_count(counter, count if patient.dead or pen.allows(counter.while_) else 0)
    return was_stable != patient.stable or held > len(patient.states) + len(patient.counts)


def _keep_timers(pen: Pen) -> None:
    person, program = pen.person, pen.program
    one_round, conditions = program.whole.round_length, person.conditions
    if conditions or person.timers:
        person.keep_timer(HURTING, one_round * any(each.damage for each in conditions))
        is_healing = pen.patient.damage and any(each.healing for each in conditions)
        person.keep_timer(HEALING, one_round if is_healing else 0)
    for trigger in program.timed:
        is_on = pen.has_work(trigger) and pen.allows(trigger.if_)
        if trigger.when == "each_period_of_rest":
            _keep_rest_timer(pen, trigger, is_on)
        else:
            period = trigger.every if trigger.when == "each_period" else one_round
            person.keep_timer(trigger.timer, period if is_on else 0)
    for state in program.own_states:
        if state.key not in pen.patient.states:
            person.timers.pop(state.timer, None)
        elif state.lasts and state.timer not in person.timers:  # it was put on by hand
            person.timers[state.timer] = max(1, min(limits.LONGEST_WAIT, pen.value(state.lasts)))


def _keep_rest_timer(pen: Pen, trigger: Trigger, is_on: bool) -> None:
    """Short rests add up: what is left of a period is put by until the next."""
    timers, put_by, kind = pen.person.timers, pen.patient.rest_needed, trigger.timer
    if is_on and pen.patient.resting:
        timers.setdefault(kind, min(trigger.every, put_by.pop(kind, trigger.every)))
    elif kind in timers:
        put_by[kind] = timers.pop(kind)
    if not (pen.has_work(trigger) if trigger.key in pen.program.only_heals else is_on):
        put_by.pop(kind, None)
