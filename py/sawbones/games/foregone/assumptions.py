"""What "How deadly is it?" takes for granted in The Foregone Trail."""

from sawbones.engine.game.assumptions import Assumptions, Cure

from .patient import TrailScene, Traveller
from .tables import TREATABLE


def _treat(_scene: TrailScene, traveller: Traveller) -> None:
    """The Check has no odds, so first aid is taken to do the least that it can."""
    for track in TREATABLE:
        traveller.patient.harm[track].treated = True


ASSUMPTIONS = Assumptions(
    said="Only lost Blood drops {name} during a combat, and you give it back by hand.",
    cures=lambda *_: [Cure("once treated", begins=_treat)],
    whole=lambda _, traveller: not any(harm.days for harm in traveller.patient.harm.values()),
)
