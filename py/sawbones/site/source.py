"""Where the app's own files are, in a checkout or in an installed wheel."""

import runpy
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Source:
    web: Path  # Holds index.html, static/ and the other files that are not in the package.
    package: Path  # The `sawbones` package.

    @classmethod
    def in_checkout(cls, root: Path) -> "Source":
        return cls(root, root / "py" / "sawbones")

    @classmethod
    def installed(cls) -> "Source":
        """The files that came with the code now running."""
        site = Path(__file__).resolve().parent
        if (site / "web").is_dir():
            return cls(site / "web", site.parent)
        return cls.in_checkout(site.parents[2])

    def text(self, path: str) -> str:
        return (self.web / path).read_text("utf-8")

    def shipped_modules(self) -> dict[str, str]:
        """The text of each module that goes to the phone, by its path on `sys.path`."""
        package = {
            f"sawbones/{path.relative_to(self.package).as_posix()}": path.read_text("utf-8")
            for path in sorted(self.package.rglob("*.py"))
            if not path.is_relative_to(self.package / "site")
        }
        shelf = runpy.run_path(str(self.package / "games/shelf/__init__.py"))["FILES"]
        package["sawbones/games/shelf/__init__.py"] = f"FILES = {shelf!r}\n"
        return {**package, "warm_up.py": self.text("py/startup/warm_up.py")}
