"""Which library modules to ship: all that an import statement can reach, bar a few dead ends."""

from collections.abc import Iterable, Mapping
from importlib.machinery import FrozenImporter

from .imports import imports_of, module_name

# Loaded by the interpreter or by name, where no import statement shows it.
ALWAYS = """
    _pyodide._core_docs _pyodide._future_helper _pyodide.docstring _pyodide.jsbind
    pyodide.code pyodide.ffi pyodide._package_loader pyodide.webloop pyscript sitecustomize
    _sysconfigdata__emscripten_wasm32-emscripten _strptime importlib.util json random traceback
    encodings.ascii encodings.cp437 encodings.latin_1 encodings.unicode_escape
    encodings.utf_8 encodings.utf_8_sig encodings.utf_16 encodings.utf_16_be encodings.utf_16_le
    encodings.utf_32 encodings.utf_32_be encodings.utf_32_le encodings.shift_jis
""".split()  # noqa: SIM905

# Library functions import these for work that the app never asks of them: command lines,
# debuggers, networks, processes and archives. A module that needs one to load still gets it.
DEAD_ENDS = """
    _aix_support _ios_support _osx_support _pydecimal _pyrepl argparse
    concurrent.futures.interpreter concurrent.futures.process ctypes
    difflib doctest email.generator email.policy ftplib getopt getpass http.cookiejar
    importlib.metadata importlib.readers importlib.resources mimetypes multiprocessing netrc
    optparse pdb pickle pkgutil plistlib pydoc pyodide.console pyodide.http rlcompleter
    statistics tarfile tracemalloc unittest webbrowser xml.dom xml.etree
""".split()  # noqa: SIM905

# Imported only on Windows, or when a module that Pyodide has is missing, or to parse XML.
NEVER = """
    _py_abc _pydatetime _threading_local asyncio.windows_events asyncio.windows_utils
    encodings._win_cp_codecs importlib._bootstrap importlib._bootstrap_external
    xml.sax.expatreader
""".split()  # noqa: SIM905

# The QR library escapes text with a module that imports this one, to fetch XML. It would bring in
# HTTP, e-mail and TLS.
EMPTIED = ("urllib/request.py",)


def reachable(wanted: Iterable[str], sources: Mapping[str, str]) -> list[str]:
    """The paths in `sources` that importing and using the `wanted` modules may load."""
    paths = {module_name(path): path for path in sources}
    kept: set[str] = set()
    waiting = [*ALWAYS, *wanted]
    while waiting:
        name = waiting.pop()
        if name in kept or name in NEVER or name not in paths:
            continue
        kept.add(name)
        waiting.append(name.rpartition(".")[0])
        waiting.extend(
            found.name
            for found in imports_of(paths[name], sources[paths[name]])
            if not _is_dead_end(found.name, found.in_function)
        )
    # The interpreter has its own copy of a frozen module, and never looks for another.
    return sorted(paths[name] for name in kept if not FrozenImporter.find_spec(name))


def _is_dead_end(name: str, in_function: bool) -> bool:
    return in_function and any(f"{name}.".startswith(f"{end}.") for end in DEAD_ENDS)
