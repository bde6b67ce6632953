"""GAMERS, by Kyle Schuant: injury comes straight off the attributes."""

from fractions import Fraction
from itertools import islice

from sawbones.engine.action import Action, Values
from sawbones.engine.campaign import Campaign
from sawbones.engine.game import Game, NothingShared
from sawbones.games.gamers import advice, care, forecast, harm, rest, sheet, triage, view, zeros
from sawbones.games.gamers.options import Options, option_fields
from sawbones.games.gamers.patient import ATTRIBUTES, GamersGame, Patient
from sawbones.games.gamers.rulebook import CHAPTERS


def _attributes(*levels: int) -> Values:
    return dict(zip((*ATTRIBUTES["physical"], *ATTRIBUTES["mental"]), levels, strict=True))


ACTIONS = (
    Action("hit", "Hit", harm.hit_fields, harm.hit, advise=advice.before_hit, rolls=True),
    Action(
        "end_fight",
        "End the conflict",
        harm.end_fields,
        harm.end_conflict,
        advise=advice.before_ending,
    ),
    Action(
        "first_aid",
        "First aid",
        care.care_fields,
        care.first_aid,
        button="Give first aid",
        advise=advice.before_first_aid,
        rolls=True,
        peeks=True,
    ),
    Action(
        "trauma_care",
        "Trauma care",
        care.care_fields,
        care.trauma_care,
        button="Give trauma care",
        advise=advice.before_trauma_care,
        rolls=True,
        peeks=True,
    ),
    Action("rest", "Rest", rest.rest_fields, rest.rest, "time", "Rest", forecast.advise),
)

GAME: GamersGame = Game(
    id="gamers",
    title="GAMERS",
    tagline="Injury comes off your attributes, and three zeros is the end.",
    credit="GAMERS is by Kyle Schuant (2008).",
    chapters=CHAPTERS,
    patient=Patient,
    options=Options,
    shared=NothingShared,
    option_fields=option_fields,
    actions=ACTIONS,
    fights={"physical": "physical conflict", "mental": "mental conflict"},
    sheet_fields=sheet.sheet_fields,
    revise=sheet.revise,
    state_fields=sheet.state_fields,
    correct=sheet.correct,
    settle=zeros.settle,
    fault=sheet.fault,
    timers={"physical": "Comes round in (physical)", "mental": "Comes round in (mental)"},
    fire=zeros.wake,
    why_no_healing=view.why_no_healing,
    state=sheet.state,
    status=view.status,
    tracks=view.tracks,
    facts=view.facts,
    treatments=triage.treatments,
    templates={
        "Thug": _attributes(7, 7, 7, 6, 5, 6),
        "Soldier": _attributes(9, 8, 8, 8, 7, 8),
        "Brute": _attributes(11, 11, 6, 5, 4, 8),
        "Civilian": _attributes(5, 5, 6, 6, 7, 5),
    },
    sample_name="Dockside",
    sample=(
        ("add", {"name": "Mara", **_attributes(8, 7, 9, 6, 10, 5)}),
        ("add", {"name": "Doc Ellery", **_attributes(6, 5, 8, 9, 11, 8), "physician": 2}),
        ("add", {"name": "Osei", **_attributes(10, 11, 7, 7, 6, 9)}),
        ("add", {"name": "Wren", **_attributes(7, 6, 10, 10, 8, 7), "psychology": 1}),
    ),
)


def recovery_odds(
    campaign: Campaign,
    name: str,
    track: str,
    days: int,
    surroundings: int = 0,
    carer_skill: int | None = None,
) -> list[Fraction]:
    """Return the exact chance that a track is full after 0, 1, ... `days` days of rest."""
    person = campaign[name]
    start = forecast.condition(person, track)
    if person.patient.zeros == 3:
        return [Fraction(start.now == start.full)] * (days + 1)
    ahead = forecast.track_forecast(GAME, campaign.table.options, start, surroundings, carer_skill)
    return list(islice(ahead, days + 1))
