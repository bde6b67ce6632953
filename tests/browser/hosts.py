"""A static host that a test can make slow, broken or out of date."""

import shutil
import threading
from contextlib import contextmanager
from fnmatch import fnmatch
from urllib.parse import urlsplit

from browser.harness import serving
from sawbones.site.server import SiteHandler


class Host:
    """Each fault is a list of glob patterns, such as `host.blocked = ["*.wasm"]`."""

    def __init__(self, folder):
        self.folder = folder
        self.url = ""
        self.requests = []
        self.blocked = []  # Answered with 403.
        self.cut_short = []  # The connection drops halfway.
        self.garbled = []  # Answered with 200 and something else, as by a hotel's Wi-Fi.
        self.untyped = []  # Sent as application/octet-stream.
        self.held = []  # Not answered until `let_go()`.
        self.vary = ""  # The Vary header, if it sends one.
        self.gate = threading.Event()

    def deploy(self, site, path="sawbones"):
        """Replace whatever is at `path` with this site, and return its address."""
        shutil.rmtree(self.folder / path, ignore_errors=True)
        shutil.copytree(site, self.folder / path)
        return f"{self.url}{path}/"

    def go_down(self):
        self.blocked = ["*"]

    def let_go(self):
        self.gate.set()


@contextmanager
def running_host(folder):
    host = Host(folder)

    class Handler(SiteHandler):
        # As many hosts do, let the browser keep everything, index.html and sw.js included.
        cache_control = "max-age=600"

        def suffers(self, patterns):
            return any(fnmatch(urlsplit(self.path).path, pattern) for pattern in patterns)

        def do_GET(self):  # noqa: N802
            host.requests.append(self.path)
            del self.headers["If-Modified-Since"]  # Whole seconds can't tell two deploys apart.
            if self.suffers(host.held):
                host.gate.wait()
            if self.suffers(host.blocked):
                self.cache_control = "no-store"
                self.send_error(403)
            else:
                super().do_GET()

        def end_headers(self):
            if host.vary:
                self.send_header("Vary", host.vary)
            super().end_headers()

        def guess_type(self, path):
            untyped = self.suffers(host.untyped)
            return "application/octet-stream" if untyped else super().guess_type(path)

        def copyfile(self, source, output):
            content = source.read()
            if self.suffers(host.cut_short):
                content = content[: len(content) // 2]
            if self.suffers(host.garbled):
                content = b"?" * len(content)
            output.write(content)

    with serving(folder, Handler) as host.url:
        try:
            yield host
        finally:
            host.let_go()
