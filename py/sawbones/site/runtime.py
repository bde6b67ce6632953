"""The files of Pyodide, PyScript and Idiomorph that the site carries.

Pyodide exports over 8,000 symbols for extension modules to link to, and spends a sixth of a return
visit on wiring them up. The app loads no extension module, so only the exports that Pyodide's own
JavaScript names are kept. No code is changed or removed.
"""

import io
import json
import re
from collections.abc import Iterator
from pathlib import Path

# PyScript's core, and the one plugin that it loads even when turned off.
_PYSCRIPT_FILES = ("core.js", "core-*.js", "error-*.js")

# How Emscripten's JavaScript takes each export: it declares a variable, and later assigns to it.
_ASSIGNMENT = re.compile(r'(?:[\w$]+=)?Module\["[\w$]+"\]=wasmExports\["([\w$]+)"\](?:\.value)?;')
_DECLARATION = re.compile(r"var (?:[\w$]+,){1000,}[\w$]+;")
_WORD = re.compile(r"[\w$]+")

_WASM_HEADER_LENGTH = 8
_IMPORT_SECTION, _EXPORT_SECTION = 2, 7


def runtime_files(packages: Path) -> dict[str, bytes]:
    pyodide = packages / "pyodide"
    script, wasm = without_unused_exports(
        (pyodide / "pyodide.asm.mjs").read_text("utf-8"),
        (pyodide / "pyodide.asm.wasm").read_bytes(),
    )
    # The lock file's catalogue of packages is of no use to a site that installs none.
    lock = {**json.loads((pyodide / "pyodide-lock.json").read_bytes()), "packages": {}}
    return {
        "pyodide/pyodide.mjs": (pyodide / "pyodide.mjs").read_bytes(),
        "pyodide/pyodide.asm.mjs": script.encode(),
        "pyodide/pyodide.asm.wasm": wasm,
        "pyodide/pyodide-lock.json": json.dumps(lock).encode(),
        "idiomorph.esm.js": (packages / "idiomorph/dist/idiomorph.esm.js").read_bytes(),
        **{
            f"pyscript/{path.name}": path.read_bytes()
            for pattern in _PYSCRIPT_FILES
            for path in sorted((packages / "@pyscript/core/dist").glob(pattern))
        },
    }


def without_unused_exports(script: str, wasm: bytes) -> tuple[str, bytes]:
    """If a later Pyodide's script is laid out in another way, whatever it names is still kept."""
    sections = list(_sections(wasm))
    exports = dict(_exports(dict(sections)[_EXPORT_SECTION]))
    imports = dict(sections)[_IMPORT_SECTION].decode("latin-1")
    named = set(_WORD.findall(_DECLARATION.sub("", _ASSIGNMENT.sub("", script))))
    unused = {
        name
        for name in exports
        if name not in named and f"_{name}" not in named and name not in imports
    }

    def without_unused_variables(declaration: re.Match[str]) -> str:
        _, *variables = _WORD.findall(declaration[0])
        used = (variable for variable in variables if variable.removeprefix("_") not in unused)
        return f"var {','.join(used)};"

    script = _ASSIGNMENT.sub(lambda found: "" if found[1] in unused else found[0], script)
    kept = [_sized(name.encode()) + what for name, what in exports.items() if name not in unused]
    export_section = _number(len(kept)) + b"".join(kept)
    rebuilt = (
        bytes([kind]) + _sized(export_section if kind == _EXPORT_SECTION else body)
        for kind, body in sections
    )
    return (
        _DECLARATION.sub(without_unused_variables, script),
        wasm[:_WASM_HEADER_LENGTH] + b"".join(rebuilt),
    )


def _sections(wasm: bytes) -> Iterator[tuple[int, bytes]]:
    stream = io.BytesIO(wasm[_WASM_HEADER_LENGTH:])
    while kind := stream.read(1):
        yield kind[0], stream.read(_read_number(stream))


def _exports(section: bytes) -> Iterator[tuple[str, bytes]]:
    """Each export's name, and its kind and index as they are written."""
    stream = io.BytesIO(section)
    for _ in range(_read_number(stream)):
        name = stream.read(_read_number(stream)).decode()
        yield name, stream.read(1) + _number(_read_number(stream))


def _read_number(stream: io.BytesIO) -> int:
    """WebAssembly writes seven bits to a byte, lowest first, with the eighth set if more follow."""
    (byte,) = stream.read(1)
    return byte if byte < 128 else byte - 128 + 128 * _read_number(stream)


def _number(value: int) -> bytes:
    rest, lowest = divmod(value, 128)
    return bytes([lowest + 128]) + _number(rest) if rest else bytes([lowest])


def _sized(content: bytes) -> bytes:
    return _number(len(content)) + content
