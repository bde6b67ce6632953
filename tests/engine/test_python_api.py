"""docs/python-api.md is a promise: its examples run, and all that it names exists."""

import doctest
import re
from pathlib import Path

import pytest

import sawbones
from sawbones.engine.forms import Pick
from tables import table_of

PAGE = Path(__file__).parents[2] / "docs" / "python-api.md"
TEXT = PAGE.read_text("utf-8")


def section(heading):
    return re.search(rf"^#+ [^\n]*{heading}[^\n]*\n(.*?)^#", TEXT, re.MULTILINE | re.DOTALL)[1]


def rows(text):
    return [line.split("|")[1:-1] for line in text.splitlines() if line.startswith("| `")]


def names(cell):
    return re.findall(r"`(\w+)", cell)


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


@pytest.mark.parametrize("game", ["gamers", "foregone", "sirius"])
def test_each_action_takes_the_inputs_and_values_listed(game):
    table = table_of(game, Pat={})
    listed = rows(section(f"games/{game}.md"))
    assert len(listed) >= 3
    for action, inputs, _questions in listed:
        fields = table.fields(names(action)[0], who="Pat")
        known = {field.name for field in fields}
        known |= {it.value for field in fields if isinstance(field, Pick) for it in field.choices}
        assert set(names(inputs)) <= known
        required = {it.name for it in fields if it.default in (None, [])} - {"resting"}
        assert set(re.findall(r"\*\*`(\w+)", inputs)) == required
