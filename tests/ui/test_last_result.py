"""The result line, and the conditions that it tells of."""

import pytest

from sawbones.ui.table.last_result import result
from tables import play, refusal, table_of
from ui.fake_phone import Html


def said(table):
    return " ".join(" ".join(Html(result(table)).texts).split())


def headlines(table):
    return [line for line in table.last_entry.working if line.headline]


def test_a_glance_at_one_character_has_everything_grave_whole():
    table = table_of("sirius", **{"Kit of the Outer Belt": {}})
    play(table, "hit", table.names, points=10, answers=["fail", "permanent_injury", "Brawn", 3])
    in_sight = result(table).partition("visually-hidden")[0]
    grave = [line.text for line in headlines(table) if line.grave]
    assert grave
    assert all(text in in_sight for text in grave)
    assert table.last_entry.summary in said(table)


def test_a_result_for_a_crowd_has_every_fall_whole_and_nothing_out_of_order():
    table = table_of("gamers")
    table.habits.dice = "app"
    play(table, "add_mooks", template="Thug", count=8)
    table.play("hit", table.names, weapon="small", modifier=30)
    while table.question:
        table.let_app_answer()
    never_cut = result(table).partition('class="brief"')[0]
    grave = [line for line in headlines(table) if line.grave]
    assert len({line.who for line in grave}) == 8
    assert all(line.text in never_cut for line in grave)
    assert "takes" not in said(table)
    assert "Tap to read it all." in said(table)


@pytest.mark.parametrize("game", ["sirius", "gamers", "foregone", "custom"])
def test_a_condition_for_this_fight_needs_a_fight(game):
    table = table_of(game, Kit={})
    assert "No fight is on." in refusal(table, "condition", "Kit", name="Marked", unit="fight")
