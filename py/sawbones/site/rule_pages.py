"""Writes each game's rules as Markdown, from the same source as the app's Rules screen."""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path

from sawbones.engine.forms import AnyField, Number, Numbers, Pick, Toggle, fields_of
from sawbones.engine.game import AnyGame
from sawbones.engine.table import ORIGINS, UNOFFICIAL, Rule
from sawbones.games import all_games


def page(game: AnyGame) -> str:
    return "\n\n".join(_blocks(game)) + "\n"


def _blocks(game: AnyGame) -> Iterator[str]:
    yield "<!-- Written by `make docs` from the game's rulebook.py and house_rules.py. -->"
    yield f"# {game.title.name}"
    yield f"{game.credit} {UNOFFICIAL}"
    yield "Each rule is explained in our own words, and marked with its origin."
    yield _table([("Origin", "Meaning"), *ORIGINS.values()])
    settings = {field.name: field for field in fields_of(game.rules.usual)}
    for title, chapter in game.rules.book.chapters:
        yield f"## {title}"
        for rule in chapter:
            yield from _rule(rule, settings)
    yield "## House rules"
    yield "Each campaign has its own. Changing one is logged, and can be undone."
    heading = ("Setting", "Name in the API", "Default", "Values", "What it decides")
    yield _table([heading, *(_setting(field) for field in settings.values())])


def _rule(rule: Rule, settings: dict[str, AnyField]) -> Iterator[str]:
    yield f"### {rule.title} ({ORIGINS[rule.origin][0]})"
    yield rule.text
    if rule.table:
        yield _table(rule.table)
    if rule.setting:
        yield f"House rule: [{settings[rule.setting].label}](#house-rules)."


def _setting(field: AnyField) -> Sequence[str]:
    default = field.show(field.default)
    return field.label, f"`{field.name}`", default, _values(field), field.help


def _values(field: AnyField) -> str:
    if isinstance(field, Pick):
        return ", ".join(f"{choice.label} (`{choice.value}`)" for choice in field.choices)
    if isinstance(field, Number):
        return f"{field.show(field.low)} to {field.show(field.high)}"
    if isinstance(field, Numbers):
        return f"{len(field.parts)} numbers, each {_values(field.parts[0])}"
    return "yes or no" if isinstance(field, Toggle) else "any text"


def _table(rows: Sequence[Sequence[object]]) -> str:
    heading, *body = rows
    return "\n".join(
        f"| {' | '.join(map(str, row))} |" for row in (heading, ["---"] * len(heading), *body)
    )


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write one page for each game")
    folder: Path = parser.parse_args(arguments).folder
    folder.mkdir(parents=True, exist_ok=True)
    for game in all_games():
        (folder / f"{game.id}.md").write_text(page(game), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
