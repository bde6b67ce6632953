"""Return visits at full speed, in turn with the last release and a stock PyScript hello-world."""

import io
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from benchmarks.bench import GAMES, PRINTED, CachingHost, first_visit
from benchmarks.figures import ratio
from browser.harness import serving
from checkouts import ROOT
from sawbones.site.node import node_modules
from sawbones.site.source import Source

RELEASE = "e7b3bb9"
ROUNDS = 7

STOCK_PAGE = """<!doctype html>
<meta charset="utf-8">
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<body>
<script type="py" config="pyscript.toml">
from pyscript import display, document
display("Hello, world")
document.documentElement.dataset.python = "ready"
</script>
"""

# Times are taken in the page, in milliseconds from the start of navigation. The test's driver
# waits on promises, since looking at the page would take time from it.
STOPWATCH = """
const seen = (selector) => new Promise((resolve) => {
  const watch = new MutationObserver(() => {
    if (!document.querySelector(selector)) return;
    watch.disconnect();
    resolve(performance.now());
  });
  watch.observe(document, { subtree: true, childList: true, attributeFilter: ["data-python"] });
});
const endOfFrame = () => new Promise((resolve) => {
  requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
});
const firstPaint = new Promise((resolve) => {
  new PerformanceObserver((list) => {
    for (const paint of list.getEntriesByName("first-contentful-paint")) resolve(paint.startTime);
  }).observe({ type: "paint" });
});
window.tooLate = new Promise((_, fail) => setTimeout(fail, 120_000, new Error("No start.")));
window.ready = seen("html[data-python=ready]");
window.painted = Promise.all([seen("#app button").then(endOfFrame), firstPaint])
  .then((times) => Math.max(...times));
"""
HIDE_THE_SNAPSHOT = "caches.match = async () => undefined;"


def measure(bench):
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        sites = dict.fromkeys(GAMES, bench.site) | {"stock": _build_stock(scratch / "stock")}
        if release := _build_release(scratch):
            sites[RELEASE] = release
        # Each has a port, and so a campaign, a snapshot and caches of its own.
        urls = {name: stack.enter_context(serving(sites[name], CachingHost)) for name in sites}
        times = _visit_in_turn(bench, stack.enter_context(bench.phone()), urls)

    def share(measure, game, moments, **lines):
        return ratio(f"Start-up: {measure}, against stock", game, moments, times["stock"], **lines)

    hold = median(times[RELEASE]) / median(times["stock"]) if release else None
    for game in GAMES:
        yield share("Python handles taps", game, times[game], hold=hold, aim=0.15)
    if release:
        yield share(f"the same in release {RELEASE}", PRINTED, times[RELEASE])
    yield share("the same with no snapshot", PRINTED, times["no snapshot"])
    yield share("the saved table is painted", PRINTED, times["painted"])


def _visit_in_turn(bench, phone, urls):
    for name, url in urls.items():
        if name != "stock":
            first_visit(phone, url, name if name in GAMES else PRINTED)
    for url in [*urls.values()] * bench.count(2, 0):
        _visit(phone, url, "ready")  # Fills the browser's caches, of compiled code too.

    times = defaultdict(list)
    for _ in range(bench.count(ROUNDS)):
        for name, url in urls.items():
            times[name].append(_visit(phone, url, "ready"))
        times["no snapshot"].append(_visit(phone, urls[PRINTED], "ready", HIDE_THE_SNAPSHOT))
        times["painted"].append(_visit(phone, urls[PRINTED], "ready.then(() => painted)"))
    return times


def _visit(phone, url, moment, prelude=""):
    with phone.new_page() as page:
        page.wait_for_timeout(700)  # For the browser to close the last tab, and open this one.
        page.add_init_script(prelude + STOPWATCH)
        page.goto(url, wait_until="commit")
        return page.evaluate(f"Promise.race([{moment}, tooLate])")


def _build_stock(folder):
    packages = node_modules(Source.installed())
    shutil.copytree(packages / "pyodide", folder / "pyodide")
    shutil.copytree(packages / "@pyscript/core/dist", folder / "pyscript")
    (folder / "pyscript.toml").write_text('interpreter = "./pyodide/pyodide.mjs"\n')
    (folder / "index.html").write_text(STOCK_PAGE)
    return folder


def _build_release(scratch):
    """With its own code. Return None in a checkout that lacks it, such as a shallow clone."""
    git = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, stdout=subprocess.PIPE, check=False)
    if git.returncode:
        print(f"Release {RELEASE} is not here, so start-up has no Hold.", file=sys.stderr)
        return None
    with tarfile.open(fileobj=io.BytesIO(git.stdout)) as archive:
        archive.extractall(scratch / "checkout")
    code = "import pathlib, sawbones.site.build as site; site.build(pathlib.Path('release'))"
    own_code = {**os.environ, "PYTHONPATH": str(scratch / "checkout" / "py")}
    subprocess.run([sys.executable, "-c", code], cwd=scratch, env=own_code, check=True)
    return scratch / "release"
