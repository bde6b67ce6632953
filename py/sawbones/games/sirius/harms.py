"""What is wrong with an avatar, for their named wounds to follow and their card to tell."""

from collections.abc import Iterator

from sawbones.engine import words
from sawbones.engine.play import Harm, Harms

from .house_rules import SiriusRules
from .numbers import DAZED
from .patient import Avatar, can_sprint, is_conscious, modifier


def harms(avatar: Avatar, rules: SiriusRules) -> Harms:
    patient = avatar.patient
    lost = {track: patient.missing(track, rules) for track in reversed(patient.hurt_tracks)}
    return {
        track: Harm(words.label(track), points, f"{points} {words.label(track)} to heal")
        for track, points in lost.items()
    }


def costs(avatar: Avatar, rules: SiriusRules) -> Iterator[str]:
    if not is_conscious(avatar):
        yield "You are unconscious, and can't act."
        return
    if total := modifier(avatar, rules):
        yield f"Your rolls are at {words.signed(total)}."
    if not can_sprint(avatar, rules):
        yield "You can only limp." if DAZED in avatar.timers else "You can't sprint."
