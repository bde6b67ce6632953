"""How a character reads at the table."""

from collections.abc import Iterator

from sawbones.engine import odds, words
from sawbones.engine.game import Bar, Boxes, Clock, Dots, Meter, Slots, Status, Tag
from sawbones.engine.game import Counter as Marks
from sawbones.engine.odds import Offer, Tone

from .adapting import rules_under
from .care import Press, awaits_treatment
from .forecast import outlook_words, rest_helps
from .interpreter.patient import Person
from .interpreter.program import Body
from .model.nouns import Counter, State
from .model.parts import Track
from .rules import OwnRules

MOST_BOXES = 24  # any more are drawn as a bar
_TONES: dict[str, Tone] = {"harm": "warn", "help": "good", "good": "good", "bad": "bad"}


def status(person: Person, rules: OwnRules) -> Status:
    body = rules.of(person)
    standing, program = body.standing(), body.program
    if standing == "dead":
        return Status("Dead", "dead", "bad", 0.001)
    held = [state for state in program.own_states if state.shown != "hidden" and body.level(state)]
    levels = [level for track in body.hurt_tracks() if (level := body.furthest_level(track))]
    tags = [Tag(_named(state, body), _TONES.get(state.shown, "")) for state in held]
    share = body.all_damage() / max(1, sum(map(body.depth, program.tracks.values())))
    is_hurt = body.is_hurt() or any(state.shown == "harm" for state in held)
    position = odds.stand_in(rules_under(rules), rules, person)
    outlook = odds.danger(position, person)
    danger = odds.danger_words(outlook) if outlook else ""
    if standing == "dying":
        soon = 1 / (outlook.likely_in or 1) if outlook else 0
        parts = ["Dying", *filter(None, [danger]), *(tag.text for tag in tags)]
        return Status(
            " · ".join(parts),
            "dying",
            "bad",
            10 + soon,
            tuple(tags),
            words.sentence(danger) or "Dying",
        )
    out, tone = (
        program.whole.out_is_called,
        "warn" if levels or any(tag.tone == "warn" for tag in tags) else "",
    )
    if standing == "out":
        tags.insert(0, Tag(f"Stable, but {out.lower()}" if body.patient.stable else out, "bad"))
    elif levels:
        tags.insert(0, Tag(", ".join(dict.fromkeys(level.name for level in levels)), "warn"))
    parts = [tag.text for tag in tags] or ["Hurt" if is_hurt else "Unhurt"]
    parts += [text for held in body.patient.slots.values() for text in held]
    if standing == "up" and (modifier := body.modifier()):
        parts.append(f"{words.signed(modifier)} to rolls")
        tags.append(Tag(words.signed(modifier), "warn" if modifier < 0 else "good", icon="dices"))
    if any(awaits_treatment(body, track) for track in body.hurt_tracks()):
        parts.append("needs treatment")
    if outlook:
        if rest_helps(position, person, outlook):
            danger += " without rest"
        parts.append(danger)
        tags.append(Tag(words.sentence(danger), "bad"))
    if "armor_class" in program.numbers and standing == "up":
        tags.append(Tag(str(body.number("armor_class")), icon="shield", is_stat=True))
    # Not the names of levels or states, which may have numbers in them.
    plain = (
        "out of action"
        if standing == "out"
        else "badly hurt"
        if share >= 1 / 2
        else "hurt"
        if is_hurt
        else "unhurt"
    )
    severity = 2 * (standing == "out") + 5 * bool(danger) + (share or 0.1 * is_hurt)
    colour: Tone = "bad" if standing == "out" or danger else "warn" if tone else ""
    return Status(" · ".join(parts), plain, colour, severity, tuple(tags))


def _named(state: State, body: Body) -> str:
    return f"{state.name} {body.level(state)}" if state.levels > 1 else state.name


