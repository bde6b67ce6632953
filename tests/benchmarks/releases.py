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

    def ask(self, request):
        print(json.dumps(request), file=self._process.stdin, flush=True)
        return self._listen()

    def _listen(self):
        return json.loads(self._process.stdout.readline() or sys.exit("A benchmark has failed."))


def measured_in_turn(releases, name, quick):
    """Return each release's rows. They take turns, so a busy spell of the host slows them alike."""
    request = {"name": name, "rounds": QUICK_ROUNDS if quick else None}
    rows = dict.fromkeys(releases)
    while waiting := [release for release in releases if rows[release] is None]:
        for release in waiting:
            rows[release] = release.ask(request).get("rows")
    return [[Row(**row) for row in rows[release]] for release in releases]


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
