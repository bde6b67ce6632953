"""The Sirius Galaxy: Bashing and Fatal dots, critical hits, and bleeding against the clock."""

from sawbones.engine.action import Action, no_fields
from sawbones.engine.game import Game
from sawbones.games.sirius import advice, harm, recovery, sheet, triage, view
from sawbones.games.sirius.options import Options, option_fields, options_fault
from sawbones.games.sirius.patient import BLEEDING, DAZED, OUT, Patient, Setup, SiriusGame
from sawbones.games.sirius.rulebook import CHAPTERS

ACTIONS = (
    Action("hit", "Hit", harm.hit_fields, harm.hit, advise=advice.before_hit, rolls=True),
    Action(
        "knock_out",
        "Knock out",
        harm.knock_out_fields,
        harm.knock_out,
        "sheet",
        advise=advice.before_knock_out,
        rolls=True,
    ),
    Action("end_fight", "End the fight", no_fields, harm.end_fight, advise=advice.before_ending),
    Action(
        "stabilize",
        "Stabilize",
        recovery.stabilize_fields,
        recovery.stabilize,
        advise=advice.before_stabilizing,
        rolls=True,
        peeks=True,
    ),
    Action("heal", "Heal", recovery.heal_fields, recovery.heal),
    Action("buy_back", "Buy a dot back", recovery.buy_back_fields, recovery.buy_back, "page"),
    Action("confirm_sheet", "Check the sheet", no_fields, sheet.confirm_sheet),
)

GAME: SiriusGame = Game(
    id="sirius",
    title="The Sirius Galaxy",
    tagline="Bashing and Fatal dots, one-blow criticals, and bleeding against the clock.",
    credit="The Sirius Galaxy is by Blackfruity, on World Anvil.",
    chapters=CHAPTERS,
    patient=Patient,
    options=Options,
    shared=Setup,
    option_fields=option_fields,
    options_fault=options_fault,
    actions=ACTIONS,
    fights={harm.FIGHT: "fight"},
    sheet_fields=sheet.sheet_fields,
    revise=sheet.revise,
    state_fields=sheet.state_fields,
    correct=sheet.correct,
    settle=recovery.settle,
    fault=sheet.fault,
    timers={
        BLEEDING: "Next bleeds in",
        DAZED: "",
        OUT: "",
        "bashing": "Regains Bashing in",
        "fatal": "Regains Fatal in",
    },
    fire=recovery.fire,
    warning=recovery.warning,
    why_no_healing=view.why_no_healing,
    time_notes=advice.time_notes,
    state=sheet.state,
    status=view.status,
    tracks=view.tracks,
    facts=view.facts,
    table_notes=sheet.notes,
    treatments=triage.treatments,
    triage_notes=advice.who_dies_first,
    templates={
        "Guard": {"brawn": 2},
        "Ganger": {"brawn": 1},
        "Marine": {"brawn": 4, "first_aid": 3},
        "Bystander": {"brawn": 0, "first_aid": 1},
    },
    sample_name="Warehouse",
    sample=(
        ("add", {"name": "Kit", "brawn": 2}),
        ("add", {"name": "Juno", "brawn": 2, "first_aid": 6}),
        ("add", {"name": "Tarn", "brawn": 4}),
        ("add", {"name": "Vesper", "brawn": 1, "first_aid": 3}),
    ),
)
