"""What every benchmark is given, and what it gives back."""

import os
import platform
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import BrowserContext, sync_playwright

from browser.harness import PHONE, launch_options, serving
from sawbones.site.build import build
from sawbones.site.server import SiteHandler


@dataclass(frozen=True)
class Row:
    """One figure, where less is better. Revisions are compared by `measure`, so keep its words."""

    measure: str
    value: float
    unit: str = ""
    must: float | None = None
    aim: float | None = None
    detail: str = ""

    @property
    def verdict(self):
        if self.must is None:
            return ""
        if self.value > self.must:
            return "MISSED"
        return "aim met" if self.aim is not None and self.value <= self.aim else "must met"

    @property
    def figure(self):
        return self._amount(self.value) + (f" ({self.detail})" if self.detail else "")

    @property
    def cells(self):
        limits = [self._amount(self.must), self._amount(self.aim)]
        return [self.measure, self.figure, *limits, self.verdict]

    def _amount(self, value):
        if value is None:
            return ""
        number = f"{value:.0f}" if value >= 100 else f"{value:.3g}"
        return f"{number} {self.unit}".strip()


@dataclass(frozen=True)
class Bench:
    host: Path  # The served folder.
    host_url: str
    phone: BrowserContext  # One profile on disk, as on a phone, shared by all benchmarks.

    @property
    def site(self):
        return self.host / "sawbones"

    @property
    def site_url(self):
        return f"{self.host_url}sawbones/"

    @property
    def machine(self):
        version = self.phone.browser.version
        return f"Headless Chromium {version}, {os.cpu_count()} {platform.machine()} cores"

    def new_tab(self, slowdown=1):
        return new_tab(self.phone, slowdown)


def new_tab(phone, slowdown=1):
    """A tab with its CPU slowed by this factor. Close it when done."""
    page = phone.new_page()
    phone.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    return page


class CachingHost(SiteHandler):
    # So that a page with no service worker starts from its cache too.
    cache_control = "max-age=86400"


@contextmanager
def opened_bench():
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        host, profile = Path(scratch, "host"), Path(scratch, "profile")
        build(host / "sawbones")
        with (
            serving(host, CachingHost) as url,
            playwright.chromium.launch_persistent_context(
                profile, **launch_options(), **PHONE
            ) as phone,
        ):
            yield Bench(host, url, phone)
