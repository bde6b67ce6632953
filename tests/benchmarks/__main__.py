"""Measures the working tree, and prints the figures as a Markdown table."""

import argparse
import os
import platform
import sys
import tempfile
import time
import traceback
from functools import partial
from pathlib import Path

from benchmarks import how_deadly, memory, size, start_up, taps
from benchmarks.bench import GAMES, Bench
from benchmarks.figures import HEADING
from sawbones.site.build import build

# Each function is given a `Bench`, and yields a `Figure` for each thing that it measures.
PARTS = {
    "start_up": [start_up.measure],
    "taps": [partial(taps.measure, game=game) for game in GAMES],
    "memory": [partial(memory.measure, game=game) for game in GAMES],
    "size": [size.measure],
    "how_deadly": [how_deadly.measure],
}


def arguments():
    parser = argparse.ArgumentParser(prog="benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", help=f"any of: {' '.join(PARTS)}")
    parser.add_argument("--smoke", action="store_true", help="only check that each part runs")
    asked = parser.parse_args()
    if unknown := set(asked.names) - set(PARTS):
        parser.error(f"there is no part called {min(unknown)}")
    return asked


def figures_of(measure, bench):
    """Print them as they come. Return whether the part ran to its end."""
    try:
        for figure in measure(bench):
            print(figure.as_markdown(), flush=True)
    except Exception:  # The other parts' figures are still worth having.
        traceback.print_exc()
        return False
    return True


def main():
    asked, began = arguments(), time.monotonic()
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch, "site"), asked.smoke)
        build(bench.site)
        with bench.phone() as phone:
            browser = f"Headless Chromium {phone.browser.version}"
        print(HEADING, flush=True)
        failed = [
            name
            for name in asked.names or PARTS
            for measure in PARTS[name]
            if not figures_of(measure, bench)
        ]
    minutes = (time.monotonic() - began) / 60
    print(f"\n{browser} on {os.cpu_count()} {platform.machine()} cores, in {minutes:.0f} minutes.")
    if asked.smoke:
        print("This was a smoke run, so its figures mean nothing.")
    if failed:
        sys.exit(f"These parts failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
