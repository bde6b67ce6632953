"""How much a first visit downloads."""

import gzip

from benchmarks.bench import Row


def measure(bench):
    yield Row("The whole site, gzipped", _gzipped(bench.site), "MB", must=5.7, aim=5)
    (app,) = bench.site.glob("app-*")
    yield Row("A release that changes only our code, gzipped", _gzipped(app), "MB")


def _gzipped(folder):
    files = [path for path in folder.rglob("*") if path.is_file()]
    return sum(len(gzip.compress(path.read_bytes())) for path in files) / 1e6
