"""What `sawbones serve` says about where to open the site. No test here opens a socket."""

import re
from ipaddress import ip_address

import pytest
import zxingcpp
from PIL import Image

from sawbones.site import addresses


@pytest.fixture
def printed(monkeypatch, capsys):
    def on_computer_with(own, host):
        listing = [{"address": it, "family": f"IPv{ip_address(it).version}"} for it in own]
        monkeypatch.setattr(addresses, "network_interfaces", lambda: {"all": listing})
        addresses.print_addresses(host, 8000)
        return capsys.readouterr().out

    return on_computer_with


def scanned(output):
    """A light square is two spaces in reverse video, and a dark one is two plain spaces."""
    rows = [
        [
            255 * (style == "7")
            for style, spaces in re.findall(r"\x1b\[(7|49)m( +)", line)
            for _ in spaces[::2]
        ]
        for line in output.splitlines()
        if "\x1b" in line
    ]
    image = Image.frombytes("L", (len(rows), len(rows)), b"".join(map(bytes, rows)))
    return zxingcpp.read_barcode(image.resize((len(rows) * 8,) * 2, Image.Resampling.NEAREST)).text


def test_every_network_gives_a_phone_the_likeliest_address_and_its_code(printed):
    own = ["127.0.0.1", "172.17.0.1", "169.254.3.4", "fe80::1", "192.168.1.20"]
    output = printed(own, "0.0.0.0")
    assert re.findall(r"http://(\S+):8000/", output) == ["127.0.0.1", "192.168.1.20", "172.17.0.1"]
    assert scanned(output) == "http://192.168.1.20:8000/"


def test_one_named_address_is_the_one_in_the_code(printed):
    assert scanned(printed(["192.168.1.20", "10.0.0.5"], "10.0.0.5")) == "http://10.0.0.5:8000/"


@pytest.mark.parametrize(
    ("host", "advice"),
    [("127.0.0.1", "--host 0.0.0.0"), ("localhost", "--host 0.0.0.0"), ("0.0.0.0", "no network")],
)
def test_where_no_phone_could_get_in_there_is_advice_and_no_code(printed, host, advice):
    output = printed(["127.0.0.1"], host)
    assert advice in output
    assert "\x1b" not in output


def test_this_computers_own_interfaces_can_be_listed():
    found = [it["address"] for each in addresses.network_interfaces().values() for it in each]
    assert "127.0.0.1" in found
