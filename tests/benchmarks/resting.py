"""Two weeks' rest for ten patients, from the tap to its painted, saved result, slowed 4x."""

from statistics import median

from benchmarks.bench import Row
from benchmarks.stopwatch import seated
from benchmarks.wards import ward
from browser.positions import GAMES

ROUNDS = 21


def measure(bench):
    with seated(bench, slowdown=4) as gm:
        for game in GAMES:
            times = [_rest(gm, game) for _ in range(ROUNDS)]
            title = f"Two weeks' rest for 10 patients, slowed 4x: {game}"
            yield Row(title, median(times), "ms", 1000, 300, f"slowest {max(times):.0f} ms")


def _rest(gm, game):
    campaign = ward(game, 10)
    gm.sit_down(campaign)
    if "rest" in campaign.actions:
        gm.open_rest()
    else:
        gm.tap_dock("T")
        gm.touch(gm.sheet.locator('label:has([name="unit"][value="days"])'))
    gm.tap("14")
    gm.tap_value("days" if game == "gamers" else "time")
    assert gm.saved().table.clock - gm.arrived_at.clock == 14 * 24 * 3600
    return gm.painted
