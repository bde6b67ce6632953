"""The stat blocks of Obsidian's Fantasy Statblocks plugin.

They are YAML, of which only plain values, lists and named entries are used. A YAML library would
make the app's download larger than all of these readers do.
"""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from sawbones.engine.importing.found import quoted, refuse

_PAIR = re.compile(r"([\w-]+):(?:\s+(.*))?")
_FOLDED = ("|", "|-", ">", ">-")  # the value is on the lines below


def records_in(lines: Sequence[str]) -> list[dict[str, Any]]:
    records = [_record(block) for block in _between(lines, "```statblock", "```")]
    front_matter = _record(next(_between(lines, "---", "---"), [])) if lines[0] == "---" else {}
    if "hp" in front_matter and "name" in front_matter:
        return [front_matter, *(record for record in records if "hp" in record)]
    for record in records:
        if "hp" not in record and (other := record.get("monster") or record.get("creature")):
            raise refuse(
                f"This stat block only points to {quoted(str(other))} in Obsidian's own bestiary. "
                "Paste the one that has its numbers."
            )
    return records


def _between(lines: Sequence[str], opening: str, closing: str) -> Iterator[list[str]]:
    block: list[str] | None = None
    for line in lines:
        if block is None:
            block = [] if line.strip() == opening else None
        elif line.strip() == closing:
            yield block
            block = None
        else:
            block.append(line.rstrip())
    if block:
        yield block


def _record(lines: list[str]) -> dict[str, Any]:
    record: dict[str, Any] = {}
    key = ""
    for line in filter(None, lines):
        if pair := _PAIR.fullmatch(line.replace('"', "", 2) if line[0] == '"' else line):
            key = pair[1].lower()
            record[key] = _value(pair[2] or "")
        elif key:
            record[key] = _continued(record[key], line.strip())
    return record


def _continued(value: Any, line: str) -> Any:
    is_item = line.startswith("- ")
    text = line.removeprefix("- ").strip()
    pair = _PAIR.fullmatch(text)
    if is_item:
        items = value if isinstance(value, list) else []
        items.append({pair[1]: _value(pair[2] or "")} if pair else _value(text))
        return items
    if not (value and isinstance(value, list) and isinstance(entry := value[-1], dict)):
        return f"{value} {text}".strip() if isinstance(value, str) else value
    if pair:
        entry[pair[1]] = _value(pair[2] or "")
    else:
        entry["desc"] = f"{entry.get('desc', '')} {text}".strip()
    return value


def _value(text: str) -> Any:
    if text.startswith("[") and text.endswith("]") and not text.startswith("[["):
        return [item.strip(" \"'") for item in text[1:-1].split(",") if item.strip()]
    is_quoted = len(text) > 1 and text[0] == text[-1] and text[0] in "\"'"
    return "" if text in _FOLDED else text[1:-1] if is_quoted else text
