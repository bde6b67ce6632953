"""What "How deadly is it?" takes for granted in GAMERS."""

from sawbones.engine.game.assumptions import Assumptions, Cure

from .rest import Rest

ASSUMPTIONS = Assumptions(
    said="After first blood, {name} spreads the injury so as to stay up as long as possible.",
    lost=lambda _, person: person.patient.is_dead_or_crippled,
    lost_words="to be dead or crippled",
    cures=lambda _, person: [Cure("at home", [Rest(resting=[person.id], days=1)])],
)
