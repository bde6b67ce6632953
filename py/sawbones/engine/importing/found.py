"""What a reader finds, before any of it is put on a sheet."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from sawbones.engine import words
from sawbones.engine.refusal import Refusal

_MOST_NAMED = 3
_WIKI_LINK = re.compile(r"!?\[\[(?:[^\[\]|\n]*+\|)?([^\[\]\n]*+)\]\]")
_LINK = re.compile(r"!?\[([^\[\]\n]*+)\]\((?:[^()\n]|\([^()\n]*+\))*+\)")
_STRESS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3}|`)(?=[^\s*_`])([^*`\n]{1,200}?)\1(?![\w*])")
_BULLET = re.compile(r"^[-*•–·]\s+(?!\d+\))(?:\[[ xX]\]\s+)?")


class Fact(NamedTuple):
    label: str
    text: str


@dataclass
class Found:
    place: str  # such as "Line 3", for a refusal
    name: str
    facts: list[Fact] = field(default_factory=list)
    note: list[str] = field(default_factory=list)  # its lines
    is_stat_block: bool = True  # a row of a table may leave any number out

    def refuse(self, reason: str) -> Refusal:
        return refuse(f"{self.place}: {reason}")


class Remarks:
    """Each is said once, with the names of those whom it concerns."""

    def __init__(self) -> None:
        self._names: dict[str, list[str]] = {}

    def add(self, remark: str, name: str = "") -> None:
        self._names.setdefault(remark, []).extend([name] if name else [])

    def copy(self) -> "Remarks":
        copy = Remarks()
        copy._names = {remark: list(names) for remark, names in self._names.items()}
        return copy

    def sentences(self) -> list[str]:
        return [
            f"{a_few(names)}: {remark}" if names else remark
            for remark, names in self._names.items()
        ]


def a_few(names: list[str], most: int = _MOST_NAMED) -> str:
    if len(names) <= most + 1:
        return words.listed(names)
    return words.listed([*names[:most], f"{len(names) - most:,} others"])


def refuse(reason: str) -> Refusal:
    return Refusal(reason, "text")


def quoted(text: str) -> str:
    shown = " ".join(words.visible(text[:200]).split())
    return f"“{shown[:40]}{'…' if len(shown) > 40 else ''}”"


def without_wiki_links(text: str) -> str:
    return _WIKI_LINK.sub(r"\1", text)


def without_markup(text: str) -> str:
    """Drop Markdown's links, stress and bullet, keeping the words."""
    text = _LINK.sub(r"\1", without_wiki_links(text))
    return _STRESS.sub(r"\2", _BULLET.sub("", text.strip())).strip()
