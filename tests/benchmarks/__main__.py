"""Runs the benchmarks on the working tree and, if asked, on another revision beside it.

A benchmark is a module here whose `measure` is given a `Bench`, and yields a `Row` for each figure.
"""

import argparse
import pkgutil
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path

import benchmarks
from benchmarks import start_up
from benchmarks.bench import Row
from benchmarks.releases import measured_in_turn, opened_release

OF_SPACE = ["memory", "storage"]  # A quick run is for speed, so it skips these.
NOTABLY_WORSE = 1.1


def benchmark_names():
    modules = [module.name for module in pkgutil.iter_modules(benchmarks.__path__)]
    found = [name for name in modules if hasattr(import_module(f"benchmarks.{name}"), "measure")]
    return ["start_up", *found]


def arguments():
    names = benchmark_names()
    parser = argparse.ArgumentParser(prog="benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", help=f"any of: {' '.join(names)}")
    parser.add_argument("--beside", metavar="REVISION", help="a git revision to compare with")
    parser.add_argument("--quick", action="store_true", help="repeat each measurement less often")
    found = parser.parse_args()
    if unknown := set(found.names) - set(names):
        parser.error(f"there is no benchmark called {min(unknown)}")
    skipped = OF_SPACE if found.quick else []
    found.names = found.names or [name for name in names if name not in skipped]
    return found


def cpu_ticks():
    """Return the time that this machine has worked, and that its host has kept it waiting."""
    stat = Path("/proc/stat")
    if not stat.exists():
        return 0, 0
    user, nice, system, *_, stolen = map(int, stat.read_text().split()[1:9])
    return user + nice + system, stolen


def rows_of(name, releases, quick):
    """Return each release's rows. On a virtual machine, ours end with how busy the host was."""
    worked_before, stolen_before = cpu_ticks()
    if name == "start_up":
        rows = start_up.measure_sites([release.site_url for release in releases], quick)
    else:
        rows = measured_in_turn(releases, name, quick)
    worked, stolen = cpu_ticks()
    if stolen := stolen - stolen_before:
        share = stolen / (stolen + worked - worked_before)
        rows[0].append(Row(f"CPU time lost to the host in {name}", 100 * share, "%"))
    return rows


def comparison(row, others):
    """The other revision's figure for the same measure, and ours as a multiple of it."""
    other = next((it for it in others if it.measure == row.measure), None)
    if other is None:
        return ["", ""]
    ratio = row.value / other.value
    return [other.figure, f"{ratio:.2f}x" + (" WORSE" if ratio > NOTABLY_WORSE else "")]


def print_line(cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def main():
    asked = arguments()
    revisions, heading = [None], ["Measure", "Figure", "Must", "Aim", "Verdict"]
    if asked.beside:
        revisions.append(asked.beside)
        heading += [asked.beside, "Ratio"]

    with ExitStack() as stack:
        releases = [stack.enter_context(opened_release(revision)) for revision in revisions]
        print(f"{releases[0].machine}\n")
        print_line(heading)
        print_line(["---"] * len(heading))
        for name in asked.names:
            ours, *beside = rows_of(name, releases, asked.quick)
            for row in ours:
                print_line(row.cells + (comparison(row, *beside) if beside else []))


if __name__ == "__main__":
    main()
