"""The working tree, or any git revision, in a process of its own that runs only its own code.

So each builds its own site, makes its own campaigns and taps its own buttons. See runner.py.
"""

import io
import json
import os
import subprocess
import sys
import tarfile
import tempfile
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path

from benchmarks.bench import Row
from checkouts import ROOT

RUNNER = Path(__file__).with_name("runner.py")
QUICK_ROUNDS = 2


class Release:
    def __init__(self, process):
        self._process = process
        greeting = self._listen()
        self.site_url, self.machine = greeting["site_url"], greeting["machine"]
        self.games = set(greeting["games"])

    def ask(self, request):
        print(json.dumps(request), file=self._process.stdin, flush=True)
        return self._listen()

    def take_turn(self, request, games):
        """Play a table, and any after it of a game not among these. Return the rows at the end."""
        while "rows" not in (answer := self.ask(request)):
            if answer["next_game"] in games:
                return None
        return answer["rows"]

    def _listen(self):
        return json.loads(self._process.stdout.readline() or sys.exit("A benchmark has failed."))


def measured_in_turn(releases, name, quick):
    """Return each release's rows. A benchmark with `RUNS` is repeated whole, for its medians."""
    benchmark = import_module(f"benchmarks.{name}")
    rounds = QUICK_ROUNDS if quick else getattr(benchmark, "ROUNDS", None)
    runs = [
        _run_in_turn(releases, {"name": name, "rounds": rounds})
        for _ in range(1 if quick else getattr(benchmark, "RUNS", 1))
    ]
    return [
        [_median(rows) for rows in zip(*(run[release] for run in runs), strict=True)]
        for release in releases
    ]


def _median(rows):
    return sorted(rows, key=lambda row: row.value)[len(rows) // 2]


def _run_in_turn(releases, request):
    """The releases take turns, so a busy spell of the host slows them alike."""
    in_common = set.intersection(*(release.games for release in releases))
    rows, order = dict.fromkeys(releases), list(releases)
    while waiting := [release for release in order if rows[release] is None]:
        for release in waiting:
            rows[release] = release.take_turn(request, in_common)
        order.reverse()  # So that neither always follows the other.
    return {release: [Row(**row) for row in rows[release]] for release in releases}


@contextmanager
def opened_release(revision):
    """`None` stands for the working tree."""
    with tempfile.TemporaryDirectory() as scratch:
        root = _unpacked(revision, Path(scratch)) if revision else ROOT
        path = os.pathsep.join([str(root / "py"), str(root / "tests")])
        with subprocess.Popen(
            [sys.executable, "-P", RUNNER],
            env={**os.environ, "PYTHONPATH": path},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as process:
            yield Release(process)


def _unpacked(revision, folder):
    git = subprocess.run(
        ["git", "archive", revision], cwd=ROOT, stdout=subprocess.PIPE, check=False
    )
    if git.returncode:
        sys.exit(f"git has no revision called {revision}.")
    with tarfile.open(fileobj=io.BytesIO(git.stdout)) as archive:
        archive.extractall(folder)
    return folder
