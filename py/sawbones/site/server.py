"""A plain static file server, for playing from a laptop."""

import errno
import socket
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from sawbones.site.addresses import url_of
from sawbones.site.errors import SiteError


class SiteHandler(SimpleHTTPRequestHandler):
    # Python takes its types from the system, which may not know these. Browsers insist on them.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }
    cache_control = "no-cache"

    def end_headers(self) -> None:
        self.send_header("Cache-Control", self.cache_control)
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Stay quiet: a visit makes dozens of requests."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64  # The default of 5 stalls a browser's parallel requests.

    @property
    def allow_reuse_address(self) -> bool:  # type: ignore[override]
        """On Windows, this would let a second server take a port that is still in use."""
        return sys.platform != "win32"

    def __init__(
        self, folder: Path, host: str, port: int, handler: type[SiteHandler] = SiteHandler
    ) -> None:
        if ":" in host:
            self.address_family = socket.AF_INET6
        try:
            super().__init__((host, port), partial(handler, directory=str(folder)))
        except (OSError, OverflowError) as error:
            if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
                raise SiteError(f"Port {port} is in use. Choose another with --port.") from error
            raise SiteError(f"Can't listen on {host}, port {port}: {error}") from error
        self.url = url_of(host, self.server_port)

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A tab closed in mid-download is no error of ours.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)
