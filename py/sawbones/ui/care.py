"""The care that a character needs most."""

from sawbones.engine.campaign import Campaign
from sawbones.engine.odds import Treatment
from sawbones.engine.table import AnyCharacter


def best_care(campaign: Campaign, character: AnyCharacter) -> Treatment | None:
    """Return None if they need none, or if what they need is not allowed."""
    advisor, remembered = campaign.game.advisor, campaign.habits.remembered
    care = [
        option
        for option in advisor.treatments(campaign.position, character, remembered)
        if "who" in option.offer.action.inputs and (option.needed or not option.refusal)
    ]
    best = max(care, key=lambda option: option.worth, default=None)
    if best and not best.refusal and best.offer.action.inputs["who"] == character.id:
        return best
    return None
