"""Python as bytecode, compiled by the pinned Pyodide so that the bytecode always matches it."""

import json
import subprocess
import tempfile
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

from sawbones.site.cache import cached_folder, digest
from sawbones.site.compiler.imports import imports_of
from sawbones.site.errors import SiteError
from sawbones.site.node import find_node
from sawbones.site.source import Source

SHIPPED_DISTRIBUTIONS = ("htpy", "markupsafe", "segno")
_COMPILER = Path(__file__).parent / "compiler"


class CompiledApp(NamedTuple):
    bundle: bytes
    first_screen: dict[str, str]  # Its `html` and its `layout`.


def library_zip(source: Source, node_modules: Path) -> Path:
    """The part of the standard library and of our dependencies that the app can reach."""
    wanted = {
        found.name
        for path, text in source.shipped_modules().items()
        for found in imports_of(path, text)
        if found.name.partition(".")[0] != "sawbones"
    }
    sources = _dependency_modules()
    sources["sitecustomize.py"] = source.text("py/startup/sitecustomize.py")
    job = {"task": "library", "wanted": sorted(wanted), "sources": sources}
    inputs = {path.name: path.read_bytes() for path in _COMPILER.iterdir() if path.is_file()}
    inputs["job"] = json.dumps([job, node_modules.parent.name]).encode()

    def fill(folder: Path) -> None:
        _run(job, node_modules, node_modules / "pyodide" / "python_stdlib.zip", folder)

    return cached_folder(f"library-{digest(inputs)}", fill) / "library.zip"


def compile_app(source: Source, node_modules: Path, library: Path) -> CompiledApp:
    """Our own package. Fails unless all its imports work with nothing but `library`."""
    with tempfile.TemporaryDirectory(prefix="sawbones-") as scratch:
        output = Path(scratch)
        _run({"task": "app", "sources": source.shipped_modules()}, node_modules, library, output)
        first_screen = json.loads((output / "first-screen.json").read_bytes())
        return CompiledApp((output / "app.zip").read_bytes(), first_screen)


def _dependency_modules() -> dict[str, str]:
    return {
        file.as_posix(): file.read_text("utf-8")
        for name in SHIPPED_DISTRIBUTIONS
        for file in sorted(distribution(name).files or [])
        if file.suffix == ".py"
    }


def _run(job: object, node_modules: Path, stdlib: Path, output: Path) -> None:
    result = subprocess.run(
        [find_node(), _COMPILER / "run.mjs", node_modules, stdlib, output],
        input=json.dumps(job),
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    if result.returncode:
        raise SiteError(f"Pyodide could not compile the app:\n{result.stderr[-3000:].rstrip()}")
