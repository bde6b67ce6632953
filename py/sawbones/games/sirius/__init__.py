"""The Sirius Galaxy: Bashing and Fatal dots, critical hits, and bleeding against the clock."""

from sawbones.engine.actions.waiting import EndFight, Wait
from sawbones.engine.actions.waiting_advice import who_dies_first
from sawbones.engine.game import Advisor, Game, Samples, View
from sawbones.games.registry import REGISTRY

from . import advice, harms, setting_up, view
from .aftercare import AFTERCARE
from .assumptions import ASSUMPTIONS
from .harm import Hit
from .knock_out import KnockOut
from .recovery import BuyBack, Heal, Stabilize
from .sheet import RULES

GAME = Game(
    title=REGISTRY["sirius"],
    credit="The Sirius Galaxy is by Blackfruity, on World Anvil.",
    rules=RULES,
    actions=(Hit, KnockOut, Stabilize, Heal, BuyBack, setting_up.ConfirmSheet),
    view=View(view.status, view.tracks, view.facts, costs=harms.costs),
    advisor=Advisor(
        before={
            Hit: advice.before_hit,
            KnockOut: advice.before_knock_out,
            Stabilize: advice.before_stabilizing,
            EndFight: who_dies_first,
            Wait: setting_up.suggest_rates,
        },
        treatments=advice.treatments,
        table_notes=setting_up.check_the_sheet,
        left_unhealed=advice.left_unhealed,
        assumptions=ASSUMPTIONS,
    ),
    aftercare=AFTERCARE,
    samples=Samples(
        templates={
            "Guard": {"brawn": 2},
            "Ganger": {"brawn": 1},
            "Marine": {"brawn": 4, "first_aid": 3},
            "Bystander": {"brawn": 0, "first_aid": 1},
        },
        campaign="Warehouse",
        party={
            "Kit": {"brawn": 2},
            "Juno": {"brawn": 2, "first_aid": 6},
            "Tarn": {"brawn": 4},
            "Vesper": {"brawn": 1, "first_aid": 3},
        },
    ),
)
