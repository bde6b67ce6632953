"""How a character reads at the table."""

from collections.abc import Iterator

from htpy import Node, b, bdi, span

from sawbones.engine import words
from sawbones.engine.game import Status, gauge

from .care import awaits_treatment
from .forecast import outlook
from .model.parts import Track
from .model.rules import OwnRules
from .patient import Patient, Person
from .upkeep import seconds_to_live


def status(person: Person, rules: OwnRules) -> Status:
    patient = person.patient
    state = patient.state(rules)
    if state == "dead":
        return Status("Dead", "dead", "bad", 0.001)
    if not patient.damage:
        return Status("Unhurt", "unhurt")
    if left := seconds_to_live(person, rules):
        return Status(f"Dying · dies in {words.duration(left)}", "dying", "bad", 10 + 1 / left)
    share = sum(patient.damage.values()) / sum(patient.size(track) for track in rules.tracks)
    prospect = list(_prospect(person, rules))
    if state == "out":
        out = "Stable, but out of action" if patient.stable else "Out of action"
        return Status(" · ".join([out, *prospect]), "out of action", "bad", 2 + share)
    levels = [level.name for track in rules.tracks if (level := patient.level(rules, track))]
    parts = [", ".join(dict.fromkeys(levels)) or "Hurt"]
    if modifier := patient.modifier(rules):
        parts.append(f"{words.signed(modifier)} to rolls")
    # Not the levels' names, which may have numbers in them.
    plain = "badly hurt" if share >= 1 / 2 else "hurt"
    return Status(" · ".join([*parts, *prospect]), plain, "warn" if levels else "", share)


def _prospect(person: Person, rules: OwnRules) -> Iterator[str]:
    if any(awaits_treatment(person.patient, track) for track in rules.tracks):
        yield "needs treatment"
    elif ahead := outlook(person, rules):
        yield ahead.words


def tracks(person: Person, rules: OwnRules, _in_full: bool) -> Node:
    shown = [_track(person.patient, track) for track in rules.tracks]
    return span(".own-tracks", data_tracks=min(len(shown), 3))[shown]


def _track(patient: Patient, track: Track) -> Node:
    count, size = patient.counted(track), patient.size(track)
    number = b(class_=None if patient.left(track) else "bad")[count]
    return span(class_=["stat", track.counts_damage and "fills-up"])[
        bdi[track.name], " ", span[number, f"/{size} "], gauge(count, size)
    ]


def count_in_words(patient: Patient, track: Track) -> str:
    counts = "taken" if track.counts_damage else "left"
    return f"{patient.counted(track)} of {patient.size(track)} {counts}"


def facts(person: Person, rules: OwnRules) -> Iterator[tuple[str, str]]:
    patient = person.patient
    for track in rules.tracks:
        level = patient.level(rules, track)
        yield track.name, count_in_words(patient, track) + (f", {level.name}" if level else "")
    if rules.uses_armor and patient.armor:
        yield "Armor", str(patient.armor)
    if tried := [rules.treatment(key).name for key in patient.tried]:
        yield "Already tried, and can't be repeated", words.listed(tried)
