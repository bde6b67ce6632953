"""Times real taps inside the page, from the finger lifting to the frame that shows the result."""

from contextlib import contextmanager
from statistics import quantiles

from browser.game_master import GameMaster
from browser.harness import wait_for

# Saving is part of handling a tap, so it is over before the frame.
STOPWATCH = """
const nextFrame = () => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
const oddsAreIn = () => new Promise((settled) => {
    const check = () => {
        if (document.querySelector("#advice[aria-busy=true]")) return;
        watch.disconnect();
        settled();
    };
    const watch = new MutationObserver(check);
    watch.observe(document, { subtree: true, childList: true, attributeFilter: ["aria-busy"] });
    check();
});
let liftedAt = 0;
addEventListener("pointerup", (event) => (liftedAt = event.timeStamp), { capture: true });
addEventListener("click", () => {
    const since = async (done) => (await done, performance.now() - liftedAt);
    window.painted = since(nextFrame());
    window.oddsPainted = since(oddsAreIn().then(nextFrame));
});
"""


class TimedGameMaster(GameMaster):
    def touch(self, control):
        """Tap with nothing else running: Playwright's own checks would share the slowed CPU."""
        self.wait_for_odds()
        spot = control.evaluate(
            """(control) => {
                control.scrollIntoView({ block: "nearest" });
                const { x, y, width, height } = control.getBoundingClientRect();
                window.painted = window.oddsPainted = null;
                return [x + width / 2, y + height / 2];
            }"""
        )
        self.page.wait_for_timeout(360)  # Sooner could be taken for a double tap.
        self.page.touchscreen.tap(*spot)
        self.painted, self.odds_painted = self.page.evaluate("Promise.all([painted, oddsPainted])")
        assert self.painted, "The tap was lost."

    # Benchmarks find a button by what it does, so that rewording it breaks none of them.

    def tap_dock(self, key):
        self.touch(self.dock.locator(f'[aria-keyshortcuts="{key}"]'))

    def tap_action(self, action, within):
        self.touch(within.locator(f"""[data-arg^='["{action}"']""").first)

    def open_rest(self):
        self.tap_dock("T")
        self.tap_action("rest", self.sheet)


@contextmanager
def seated(bench, slowdown=1):
    """A game master back at a GAMERS table, half a second after Python became ready."""
    with bench.new_tab() as page:
        page.goto(f"{bench.site_url}?sample=gamers")
        wait_for(page, python="ready", offline="ready")
    with bench.new_tab(slowdown) as page:
        page.add_init_script(STOPWATCH)
        gm = TimedGameMaster(page, bench.site_url).visit()
        page.wait_for_timeout(500)
        yield gm


def percentile_95(times):
    return quantiles(times, n=20, method="inclusive")[-1]
