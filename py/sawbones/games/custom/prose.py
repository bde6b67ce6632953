"""Each part of a table's rules, said in whole sentences."""

import re
from collections.abc import Iterator

from sawbones.engine import words

from .interpreter.program import Program
from .model.amounts import ALL, NOTHING, amount_of, is_share
from .model.nouns import (
    WHENS,
    Counter,
    Creature,
    Decision,
    Explanation,
    Input,
    Rest,
    Slot,
    State,
    Table,
    TagList,
    Trigger,
    Valued,
    Whole,
    entries,
)
from .model.parts import ANY, ANY_HIT, NUMBER, Check, Dying, Level, Roll, Track, Treatment
from .model.settings import Part, items_in, spaced

STANDING_WORDS = {"up": "still up", "out": "out of action", "dying": "dying", "dead": "dead"}
_A_SAYING = re.compile(r'say "[^"{]*\{[^"]*"')  # with gaps that only play can fill
# What each kind of part is for, in the order that they are listed.
ABOUT = {
    "track": "A track is what damage comes off, such as hit points or a row of boxes.",
    "level": "A level is a point on a track that brings a penalty, a fall or death.",
    "check": "A check is a roll that a hit forces, such as one to stay conscious.",
    "dying": "",
    "treatment": "A treatment is anything that heals or stabilizes, such as first aid.",
    "rule": "A trigger does something by itself, such as after a big hit or on each turn.",
    "state": "A state brings a penalty or a fall for a while, such as Dazed.",
    "counter": "A counter starts at 0, such as failed saves or temporary points.",
    "number": "A sheet number is each character's own, such as a medic's skill.",
    "slot": "A slot holds harm by its name, such as a consequence.",
    "table": "A table is a roll with any results, such as a death save.",
    "choice": "A choice is a question for the player or for you.",
    "rest": "A rest takes a set time, such as a night's sleep.",
    "input": "An input is asked with a hit or some care, such as Critical.",
    "list": "A list has tags on the sheet, such as a creature's kinds.",
    "option": "An option is a house rule that can be switched.",
    "creature": "A creature is a ready-made enemy.",
}


def describe(part: Part, program: Program) -> str:
    return " ".join(_sentences(part, program))


def _sentences(part: Part, program: Program) -> Iterator[str]:
    match part:
        case Track():
            yield from _track(part, program)
        case Level():
            yield from _level(part, program.tracks[part.track])
        case Check():
            yield _check(part, program)
        case Treatment():
            yield from _treatment(part, program)
        case Dying():
            yield from _dying(part, program)
        case State():
            yield from _state(part, program)
        case Trigger():
            yield _trigger(part, program)
        case Table():
            yield from _table(part)
        case Counter():
            yield f"It starts at 0, and goes up to {part.size}."
            if shielded := program.tracks.get(part.shields):
                yield f"Damage takes it before {shielded.name}."
            yield from _if(part.while_, "It is kept only while {}.")
        case Slot():
            yield f"It has room for {part.size}, and the table names what goes in it."
        case Valued():
            field = part.field()
            where = f"It is asked for in: {part.for_}. " if isinstance(part, Input) else ""
            yield part.help or f"{where}It is usually {field.show(field.default).lower()}."
        case TagList():
            yield f"A character can have any of {words.listed(items_in(part.choices))}."
        case Rest():
            yield f"It takes {words.duration(part.takes)}." if part.takes else "It takes no time."
            yield from _if(part.if_, "It helps only if {}.")
            yield from _if(_steps(part.do), "At its end: {}.")
        case Decision():
            answers = words.listed((left for left, _ in entries(part.lines)), "or")
            yield f"The {spaced(part.made_by)} picks {answers}."
        case Creature():
            yield ", ".join(f"{left} {right}" for left, right in entries(part.lines)) or "As usual."
        case Explanation():
            yield part.text
        case Whole():
            yield f"These rules are called “{part.name}”. {describe_penalties(program)}"
            yield f"A round lasts {words.duration(part.round_length)}."


def _if(value: str, sentence: str) -> Iterator[str]:
    if value:
        yield sentence.replace("{}", _plainly(value))


def _plainly(formula: str) -> str:
    for sign, said in (("==", "is"), ("!=", "is not"), (">=", "is at least"), ("<=", "is at most")):
        formula = formula.replace(f" {sign} ", f" {said} ")
    return formula.replace(" > ", " is above ").replace(" < ", " is below ")


