"""How much a first visit downloads."""

import gzip

from benchmarks.figures import Figure


def measure(bench):
    (app,) = bench.site.glob("app-*")
    made_from = f"{_gzipped(app):.2f} MB is our code"
    yield Figure("The site, gzipped", "", _gzipped(bench.site), " MB", made_from, hold=5.6, aim=5.2)


def _gzipped(folder):
    files = [path for path in folder.rglob("*") if path.is_file()]
    return sum(len(gzip.compress(path.read_bytes())) for path in files) / 1e6
