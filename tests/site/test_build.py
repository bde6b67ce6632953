"""What `sawbones build` writes, and what it refuses."""

import re
import zipfile

import pytest

from checkouts import copy_of_checkout
from sawbones.games.registry import REGISTRY, SHELF
from sawbones.site.artwork import icon_symbols
from sawbones.site.build import build
from sawbones.site.errors import SiteError
from sawbones.site.node import node_modules
from sawbones.site.output import check_folder, write_site
from sawbones.site.source import Source
from sawbones.site.styles import app_css


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def test_python_ships_as_bytecode_and_without_the_build(site):
    bundles = [zipfile.Path(path, "contents.txt") for path in site.rglob("*.zip")]
    names = [name for bundle in bundles for name in bundle.read_text().split()]
    assert {"sawbones/engine/__init__.py", "json/__init__.py", "htpy/__init__.py"} <= set(names)
    assert not any(name.startswith(("sawbones/site/", "unittest/")) for name in names)
    assert not any(path.suffix in (".py", ".toml") for path in contents(site))


def test_pyodide_keeps_only_the_exports_that_its_script_uses(site):
    (wasm,) = site.rglob("*.wasm")
    assert b"_PyErr_CheckSignals" in wasm.read_bytes()
    assert b"HUF_compress4X_usingCTable" not in wasm.read_bytes()


def test_the_site_is_ready_for_github_pages(site):
    assert (site / ".nojekyll").is_file()
    assert (site / ".gitattributes").read_text() == "* -text\n"


def test_the_site_carries_each_licence(site):
    assert "The Sawbones authors" in (site / "LICENSE.txt").read_text("utf-8")
    parts = re.split(r"\n={80}\n", (site / "THIRD-PARTY-NOTICES.txt").read_text("utf-8"))
    sections = dict(zip(parts[1::2], parts[2::2], strict=True))
    for title, text in sections.items():
        if named := re.search(r"^Licence: (.+)", text, re.MULTILINE):
            assert len(sections[f"Licence text: {named[1]}"]) > 500, title
        elif title.startswith("Game: "):
            assert "creativecommons.org/licenses/" in text or "15. COPYRIGHT NOTICE" in text, title
        else:
            assert len(text) > 500 or "public domain" in text, title

    names = {re.split("[ ,]", title)[0] for title in sections}
    assert {"Pyodide", "CPython", "@pyscript/core", "idiomorph", "htpy", "segno"} <= names
    assert "axe-core" not in names
    assert {f"Game: {REGISTRY[game].name}" for game in SHELF} <= sections.keys()


@pytest.mark.parametrize(
    ("trace", "library"),
    [
        (b"BZ2_bzCompress", "bzip2"),
        (b"ffi_call", "libffi"),
        (b"hiwire_new", "hiwire"),
        (b"lzma_code", "liblzma"),
        (b"sqlite3_open", "SQLite"),
        (b"inflate_copyright", "zlib"),
        (b"ZSTD_compress", "zstd"),
        (b"expat_", "Expat"),
        (b"libmpdec", "libmpdec"),
        (b"Hacl_Hash", "HACL*"),
        (b"mimalloc", "mimalloc"),
        (b"libcxxabi", "libc++abi"),
    ],
)
def test_each_library_found_in_the_webassembly_has_a_notice(site, trace, library):
    wasm = node_modules(Source.installed()) / "pyodide/pyodide.asm.wasm"
    assert trace in wasm.read_bytes()
    titles = re.findall(
        r"={80}\n(.+)\n={80}", (site / "THIRD-PARTY-NOTICES.txt").read_text("utf-8")
    )
    assert any(library in title for title in titles)


def test_the_same_source_builds_the_same_site_on_another_machine(site, tmp_path, monkeypatch):
    packages = node_modules(Source.installed()).parent
    (tmp_path / "cache/sawbones").mkdir(parents=True)
    (tmp_path / "cache/sawbones" / packages.name).symlink_to(packages)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    build(tmp_path / "site", copy_of_checkout(tmp_path / "checkout"))
    assert contents(tmp_path / "site") == contents(site)


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("def later():\n    import sawbones.site.cli\n", "late.py can't import sawbones.site.cli"),
        ("def broken(:\n", "sawbones/engine/late.py, line 1"),
    ],
)
def test_code_that_would_fail_on_the_phone_fails_the_build(tmp_path, code, message):
    source = copy_of_checkout(tmp_path / "checkout")
    (source.package / "engine/late.py").write_text(code)
    with pytest.raises(SiteError, match=message):
        build(tmp_path / "site", source)
    assert not (tmp_path / "site").exists()


def test_style_sheets_are_joined_in_order(tmp_path):
    source = copy_of_checkout(tmp_path)
    css = tmp_path / "static/css"
    (css / "app.css").write_text('@import "z.css";\n@import "a.css";\n')
    (css / "z.css").write_text(".first {}")
    (css / "a.css").write_text(".second {}")
    assert app_css(source) == ".first {}\n.second {}\n"


def test_the_page_holds_the_icons_that_are_named_and_no_others(site):
    shipped = set(
        re.findall(r'<symbol id="icon-([^"]+)"', (site / "index.html").read_text("utf-8"))
    )
    assert {"bone", "undo-2", "spade", "swords"} <= shipped
    assert "banana" not in shipped
    notices = (site / "THIRD-PARTY-NOTICES.txt").read_text("utf-8")
    assert all(name in notices for name in ("lucide-static", "fraunces", "atkinson"))


def test_an_icon_that_does_not_exist_is_refused_by_name(tmp_path):
    source = copy_of_checkout(tmp_path)
    (source.package / "ui/odd.py").write_text('icon("no-such-picture")')
    with pytest.raises(SiteError, match="no-such-picture"):
        icon_symbols(source, node_modules(source))


def test_a_rebuild_removes_only_what_the_last_build_wrote(tmp_path):
    write_site(tmp_path, {"app-old/main.py": b"old", "index.html": b"old"})
    (tmp_path / "CNAME").write_text("example.org")
    (tmp_path / "app-of-my-own").mkdir()
    check_folder(tmp_path)
    write_site(tmp_path, {"app-new/main.py": b"new", "index.html": b"new"})
    names = {path.name for path in tmp_path.iterdir()}
    assert names == {".sawbones-build", "CNAME", "app-of-my-own", "app-new", "index.html"}
    assert (tmp_path / "index.html").read_text() == "new"
