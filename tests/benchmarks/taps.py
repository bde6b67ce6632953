"""Opening the hit pad and recording a hit, with the CPU slowed 4x.

A table of ten takes turns with a plain page, hit by hit, and with larger tables, ten at a time.
"""

from collections import defaultdict
from pathlib import Path
from statistics import median

from benchmarks import tables
from benchmarks.bench import CachingHost
from benchmarks.figures import Figure, ratio
from benchmarks.stopwatch import STOPWATCH, TimedGameMaster
from browser.harness import PHONE, serving

ROUNDS = 3
BLOW = "3"
TYPE = """async (box, text) => {
    const start = performance.now();
    box.value = text;
    box.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    return performance.now() - start;
}"""


def measure(bench, game):
    ten = tables.crowd(game)
    larger = {
        "100 characters": tables.crowd(game, bench.count(100, 20)),
        "5,000 entries": tables.long_log(game, bench.count(5000)),
        "2,000 templates": tables.stocked(game, bench.count(2000, 20)),
    }
    victims, times = bench.count(tables.TEN, 2), defaultdict(list)
    with bench.seated(game) as gm, serving(Path(__file__).parent, CachingHost) as url:
        # In a window of its own, since a tab that is behind another gets a lower priority.
        plain = TimedGameMaster(gm.page.context.browser.new_page(**PHONE), url)
        plain.page.add_init_script(STOPWATCH)
        plain.page.goto(f"{url}plain.html")
        for _ in range(bench.count(ROUNDS)):
            _beside_the_plain_page(gm, plain, ten, victims, times)
            for kind, campaign in larger.items():
                times[kind] += _hits(gm, campaign, victims)
            times["search"] += _search(gm)  # The last of them has the templates.

    plainly = "against the plain page"
    yield ratio(f"A hit, {plainly}", game, times["hit"], times["plain hit"], hold=2.2, aim=1.4)
    opening = f"Opening the hit pad, {plainly}"
    yield ratio(opening, game, times["pad"], times["plain pad"], hold=2.6, aim=1.6)
    yield ratio("The same, until its odds are in", game, times["odds"], times["plain pad"])
    for kind in larger:
        grown = f"A hit with {kind}, against a new table of ten"
        yield ratio(grown, game, times[kind], times["hit"], hold=1.5, aim=1.1)
    yield Figure("A letter of a search in 2,000 templates", game, median(times["search"]), " ms")


def _beside_the_plain_page(gm, plain, campaign, victims, times):
    gm.sit_down(campaign)
    plain.page.evaluate("(names) => sitDown(names)", campaign.names)
    for name in campaign.names[:victims]:
        for player, whose in ((gm, ""), (plain, "plain ")):
            with player.slowed():
                player.tap_row(name)
                times[f"{whose}pad"].append(player.painted)
                times[f"{whose}odds"].append(player.odds_painted)
                player.tap_value(BLOW)
                times[f"{whose}hit"].append(player.painted)
            player.answer_everything()
    assert len(gm.saved().log) == len(campaign.log) + victims


def _hits(gm, campaign, victims):
    gm.sit_down(campaign)
    times = []
    for name in campaign.names[:victims]:
        gm.row(name).evaluate("(row) => (row.scrollIntoView({ block: 'nearest' }), row.click())")
        with gm.slowed():
            gm.tap_value(BLOW)
        times.append(gm.painted)
        gm.answer_everything()
    assert len(gm.saved().log) == len(campaign.log) + victims
    return times


def _search(gm):
    gm.command("open", ["add_mooks", {}])
    box = gm.sheet.get_by_role("searchbox")
    with gm.slowed():
        times = [box.evaluate(TYPE, "drone 19"[:letters]) for letters in (1, 2, 3, 7, 8)]
    gm.expect_in("sheet", "Drone 19")
    return times
