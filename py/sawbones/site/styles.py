"""The app's style sheets as one text, for the build to put inside the page."""

import re
from pathlib import Path

from sawbones.site.source import Source

_IMPORT = re.compile(r'^@import "([^"]+)";', re.MULTILINE)


def app_css(source: Source) -> str:
    """static/css/app.css with its imports in place."""
    return _with_imports(source.web / "static/css/app.css")


def _with_imports(sheet: Path) -> str:
    return _IMPORT.sub(lambda line: _with_imports(sheet.parent / line[1]), sheet.read_text("utf-8"))
