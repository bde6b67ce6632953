"""How long healing will take, found by letting time pass on a copy."""

from sawbones.engine import odds
from sawbones.engine.odds import Outlook, Work
from sawbones.engine.play import Scene, propose

from .interpreter.patient import Person
from .rules import OwnPosition
from .upkeep import settle


def at_rest(position: OwnPosition, person: Person) -> Person:
    """Return a copy that has lain down to rest."""
    scene = Scene(position, propose, quiet=True)
    copy = scene.character(person.id)
    copy.patient.resting = True
    settle(scene, copy)
    return copy


def needs_rest(position: OwnPosition, person: Person) -> bool:
    return bool(at_rest(position, person).timers.keys() - person.timers.keys())


def rest_helps(position: OwnPosition, person: Person, danger: Outlook) -> bool:
    if not needs_rest(position, person):
        return False
    resting = odds.danger(position, at_rest(position, person))
    return resting is None or resting.chance < danger.chance - danger.error - resting.error


def healing(position: OwnPosition, person: Person, plays: int) -> Work[Outlook | None]:
    """Return None unless time or rest is sure to heal something."""
    resting = at_rest(position, person)
    if not odds.is_healing(position, resting):
        return None
    outlook = yield from odds.recovery(position, resting, plays=plays)
    return outlook if outlook and outlook.chance == 1 and outlook.likely_in else None


def outlook_words(position: OwnPosition, person: Person) -> str:
    """Such as "heals in about 11 days"."""
    if not (outlook := odds.finish(healing(position, person, odds.FEW_PLAYS))):
        return ""
    return f"heals in {odds.how_long(outlook)}{' of rest' if needs_rest(position, person) else ''}"
