"""From the tap that picks a victim to the frame with their chart, at full speed.

Each of a sample party meets the attack that the page opens with.
"""

import sawbones
from benchmarks.bench import PRINTED
from benchmarks.figures import Figure
from sawbones.games import REGISTRY

PATIENCE_MS = 8000
CHARTED = """async (patience) => {
    const frame = () => new Promise((painted) => requestAnimationFrame(painted));
    const waited = () => performance.now() - window.liftedAt;
    const isDrawn = () => document.querySelector("#answer > :not(.stale) .hits-chart");
    while (!isDrawn() && waited() < patience) await frame();
    await frame();
    return waited();
}"""


def measure(bench):
    with bench.seated(PRINTED) as gm:
        for game in REGISTRY:
            campaign = sawbones.sample_campaign(game)
            party = campaign.table.party
            gm.sit_down(campaign).command("go", "deadly")
            times = [_chart(gm, member) for member in party[: bench.count(len(party))]]
            made_from = f"the quickest took {min(times):,.0f} ms"
            if unfinished := sum(time >= PATIENCE_MS for time in times):
                made_from = f"**{unfinished} of {len(times)} had no chart by then**"
            title = "How deadly is it? The party's slowest chart"
            yield Figure(title, game, max(times), " ms", made_from, aim=300)


def _chart(gm, victim):
    gm.command("go", "deadly_victims")
    gm.touch(gm.pane.locator(f'[data-arg="{victim.id}"]'))
    return gm.page.evaluate(CHARTED, PATIENCE_MS)
