"""How a GAMERS character reads at the table."""

from collections.abc import Iterator

from htpy import Node, b, span

from sawbones.engine import words
from sawbones.engine.game import Status, gauge

from .house_rules import GamersHouseRules
from .numbers import ATTRIBUTES, SKILLS, UNCONSCIOUS
from .patient import Person, Track, on_track, state_words


def status(person: Person, _house_rules: GamersHouseRules) -> Status:
    patient = person.patient
    to_heal, zeros = patient.points_to_heal, max(patient.physical.zeros, patient.mental.zeros)
    if not to_heal:
        return Status("Unhurt", "unhurt")
    severity = zeros + to_heal / 100
    if not zeros:
        parts = ["Hurt", f"{words.plural(to_heal, 'point')} to heal"]
        if patient.physical.first_blood or patient.mental.first_blood:
            parts.append("first blood taken")
        return Status(" · ".join(parts), "hurt", "", severity)
    worst_first = sorted(ATTRIBUTES, key=lambda kind: -patient.track(kind).zeros)
    parts = [state_words(n, kind) for kind in worst_first if (n := patient.track(kind).zeros)]
    if not patient.is_dead_or_crippled:
        left = words.duration(max(person.timers.values()))
        # Beside "Severely wounded", a bare time could be read as the time left to live.
        parts.append(left if zeros == UNCONSCIOUS else f"wakes in {left}")
    return Status(words.sentence(" · ".join(parts)), state_words(zeros), "bad", severity)


def tracks(person: Person, _house_rules: GamersHouseRules, in_full: bool) -> Node:
    patient = person.patient
    shown = ATTRIBUTES if in_full or patient.mental.is_hurt else ["physical"]
    return span(".attributes")[
        [_attribute(patient.track(kind), it, in_full) for kind in shown for it in ATTRIBUTES[kind]]
    ]


def _attribute(track: Track, attribute: str, in_full: bool) -> Node:
    now, full = track.now[attribute], track.full[attribute]
    name = words.label(attribute) if in_full else attribute[:3].upper()
    value = b(class_="bad" if now == 0 else None)[now]
    return span(".stat")[name, " ", value, f"/{full} ", gauge(now, full)]


def facts(person: Person, _house_rules: GamersHouseRules) -> Iterator[tuple[str, str]]:
    for kind, skill in SKILLS.items():
        yield words.label(skill), str(person.patient.skill(kind))
    for kind in person.patient.hurt_tracks:
        if zeros := person.patient.track(kind).most_zeros:
            yield on_track("Worst state since last unhurt", kind), state_words(zeros)


def left_unhealed(person: Person, _house_rules: GamersHouseRules) -> Iterator[str]:
    if person.patient.is_dead_or_crippled:
        yield "three attributes at 0, which only trauma care can raise"
    elif person.patient.hurt_tracks:
        yield "injury that needs rest or first aid"
