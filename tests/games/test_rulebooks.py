"""Each game's rules, house rules and credit, and the pages written from them."""

import random
from dataclasses import fields
from pathlib import Path

import pytest

import sawbones
from random_play import answer_somehow, any_value, play_on, share_of
from sawbones.engine.actions.catalogue import advice_before
from sawbones.engine.play import read_form
from sawbones.engine.table import ORIGINS, UNOFFICIAL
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
        "camp_recovery": [5, 10, 0],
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
OPTIONS = [
    (game, it.name) for game in HOUSE_RULES for it in fields(find_game(game).rules.house_rules)
]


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
    book = list(rules.rules.book)
    assert len({rule.id for rule in book}) == len(book), "two rules have one id"
    for rule in book:
        assert rule.origin in ("printed", "wider", "assumed")
        assert f"{rule.title} ({ORIGINS[rule.origin][0]})\n\n{rule.text}" in page


@pytest.mark.parametrize(("game", "option"), OPTIONS)
def test_a_house_rule_is_explained_logged_marked_and_undone(game, option):
    table, changed = table_of(game), ({"round_length": 10} | HOUSE_RULES[game])[option]
    (field,) = [it for it in table.fields("house_rules") if it.name == option]
    assert field.help
    play(table, "house_rules", **{option: changed})
    (line,) = table.last_entry.lines
    assert line.text == f"{field.label}: {field.show(field.default)} → {field.show(changed)}."
    assert table.last_entry.rules[line.rule] == "house"
    assert getattr(table.table.house_rules, option) == changed
    table.undo()
    assert table.table.house_rules == table.game.rules.usual


@pytest.mark.parametrize("game", REGISTRY)
def test_whatever_is_played_advice_names_only_real_rules_and_its_chances_add_up(game):
    luck = random.Random(5)
    table = sawbones.sample_campaign(game, luck)
    cited = set()
    for _ in range(share_of(50, game)):
        play_on(table, luck, 4)
        for action, item in all_advice(table):
            used = {rule.id for rule in getattr(item, "rules_used", ())}
            assert used <= {rule.id for rule in table.position.rules.book}
            cited |= used
            if hasattr(item, "rows") and action != "knock_out":
                assert sum(chance for _, chance in item.rows) == 1
    assert len(cited) > share_of(5, game)


def all_advice(table):
    advisor, position = table.game.advisor, table.position
    yield from (("", it) for it in table.game.aftercare.camp_notes(position))
    for character in table.table.on_stage[:4]:
        yield from (("", it) for it in advisor.treatments(position, character, {}))
        for kind in advisor.before:
            form = read_form(kind, position, {"who": character.id})
            ready = all(it.place == "buttons" for it in form.fields if it.name in form.errors)
            if ready and kind.id != "rest":
                try:
                    advice = list(advice_before(table.game, position, form.action))
                except sawbones.Refusal:
                    assert_it_cannot_be_played(table, kind, form)
                else:
                    yield from ((kind.id, it) for it in advice)


def assert_it_cannot_be_played(table, kind, form):
    luck = random.Random(1)
    tapped = {it.name: any_value(it, luck) for it in form.fields if it.name in form.errors}
    with pytest.raises(sawbones.Refusal):  # noqa: PT012
        table.begin(kind.id, {**form.values, **tapped})
        while table.question:
            answer_somehow(table, luck)
    table.cancel()
