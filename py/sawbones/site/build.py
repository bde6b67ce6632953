"""Putting a release together.

Nearly every file goes in a folder named after its content, so an address never changes meaning,
and no cache on the way can mix two releases. The three folders change at different rates:

    runtime-*/   Pyodide, PyScript, Idiomorph and the fonts, as pinned
    library-*/   the standard library and our dependencies, trimmed to what the app imports
    app-*/       our own code; its name is the name of the release
"""

import json
from pathlib import Path

from sawbones.site import page as pages
from sawbones.site.artwork import font_files, icon_symbols
from sawbones.site.bytecode import compile_app, library_zip
from sawbones.site.cache import digest
from sawbones.site.errors import SiteError
from sawbones.site.node import find_node, node_modules
from sawbones.site.notices import notices
from sawbones.site.output import check_folder, write_site
from sawbones.site.runtime import runtime_files
from sawbones.site.source import Source
from sawbones.site.styles import app_css

Files = dict[str, bytes]

# For a site published from a git branch: GitHub Pages must serve the files as they are, and git
# must not change their line endings, since each is checked against its hash.
_FOR_GIT_HOSTS = {".nojekyll": b"", ".gitattributes": b"* -text\n"}
_ICONS = '<svg id="icons" aria-hidden="true">'


def build(folder: Path, source: Source | None = None) -> None:
    """Write the static site to `folder`, which must be new, empty or an earlier build."""
    check_folder(folder)
    find_node()
    try:
        files = _release(source or Source.installed())
    except SyntaxError as error:
        raise SiteError(f"{error.filename}, line {error.lineno}: {error.msg}") from error
    write_site(folder, files)


def _release(source: Source) -> Files:
    packages = node_modules(source)
    library = library_zip(source, packages)
    app = compile_app(source, packages, library)
    runtime = runtime_files(packages) | font_files(packages)
    library_files = {"python_stdlib.zip": library.read_bytes()}
    facts = {
        "runtime": f"runtime-{digest(runtime)}",
        "library": f"library-{digest(library_files)}",
        "wasm-size": str(len(runtime["pyodide/pyodide.asm.wasm"])),
    }
    app_files = {**_static(source, facts["runtime"]), "py/sawbones.zip": app.bundle}
    page = pages.with_first_screen(_page(source, packages, facts["runtime"]), app.first_screen)
    release = "app-" + digest({**app_files, "index.html": pages.with_facts(page, facts).encode()})

    worker = app_files.pop("static/sw.js")
    manifest = _point_at(release, app_files.pop("static/manifest.webmanifest").decode())
    files = {
        **_inside(facts["runtime"], runtime),
        **_inside(facts["library"], library_files),
        **_inside(release, app_files),
    }
    # Listed, since a module that waits to be found costs a round trip for each level.
    modules = " ".join(path for path in files if path.endswith((".js", ".mjs")))
    facts |= {"release": release, "modules": modules}
    page = pages.with_facts(_point_at(release, page), facts)
    # The entry points come last: written in this order, they never name a missing file.
    return {
        **files,
        **_FOR_GIT_HOSTS,
        "LICENSE.txt": source.text("LICENSE").encode(),
        "THIRD-PARTY-NOTICES.txt": notices(source.web / "package-lock.json", packages).encode(),
        "manifest.webmanifest": manifest.encode(),
        "index.html": page.encode(),
        "sw.js": _service_worker(worker, release, files),
    }


def _static(source: Source, runtime: str) -> Files:
    """The scripts and icons that are not inside the page."""
    inline = pages.blocking_scripts(source.text("index.html"))
    static = {
        path.relative_to(source.web).as_posix(): path.read_bytes()
        for path in sorted((source.web / "static").rglob("*"))
        if path.is_file() and path.suffix != ".css" and not path.name.startswith(".")
    }
    return {
        path: content.replace(b"../runtime-*/", f"../{runtime}/".encode())
        for path, content in static.items()
        if path not in inline
    }


def _page(source: Source, packages: Path, runtime: str) -> str:
    page = source.text("index.html").replace(_ICONS, _ICONS + icon_symbols(source, packages))
    styles = app_css(source).replace('"runtime-*/', f'"./{runtime}/')
    texts = {
        path: source.text(path) for path in ("static/css/boot.css", *pages.blocking_scripts(page))
    }
    page = pages.with_first_paint_inline(page, {**texts, "static/css/app.css": styles})
    return pages.with_python_inline(page, source.text("py/main.py"), source.text("pyscript.toml"))


def _inside(folder: str, files: Files) -> Files:
    return {f"{folder}/{path}": content for path, content in files.items()}


def _point_at(release: str, text: str) -> str:
    """Send quoted addresses of our own files to the release's folder."""
    return text.replace('"./static/', f'"./{release}/static/')


def _service_worker(worker: bytes, release: str, files: Files) -> bytes:
    hashes = {path: pages.integrity(data) for path, data in files.items()}
    listing = {"name": release, "files": hashes}
    return f"const RELEASE = {json.dumps(listing, indent=2)};\n\n".encode() + worker
