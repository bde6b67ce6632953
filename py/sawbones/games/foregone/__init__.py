"""The Foregone Trail: injuries, wounds and illness that take days to heal."""

from sawbones.engine.action import Action, no_fields, only_patient
from sawbones.engine.game import Game
from sawbones.games.foregone import (
    advice,
    cauterize,
    first_aid,
    harm,
    life_force,
    sheet,
    supplies,
    tables,
    triage,
    view,
)
from sawbones.games.foregone.options import Options, option_fields
from sawbones.games.foregone.patient import Patient, Supplies, TrailGame
from sawbones.games.foregone.rulebook import CHAPTERS

ACTIONS = (
    Action("hit", "Hit", harm.hit_fields, harm.hit, advise=advice.before_hit),
    Action("peril", "Peril", harm.peril_fields, harm.peril, "sheet", advise=advice.before_peril),
    Action("life_force", "Life Force", life_force.adjust_fields, life_force.adjust, "sheet"),
    Action("pay", "Pay for an action", only_patient, life_force.pay_for_action),
    Action("end_fight", "End the combat", no_fields, harm.end_combat, advise=advice.before_ending),
    Action(
        "first_aid",
        "First aid",
        first_aid.first_aid_fields,
        first_aid.first_aid,
        advise=advice.before_first_aid,
        peeks=True,
    ),
    Action(
        "cauterize",
        "Cauterize",
        cauterize.cauterize_fields,
        cauterize.cauterize,
        button="Deal",
        advise=advice.before_cauterizing,
        peeks=True,
    ),
    Action("supplies", "Supplies", supplies.supply_fields, supplies.restock, button="Save"),
)

GAME: TrailGame = Game(
    id="foregone",
    title="The Foregone Trail",
    tagline="Blood, Sweat and Tears, with wounds that wait for the smoke to clear.",
    credit="The Foregone Trail is by its makers at foregonetrail.com/gamerules.",
    chapters=CHAPTERS,
    patient=Patient,
    options=Options,
    shared=Supplies,
    option_fields=option_fields,
    actions=ACTIONS,
    fights={harm.COMBAT: "combat"},
    sheet_fields=sheet.sheet_fields,
    revise=sheet.revise,
    state_fields=sheet.state_fields,
    correct=sheet.correct,
    settle=harm.settle,
    fault=sheet.fault,
    timers={track: f"The {track} heals a day in" for track in tables.TRACKS},
    fire=harm.heal_a_day,
    why_no_healing=view.why_no_healing,
    state=sheet.state,
    status=view.status,
    tracks=view.tracks,
    facts=view.facts,
    row_offers=view.row_offers,
    table_notes=supplies.notes,
    treatments=triage.treatments,
    triage_notes=triage.triage_notes,
    templates={
        "Bandit": {"blood": 35, "sweat": 30, "tears": 15},
        "Gunslinger": {"blood": 45, "sweat": 35, "tears": 20},
        "Homesteader": {"blood": 35, "sweat": 35, "tears": 20},
        "Coyote": {"blood": 20, "sweat": 25, "tears": 10},
    },
    sample_name="Dry Fork",
    sample=(
        ("add", {"name": "Ada Quill", "tier": "mid"}),
        ("add", {"name": "Doc Harrow", "blood": 35, "sweat": 35, "tears": 30, "tier": "expert"}),
        ("add", {"name": "Boone", "blood": 50, "sweat": 35, "tears": 15}),
        ("add", {"name": "Little Sal", "blood": 40, "sweat": 40, "tears": 20}),
        ("supplies", {"bandage": 6, "splint": 1, "sutures": 2, "gunpowder": 2}),
    ),
)