def _steps(steps: str) -> str:
    """A sentence for each line, since an `if` governs no more than its own."""
    first, *more = _plainly(_A_SAYING.sub("tell the table", steps)).strip().split("\n")
    return ". ".join([first, *map(words.sentence, filter(None, more))])


def points(healing: str) -> str:
    if healing == ALL:
        return "all its points"
    return f"{healing} points" if amount_of(healing).dice else words.plural(int(healing), "point")


def _track(track: Track, program: Program) -> Iterator[str]:
    size = f"maximum is {track.sized_by}" if track.sized_by else f"usual maximum is {track.size}"
    yield f"It counts {spaced(track.counts)}, and its {size}."
    end = "Once it is full" if track.counts_damage else f"Once it is at {track.lowest or 0}"
    if onward := words.listed((program.tracks[key].name for key in track.spills), "or"):
        picks = ", as the victim picks" if track.spills[1:] else ""
        yield f"{end}, further damage spills into {onward}{picks}."
    else:
        yield f"{end}, further damage is ignored."
    healed, often = points(track.heals), words.every(track.heals_every)
    yield {
        "always": f"It heals {healed} {often}.",
        "at_rest": f"It heals {healed} for {often} of rest.",
        "once_treated": f"Once it has been treated, it heals {healed} {often}.",
        "fight_ends": f"It heals {healed} when the fight ends.",
        "never": "It never heals by itself.",
    }[track.heals_when]
    if track.armor:
        yield "Armor reduces the damage of each hit."


def _level(level: Level, track: Track) -> Iterator[str]:
    place, counts_down = level.starts_at, level.goes_by == "points_left"
    damage = level.starts_from(track.size)
    usually = (
        "" if track.sized_by else f" (so usually {track.size - damage if counts_down else damage})"
    )
    how_far = f"{place} of its maximum{usually}" if is_share(place) else place
    if place == ALL:
        yield f"It starts when {track.name} has taken all the damage that it can."
    elif not counts_down:
        yield f"It starts when the damage on {track.name} reaches {how_far}."
    elif track.counts_damage:
        yield f"It starts when the points left on {track.name} are down to {how_far}."
    else:
        yield f"It starts when {track.name} is down to {how_far}."
    yield (
        _effect(level.state, words.signed(level.penalty) if level.penalty else "")
        or "It adds no penalty."
    )


def _effect(standing: str, modifier: str) -> str:
    effects = [] if standing == "up" else [STANDING_WORDS[standing]]
    effects += [f"at {modifier} to rolls"] if modifier else []
    return f"The character is {words.listed(effects)}." if effects else ""


def _roll(roll: Roll, program: Program) -> str:
    target = str(roll.number)
    if track := program.tracks.get(roll.against) if roll.against != NUMBER else None:
        target = f"their present {'damage on ' if track.counts_damage else ''}{track.name}"
    more = "more" if roll.must_roll == "at_least" else "less"
    plus = f" plus {roll.plus}" if roll.plus else ""
    penalty = ", with their penalty," if roll.penalty_counts and program.modifying else ""
    return f"rolls {roll.dice}{plus}{penalty} and needs {target} or {more}"


def _check(check: Check, program: Program) -> str:
    track = program.tracks[check.track].name
    when = f"Whenever damage reaches {track}"
    if check.level != ANY_HIT:
        when = f"When a hit brings {track} to {program.states[f'level.{check.level}'].name}"
    failing = f"If they fail, they are {STANDING_WORDS[check.failing]}."
    return f"{when}, the character {_roll(check, program)}. {failing}"


