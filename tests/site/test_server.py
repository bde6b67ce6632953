import socket
from unittest.mock import patch

import pytest

from sawbones.site.server import SiteServer


@pytest.mark.parametrize(("platform", "reuses"), [("linux", True), ("win32", False)])
def test_the_port_is_not_offered_for_reuse_on_windows(tmp_path, platform, reuses):
    with patch("sys.platform", platform), SiteServer(tmp_path, "127.0.0.1", 0) as server:
        assert bool(server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)) is reuses
