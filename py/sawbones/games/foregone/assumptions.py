"""What "How deadly is it?" takes for granted in The Foregone Trail."""

from sawbones.engine.game.assumptions import Assumptions, Cure

from .tables import TREATABLE

# The Check has no odds, so first aid is taken to do the least that it can.
_TREATED = Cure("once treated", marks={f"{track}_treated": True for track in TREATABLE})

ASSUMPTIONS = Assumptions(
    said="Only lost Blood drops {name} during a combat, and you give it back by hand.",
    cures=lambda _: [_TREATED],
    whole=lambda _, traveller: not any(harm.days for harm in traveller.patient.harm.values()),
)
