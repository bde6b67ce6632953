"""Memory after 2,000 actions in one visit, against after 200."""

from benchmarks import tables
from benchmarks.bench import FIFTH_EDITION, PRINTED
from benchmarks.figures import Figure
from browser.harness import run_python

A_WEEK = "wait", {"amount": 7, "unit": "days"}
RECOVERY = {PRINTED: [A_WEEK, A_WEEK], FIFTH_EDITION: [A_WEEK, ("long_rest", {})]}
# Eight hits through their sheets, odds and all, and then everyone heals.
PLAY = """async ([actions, recovery]) => {
    const tap = async (control) => {
        control.click();
        do await new Promise((resume) => setTimeout(resume));
        while (document.querySelector("#advice[aria-busy=true]"));
    };
    for (let action = 0; action < actions; action++) {
        if (action % 10 < 8) {
            await tap(document.querySelectorAll("[data-character]")[action % 10]);
            await tap(document.querySelector('#sheet button[value="1"]'));
        } else {
            const detail = ["play", JSON.stringify(recovery[action % 2])];
            const command = new CustomEvent("sawbones:command", { detail });
            document.getElementById("app").dispatchEvent(command);
        }
    }
}"""
WASM_MEMORY = "import pyodide_js; pyodide_js._module.HEAP8.length"
PYTHON_OBJECTS = "import gc; gc.collect(); len(gc.get_objects())"


def measure(bench, game):
    campaign, first = tables.crowd(game), bench.count(200, 10)
    more = bench.count(1800, 20)
    if game == PRINTED:
        campaign.play("house_rules", fatal_rate="1 day")
    with bench.seated(game) as gm:
        gm.sit_down(campaign)
        gm.page.evaluate(PLAY, [first, RECOVERY[game]])
        early, early_objects = _in_use(gm)
        gm.page.evaluate(PLAY, [more, RECOVERY[game]])
        late, late_objects = _in_use(gm)
        assert len(gm.saved().log) == len(campaign.log) + first + more

    # WebAssembly's memory grows in big steps, which could hide a small leak.
    objects = f"{late_objects / early_objects:.2f}x in Python's objects"
    made_from = f"{late / 1e6:.0f} and {early / 1e6:.0f} MB; {objects}"
    title = "Memory after 2,000 actions, against after 200"
    yield Figure(title, game, late / early, "x", made_from, hold=1.2, aim=1.0)


def _in_use(gm):
    """Return the bytes of the JavaScript, DOM and WebAssembly heaps, and Python's objects."""
    objects = run_python(gm.page, PYTHON_OBJECTS)
    for _ in range(3):
        gm.devtools.send("HeapProfiler.collectGarbage")
    heap = gm.devtools.send("Runtime.getHeapUsage")
    in_the_page = heap["usedSize"] + heap["embedderHeapUsedSize"]
    return in_the_page + run_python(gm.page, WASM_MEMORY), objects
