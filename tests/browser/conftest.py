"""Hosts for the built site, and phones to open it on."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from browser.game_master import PATIENCE_MS
from browser.harness import PHONE, chromium, serving
from sawbones.site.node import node_modules
from sawbones.site.source import Source

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def site_url(site):
    """The site's address, ending in a slash, under a sub-path as on a shared host."""
    with serving(site.parents[1]) as host:
        yield f"{host}games/sawbones/"


@pytest.fixture(scope="session")
def axe_source():
    """axe-core, for `page.evaluate`. The page's security policy refuses inline script tags."""
    return (node_modules(Source.installed()) / "axe-core" / "axe.min.js").read_text("utf-8")


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def new_page(browser):
    """Makes a phone's page in a fresh profile. Keywords are Playwright's context options.

    The test fails if any tab of that profile asks another origin for anything, is stopped from
    doing so by the security policy, or has an uncaught error (unless `expect_errors=True`).
    """
    contexts, problems = [], []

    def make(*, expect_errors=False, **options):
        context = browser.new_context(**{**PHONE, **options})
        context.set_default_timeout(PATIENCE_MS)
        contexts.append(context)
        _watch_origins(context, problems)
        if not expect_errors:
            context.on("weberror", lambda event: problems.append(f"Uncaught: {event.error}"))
        return context.new_page()

    yield make
    for context in contexts:
        context.close()
    assert not problems, "\n".join(problems)


def _watch_origins(context, problems):
    visited = []

    def on_request(request):
        address = urlsplit(request.url)
        if address.scheme not in ("http", "https"):
            return
        if not visited:
            visited.append(address.netloc)
        if address.netloc not in visited:
            problems.append(f"Request to another origin: {request.url}")

    def on_console(message):
        if message.type == "error" and "Content Security Policy" in message.text:
            problems.append(message.text)

    context.on("request", on_request)
    context.on("console", on_console)
