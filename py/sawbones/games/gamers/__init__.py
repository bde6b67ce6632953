"""GAMERS, by Kyle Schuant: injury comes straight off the attributes."""

from sawbones.engine.forms import Values
from sawbones.engine.game import Advisor, Game, Samples, View
from sawbones.games.registry import REGISTRY

from . import harms, hit_advice, triage, view
from .aftercare import AFTERCARE
from .assumptions import ASSUMPTIONS
from .care import FirstAid, TraumaCare
from .fatigue import EndConflict, before_ending
from .harm import Hit
from .numbers import ATTRIBUTES
from .rest import Rest
from .rest_advice import before_resting
from .sheet import RULES


def _numbers(*levels: int, **skills: int) -> Values:
    return dict(zip((*ATTRIBUTES["physical"], *ATTRIBUTES["mental"]), levels, strict=True)) | skills


GAME = Game(
    title=REGISTRY["gamers"],
    credit="GAMERS is by Kyle Schuant (2008).",
    rules=RULES,
    actions=(Hit, EndConflict, FirstAid, TraumaCare, Rest),
    view=View(view.status, view.tracks, view.facts, costs=harms.costs),
    advisor=Advisor(
        before={
            Hit: hit_advice.before_hit,
            EndConflict: before_ending,
            FirstAid: triage.before_care,
            TraumaCare: triage.before_care,
            Rest: before_resting,
        },
        treatments=triage.treatments,
        left_unhealed=view.left_unhealed,
        assumptions=ASSUMPTIONS,
    ),
    aftercare=AFTERCARE,
    samples=Samples(
        templates={
            "Thug": _numbers(7, 7, 7, 6, 5, 6),
            "Soldier": _numbers(9, 8, 8, 8, 7, 8),
            "Brute": _numbers(11, 11, 6, 5, 4, 8),
            "Civilian": _numbers(5, 5, 6, 6, 7, 5),
        },
        campaign="Dockside",
        party={
            "Mara": _numbers(8, 7, 9, 6, 10, 5),
            "Doc Ellery": _numbers(6, 5, 8, 9, 11, 8, physician=2),
            "Osei": _numbers(10, 11, 7, 7, 6, 9),
            "Wren": _numbers(7, 6, 10, 10, 8, 7, psychology=1),
        },
    ),
)
