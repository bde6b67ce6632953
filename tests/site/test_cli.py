"""The `sawbones` command, as its user meets it."""

import os
import re
import socket
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from checkouts import copy_of_checkout
from sawbones.site.cli import main


def complaint(capsys, *arguments):
    assert main([str(argument) for argument in arguments]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    return line


def test_a_folder_with_other_files_is_left_alone(tmp_path, capsys):
    (tmp_path / "index.html").write_text("my homepage")
    assert "didn't build" in complaint(capsys, "build", tmp_path)
    assert "is a file" in complaint(capsys, "build", tmp_path / "index.html")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["my homepage"]


def test_missing_or_old_node_gets_one_line(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "node is not on PATH" in complaint(capsys, "build", tmp_path / "site")

    (tmp_path / "node").write_text("#!/bin/sh\necho v18.19.0\n")
    (tmp_path / "node").chmod(0o755)
    assert re.search("Node 20 or newer.* is v18", complaint(capsys, "build", tmp_path / "site"))


def test_no_network_gets_one_line_and_leaves_no_half_cache(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
    monkeypatch.setenv("npm_config_offline", "true")
    assert "needs the network" in complaint(capsys, "build", tmp_path / "site")
    assert list((tmp_path / "sawbones").iterdir()) == []


def test_a_busy_or_impossible_port_gets_one_line(capsys):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"Port {port} is in use" in complaint(capsys, "serve", "--port", port)
    assert "Can't listen" in complaint(capsys, "serve", "--port", 99999)


@pytest.fixture
def installed(tmp_path):
    """A folder with the project's wheel installed in it, and its checkout gone."""
    checkout, target = tmp_path / "checkout", tmp_path / "installed"
    copy_of_checkout(checkout)
    options = ["--quiet", "--no-deps", "--no-build-isolation", "--target", target]
    subprocess.run([sys.executable, "-m", "pip", "install", *options, checkout], check=True)
    checkout.rename(tmp_path / "elsewhere")
    return target


def test_an_installed_wheel_serves_on_loopback_from_any_folder(installed, tmp_path):
    with (installed / "sawbones/site/web/index.html").open("a") as page:
        page.write("<!-- From the wheel -->")
    with subprocess.Popen(
        [sys.executable, installed / "bin/sawbones", "serve", "--port", "0"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(installed)},
        stdout=subprocess.PIPE,
        text=True,
    ) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            page = build_opener(ProxyHandler({})).open(url).read().decode()
        finally:
            server.terminate()
    assert 'data-release="app-' in page
    assert "From the wheel" in page
    (metadata,) = installed.glob("*.dist-info/METADATA")
    assert "License-Expression: MIT" in metadata.read_text("utf-8")
