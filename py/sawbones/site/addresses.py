"""Tells whoever serves the site where to open it, on this computer and on a phone."""

import json
import subprocess
from ipaddress import ip_address

import segno

from sawbones.site.node import find_node

_EVERY_NETWORK = ("", "0.0.0.0", "::")
# Home routers and phones' hotspots mostly use the first. Containers and VPNs favour the others.
_LIKELIEST_FIRST = ("192.168.", "10.", "172.")


def url_of(host: str, port: int) -> str:
    """The address at which this computer reaches a server that listens on `host`."""
    if host in _EVERY_NETWORK:
        host = "::1" if ":" in host else "127.0.0.1"
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def print_addresses(host: str, port: int) -> None:
    print(f"Sawbones is at {url_of(host, port)} (Ctrl-C stops it)")
    if _is_loopback(host):
        print("Only this computer can open it. To let a phone in, add --host 0.0.0.0")
        return
    hosts = _own_addresses() if host in _EVERY_NETWORK else [host]
    if not hosts:
        print("This computer is on no network, so no phone can reach it. Join one and start again.")
        return
    best, *others = (url_of(host, port) for host in hosts)
    print(f"On a phone on the same network, open {best} or scan this code:\n")
    segno.make_qr(best).terminal(border=2)
    if others:
        print(f"\nIf that doesn't open, try {' or '.join(others)}")


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _own_addresses() -> list[str]:
    """This computer's IPv4 addresses on its networks, with the likeliest first."""
    addresses = [
        address["address"]
        for interface in network_interfaces().values()
        for address in interface
        if address["family"] == "IPv4"
    ]
    usable = [
        address
        for address in addresses
        if not (_is_loopback(address) or ip_address(address).is_link_local)
    ]
    return sorted(
        usable, key=lambda address: [not address.startswith(start) for start in _LIKELIEST_FIRST]
    )


def network_interfaces() -> dict[str, list[dict[str, str]]]:
    """Python can't list these. Node can, on every system, and with no use of the network."""
    command = [find_node(), "--print", "JSON.stringify(os.networkInterfaces())"]
    listing = subprocess.run(command, capture_output=True, check=False).stdout
    return dict(json.loads(listing or "{}"))
