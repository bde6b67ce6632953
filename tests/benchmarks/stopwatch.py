"""Times real taps inside the page, from the finger lifting to the frame that shows the result."""

from contextlib import contextmanager

from browser.game_master import GameMaster

# Saving is part of handling a tap, so it is over before the frame.
STOPWATCH = """
// A message is the first task after the frame. A timer would also wait for the app's idle work.
const nextFrame = () => new Promise((painted) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = painted;
    requestAnimationFrame(() => port2.postMessage(null));
});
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
window.liftedAt = 0;
addEventListener("pointerup", (event) => (liftedAt = event.timeStamp), { capture: true });
const since = async (done) => (await done, performance.now() - liftedAt);
addEventListener("click", () => (window.painted = since(nextFrame())), { capture: true });
addEventListener("click", () => (window.oddsPainted = since(oddsAreIn().then(nextFrame))));
"""


class TimedGameMaster(GameMaster):
    def __init__(self, page, url):
        super().__init__(page, url)
        self.devtools = page.context.new_cdp_session(page)

    @contextmanager
    def slowed(self):
        """Only for a while, since a slowed tab keeps most of a core busy even when it is idle."""
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        yield
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})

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
