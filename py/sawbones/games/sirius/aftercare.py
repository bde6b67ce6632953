"""Camp in The Sirius Galaxy, where points come back only at rates that the table sets."""

from sawbones.engine.game.aftercare import Aftercare

from .numbers import LEVELS
from .setting_up import suggest_rates

AFTERCARE = Aftercare(
    recovery=[f"{track}_rate" for track in LEVELS],
    camp_notes=lambda position: suggest_rates(position, None),
)
