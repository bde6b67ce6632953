"""The fonts and icons, taken from their pinned packages."""

import re
from pathlib import Path

from sawbones.site.errors import SiteError
from sawbones.site.source import Source

_FONTS = ("atkinson-hyperlegible-next", "fraunces")
# In Python, `icon("flag")` or `icon="flag"`. In a game's rules, a line `icon = flag`.
_ICON = re.compile(r'(?m)\bicon(?:\(|=|: str = )"([a-z0-9-]+)"|^icon *[=:] *([a-z0-9-]+)$')
_DRAWING = re.compile(r"<svg[^>]*>(.*)</svg>", re.DOTALL)


def font_files(packages: Path) -> dict[str, bytes]:
    return {
        f"fonts/{font}-{letters}.woff2": (
            packages / f"@fontsource-variable/{font}/files/{font}-{letters}-wght-normal.woff2"
        ).read_bytes()
        for font in _FONTS
        for letters in ("latin", "latin-ext")
    }


def icons_used(source: Source) -> set[str]:
    files = [*source.package.rglob("*.py"), *source.package.glob("games/shelf/*.*")]
    return {
        found[1] or found[2]
        for file in files
        if not file.is_relative_to(source.package / "site")
        for found in _ICON.finditer(file.read_text("utf-8"))
    }


def icon_symbols(source: Source, packages: Path) -> str:
    """Return the drawing of each Lucide icon that the app names, for the page to hold."""
    symbols = []
    for name in sorted(icons_used(source)):
        file = packages / f"lucide-static/icons/{name}.svg"
        drawing = _DRAWING.search(file.read_text("utf-8")) if file.is_file() else None
        if not drawing:
            raise SiteError(f"Lucide has no icon called {name}. See https://lucide.dev/icons.")
        shapes = " ".join(drawing[1].split())
        symbols.append(f'<symbol id="icon-{name}" viewBox="0 0 24 24">{shapes}</symbol>')
    return "".join(symbols)
