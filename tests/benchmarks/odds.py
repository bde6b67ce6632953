"""From the tap that opens a sheet to the frame that shows its odds, at full speed.

Each round is a new visit, so nothing that Python remembers from an earlier one helps.
"""

from collections import defaultdict
from statistics import median

from benchmarks.bench import Row
from benchmarks.stopwatch import seated
from benchmarks.wards import ward
from browser.positions import GAMES, HEALER, aftermath, fight, two_zeros

ROUNDS = 31
FORECAST = "60-day forecast for six patients"


def measure(bench):
    times = defaultdict(list)
    for _ in range(ROUNDS):
        with seated(bench) as gm:
            for sheet in _sheets(gm):
                times[sheet].append(gm.odds_painted)
    for sheet, taken in times.items():
        must = 500 if sheet.startswith(FORECAST) else 100
        yield Row(sheet, median(taken), "ms", must, detail=f"slowest {max(taken):.0f} ms")


def _sheets(gm):
    for game in GAMES:
        gm.sit_down(fight(game))
        gm.tap_row(HEALER[game])
        yield f"Odds on a hit sheet: {game}"

    for campaign, patient, treatment, action in (
        (aftermath("gamers"), "Mara", "first aid", "first_aid"),
        (two_zeros(), "Wren", "trauma care", "trauma_care"),
        (aftermath("foregone"), "Boone", "first aid on the wound", "first_aid"),
        (aftermath("foregone"), "Boone", "cauterize", "cauterize"),
        (aftermath("sirius"), "Kit", "first aid", "stabilize"),
    ):
        gm.sit_down(campaign)
        gm.tap_dock("E")
        yield f"Triage in the Aftermath: {campaign.game.id}"
        gm.tap_action(action, gm.pane.locator(f'[data-patient="{patient}"]'))
        yield f"Odds of {treatment}: {campaign.game.id}"

    gm.sit_down(ward("gamers", 6))
    gm.open_rest()
    assert gm.odds().locator("polyline").count() == 6
    yield FORECAST

    cared_for = ward("gamers", 6)
    cared_for.habits.remembered["physical_carer"] = cared_for[HEALER["gamers"]].id
    gm.sit_down(cared_for)
    gm.open_rest()
    yield f"{FORECAST}, with a carer"

    gm.sit_down(ward("custom", 6))
    gm.open_rest()
    assert gm.odds().locator("polyline").count()
    yield f"{FORECAST}: custom"

    for game in ("foregone", "sirius"):
        gm.sit_down(ward(game, 6))
        gm.tap_dock("T")
        assert gm.odds().locator(".timeline").count() == 6
        yield f"Timelines for six patients: {game}"

    for game in GAMES:
        campaign = ward(game, 6)
        gm.sit_down(campaign).tap_dock("S")
        for who in list(campaign.table.characters)[:4]:
            gm.touch(gm.sheet.locator(f'label:has([name="who"][value="{who}"])'))
        yield f"Odds of a hit on four unlike victims: {game}"

    gm.sit_down(fight("sirius")).tap_row(HEALER["sirius"])
    gm.tap_action("knock_out", gm.sheet)
    yield "Odds of a knock-out: sirius"
