"""The compiler's two jobs: the trimmed library, and the app checked against it.

A job leaves its files in the folder OUTPUT, from which run.mjs copies them.
"""

import importlib
import json
import sys
import zipfile
from collections.abc import Mapping
from importlib.util import decode_source
from pathlib import Path

from .bundles import bundle
from .imports import imports_of, module_name
from .trimming import EMPTIED, reachable

OUTPUT = Path("/output")
# These need a page, so under Node they can be compiled but not imported.
_NEEDS_A_PAGE = ("js.", "pyodide_js.", "pyscript.", "sawbones.browser.")


def run(job_json: str) -> None:
    job = json.loads(job_json)
    OUTPUT.mkdir()
    if job["task"] == "library":
        _library(job["wanted"], job["sources"])
    else:
        _app(job["sources"])


def _library(wanted: list[str], dependencies: Mapping[str, str]) -> None:
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as stdlib:
        sources = {
            path: decode_source(stdlib.read(path))
            for path in stdlib.namelist()
            if path.endswith(".py")
        }
    sources.update(dependencies)
    sources.update(dict.fromkeys(EMPTIED, ""))
    kept = {path: sources[path] for path in reachable(wanted, sources)}
    (OUTPUT / "library.zip").write_bytes(bundle(kept, optimize=2))


def _app(sources: Mapping[str, str]) -> None:
    archive = OUTPUT / "app.zip"
    # Unoptimized, so that assertions behave as they did under test.
    archive.write_bytes(bundle(sources, optimize=0))
    importlib.import_module("sitecustomize").open_bundle(str(archive))
    for path, text in sources.items():
        needed = [found.name for found in imports_of(path, text) if not found.maybe_attribute]
        for name in [module_name(path), *needed]:
            _check_import(name, needed_by=path)

    from .first_screen import first_screen  # It imports the app, which only now can be found.

    (OUTPUT / "first-screen.json").write_text(json.dumps(first_screen()))


def _check_import(name: str, needed_by: str) -> None:
    if f"{name}.".startswith(_NEEDS_A_PAGE):
        return
    try:
        importlib.import_module(name)
    except ImportError as error:
        raise ImportError(f"{needed_by} can't import {name} in the browser: {error}") from error
