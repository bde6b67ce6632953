"""Writes each game's rules as Markdown, from the same source as the app's Rules screen."""

import argparse
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from sawbones.engine.forms import AnyField, Number, Numbers, Pick, Toggle
from sawbones.engine.game import AnyGame
from sawbones.engine.table import ORIGINS, UNOFFICIAL, Rule
from sawbones.games import all_games, new_campaign, sample_campaign
from sawbones.games.custom.interpreter.program import Program
from sawbones.games.custom.interpreter.sheet import sheet_fields
from sawbones.games.custom.model.settings import as_word
from sawbones.games.registry import SHELF


def page(game: AnyGame) -> str:
    return "\n\n".join(_blocks(game)) + "\n"


def _blocks(game: AnyGame) -> Iterator[str]:
    notice, *licence = game.credit.splitlines()
    yield "<!-- Written by `make docs` from the game's own files. -->"
    yield f"# {game.title.name}"
    yield f"{notice} {UNOFFICIAL}"
    yield "Each rule is explained in our own words, and marked with its origin."
    yield _table([("Origin", "Meaning"), *ORIGINS.values()])
    settings = {field.name: field for field in new_campaign(game.id).fields("house_rules")}
    for title, chapter in game.rules.book.chapters:
        yield f"## {title}"
        for rule in chapter:
            yield from _rule(rule, settings)
    yield "## House rules"
    yield "Each campaign has its own. Changing one is logged, and can be undone."
    heading = ("Setting", "Name in the API", "Default", "Values", "What it decides")
    yield _table([heading, *(_setting(field) for field in settings.values())])
    if game.id in SHELF:
        yield from _api(game)
    if licence:
        yield from ("## Licence", *licence)


def _api(game: AnyGame) -> Iterator[str]:
    campaign, program = sample_campaign(game.id), game.rules.usual.program
    yield "## In the Python API"
    yield (
        f"Its key is `{game.id}`. [The Python API](../python-api.md#the-shelf) has what the games "
        "on the shelf have in common."
    )
    sheet = [
        (f"`{key}`", field.label, _values(field)) for key, field in sheet_fields(program).items()
    ]
    yield _table([("Input to `add`", "Meaning", "Values"), *sheet])
    yield _table([("Action", "What it is", "Its own inputs"), *_actions(program)])
    if questions := dict(_questions(program)):
        yield _table([("Question", "Answer"), *questions.items()])
    yield f"`state` has {_coded(campaign.state(campaign.names[0]))}."


def _actions(program: Program) -> Iterator[Sequence[str]]:
    def inputs(key: str) -> str:
        return "; ".join(f"`{it.key}`: {_values(it.field())}" for it in program.inputs_for(key))

    yield "`hit`", f"`points`: {program.whole.damage_is_called.lower()}", inputs("hit")
    yield "`heal`", f"`points`: {program.whole.healing_is_called.lower()}", inputs("heal")
    for key, treatment in program.treatments.items():
        yield f'`treat`, with `treatment="{key}"`', treatment.name, inputs(key)
    for part in (*program.on.get("button", ()), *program.rests.values()):
        yield f"`{part.key}`", part.name, inputs(part.key)


def _questions(program: Program) -> Iterator[tuple[str, str]]:
    for table in reversed(program.tables.values()):  # of several with one key, the first counts
        if table.dice and not table.made_for:
            read = "The dice's total" if table.read == "total" else f"The {table.read} die"
            if program.bands[table.key][0].test == "critical":
                read += ", or one more than the top face for a critical"
            yield f"`{as_word(table.asked_as) or table.key}`", read
    for key, choice in program.decisions.items():
        answers = (as_word(answer.label) for answer in program.answers[key])
        yield f"`{as_word(choice.asked_as) or key}`", _coded(answers)
    if program.slots:
        yield "`name`", "The words that fill a slot"


def _coded(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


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
