"""How a GAMERS character reads at the table."""

from collections.abc import Iterator

from sawbones.engine import words
from sawbones.engine.game import Bar, Status, Tag

from .house_rules import GamersHouseRules
from .numbers import ATTRIBUTES, SKILLS
from .patient import Person, on_track, state_words


def status(person: Person, _house_rules: GamersHouseRules) -> Status:
    patient = person.patient
    to_heal, zeros = patient.points_to_heal, max(patient.physical.zeros, patient.mental.zeros)
    if not to_heal:
        return Status("Unhurt", "unhurt", tags=())
    severity = zeros + to_heal / 100
    if not zeros:
        parts = ["Hurt", f"{words.plural(to_heal, 'point')} to heal"]
        if patient.physical.first_blood or patient.mental.first_blood:
            parts.append("past first blood")
        return Status(" · ".join(parts), "hurt", "", severity, tuple(map(Tag, parts[2:])))
    worst_first = sorted(ATTRIBUTES, key=lambda kind: -patient.track(kind).zeros)
    parts = [state_words(n, kind) for kind in worst_first if (n := patient.track(kind).zeros)]
    if not patient.is_dead_or_crippled:
        parts.append(f"wakes in {words.duration(max(person.timers.values()))}")
    tags = (Tag(words.sentence(parts[0]), "bad"), *map(Tag, parts[1:]))
    return Status(words.sentence(" · ".join(parts)), state_words(zeros), "bad", severity, tags)


def tracks(person: Person, _house_rules: GamersHouseRules, in_full: bool) -> list[Bar]:
    patient = person.patient
    shown = ATTRIBUTES if in_full or patient.mental.is_hurt else ["physical"]
    return [
        Bar(words.label(attribute), now, track.full[attribute])
        for track in map(patient.track, shown)
        for attribute, now in track.now.items()
    ]


def facts(person: Person, _house_rules: GamersHouseRules) -> Iterator[tuple[str, str]]:
    for kind, skill in SKILLS.items():
        yield words.label(skill), str(person.patient.skill(kind))
    for kind in person.patient.hurt_tracks:
        if zeros := person.patient.track(kind).most_zeros:
            yield on_track("Worst state since last unhurt", kind), state_words(zeros)


def left_unhealed(person: Person, house_rules: GamersHouseRules) -> Iterator[str]:
    gone = [track for track in map(person.patient.track, ATTRIBUTES) if not track.above_zero]
    if house_rules.has_one_try and any(track.trauma_care_tried for track in gone):
        yield "three attributes at 0, and the one try at trauma care has failed"
    elif gone:
        yield "three attributes at 0, which need trauma care"
    elif person.patient.hurt_tracks:
        yield "injury, which needs rest or first aid"
