"""Your own game: the rules are data, which the game master edits in forms."""

from sawbones.engine.actions.waiting import Wait
from sawbones.engine.actions.waiting_advice import who_dies_first
from sawbones.engine.game import Advisor, Game, Samples, View
from sawbones.games.registry import REGISTRY

from . import advice, editing, triage, view
from .adapting import RULES
from .care import Heal, Treat
from .harm import Hit
from .model.starters import ready_made_mooks
from .outline import EDITOR
from .resting import EditCampaign, EndFight, Rest

GAME = Game(
    title=REGISTRY["custom"],
    credit="These are your table's own rules, and this page is written from them.",
    rules=RULES,
    actions=(
        Hit,
        Treat,
        Heal,
        Rest,
        EndFight,
        EditCampaign,
        editing.EditTrack,
        editing.EditLevel,
        editing.EditCheck,
        editing.EditDying,
        editing.EditTreatment,
        editing.RemoveRule,
        editing.UseRules,
    ),
    view=View(view.status, view.tracks, view.facts),
    advisor=Advisor(
        before={
            Hit: advice.before_hit,
            Treat: triage.before_treating,
            Heal: advice.before_healing,
            Wait: advice.before_waiting,
            Rest: advice.before_resting,
            EndFight: advice.before_ending,
            editing.EditTrack: advice.before_new_rules,
            editing.UseRules: advice.before_new_rules,
            editing.RemoveRule: advice.before_removing,
        },
        treatments=triage.treatments,
        triage_notes=who_dies_first,
        left_unhealed=advice.left_unhealed,
    ),
    editor=EDITOR,
    samples=Samples(
        templates=ready_made_mooks(RULES.usual),
        campaign="The old mill",
        party={
            "Ash": {"hit_points": 14, "armor": 2},
            "Brann": {"hit_points": 18, "armor": 1},
            "Cleo": {"hit_points": 10},
            "Dov": {"hit_points": 8},
        },
    ),
)
