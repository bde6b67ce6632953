"""Your own game, from format 2. Its rules become their text, and its patients more general.

It works on plain JSON, and knows nothing of today's classes.
"""

from collections.abc import Iterator

from sawbones.engine import words
from sawbones.saves.format_2 import Record

_PREFACE = (
    "# Rules for Sawbones. To use them, choose Restore or import.\n"
    "# To add a part, copy one and give it a [heading] of its own."
)
_TIMES = ("round_length", "heals_every", "after", "every")
_ROLLING = ("must_roll", "against", "number", "penalty_counts", "rolled_by")


def upgrade_table(table: Record) -> None:
    """Upgrade a whole table, or the parts of one that an undo step holds."""
    holders = [*filter(None, table["characters"].values()), *table.get("templates", ())]
    for holder in holders:
        holder["patient"] = _patient(holder["patient"])
    if old := table.get("house_rules"):
        text = "\n\n".join([_PREFACE, *map("\n".join, _sections(old))]) + "\n"
        table["house_rules"] = {"round_length": old["round_length"], "text": text}


def upgrade_inputs(action: str, inputs: Record) -> None:
    """A hit ignores armor by the same input as in The Sirius Galaxy."""
    if action == "hit" and "ignores_armor" in inputs:
        inputs["ignore_armor"] = inputs.pop("ignores_armor")


def _sections(rules: Record) -> Iterator[list[str]]:
    yield _section("game", {name: rules[name] for name in ("name", "round_length", "penalties")})
    for kind in ("track", "level", "check", "dying", "treatment"):
        for part in [rules[kind]] if kind == "dying" else rules[f"{kind}s"]:
            idle = {"key", *_idle_settings(kind, part)}
            settings = {name: value for name, value in part.items() if name not in idle}
            yield _section(kind if kind == "dying" else f"{kind} {part['key']}", settings)


def _idle_settings(kind: str, part: Record) -> Iterator[str]:
    if kind == "dying":
        yield "name"
        yield from ["points", "track", "every"] if part["dies"] == "after_a_time" else ["after"]
    if part.get("heals_when") in ("never", "fight_ends"):
        yield "heals_every"
    if part.get("heals_when") == "never" or (kind, part.get("track")) == ("treatment", "nothing"):
        yield "heals"
    if part.get("dice") == "nothing":
        yield from _ROLLING
    if part.get("against", "number") != "number":
        yield "number"


def _section(heading: str, settings: Record) -> list[str]:
    lines = [f"[{heading.replace('_', ' ')}]"]
    for name, value in settings.items():
        if name in _TIMES:
            written = words.duration(value)
        elif isinstance(value, bool):
            written = "yes" if value else "no"
        else:
            written = value if name == "name" else str(value).replace("_", " ")
        lines.append(f"{name.replace('_', ' ')} = {' '.join(written.split())}")
    return lines


def _patient(old: Record) -> Record:
    states = [
        *(f"{standing}.{track}" for track, standing in old["failed"].items()),
        *(f"treated.{track}" for track in old["treated"]),
        *(f"tried.{treatment}" for treatment in old["tried"]),
    ]
    return {
        "sheet": old["sizes"] | {"armor": old["armor"]},
        "own": [],
        "dice": {},
        "lists": {},
        "damage": old["damage"],
        "counts": {},
        "slots": {},
        "states": dict.fromkeys(states, 1),
        "stable": old["stable"],
        "dead": old["dead"],
        "resting": False,
        "rest_needed": {f"heal_{track}": left for track, left in old["rest_needed"].items()},
    }
