"""Fixtures that hand a test a game master. A test file lists this one in `pytest_plugins`."""

import pytest

from browser.game_master import GameMaster
from browser.harness import PHONE, run_python

# Waiting for the offline copy would only slow most tests down.
QUICK = {"reduced_motion": "reduce", "service_workers": "block", "color_scheme": "dark"}
CLIPBOARD = ["clipboard-read", "clipboard-write"]
# Each campaign still has luck of its own, but the same at every run.
SEED_THE_DICE = """
import itertools, random, types
from sawbones.engine.campaign import playing
seeds = itertools.count()
playing.random = types.SimpleNamespace(Random=lambda: random.Random(next(seeds)))
"""


def watch_for_faults(context):
    """Return a list that fills with Python's tracebacks, and whatever else goes wrong unseen."""
    faults = []

    def on_console(message):
        if "Traceback" in message.text or "Content Security Policy" in message.text:
            faults.append(message.text)
        elif faults and message.type in ("warning", "error"):
            faults.append(message.text)  # A traceback comes a line at a time.

    context.on("console", on_console)
    context.on("weberror", lambda event: faults.append(f"Uncaught: {event.error}"))
    return faults


@pytest.fixture(scope="session")
def warm_phone(browser, site_url):
    with browser.new_context(**PHONE, **QUICK, permissions=CLIPBOARD) as context:
        faults = watch_for_faults(context)
        yield GameMaster(context.new_page(), site_url).visit(), faults


@pytest.fixture
def gm(warm_phone):
    """A phone with nothing stored. Tests take turns on it, since Python takes seconds to start.

    Whatever changes the browser itself, or lasts for a whole visit, needs `new_gm` instead.
    """
    gm, faults = warm_phone
    faults.clear()
    gm.page.set_viewport_size(PHONE["viewport"])
    gm.page.emulate_media(color_scheme="dark", reduced_motion="reduce", media="null")
    run_python(gm.page, SEED_THE_DICE)
    yield gm.sit_down()
    if faults:
        report = "\n".join(faults)
        gm.visit()  # So that the next test doesn't inherit the error's notice.
        pytest.fail(report)


@pytest.fixture
def new_gm(new_page, site_url):
    """Makes a game master with a phone of their own, who has yet to `visit()`."""
    watched = []

    def make(url=site_url, *, expect_errors=False, **options):
        page = new_page(expect_errors=expect_errors, **{**QUICK, **options})
        if not expect_errors:
            watched.append(watch_for_faults(page.context))
        return GameMaster(page, url)

    yield make
    faults = [fault for each in watched for fault in each]
    assert not faults, "\n".join(faults)