def _treatment(treatment: Treatment, program: Program) -> Iterator[str]:
    yield from _if(treatment.if_, "It can be given only if {}.")
    if treatment.dice == NOTHING:
        yield "It needs no roll."
    else:
        yield f"The {treatment.rolled_by} {_roll(treatment, program)}."
    effects = ["stabilizes the dying"] if treatment.stabilizes else []
    track = (
        program.tracks[treatment.track].name if treatment.track in program.tracks else "one track"
    )
    if treatment.track != NOTHING and treatment.heals != NOTHING:
        healed = "all the damage" if treatment.heals == ALL else points(treatment.heals)
        effects.append(f"heals {healed} on {track}")
    elif treatment.track != NOTHING and not (treatment.do and treatment.track == ANY):
        effects.append(f"counts as treating {track}")
    effects += ["treats the wounds that need it"] if treatment.for_wounds else []
    yield from _if(words.listed(effects), "It {}.")
    yield from _if(_steps(treatment.do), "If it works: {}.")
    yield from _if(_steps(treatment.on_failing), "If it fails: {}.")
    if treatment.repeats:
        yield "It can be repeated."
    else:
        yield "It can be tried once on each patient, until they are hit again."


def allows_dying(program: Program) -> bool:
    by_hand = (f"dying.{key}" for key in program.tracks)
    dying = {state.key for state in program.felling if state.standing == "dying"}
    return bool(dying.difference(by_hand))


def _dying(dying: Dying, program: Program) -> Iterator[str]:
    if dying.dies == "by_losing_points":
        lost = f"{words.plural(dying.points, 'point')} of {program.tracks[dying.track].name}"
        yield f"Until they are stabilized, the dying lose {lost} {words.every(dying.every)}."
        yield "They die at a level that kills, or when no point is left to lose."
    elif dying.dies == "after_a_time":
        yield f"Unless they are stabilized, the dying die after {words.duration(dying.after)}."
    else:
        yield "Other rules say what becomes of the dying."
    if dying.mooks_die_at_once:
        yield "A mook dies at once instead."
    if not allows_dying(program):
        yield "No level or check leaves anyone dying, so this is not in use."


def _state(state: State, program: Program) -> Iterator[str]:
    yield f"It holds while {_plainly(state.while_)}." if state.while_ else "It is put on."
    yield from _if(_effect(state.standing, state.modifier), "{}")
    if raised := program.tracks.get(state.raises) or program.numbers.get(state.raises):
        yield f"It raises {raised.name} by {state.by}."
    if state.levels > 1:
        yield f"It has up to {state.levels} levels."
    yield from _if(state.lasts, "It lasts {}.")
    yield from _if(_steps(state.then), "Then: {}.")
    yield from _if(state.until, "It ends once {}.")
    for what, key in (("healing", state.ends_on_healing), ("damage", state.ends_on_damage)):
        if key != NOTHING:
            yield f"It ends on any {what}{'' if key == ANY else f' on {program.tracks[key].name}'}."


def _trigger(trigger: Trigger, program: Program) -> str:
    when = WHENS[trigger.when].replace("Every so often", words.sentence(words.every(trigger.every)))
    if trigger.when in ("big_hit", "empty_tracks"):
        when = when.replace("so much", trigger.at_least).replace("so many", trigger.at_least)
    where = f" on {program.tracks[trigger.track].name}" if trigger.track != ANY else ""
    condition = f", if {_plainly(trigger.if_)}" if trigger.if_ else ""
    return f"{when}{where}{condition}: {_steps(trigger.do)}."


def _table(table: Table) -> Iterator[str]:
    reads = {"highest": ", and keeps the highest", "lowest": ", and keeps the lowest"}
    reads["successes"] = f", and counts those of {table.succeeds_on} or more"
    if table.dice:
        dice = f"{table.count} × d{table.dice.partition('d')[2]}" if table.count else table.dice
        yield f"The {spaced(table.rolled_by)} rolls {dice}{reads.get(table.read, '')}."
    yield from _if(table.plus, "It adds {}." if table.dice else "It goes by {}.")
    yield from _if(table.against, f"It must be {spaced(table.must_roll)} {{}}.")


def rows_of(part: Part) -> list[tuple[str, ...]]:
    """The table that goes with a part on the Rules page, if it has one."""
    if isinstance(part, Explanation):
        rows = [tuple(map(str.strip, row.split("|"))) for row in part.row.splitlines()]
        return rows if rows[1:] else []
    if isinstance(part, Table | Decision):
        heading = "Result" if isinstance(part, Table) else "Answer"
        return [(heading, "What follows"), *((a, _plainly(b)) for a, b in entries(part.lines))]
    return []


def describe_penalties(program: Program) -> str:
    several = "they add up" if program.whole.penalties == "add_up" else "only the worst counts"
    return f"With penalties on several tracks, {several}."
