"""Writes the bundles that py/startup/sitecustomize.py imports from."""

import ast
import io
import marshal
import zipfile
from collections.abc import Mapping
from importlib.util import MAGIC_NUMBER

from compression import zstd

from .imports import module_name

# Python imports these before it can open a bundle, so they are ordinary members of the zip.
_FIRST_IMPORTS = (
    "encodings/__init__.py",
    "encodings/aliases.py",
    "encodings/utf_8.py",
    "sitecustomize.py",
)
_PYC_HEADER = MAGIC_NUMBER + bytes(12)  # With no source beside it, nothing checks date or size.


def _lean(module: ast.Module) -> ast.Module:
    """Drop the functions' annotations and docstrings, which nothing reads as the app runs."""
    for node in ast.walk(module):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
        if isinstance(node, ast.FunctionDef | ast.Module) and ast.get_docstring(node):
            node.body[0] = ast.copy_location(ast.Pass(), node.body[0])
    return module


def bundle(sources: Mapping[str, str], optimize: int) -> bytes:
    members = {"contents.txt": "\n".join(sources).encode()}  # Only for people to read.
    modules = {}
    for path, text in sources.items():
        tree = _lean(ast.parse(text, path)) if path.startswith("sawbones/") else text
        code = marshal.dumps(compile(tree, path, "exec", dont_inherit=True, optimize=optimize))
        if path in _FIRST_IMPORTS:
            members[f"{path}c"] = _PYC_HEADER + code
        else:
            modules[module_name(path)] = path.endswith("/__init__.py"), code
    members["modules.zst"] = zstd.compress(marshal.dumps(modules), level=18)

    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content)  # Dated 1980, so builds repeat.
    return buffer.getvalue()
