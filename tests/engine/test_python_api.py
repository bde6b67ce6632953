"""docs/python-api.md is a promise: its examples run, and it lists just what is public."""

import dataclasses
import doctest
import re
from functools import cache
from pathlib import Path

import pytest

import sawbones
from sawbones.engine.forms import Number, Pick, Several
from sawbones.games.registry import PRINTED, REGISTRY
from tables import table_of

PAGE = Path(__file__).parents[2] / "docs" / "python-api.md"
TEXT = PAGE.read_text("utf-8")
GAMES = [*PRINTED, "custom", "fifth_edition"]
DATA = "Games that are data"

# Only the screens use these. Whatever is neither here nor on the page fails a test.
PRIVATE_ACTIONS = re.compile(
    r"edit(_\w+)?|\w+_template|correct|copy_group|clear_defeated|confirm_sheet"
    r"|paste_injuries|remove_rule"
)
PRIVATE_INPUTS = {"search", "played", "changes", "change", "split", "level", "roll"}


def section(heading):
    pattern = rf"^#+ [^\n]*{re.escape(heading)}[^\n]*\n(.*?)^#"
    return re.search(pattern, TEXT, re.MULTILINE | re.DOTALL)[1]


def rows(text):
    return [line.split("|")[1:-1] for line in text.splitlines() if line.startswith("| `")]


def names(cell):
    """What stands in brackets is values or arguments, and no name."""
    return re.findall(r"`(\w+)", re.sub(r"\(.*?\)", "", cell))


def section_of(game):
    return section(f"`{game}`" if game in PRINTED else DATA)


def listed_inputs(game, action):
    tables = rows(section("Every game") + section_of(game))
    return " ".join(row[1] for row in tables if action in names(row[0]))


@cache
def table_in_play(game):
    """Pat has a wound and a condition, so that every form has something to pick."""
    table = table_of(game, Pat={}, Sam={})
    table.habits.dice = "app"
    blow = {"gamers": {"weapon": "small"}, "foregone": {"damage": "enhanced"}}
    table.play("hit", "Pat", **blow.get(game, {"points": 1}))
    table.play("name_wound", "Pat", name="Cut")
    table.play("condition", "Pat", name="Prone", unit="removed")
    table.play("turn_order", who=["Pat", "Sam"])
    return table


def filled_form(table, action, given):
    """A form ends at an input that is missing, so each is given some value."""
    for field in (fields := table.fields(action, **given)):
        if field.default in (None, []) and field.name not in given:
            if isinstance(field, Number):
                return filled_form(table, action, given | {field.name: field.low})
            if isinstance(field, Pick) and field.choices:
                return filled_form(table, action, given | {field.name: field.choices[0].value})
    return fields


@cache
def every_field(game, action):
    """Return the form's fields by name, with those that only some choice brings out."""
    table = table_in_play(game)
    fields = filled_form(table, action, {})
    for pick in [field for field in fields if isinstance(field, Pick)]:
        for choice in pick.choices[:12]:
            fields = [*filled_form(table, action, {pick.name: choice.value}), *fields]
    return {field.name: field for field in fields}


def declared_inputs(kind):
    return {field.name for field in dataclasses.fields(kind) if "each" not in field.metadata}


def has_no_default(field):
    if isinstance(field, Several):
        return bool(field.least and not field.default)
    return field.default is None or (field.default == "" and field.name in ("name", "text"))


def test_the_examples_run():
    failed, tried = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert tried > 0
    assert failed == 0


def test_the_package_exports_just_what_the_page_lists():
    assert {names(row[0])[0] for row in rows(section("The package"))} == set(sawbones.__all__)


def test_a_campaign_has_each_member():
    campaign = sawbones.new_campaign("custom")
    members = [name for row in rows(section("A campaign")) for name in names(row[0])]
    assert len(members) > 10
    assert [name for name in members if not hasattr(campaign, name)] == []


@pytest.mark.parametrize("game", REGISTRY)
def test_the_page_lists_just_the_public_actions(game):
    tables = rows(section("Every game") + section_of(game))
    shelf = [row[3] for row in rows(section("The shelf")) if game in names(row[0])]
    listed = {name for cell in [*(row[0] for row in tables), *shelf] for name in names(cell)}
    actions = table_of(game).actions
    assert listed == {action for action in actions if not PRIVATE_ACTIONS.fullmatch(action)}


@pytest.mark.parametrize("game", GAMES)
def test_the_page_lists_every_public_input(game):
    for row in rows(section("Every game") + section_of(game)):
        for action in names(row[0]):
            public = declared_inputs(table_in_play(game).actions[action]) - PRIVATE_INPUTS
            public -= {"by"} if action == "turn_order" else set()
            assert public <= set(names(listed_inputs(game, action))), action


@pytest.mark.parametrize("heading", ["Every game", *(f"`{game}`" for game in PRINTED), DATA])
def test_each_listed_input_exists_with_its_values_and_its_default(heading):
    games = {"Every game": GAMES, DATA: GAMES[-2:]}.get(heading, [heading.strip("`")])
    listed = rows(section(heading))
    assert len(listed) >= 5
    for actions, inputs, _ in listed:
        for action in names(actions):
            forms = [every_field(game, action) for game in games]
            declared = declared_inputs(table_in_play(games[-1]).actions[action])
            for name in names(inputs):
                fields = [form[name] for form in forms if name in form]
                assert fields or name in declared, (action, name)
                if fields:
                    is_bold = f"**`{name}`**" in inputs
                    assert is_bold == all(map(has_no_default, fields)), (action, name)
            for name, values in re.findall(r"`(\w+)`\** \((.*?)\)", inputs):
                choices = [each for form in forms if name in form for each in form[name].choices]
                offered = [each for each in choices if not (each.is_name or each.unlisted)]
                assert set(names(values)) <= {each.value for each in choices}, (action, name)
                assert set(names(values)) >= {each.value for each in offered if not each.refusal}


@pytest.mark.parametrize("game", [*PRINTED, "custom"])
def test_each_action_asks_just_what_is_listed(game):
    table = table_in_play(game)
    by_timers = {key for timer in table.position.rules.timers.values() for key in timer.may_ask}
    for actions, _, questions in rows(section_of(game)):
        may_ask = set(table.actions[names(actions)[0]].about.may_ask)
        assert may_ask <= set(names(questions)) <= may_ask | by_timers


@pytest.mark.parametrize("game", PRINTED)
def test_a_printed_game_has_the_sheet_and_the_state_listed(game):
    sheet, state = section_of(game).partition("\n\n|")[0].split("`state` has those")
    own = every_field(game, "add").keys() - set(names(listed_inputs(game, "add")))
    assert set(names(sheet)) == own
    whole_names = {name for name in names(state) if name == name.strip("_")}
    assert whole_names | own <= table_in_play(game).state("Pat").keys()


@pytest.mark.parametrize("row", rows(section("The shelf")), ids=lambda row: names(row[0])[0])
def test_a_game_on_the_shelf_has_the_names_listed(row):
    games, sheet, hit, actions, questions, state = map(names, row)
    for game in games:
        assert game in REGISTRY
        table = table_of(game, Pat={})
        assert set(sheet) <= {field.name for field in table.fields("add")}
        assert set(hit) <= {field.name for field in table.fields("hit", who="Pat", points=1)}
        assert set(actions) <= table.actions.keys()
        timers = table.position.rules.timers.values()  # between them, they list every question
        assert set(questions) <= {key for timer in timers for key in timer.may_ask}
        assert set(state) <= table.state("Pat").keys()
