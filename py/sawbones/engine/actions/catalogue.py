"""Every action of a game, shared or its own, and the advice that goes with each."""

from collections.abc import Iterator
from functools import cache

from sawbones.engine.actions import (
    by_hand,
    camp,
    camp_routine,
    conditions,
    encounters,
    house_rules,
    notes,
    pasted_party,
    pasted_templates,
    roster,
    rounds,
    templates,
    treating_everyone,
    turn_order,
    waiting,
    wounds,
)
from sawbones.engine.actions.previews import preview
from sawbones.engine.actions.waiting_advice import before_waiting
from sawbones.engine.game import AnyGame
from sawbones.engine.odds import Advice
from sawbones.engine.play import Action, AnyPosition

SHARED: tuple[type[Action], ...] = (
    waiting.Wait,
    waiting.EndFight,
    rounds.NextRound,
    rounds.NextTurn,
    turn_order.TurnOrder,
    roster.Add,
    pasted_party.AddMany,
    templates.AddMooks,
    encounters.BringOn,
    encounters.SendOff,
    encounters.CopyGroup,
    encounters.Dismiss,
    conditions.PutCondition,
    conditions.EndCondition,
    wounds.NameWound,
    wounds.ChangeWound,
    roster.Edit,
    by_hand.Correct,
    templates.SaveTemplate,
    templates.NewTemplate,
    pasted_templates.AddTemplates,
    roster.Remove,
    templates.ForgetTemplate,
    roster.ClearDefeated,
    house_rules.ChangeHouseRules,
    house_rules.EditCampaign,
    notes.WriteNote,
)
_MADE_OF_A_GAMES_OWN = (treating_everyone.TreatEveryone, camp.MakeCamp, camp_routine.SetRoutine)


@cache
def actions_of(game: AnyGame) -> dict[str, type[Action]]:
    bound = (action.of(game) for action in _MADE_OF_A_GAMES_OWN)
    return {action.id: action for action in (*SHARED, *game.actions, *bound)}


def advice_before(game: AnyGame, position: AnyPosition, action: Action) -> Iterator[Advice]:
    if isinstance(action, waiting.Wait):
        yield from before_waiting(game, position)
    if action.about.previewed:
        yield from preview(position, action)
    if advise := game.advisor.before.get(type(action)):
        yield from advise(position, action)
