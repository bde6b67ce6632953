"""The command line: `sawbones build DIR` and `sawbones serve`."""

import argparse
import signal
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from sawbones.site.addresses import print_addresses
from sawbones.site.build import build
from sawbones.site.errors import SiteError
from sawbones.site.server import SiteServer


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    try:
        if arguments.command == "build":
            build(arguments.folder)
            print(f"Built the site in {arguments.folder}")
        else:
            _serve(arguments.host, arguments.port)
    except (SiteError, OSError) as error:
        print(f"sawbones: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="sawbones", description="Build or serve Sawbones.")
    commands = parser.add_subparsers(dest="command", required=True)

    building = commands.add_parser("build", help="write the static site to a folder")
    building.add_argument("folder", metavar="DIR", type=Path, help="new, empty, or built before")

    serving = commands.add_parser("serve", help="build the site and serve it")
    serving.add_argument(
        "--host", default="127.0.0.1", help="0.0.0.0 lets a phone in (default: %(default)s)"
    )
    serving.add_argument("--port", type=int, default=8000, help="(default: %(default)s)")
    return parser


def _serve(host: str, port: int) -> None:
    with (
        tempfile.TemporaryDirectory(prefix="sawbones-") as folder,
        SiteServer(Path(folder), host, port) as server,  # First, so a busy port fails at once.
    ):
        # Being told to stop must remove the temporary site, as Ctrl-C does.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        build(Path(folder))
        print_addresses(host, server.server_port)
        sys.stdout.flush()
        server.serve_forever()
