"""Lets the phone's Python import from bundles. Python runs a module of this name as it starts.

A bundle is a zip that holds all its modules as one compressed block. That is a third smaller than
a zip of separate modules, and several times as quick to import from. Nothing but the interpreter's
built-in modules can be imported until the library's bundle is open.
"""

import marshal
import sys
from _frozen_importlib import ModuleSpec
from zipimport import zipimporter

from _zstd import ZstdDecompressor


class Bundle:
    """Finds and loads the modules of one bundle."""

    def __init__(self, archive: str) -> None:
        block = zipimporter(archive).get_data("modules.zst")
        # Each module that has yet to be imported: whether it is a package, and its bytecode.
        self.modules: dict[str, tuple[bool, bytes]] = marshal.loads(
            ZstdDecompressor().decompress(block)
        )

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self.modules:
            return None
        is_package, _ = self.modules[name]
        return ModuleSpec(name, self, is_package=is_package)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        """Leave it to the import system."""

    def exec_module(self, module: object) -> None:
        namespace = vars(module)
        name = namespace["__name__"]
        _, bytecode = self.modules[name]
        code = marshal.loads(bytecode)
        namespace["__file__"] = code.co_filename
        exec(code, namespace)
        del self.modules[name]  # Its memory would only swell the snapshot.


def open_bundle(archive: str) -> None:
    sys.meta_path.insert(0, Bundle(archive))


open_bundle(next(path for path in sys.path if path.endswith(".zip")))