def meters(person: Person, rules: OwnRules, in_full: bool) -> list[Meter]:
    body = rules.of(person)
    program = body.program
    drawn = [
        _track(body, track)
        for track in program.tracks.values()
        if body.size(track) or (track.takes_hits and not track.may_be_absent)
    ]
    for counter in program.counters.values():
        is_apart = counter.drawn != "hidden" and program.tracks.get(counter.shields) is None
        # One that is kept only for a while is shown all that while. Boxes and bars always are.
        is_wanted = (
            counter.while_ or counter.drawn in ("boxes", "bar") or in_full or body.count(counter)
        )
        if is_apart and is_wanted and body.allows(counter.while_) and body.size(counter):
            drawn.append(_counter(body, counter))
    places = tuple(
        (slot.name, text)
        for key, slot in program.slots.items()
        for text in [*body.patient.slots.get(key, ()), *[""] * body.left(slot)]
    )
    return [*drawn, Slots("", places)] if places else drawn


def _track(body: Body, track: Track) -> Meter:
    size, taken = max(1, body.size(track)), body.taken(track)
    extra = sum(map(body.count, body.program.shields.get(track.key, ())))
    if size <= MOST_BOXES and taken <= size and not extra:
        if track.drawn == "boxes":
            return Boxes(track.name, tuple(box < taken for box in range(size)))
        if track.drawn == "dots":
            return Dots(track.name, size - taken, (size,))
        if track.drawn == "clock":
            return Clock(track.name, taken, size)
    return Bar(track.name, body.count(track), size, extra=extra, fills=track.counts_damage)


def _counter(body: Body, counter: Counter) -> Meter:
    count, size = body.count(counter), body.size(counter)
    if size > MOST_BOXES or counter.drawn == "bar":
        return Bar(
            counter.name,
            count,
            size,
            fills=counter.tone == "bad",
            colour="" if counter.tone == "bad" else "blue",
        )
    if counter.drawn == "boxes":
        return Boxes(counter.name, tuple(box < count for box in range(size)))
    if counter.drawn == "clock":
        return Clock(counter.name, count, size)
    return Marks(counter.name, count, size, _TONES.get(counter.tone, ""))


def count_in_words(body: Body, track: Track) -> str:
    counts = "taken" if track.counts_damage else "left"
    return f"{words.number(body.count(track))} of {body.size(track)} {counts}"


def facts(person: Person, rules: OwnRules) -> Iterator[tuple[str, str]]:
    body, in_play = rules.of(person), rules_under(rules)
    for track in body.program.tracks.values():
        level = body.furthest_level(track)
        yield track.name, count_in_words(body, track) + (f", {level.name}" if level else "")
    if ahead := outlook_words(odds.stand_in(in_play, rules, person), person):
        yield "With time", words.sentence(ahead)
    for stat in in_play.sheet.of_kind("sheet"):
        value = stat.read(person, rules)
        if stat.key in body.program.numbers and type(value) is int:
            value = body.number(stat.key)
        if not stat.key.startswith("full_") and value:
            yield stat.title, stat.show(value)
    tried = [key.removeprefix("tried.") for key in body.patient.states if key.startswith("tried.")]
    if tried:
        names = (body.program.treatments[key].name for key in tried)
        yield "Already tried, and can't be repeated", words.listed(names)


def costs(person: Person, rules: OwnRules) -> Iterator[str]:
    body = rules.of(person)
    if body.standing() != "up":
        yield f"You are {body.program.whole.out_is_called.lower()}, and can't act."
    elif modifier := body.modifier():
        yield f"Your rolls are at {words.signed(modifier)}."


def row_offers(person: Person, rules: OwnRules) -> Iterator[Offer]:
    body = rules.of(person)
    for button in body.program.on.get("button", ()):
        if button.offered == "row" and not body.patient.dead and body.allows(button.if_):
            asks = (
                body.program.inputs_for(button.key) or body.program.reach[button.id].needs_a_healer
            )
            yield Offer(button.name, Press(who=[person.id], button=button.key), at_once=not asks)
