"""From the tap that picks a victim to the frame with their chart, at full speed.

Each of a sample party meets the attack that the page opens with.
"""

import sawbones
from benchmarks.bench import Row
from benchmarks.stopwatch import seated
from browser.positions import GAMES

AIM_MS = 300
CHARTED = """async () => {
    const frame = () => new Promise((painted) => requestAnimationFrame(painted));
    while (!document.querySelector("#answer > :not(.stale) .hits-chart")) await frame();
    await frame();
    return performance.now() - window.tappedAt;
}"""


def measure(bench):
    with seated(bench) as gm:
        gm.page.evaluate(
            "addEventListener('pointerup', (tap) => (window.tappedAt = tap.timeStamp))"
        )
        devtools = gm.page.context.new_cdp_session(gm.page)
        devtools.send("Performance.enable")
        for game in GAMES:
            times = list(_charts(gm, devtools, sawbones.sample_campaign(game)))
            slowest, worked = map(max, zip(*times, strict=True))
            detail = f"quickest {min(times)[0]:.0f} ms; at most {worked:.0f} ms of CPU time"
            yield Row(
                f"Slowest chart of How deadly is it?: {game}", slowest, "ms", None, AIM_MS, detail
            )


def _charts(gm, devtools, campaign):
    def cpu_time():
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return 1000 * next(each["value"] for each in metrics if each["name"] == "ThreadTime")

    gm.sit_down(campaign).command("go", "deadly")
    for member in campaign.table.party:
        gm.command("go", "deadly_victims")
        before = cpu_time()
        gm.touch(gm.pane.locator(f'[data-arg="{member.id}"]'))
        yield gm.page.evaluate(CHARTED), cpu_time() - before
