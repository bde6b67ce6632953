import gc
import itertools
import random
from types import SimpleNamespace

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, Phase, settings

import fourth_game
from browser.hosts import running_host
from sawbones.engine.campaign import playing
from sawbones.engine.campaign.history import History
from sawbones.games.registry import REGISTRY
from sawbones.site.build import build

# Seeded, and never timed: a slow machine must give the same verdict as a fast one.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    phases=[Phase.explicit, Phase.generate],  # shrinking a game of seeds takes minutes, for little
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# By default, a seventh of the time of long seeded play goes on looking for cycles.
gc.set_threshold(100_000)

MOST_TABLES_WATCHED = 60  # in one test, so that a year of play stays quick


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """The folder of the built site. It is shared, so copy it before changing it."""
    scratch = tmp_path_factory.getbasetemp()
    if worker_id != "master":
        scratch = scratch.parent  # Common to all of this run's workers.
    folder = scratch / "host" / "games" / "sawbones"
    with FileLock(scratch / "site.lock"):
        if not (folder / "sw.js").exists():
            build(folder)
    return folder


@pytest.fixture
def host(tmp_path):
    """An empty host of the test's own: `url = host.deploy(site)`."""
    with running_host(tmp_path / "host") as host:
        yield host


@pytest.fixture
def duel(monkeypatch):
    """A new game is its own folder and one line in the registry."""
    monkeypatch.setitem(REGISTRY, "duel", fourth_game.TITLE)


@pytest.fixture(autouse=True)
def seeded_dice(monkeypatch):
    """Each campaign still has luck of its own, but the same at every run."""
    seeds = itertools.count()
    seeded = SimpleNamespace(Random=lambda: random.Random(next(seeds)))
    monkeypatch.setattr(playing, "random", seeded)


@pytest.fixture(autouse=True)
def committed_tables_never_change(monkeypatch):
    """Rows, saves and undo steps are cached on a table's identity, so every test checks this."""
    commit, watched = History.commit, []

    def watching(history, rewrite):
        commit(history, rewrite)
        if len(watched) < MOST_TABLES_WATCHED:
            watched.append((history.table, repr(history.table)))

    monkeypatch.setattr(History, "commit", watching)
    yield
    assert all(repr(table) == then for table, then in watched), "A committed table was changed."
