"""Visits to each site, beside a stock PyScript hello-world on the same runtime.

It needs only a site's links and page hooks, so this one module times every revision.
"""

import shutil
import tempfile
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.bench import CachingHost, Row, new_tab
from browser.harness import PHONE, launch_options, serving, wait_for
from sawbones.site.node import node_modules
from sawbones.site.source import Source

# By how much the CPU is slowed.
ROUNDS = {1: 7, 4: 5}
QUICK_ROUNDS = {1: 5, 4: 2}

# Each measure's must and aim, as shares of stock's start-up.
TABLE_PAINTED = "Return visit: the table is painted", 0.045, 0.03
TAPS_HANDLED = "Return visit: Python handles taps", 0.27, 0.15
FIRST_SCREEN = "First visit: the real first screen is painted", 0.05, 0.03
NO_SNAPSHOT = "With no snapshot: Python handles taps", 0.6, 0.4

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
window.ready = seen("html[data-python=ready]");
window.painted = Promise.all([seen("#app button").then(endOfFrame), firstPaint])
  .then((times) => Math.max(...times));
"""
HIDE_THE_SNAPSHOT = "caches.match = async () => undefined;"


def measure_sites(urls, quick):
    """Return each site's rows."""
    rows = [[] for _ in urls]
    with _phone_and_stock() as (phone, stock_url):
        for url in urls:
            _play_once(phone, url)
        for url in (stock_url, *urls) * 2:
            _visit(phone, url, ["ready"])  # Fills the browser's caches, of compiled code too.

        for slowdown, rounds in (QUICK_ROUNDS if quick else ROUNDS).items():
            stock, times = [], [defaultdict(list) for _ in urls]
            for _ in range(rounds):
                stock += _visit(phone, stock_url, ["ready"], slowdown)
                for url, taken in zip(urls, times, strict=True):
                    for measure, time in _one_round(phone, url, slowdown):
                        taken[measure].append(time)
            for found, taken in zip(rows, times, strict=True):
                found += [_row(it, slowdown, median(taken[it]), median(stock)) for it in taken]
    return rows


def _one_round(phone, url, slowdown):
    painted, ready = _visit(phone, url, ["painted", "ready"], slowdown)
    yield TABLE_PAINTED, painted
    yield TAPS_HANDLED, ready
    with phone.browser.new_context(**PHONE) as new_phone:
        yield FIRST_SCREEN, *_visit(new_phone, url, ["painted"], slowdown)
    yield NO_SNAPSHOT, *_visit(phone, url, ["ready"], slowdown, HIDE_THE_SNAPSHOT)


def _row(measure, slowdown, time, whole):
    what, must, aim = measure
    speed = "full speed" if slowdown == 1 else f"slowed {slowdown}x"
    title = f"{what}, share of stock's start-up, {speed}"
    return Row(title, time / whole, "", must, aim, f"{time:.0f} of {whole:.0f} ms")


@contextmanager
def _phone_and_stock():
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        stock, profile = Path(scratch, "stock"), Path(scratch, "profile")
        _build_stock(stock)
        with (
            serving(stock, CachingHost) as stock_url,
            playwright.chromium.launch_persistent_context(
                profile, **launch_options(), **PHONE
            ) as phone,
        ):
            yield phone, stock_url


def _build_stock(folder):
    packages = node_modules(Source.installed())
    shutil.copytree(packages / "pyodide", folder / "pyodide")
    shutil.copytree(packages / "@pyscript/core/dist", folder / "pyscript")
    (folder / "pyscript.toml").write_text('interpreter = "./pyodide/pyodide.mjs"\n')
    (folder / "index.html").write_text(STOCK_PAGE)


def _play_once(phone, url):
    with new_tab(phone) as page:
        page.goto(f"{url}?sample=gamers")
        wait_for(page, python="ready", offline="ready")
        page.wait_for_timeout(1000)  # For the table and the snapshot to be stored.


def _visit(phone, url, moments, slowdown=1, prelude=""):
    with new_tab(phone, slowdown) as page:
        page.wait_for_timeout(1000)  # For the browser to close the last tab, and open this one.
        page.add_init_script(prelude + STOPWATCH)
        page.goto(url, wait_until="commit")
        return page.evaluate(f"Promise.all([{', '.join(moments)}])")
