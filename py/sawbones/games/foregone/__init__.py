"""The Foregone Trail: injuries, wounds and illness that take days to heal."""

from sawbones.engine.game import Advisor, Game, Samples, View
from sawbones.engine.play import Rules
from sawbones.games.registry import REGISTRY

from . import advice, harm, harms, supplies, triage, view
from .aftercare import AFTERCARE
from .assumptions import ASSUMPTIONS
from .cauterize import Cauterize
from .first_aid import FirstAid
from .harm import Hit, Peril
from .house_rules import TrailRules
from .life_force import Heal, LifeForce, Pay
from .patient import Supplies
from .rulebook import BOOK
from .sheet import SHEET, reconcile
from .supplies import Restock

_SAMPLE_PACK = {"bandage": 6, "splint": 1, "sutures": 2, "gunpowder": 2}
_FIGHTS = {harm.COMBAT: "combat"}

GAME = Game(
    title=REGISTRY["foregone"],
    credit="The Foregone Trail is by its makers at foregonetrail.com/gamerules.",
    rules=Rules(
        BOOK,
        SHEET,
        TrailRules,
        Supplies,
        fights=_FIGHTS,
        timers=harm.TIMERS,
        settle=harm.settle,
        reconcile=reconcile,
        harms=harms.harms,
        units_of_time=("days", "hours", "weeks"),
    ),
    actions=(Hit, Heal, Peril, LifeForce, Pay, FirstAid, Cauterize, Restock),
    view=View(view.status, view.tracks, view.facts, view.row_offers, costs=harms.costs),
    advisor=Advisor(
        before={
            Hit: advice.before_hit,
            Peril: advice.before_peril,
            LifeForce: advice.before_life_force,
            Heal: advice.before_life_force,
            FirstAid: advice.before_first_aid,
            Cauterize: advice.before_cauterizing,
        },
        treatments=triage.treatments,
        table_notes=supplies.notes,
        left_unhealed=view.left_unhealed,
        assumptions=ASSUMPTIONS,
    ),
    aftercare=AFTERCARE,
    samples=Samples(
        templates={
            "Bandit": {"blood": 35, "sweat": 30, "tears": 15},
            "Gunslinger": {"blood": 45, "sweat": 35, "tears": 20},
            "Homesteader": {"blood": 35, "sweat": 35, "tears": 20},
            "Coyote": {"blood": 20, "sweat": 25, "tears": 10},
        },
        campaign="Dry Fork",
        party={
            "Ada Quill": {"tier": "mid"},
            "Doc Harrow": {"blood": 35, "sweat": 35, "tears": 30, "tier": "expert"},
            "Boone": {"blood": 50, "sweat": 35, "tears": 15},
            "Little Sal": {"blood": 40, "sweat": 40, "tears": 20},
        },
        then=[Restock(counts=_SAMPLE_PACK)],
    ),
)
