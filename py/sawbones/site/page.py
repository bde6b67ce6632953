"""The built index.html, from the one in the checkout."""

import base64
import hashlib
import html
import json
import re
import tomllib
from collections.abc import Iterable, Mapping

_STYLE_SHEET = re.compile(r'<link rel="stylesheet" href="\./([^"]+)">')
_BLOCKING_SCRIPT = re.compile(r'<script src="\./([^"]+)"></script>')
_DEFERRED_SCRIPT = re.compile(r'<script src="\./([^"]+)" defer>')
_MODULE_LIST = '<template id="boot-modules">'
_FIRST_SCREEN = '<template id="boot-first-screen">'
_PYTHON_SCRIPT = '<script type="py" src="./py/main.py" config="./pyscript.toml" async="false">'


def integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def blocking_scripts(page: str) -> list[str]:
    return _BLOCKING_SCRIPT.findall(page)


def with_first_paint_inline(page: str, texts: Mapping[str, str]) -> str:
    """Put in the page all that its first paint would wait for, and let its policy allow that."""
    for pattern, tag in ((_STYLE_SHEET, "style"), (_BLOCKING_SCRIPT, "script")):
        for link in pattern.finditer(page):
            text = texts[link[1]]
            page = page.replace(f"{tag}-src ", f"{tag}-src '{integrity(text.encode())}' ", 1)
            page = page.replace(link[0], f"<{tag}>{text}</{tag}>")
    return page


def with_python_inline(page: str, main: str, settings: str) -> str:
    """Put main.py and pyscript.toml in the page, since some hosts serve neither kind of file."""
    config = html.escape(json.dumps(tomllib.loads(settings)), quote=False).replace("'", "&#39;")
    script = f"""<script type="py" config='{config}' async="false">\n{main}"""
    return page.replace(_PYTHON_SCRIPT, script, 1)


def with_first_screen(page: str, screen: Mapping[str, str]) -> str:
    opening = f'{_FIRST_SCREEN.removesuffix(">")} data-layout="{screen["layout"]}">'
    return page.replace(_FIRST_SCREEN, opening + screen["html"], 1)


def with_facts(page: str, facts: Mapping[str, object]) -> str:
    """Tell the page's scripts about the release, in attributes of <html>."""
    attributes = " ".join(f'data-{name}="{value}"' for name, value in facts.items())
    return page.replace('data-boot="unbuilt"', attributes, 1)


def with_modules_listed(page: str, paths: Iterable[str]) -> str:
    """List the modules, since one that waits to be found costs a round trip for each level."""
    deferred = _DEFERRED_SCRIPT.findall(page)
    modules = [path for path in paths if path.endswith((".js", ".mjs")) and path not in deferred]
    links = "".join(f'<link rel="modulepreload" href="./{path}">\n' for path in sorted(modules))
    return page.replace(_MODULE_LIST, _MODULE_LIST + links, 1)
