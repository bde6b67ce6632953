"""What every part of the benchmark is given: the built site, and a phone to open it on."""

import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.stopwatch import STOPWATCH, TimedGameMaster
from browser.harness import PHONE, launch_options, serving, wait_for
from sawbones.site.server import SiteHandler

PRINTED, FIFTH_EDITION = GAMES = "sirius", "fifth_edition"


class CachingHost(SiteHandler):
    # So that a page with no service worker starts from its cache too.
    cache_control = "max-age=86400"


@dataclass(frozen=True)
class Bench:
    site: Path
    is_smoke_run: bool

    def count(self, in_earnest, in_a_smoke_run=1):
        return in_a_smoke_run if self.is_smoke_run else in_earnest

    @contextmanager
    def phone(self):
        """A new browser, with its profile on disk as a phone's is."""
        with (
            tempfile.TemporaryDirectory() as profile,
            sync_playwright() as playwright,
            playwright.chromium.launch_persistent_context(
                profile, **launch_options(), **PHONE
            ) as phone,
        ):
            phone.set_default_timeout(120_000)
            yield phone

    @contextmanager
    def seated(self, game):
        """A game master who is back for a second visit."""
        with serving(self.site, CachingHost) as url, self.phone() as phone:
            first_visit(phone, url, game)
            page = phone.new_page()
            page.add_init_script(STOPWATCH)
            yield TimedGameMaster(page, url).visit()


def first_visit(phone, url, game):
    with phone.new_page() as page:
        page.goto(f"{url}?sample={game}")
        wait_for(page, python="ready", offline="ready")
        page.wait_for_timeout(1000)  # For the table and the snapshot to be stored.
