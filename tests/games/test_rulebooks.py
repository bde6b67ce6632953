"""Each game's rules, house rules and credit, and the pages written from them."""

import random
from contextlib import suppress
from dataclasses import fields
from pathlib import Path

import pytest

import sawbones
from random_play import play_on
from sawbones.engine.play import read_form
from sawbones.engine.table import UNOFFICIAL
from sawbones.games import REGISTRY, find_game
from sawbones.site import rule_pages
from tables import play, table_of

PAGES = Path(__file__).parents[2] / "docs" / "games"
HOUSE_RULES = {
    "gamers": {
        "overflow": "spills",
        "fatigue_floor": True,
        "waking": "no_better",
        "first_aid_triumph": "replaces",
        "care_attempts": "unlimited",
    },
    "foregone": {
        "level_drops": "below",
        "cap_floor": 5,
        "illness_costs": [1, 2, 3, 4, 5],
        "ace": 1,
        "count_supplies": False,
    },
    "sirius": {
        "dots": [4, 3, 3, 3],
        "modifiers": [0, 0, -1, -3],
        "die": 10,
        "target": 5,
        "bleeding": "always",
        "bashing_rate": 600,
        "fatal_rate": 7200,
    },
}
OPTIONS = [(game, it.name) for game in HOUSE_RULES for it in fields(find_game(game).options)]


def test_the_committed_pages_are_current(tmp_path):
    def pages(folder):
        return {page.name: page.read_text("utf-8") for page in folder.iterdir()}

    rule_pages.main([str(tmp_path / "games")])
    assert pages(tmp_path / "games") == pages(PAGES), "run `make docs`"


@pytest.mark.parametrize(
    ("game", "author"),
    [("gamers", "Kyle Schuant"), ("foregone", "foregonetrail.com"), ("sirius", "Blackfruity")],
)
def test_a_page_credits_the_author_and_has_every_rule_with_its_origin(game, author):
    rules = find_game(game)
    page = rule_pages.page(rules)
    assert author in page
    assert UNOFFICIAL in page
    for chapter in rules.chapters.values():
        for rule in chapter:
            assert rules.rules[rule.id] is rule, "two rules have one id"
            assert rule.origin in ("printed", "wider", "assumed")
            assert f"{rule.title} ({rule.origin})\n\n{rule.text}" in page


@pytest.mark.parametrize(("game", "option"), OPTIONS)
def test_a_house_rule_is_explained_logged_marked_and_undone(game, option):
    table, changed = table_of(game), HOUSE_RULES[game][option]
    (field,) = [it for it in table.fields("house_rules") if it.name == option]
    assert field.help
    play(table, "house_rules", **{option: changed})
    (line,) = table.last_entry.lines
    assert line.text == f"{field.label}: {field.show(field.default)} → {field.show(changed)}."
    assert line.origin == "house"
    assert getattr(table.table.house_rules, option) == changed
    table.undo()
    assert table.table.house_rules == table.game.default_options


@pytest.mark.parametrize("game", REGISTRY)
def test_whatever_is_played_advice_names_only_real_rules_and_its_chances_add_up(game):
    luck = random.Random(5)
    table = sawbones.sample_campaign(game, luck)
    cited = set()
    for _ in range(25):
        play_on(table, luck, 4)
        for item in all_advice(table):
            cited |= getattr(item, "rests_on", set())
            if hasattr(item, "rows") and not item.title.startswith("Knocked out"):
                assert sum(chance for _, chance in item.rows) == 1
    assert len(cited) > 5
    assert cited <= table.game.rules.keys()


def all_advice(table):
    game = table.game
    yield from game.triage_notes(game, table.table)
    for character in list(table.table.characters.values())[:4]:
        yield from game.treatments(game, table.table, character, {})
        for action in game.all_actions.values():
            if action.advise and action.id != "rest":
                values = read_form(action, table.table, {"who": character.id}).values
                with suppress(sawbones.Refusal):
                    yield from action.advise(game, table.table, values)
