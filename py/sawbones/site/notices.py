"""The licence notices of the third-party code and games that the site carries."""

import json
import textwrap
import tomllib
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

from sawbones.games import find_game
from sawbones.games.registry import SHELF
from sawbones.site.bytecode import SHIPPED_DISTRIBUTIONS

_LICENCES = Path(__file__).parent / "licences"
_INTRODUCTION = """\
Sawbones's own code is under the licence in LICENSE.txt. It carries the software and games below,
each under its own licence. Where a notice only names its licence, the text is at the end.
"""


class _Notice(NamedTuple):
    title: str
    text: str
    licence: str = ""  # The name of one of the texts that we keep, if `text` holds none.


def notices(lock_file: Path, node_modules: Path) -> str:
    found = [*_pyodide(), *_python_packages(), *_npm_packages(lock_file, node_modules)]
    texts = [
        _Notice(f"Licence text: {name}", (_LICENCES / f"{name}.txt").read_text("utf-8"))
        for name in sorted({notice.licence for notice in found if notice.licence})
    ]
    return _INTRODUCTION + "".join(map(_section, [*found, *_games(), *texts]))


def _section(notice: _Notice) -> str:
    rule = "=" * 80
    licence = f"Licence: {notice.licence}\n" if notice.licence else ""
    return f"\n{rule}\n{notice.title}\n{rule}\n\n{notice.text.strip()}\n{licence}"


def _games() -> Iterator[_Notice]:
    for game in map(find_game, SHELF):
        paragraphs = (
            textwrap.fill(paragraph, 100, break_on_hyphens=False, break_long_words=False)
            for paragraph in game.credit.splitlines()
        )
        yield _Notice(f"Game: {game.title.name}", "\n\n".join(paragraphs))


def _pyodide() -> Iterator[_Notice]:
    parts = tomllib.loads((_LICENCES / "pyodide-parts.toml").read_text("utf-8"))
    for name, part in parts.items():
        text = f"Source: {part['source']}\n{part.get('notice', '')}"
        yield _Notice(name, text, part.get("licence", ""))


def _python_packages() -> Iterator[_Notice]:
    for name in SHIPPED_DISTRIBUTIONS:
        package = distribution(name)
        files = [file for file in package.files or [] if file.name.startswith("LICENSE")]
        text = "\n".join(file.read_text("utf-8") for file in files)
        yield _Notice(f"{name} {package.version}", text)


def _npm_packages(lock_file: Path, node_modules: Path) -> Iterator[_Notice]:
    """All but the test tools, since PyScript's bundle holds its dependencies."""
    for path, package in json.loads(lock_file.read_bytes())["packages"].items():
        if path in ("", "node_modules/pyodide") or package.get("dev"):
            continue
        folder = node_modules.parent / path
        title = f"{path.rpartition('node_modules/')[2]} {package['version']}"
        if files := sorted(folder.glob("LICENSE*")):
            yield _Notice(title, "\n".join(file.read_text("utf-8") for file in files))
        else:
            author = json.loads((folder / "package.json").read_bytes())["author"]
            yield _Notice(title, f"Copyright (c) {author}", package["license"])
