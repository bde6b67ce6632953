"""What is wrong with a character, for their named wounds to follow and their card to tell."""

from collections.abc import Iterator

from sawbones.engine import words
from sawbones.engine.play import Harm, Harms

from .house_rules import GamersHouseRules
from .patient import Person


def harms(person: Person, _house_rules: GamersHouseRules) -> Harms:
    lost = {
        kind: sum(person.patient.track(kind).missing.values())
        for kind in person.patient.hurt_tracks
    }
    return {
        kind: Harm(
            f"{words.label(kind)} injury", points, f"{words.plural(points, 'point')} to heal"
        )
        for kind, points in lost.items()
    }


def costs(person: Person, _house_rules: GamersHouseRules) -> Iterator[str]:
    patient = person.patient
    if patient.out_as:
        yield f"You are {patient.out_as}, and can't act."
    for track in map(patient.track, patient.hurt_tracks):
        for attribute in track.missing:
            now, full = track.now[attribute], track.full[attribute]
            yield f"Your {words.label(attribute)} is {now}, down from {full}."
